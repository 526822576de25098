"""The Tricks that change a move: Nudge, Twice and Back seat."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.wild.state import AnyWild

Dice = tuple[int, ...]

KEEP = "as-thrown"


def steered(state: AnyWild, seat: Seat, how: int = 0) -> Steps:
    """A game calls this in place of its spin or roll, and goes on as printed if it returns nothing."""
    if not state.wild or not (state.wild.steering or seat in state.wild.back_seats):
        return ()
    trick, state.wild.steering = state.wild.steering, None
    first = _throw(state, seat, how, "thrown")
    if trick == "nudge":
        return (Nudge(seat, how, first),)
    throws = (first, _throw(state, seat, how, "thrown-again"))
    return (PickThrow(seat, how, throws, state.wild.back_seats.pop(seat, seat)),)


def _throw(state: AnyWild, seat: Seat, how: int, line: str) -> Dice:
    count, sides = state.hooks.dice(state, how)
    dice = tuple(state.roll(sides) for _ in range(count))
    state.tell("wild.trick", seat, line, dice)
    return dice


class Steer(Step[AnyWild], frozen=True):
    """A choice of how far a piece goes. Each option's value is a distance."""

    seat: Seat
    how: int

    def choice(self, state: AnyWild, chooser: Seat, ask: str, options: list[Option]) -> Decision | None:
        """Nothing is asked where all end on one space."""
        landings = {state.hooks.landing(state, self.seat, self.how, each.value) for each in options}
        return Decision(chooser, ask, tuple(options)) if len(landings) > 1 else None

    def worth(self, state: AnyWild, option: Option) -> float:
        return state.hooks.worth(state, self.seat, self.how, option.value)

    def effect(self, state: AnyWild, option: Option, amount: int) -> Facts:
        landing = state.hooks.landing(state, self.seat, self.how, option.value)
        return {
            "distance": option.value,
            "landing": landing,
            "worth": int(round(self.worth(state, option), -2)),
        }


class Nudge(Steer, frozen=True):
    dice: Dice

    def ask(self, state: AnyWild) -> Decision | None:
        roll = sum(self.dice)
        fewer = [Option("fewer", roll - 1)] if roll > 1 else []
        return self.choice(
            state, self.seat, "wild-nudge", [*fewer, Option(KEEP, roll), Option("more", roll + 1)]
        )

    def advise(self, state: AnyWild, decision: Decision) -> str:
        return max(decision.options, key=lambda each: (self.worth(state, each), each.id == KEEP)).id

    def facts(self, state: AnyWild) -> Facts:
        return {"thrown": sum(self.dice), "trick": state.content.tricks["nudge"]}

    def run(self, state: AnyWild) -> Steps:
        return state.hooks.move(state, self.seat, self.how, self.dice, sum(self.dice))

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        if answer.option != KEEP:
            state.spend(self.seat, "nudge")
            state.tell("wild.trick.nudge", self.seat, answer.option, played="nudge", **self.facts(state))
        return state.hooks.move(state, self.seat, self.how, self.dice, answer.value)


class PickThrow(Steer, frozen=True):
    throws: tuple[Dice, Dice]
    # The mover, or whoever sits in their back seat.
    chooser: Seat

    def ask(self, state: AnyWild) -> Decision | None:
        options = [Option(f"throw:{total}", total) for total in sorted({*map(sum, self.throws)})]
        ask = "wild-twice" if self.chooser == self.seat else "wild-back-seat"
        return self.choice(state, self.chooser, ask, options)

    def advise(self, state: AnyWild, decision: Decision) -> str:
        best = max if self.chooser == self.seat else min
        return best(decision.options, key=lambda option: (self.worth(state, option), option.value)).id

    def facts(self, state: AnyWild) -> Facts:
        trick = state.content.tricks["twice" if self.chooser == self.seat else "back-seat"]
        return {"mover": self.seat, "chooser": self.chooser, "trick": trick}

    def run(self, state: AnyWild) -> Steps:
        return self._take(state, self.throws[0], "same")

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        return self._take(state, next(dice for dice in self.throws if sum(dice) == answer.value), "chosen")

    def _take(self, state: AnyWild, dice: Dice, line: str) -> Steps:
        facts: Facts = self.facts(state) | {"distance": sum(dice)}
        if self.chooser == self.seat:
            state.spend(self.seat, "twice")
            state.tell("wild.trick.twice", self.seat, line, played="twice", **facts)
        else:
            state.tell("wild.trick.back-seat", self.seat, line, **facts)
        return state.hooks.move(state, self.seat, self.how, dice, sum(dice))

"""The steps that every game shares: who starts, whose turn is next, and who has won."""

from game.core.decisions import ROLL, Answer, Decision, Seat
from game.core.state import AnyState
from game.core.steps import Step, Steps
from game.core.together import Answers, Together


class NextTurn(Step[AnyState], frozen=True):
    """Lies at the bottom of every stack, and puts itself back until the match is finished."""

    def run(self, state: AnyState) -> Steps:
        if state.is_finished():
            return state.closing(False)
        seat = (state.turn + state.DIRECTION) % len(state.players) if state.round else state.first
        if seat == state.first:
            if state.round == state.setup.rounds:
                return state.closing(True)
            state.round += 1
        state.turn = seat
        return (*state.turn_of(seat), self)


class PickFirst(Step[AnyState], frozen=True):
    """The table has picked who starts, or leaves it to chance."""

    rule: str

    def run(self, state: AnyState) -> Steps:
        picked = state.setup.first
        state.first = state.turn = state.chance.below(len(state.players)) if picked is None else picked
        state.tell(self.rule, state.first, "drawn" if picked is None else "picked")
        return ()


class RollTogether(Together[AnyState], frozen=True):
    """Everyone rolls a die at once and the highest starts; ties roll again."""

    rule: str
    rollers: tuple[Seat, ...]

    def parts(self, state: AnyState) -> Steps:
        is_open = state.setup.first is None and len(self.rollers) > 1
        return [RollOwnDie(seat) for seat in self.rollers if is_open]

    def reveal(self, state: AnyState, answers: Answers) -> Steps:
        rolls = []
        for seat in answers:
            rolls.append(state.roll())
            state.tell(self.rule, seat, "roll", (rolls[-1],))
        return [RollForFirst(self.rule, self.rollers, tuple(rolls))]


class RollOwnDie(Step[AnyState], frozen=True):
    seat: Seat

    def ask(self, state: AnyState) -> Decision:
        return Decision(self.seat, "first", ROLL)


class RollForFirst(Step[AnyState], frozen=True):
    """Finds the highest roll. In an older save, it first asks in turn for those that are missing."""

    rule: str
    rollers: tuple[Seat, ...]
    rolls: tuple[int, ...] = ()

    def ask(self, state: AnyState) -> Decision | None:
        if state.setup.first is not None or len(self.rollers) == 1 or len(self.rolls) == len(self.rollers):
            return None
        return Decision(self.rollers[len(self.rolls)], "first", ROLL)

    def resolve(self, state: AnyState, answer: Answer) -> Steps:
        roll = state.roll()
        state.tell(self.rule, self.rollers[len(self.rolls)], "roll", (roll,))
        return [RollForFirst(self.rule, self.rollers, (*self.rolls, roll))]

    def run(self, state: AnyState) -> Steps:
        if not self.rolls:
            state.first = state.turn = state.setup.first or 0
            state.tell(self.rule, state.first, "picked")
            return ()
        best = max(self.rolls)
        highest = tuple(seat for seat, roll in zip(self.rollers, self.rolls, strict=True) if roll == best)
        if len(highest) > 1:
            state.tell(self.rule, None, "tie", seats=highest, best=best)
            return [RollTogether(self.rule, highest)]
        state.first = state.turn = highest[0]
        state.tell(self.rule, state.first, "highest", best=best)
        return ()


class Crown(Step[AnyState], frozen=True):
    """The best score wins, and equal best results share the win."""

    rule: str
    ending: str

    def run(self, state: AnyState) -> Steps:
        winners = tuple(seat for seat, rank in enumerate(state.ranks()) if rank == 1)
        state.crown(winners, self.ending)
        state.tell(self.rule, winners[0], "shared" if len(winners) > 1 else "", winners=winners)
        return ()

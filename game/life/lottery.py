"""The lottery: everyone picks numbers, and the spinner turns until one comes up."""

from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together, first_claims
from game.life.state import Life


def next_in_lottery(life: Life, seat: Seat, picks: tuple[int, ...] = ()) -> Step[Life]:
    """The player who landed picks their extra numbers alone. Then everyone picks one at once."""
    if len(picks) == life.content.lottery_picks - 1:
        return PickNumbers(seat, picks + (0,) * len(life.players))
    return Lottery(seat, picks)


class Lottery(Step[Life], frozen=True):
    """Asks for the next number, or for the spin once all are picked."""

    seat: Seat
    # The numbers picked so far, in the order of `pickers`. While all pick at once, 0 is one still to come.
    picks: tuple[int, ...] = ()

    def pickers(self, life: Life) -> list[Seat]:
        return [self.seat] * (life.content.lottery_picks - 1) + life.around(self.seat)

    def ask(self, life: Life) -> Decision:
        pickers = self.pickers(life)
        if len(self.picks) == len(pickers):
            return Decision(self.seat, "draw", SPIN)
        return self.pick_by(life, pickers[len(self.picks)])

    def pick_by(self, life: Life, picker: Seat) -> Decision:
        numbers = range(1, len(life.content.spinner) + 1)
        options = tuple(Option(f"number:{n}", n, blocked="picked" * (n in self.picks)) for n in numbers)
        return Decision(picker, "pick" if any(self.picks) else "lottery", options)

    def advise(self, life: Life, decision: Decision) -> str:
        return "" if decision.ask == "draw" else decision.legal[0].id

    def resolve(self, life: Life, answer: Answer) -> Steps:
        if answer.kind == "number":
            picked = Lottery(self.seat, (*self.picks, answer.value))
            picker = self.pickers(life)[len(self.picks)]
            line = "pick" if self.picks else "first-pick"
            life.tell("life.lottery", picker, line, number=answer.value, **picked.facts(life))
            return (next_in_lottery(life, self.seat, picked.picks),)
        facts, misses = self.facts(life), []
        while (number := life.spin().number) not in self.picks:
            misses.append(number)
        winner = facts["owners"][number - 1]
        life.players[winner].cash += facts["jackpot"]
        life.tell(
            "life.lottery", winner, "win", (*misses, number), number=number, misses=len(misses), **facts
        )
        return ()

    def facts(self, life: Life) -> Facts:
        owners = dict(zip(self.picks, self.pickers(life), strict=False))
        return {
            "jackpot": life.content.roads.spaces[life.players[self.seat].space].amount,
            "owners": tuple(owners.get(wedge.number) for wedge in life.content.spinner),
        }

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        return {"owner": self.facts(life)["owners"][option.value - 1]} if option.value else {}


class PickNumber(Lottery, frozen=True, kw_only=True):
    """One seat's part in `PickNumbers`."""

    # Which of the picks is theirs.
    place: int
    question: Decision

    def ask(self, life: Life) -> Decision:
        return self.question

    def advise(self, life: Life, decision: Decision) -> str:
        return self.uncontested(decision)[0].id

    def uncontested(self, decision: Decision) -> list[Option]:
        """This seat's share of the free numbers. Those who keep to their shares never clash."""
        return decision.legal[self.picks[: self.place].count(0) :: self.picks.count(0)]


class PickNumbers(Together[Life], frozen=True):
    seat: Seat
    picks: tuple[int, ...]

    def parts(self, life: Life) -> Steps:
        lottery = Lottery(self.seat, self.picks)
        # Everyone has the same options, and simulation is quicker for listing them once.
        common = lottery.pick_by(life, self.seat)
        return [
            PickNumber(
                self.seat, self.picks, place=place, question=Decision(picker, common.ask, common.options)
            )
            for place, picker in enumerate(lottery.pickers(life))
            if not self.picks[place]
        ]

    def reveal(self, life: Life, answers: Answers) -> Steps:
        granted, beaten = first_claims(answers, life.around(self.seat))
        numbers = {seat: answers[seat].value for seat in sorted(granted)}
        slots = zip(self.picks, Lottery(self.seat).pickers(life), strict=True)
        picked = Lottery(self.seat, tuple(pick or numbers.get(picker, 0) for pick, picker in slots))
        facts = picked.facts(life)
        if len(numbers) == 1:
            ((seat, number),) = numbers.items()
            life.tell("life.lottery", seat, "pick", number=number, **facts)
        else:
            life.tell("life.lottery", None, "picks", seats=(*numbers,), numbers=(*numbers.values(),), **facts)
        for seat, owner in sorted(beaten.items()):
            life.tell("life.lottery", seat, "beaten", number=answers[seat].value, owner=owner, **facts)
        return (PickNumbers(self.seat, picked.picks) if beaten else picked,)

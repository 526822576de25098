"""The lottery: everyone picks numbers, and the spinner turns until one comes up."""

from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life.state import Life


class Lottery(Step[Life], frozen=True):
    seat: Seat
    # The numbers picked so far, in the order of `pickers`.
    picks: tuple[int, ...] = ()

    def pickers(self, life: Life) -> list[Seat]:
        return [self.seat] * (life.content.lottery_picks - 1) + life.around(self.seat)

    def ask(self, life: Life) -> Decision:
        pickers = self.pickers(life)
        if len(self.picks) == len(pickers):
            return Decision(self.seat, "draw", SPIN)
        numbers = range(1, len(life.content.spinner) + 1)
        options = tuple(Option(f"number:{n}", n, blocked="picked" * (n in self.picks)) for n in numbers)
        return Decision(pickers[len(self.picks)], "pick" if self.picks else "lottery", options)

    def advise(self, life: Life, decision: Decision) -> str:
        return "" if decision.ask == "draw" else decision.legal[0].id

    def resolve(self, life: Life, answer: Answer) -> Steps:
        if answer.kind == "number":
            picked = Lottery(self.seat, (*self.picks, answer.value))
            picker = self.pickers(life)[len(self.picks)]
            line = "pick" if self.picks else "first-pick"
            life.tell("life.lottery", picker, line, number=answer.value, **picked.facts(life))
            return (picked,)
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

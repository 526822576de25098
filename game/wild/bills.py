"""The bills that Insurance can cancel, and the pay days that a Cut-in takes from."""

from typing import NamedTuple, TypeVar

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.wild.state import AnyWild

S = TypeVar("S", bound=AnyWild)

CLAIM = "insure"
CLAIM_OR_KEEP = (Option(CLAIM), Option("endure"))


class Notice(NamedTuple):
    amount: int
    icon: str
    # The card or the space that it comes with.
    text: str


class Bill(Step[S], frozen=True):
    """A game makes one of these for each kind of bill that a Trick may touch."""

    seat: Seat

    def notice(self, state: S, /) -> Notice:
        raise NotImplementedError

    def pay(self, state: S, /) -> Steps:
        """All that the printed rules do, telling included."""
        raise NotImplementedError

    def waive(self, state: S, /) -> Steps:
        """What still happens when the money is not paid."""
        return ()

    def present(self, state: S) -> Steps:
        """Pays at once, unless there is something to ask."""
        return (self,) if state.wild and self.ask(state) else self.pay(state)

    def ask(self, state: S) -> Decision | None:
        if not state.may_play(self.seat, "insurance"):
            return None
        is_covered = 0 < self.notice(state).amount <= state.dollars(state.terms.insurance, self.seat)
        return Decision(self.seat, "wild-bill", CLAIM_OR_KEEP) if is_covered else None

    def advise(self, state: S, decision: Decision) -> str:
        is_small = 2 * self.notice(state).amount < state.stake(self.seat)
        return "endure" if is_small or state.hooks.wants_to_lose(state, self.seat) else CLAIM

    def facts(self, state: S) -> Facts:
        amount, icon, _ = self.notice(state)
        most = state.dollars(state.terms.insurance, self.seat)
        return {"bill": amount, "icon": icon, "most": most, "trick": state.content.tricks["insurance"]}

    def run(self, state: S) -> Steps:
        return self.pay(state)

    def resolve(self, state: S, answer: Answer) -> Steps:
        if answer.option != CLAIM:
            return self.pay(state)
        state.spend(self.seat, "insurance")
        story = self.notice(state).text
        state.tell("wild.trick.insurance", self.seat, story=story, played="insurance", **self.facts(state))
        return self.waive(state)


def paid(state: AnyWild, seat: Seat, pay: int) -> None:
    """A game calls this just after it has told of a pay day. Half of it is in hand, so nothing is owed."""
    if not (state.wild and pay > 0 and seat in state.wild.cut_ins):
        return
    giver = state.wild.cut_ins.pop(seat)
    cut = min(pay // 2, state.dollars(state.terms.cut_in, seat, giver))
    state.hooks.add_cash(state, seat, -cut)
    state.hooks.add_cash(state, giver, cut)
    state.tell(
        "wild.trick.cut-in", seat, "paid", giver=giver, amount=cut, trick=state.content.tricks["cut-in"]
    )

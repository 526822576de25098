"""Wild money: it changes cash and nothing else, within each game's own floors and loans."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.wild.components import Trick
from game.wild.state import AnyWild

_GAIN_OR_LOSE = (Option("as-loss"), Option("as-gain"))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Share(Struct, frozen=True):
    """One player's part of an event."""

    seat: Seat
    amount: int = 0
    trick: Trick | None = None


def share_facts(shares: Iterable[Share]) -> Facts:
    """Under the names "first" to "sixth", as a template has no loops."""
    return dict.fromkeys(_ORDINALS) | dict(zip(_ORDINALS, shares, strict=False))


def affordable(state: AnyWild, seat: Seat, amount: int) -> int:
    """A gain as it is, or as much of a loss as will be paid, after any loan that it forces."""
    return amount if amount >= 0 else -state.hooks.raise_cash(state, seat, -amount)


def change_cash(state: AnyWild, changes: Mapping[Seat, int]) -> Steps:
    """Losses must be `affordable`. The caller tells of it, and then takes the steps returned."""
    after = [step for seat, by in changes.items() if by for step in state.hooks.aftermath(state, seat)]
    for seat, by in changes.items():
        state.hooks.add_cash(state, seat, by)
    return after


def award(state: AnyWild, rule: str, prizes: Mapping[Seat, int]) -> Steps:
    """Pays prizes, except to whoever may take one as a loss, who is asked in the steps returned."""
    torn = [seat for seat, prize in prizes.items() if prize and state.hooks.wants_to_lose(state, seat)]
    after = change_cash(state, {seat: prize for seat, prize in prizes.items() if seat not in torn})
    return [*after, *(TakePrize(seat, prizes[seat], rule) for seat in torn)]


class TakePrize(Step[AnyWild], frozen=True):
    seat: Seat
    amount: int
    rule: str

    def ask(self, state: AnyWild) -> Decision:
        return Decision(self.seat, "wild-prize", _GAIN_OR_LOSE)

    def facts(self, state: AnyWild) -> Facts:
        return {"prize": self.amount}

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        amount = affordable(state, self.seat, self.amount if answer.option == "as-gain" else -self.amount)
        after = change_cash(state, {self.seat: amount})
        state.tell("wild.prize", self.seat, answer.option, amount=abs(amount), cause=self.rule)
        return after

"""The audit table option: a player works out their new totals, and a neighbour checks them."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.earner import Earner
from game.ratrace.state import RatRace

_VERDICTS = (Option("agree", True), Option("disagree", False))


def audit(state: RatRace, seat: Seat) -> Steps:
    """What follows a change to this player's statement."""
    return (Audit(seat),) if state.setup.is_on("audit") else ()


def changed_totals(player: Earner) -> list[tuple[str, int, int]]:
    """The name of each total that moved since the last audit, with its old and its new value."""
    income, expenses = player.audited
    totals = (
        ("income", income, player.income),
        ("expenses", expenses, player.expenses),
        ("flow", income - expenses, player.cash_flow),
    )
    return [total for total in totals if total[1] != total[2]]


def _candidates(before: int, after: int) -> list[int]:
    """The right answer among the usual slips: the wrong sign, a lost carry, a change counted twice."""
    change = after - before
    carry = 100 if after // 10 % 2 else -100
    return sorted({after, before - change, after + carry, after + change * (1 if after // 20 % 2 else -1)})


class Audit(Step[RatRace], frozen=True):
    seat: Seat
    answers: tuple[int, ...] = ()

    def ask(self, state: RatRace) -> Decision | None:
        totals = changed_totals(state.players[self.seat])
        if len(self.answers) < len(totals):
            name, before, after = totals[len(self.answers)]
            options = tuple(Option(f"total:{each}", each) for each in _candidates(before, after))
            return Decision(self.seat, f"audit-{name}", options)
        checkers = [seat for seat in state.rivals(self.seat) if not state.players[seat].out]
        return Decision(checkers[-1], "audit-check", _VERDICTS) if totals and checkers else None

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        if answer.kind == "total":
            return [Audit(self.seat, (*self.answers, answer.value))]
        return self._show_working(state, "checked" if answer.value == self.is_right(state) else "misjudged")

    def run(self, state: RatRace) -> Steps:
        return self._show_working(state, None) if self.answers else ()

    def is_right(self, state: RatRace) -> bool:
        return self.answers == tuple(after for _, _, after in changed_totals(state.players[self.seat]))

    def facts(self, state: RatRace) -> Facts:
        player = state.players[self.seat]
        income, expenses = player.audited
        given = dict(zip((name for name, _, _ in changed_totals(player)), self.answers, strict=False))
        return {
            "owner": self.seat,
            "income_before": income,
            "income_change": player.income - income,
            "income": player.income,
            "expenses_before": expenses,
            "expenses_change": player.expenses - expenses,
            "expenses": player.expenses,
            "flow": player.cash_flow,
            "given": {name: given.get(name) for name in ("income", "expenses", "flow")},
        }

    def _show_working(self, state: RatRace, check: str | None) -> Steps:
        player, facts = state.players[self.seat], self.facts(state)
        verdict = "audit-right" if self.is_right(state) else "audit-slip"
        player.audited = (player.income, player.expenses)
        state.tell("ratrace.audit", self.seat, verdict=verdict, check=check, **facts)
        return ()

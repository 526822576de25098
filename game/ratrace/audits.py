"""The audit table option: a person keeps their own card, and a neighbour checks it. Computers need none."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.earner import Earner
from game.ratrace.state import RatRace
from game.ratrace.sums import blanks, given, written
from game.ratrace.visible import PARTS

_VERDICTS = (Option("agree", True), Option("disagree", False))
_WAYS = (Option("goes-up", 1), Option("stays", 0), Option("goes-down", -1))
_PLACES = tuple(Option(f"in-{part}", part) for part in PARTS)
# The figures of a profession, in the order that they are asked for, each with its part of the card.
_COPIED = (
    ("debts", "liabilities"),
    ("salary", "income"),
    ("bills", "expenses"),
    ("savings", "assets"),
    ("payments", "expenses"),
)


def audit(state: RatRace, seat: Seat) -> Steps:
    """What follows a change to this player's statement."""
    return (Audit(seat),) if state.setup.is_on("audit") else ()


def changed_totals(player: Earner) -> list[tuple[str, int, int]]:
    """The name of each monthly total that moved since the last audit, with its old and its new value."""
    income, expenses = player.audited
    totals = (
        ("income", income, player.income),
        ("expenses", expenses, player.expenses),
        ("flow", income - expenses, player.cash_flow),
    )
    return [total for total in totals if total[1] != total[2]]


def _mark(state: RatRace, seat: Seat, marks: list[bool]) -> Facts:
    """Closes an audit, and returns what its working shows."""
    player, slips = state.players[seat], marks.count(False)
    state.close_books(seat)
    player.answers += len(marks)
    player.slips += slips
    state.reveals += 1
    return {"verdict": "audit-slip" if slips else "audit-right", "asked": len(marks), "slips": slips}


class Sums(Step[RatRace], frozen=True):
    """Its questions test a player, so its default is no help. `right` is for a computer that takes over."""

    seat: Seat

    def right(self, state: RatRace, decision: Decision) -> Answer:
        raise NotImplementedError


class Audit(Sums, frozen=True):
    answers: tuple[int, ...] = ()
    # Which way each part of the card was said to move.
    moves: tuple[int, ...] = ()

    def changes(self, state: RatRace) -> list[int]:
        """By how much each of `PARTS` has moved. Cash is left out, as it moves all the time."""
        player, now = state.players[self.seat], state.balances(self.seat)
        before = (*player.audited, *(player.audited_sheet or now))
        return [new - old for new, old in zip((player.income, player.expenses, *now), before, strict=True)]

    def ask(self, state: RatRace) -> Decision | None:
        if not state.is_auditing(self.seat):
            return None
        if len(self.moves) < len(PARTS):
            return Decision(self.seat, f"moves-{PARTS[len(self.moves)]}", _WAYS)
        totals = changed_totals(state.players[self.seat])
        if len(self.answers) < len(totals):
            name, before, after = totals[len(self.answers)]
            return Decision(self.seat, f"audit-{name}", blanks(after, before, signed=name == "flow"))
        checkers = [seat for seat in state.rivals(self.seat) if not state.players[seat].out]
        return Decision(checkers[-1], "audit-check", _VERDICTS) if totals and checkers else None

    def right(self, state: RatRace, decision: Decision) -> Answer:
        if decision.ask == "audit-check":
            return Answer("agree" if all(self._sums(state)) else "disagree")
        if len(self.moves) < len(PARTS):
            way = _sign(self.changes(state)[len(self.moves)])
            return Answer(next(option.id for option in _WAYS if option.value == way))
        return written(changed_totals(state.players[self.seat])[len(self.answers)][2])

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        if len(self.moves) < len(PARTS):
            return [Audit(self.seat, self.answers, (*self.moves, answer.value))]
        if answer.option not in ("agree", "disagree"):
            return [Audit(self.seat, (*self.answers, given(answer)), self.moves)]
        return self._show_working(state, "checked" if answer.value == all(self._sums(state)) else "misjudged")

    def run(self, state: RatRace) -> Steps:
        if state.is_auditing(self.seat):
            return self._show_working(state, None)
        state.close_books(self.seat)
        return ()

    def facts(self, state: RatRace) -> Facts:
        player = state.players[self.seat]
        income, expenses = player.audited
        said = dict(zip((name for name, _, _ in changed_totals(player)), self.answers, strict=False))
        return {
            "owner": self.seat,
            "income_before": income,
            "income_change": player.income - income,
            "income": player.income,
            "expenses_before": expenses,
            "expenses_change": player.expenses - expenses,
            "expenses": player.expenses,
            "flow": player.cash_flow,
            "given": {name: said.get(name) for name in ("income", "expenses", "flow")},
        }

    def _sums(self, state: RatRace) -> list[bool]:
        totals = changed_totals(state.players[self.seat])
        return [answer == after for answer, (_, _, after) in zip(self.answers, totals, strict=False)]

    def _show_working(self, state: RatRace, check: str | None) -> Steps:
        facts, changes = self.facts(state), self.changes(state)
        marks = [move == _sign(by) for move, by in zip(self.moves, changes, strict=True)] + self._sums(state)
        facts |= {"assets_change": changes[2] or None, "liabilities_change": changes[3] or None}
        facts |= _mark(state, self.seat, marks)
        state.tell("ratrace.audit", self.seat, check=check, **facts)
        return ()


def _sign(by: int) -> int:
    return (by > 0) - (by < 0)


def profession_facts(state: RatRace, seat: Seat) -> Facts:
    job = state.content.professions[state.players[seat].profession]
    return {
        "job": job,
        "salary": job.salary,
        "savings": job.savings,
        "bills": job.taxes + job.other_expenses,
        "payments": sum(debt.payment for debt in job.debts.values()),
        "debts": sum(debt.owed for debt in job.debts.values()),
    }


class CopyProfession(Sums, frozen=True):
    """Each figure goes into a part of the card, and then the expenses and the cash flow are worked out."""

    marks: tuple[bool, ...] = ()

    def ask(self, state: RatRace) -> Decision | None:
        player, sums = state.players[self.seat], len(self.marks) - len(_COPIED)
        if not state.is_auditing(self.seat) or sums == 2:
            return None
        if sums < 0:
            return Decision(self.seat, "copy", _PLACES)
        if sums == 0:
            return Decision(self.seat, "copy-expenses", blanks(player.expenses))
        return Decision(self.seat, "audit-flow", blanks(player.cash_flow, signed=True))

    def right(self, state: RatRace, decision: Decision) -> Answer:
        player, done = state.players[self.seat], len(self.marks)
        if done < len(_COPIED):
            return Answer(f"in-{_COPIED[done][1]}")
        return written(player.expenses if done == len(_COPIED) else player.cash_flow)

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        decision = self.ask(state)
        assert decision
        right = self.right(state, decision)
        is_right = (answer.option, answer.amount) == (right.option, right.amount)
        if decision.ask == "copy" and not is_right:
            state.reveals += 1
            state.tell("ratrace.audit", self.seat, "misplaced", part=right.option, **self.facts(state))
        return [CopyProfession(self.seat, (*self.marks, is_right))]

    def run(self, state: RatRace) -> Steps:
        if not state.is_auditing(self.seat):
            return Audit(self.seat).run(state)
        facts = self.facts(state) | _mark(state, self.seat, list(self.marks))
        state.tell("ratrace.audit", self.seat, "copied", **facts)
        return ()

    def facts(self, state: RatRace) -> Facts:
        player, facts = state.players[self.seat], profession_facts(state, self.seat)
        figure = _COPIED[min(len(self.marks), len(_COPIED) - 1)][0]
        totals = {"income": player.income, "expenses": player.expenses, "flow": player.cash_flow}
        return facts | totals | {"figure": f"copy-{figure}", "sum": facts[figure]}

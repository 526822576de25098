"""Reads a match's history for the decisions that made, or cost, each player the most money."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.decisions import Seat
from game.core.reports import Report
from game.core.rulebook import Moment
from game.core.steps import Facts
from game.ratrace.cards import Asset
from game.ratrace.judgement import FAIR_RETURN
from game.ratrace.state import RatRace

MOMENTS_A_PLAYER = 4


@dataclass
class Consequence:
    """A decision, and the dollars that have come of it so far."""

    report: Report
    lesson: str
    facts: Facts
    monthly: int = 0
    dollars: int = 0
    # The asset, for as long as it is held.
    holding: str = ""

    def moment(self) -> Moment:
        outcome = {"gain": max(0, self.dollars), "loss": max(0, -self.dollars)}
        return Moment(self.report, f"debrief-{self.lesson}", self.facts | outcome)


class ConsequenceTracker:
    """Follows one player through the history."""

    def __init__(self, state: RatRace, seat: Seat) -> None:
        self.seat, self.content = seat, state.content
        self.assets = {asset.id: asset for asset in self.content.assets.values()}
        self.cash = 0
        self.consequences: list[Consequence] = []
        # The loans still owed, the newest last.
        self.loans: list[Consequence] = []

    def follow(self, report: Report) -> None:
        changes = {change.figure: change.by for change in report.changes if change.player == self.seat}
        self.cash += changes.get("cash", 0)
        self._repay(-changes.get("expenses", 0) if changes.get("bank_loan", 0) < 0 else 0)
        if report.player != self.seat:
            return
        if report.rule == "ratrace.paycheck" and changes:
            for each in self.consequences:
                each.dollars += each.monthly
        self.consequences += self._decided(report, changes)

    def _decided(self, report: Report, changes: dict[str, int]) -> Iterator[Consequence]:
        data, spent, saved = report.data, -changes.get("cash", 0), -changes.get("expenses", 0)
        match report.rule, report.line:
            case "ratrace.deal.buy", _:
                card = self.assets[data["card"]]
                yield Consequence(report, "bought", {"card": card}, card.cash_flow, holding=card.id)
            case "ratrace.deal", "lapsed" if self._was_bargain(card := self.assets[data["card"]]):
                yield Consequence(report, "missed", {"card": card}, -card.cash_flow)
            case ("ratrace.market.sell", "" | "short") | ("ratrace.bankrupt", "sale"):
                self._sell(data.get("asset"), -spent)
            case "ratrace.shares.sell", _:
                facts = {"share": self.content.share[data["share"]], "count": data["count"]}
                yield Consequence(report, "traded", facts, dollars=data["profit"] - data["loss"])
            case "ratrace.debt.repay", _:
                facts = {"kind": self.content.debt_kind[data["kind"]], "price": spent}
                yield Consequence(report, "paid-off", facts, saved)
            case "ratrace.loan.take", line:
                self.loans.append(Consequence(report, "borrowed", {"loan": -spent}, saved))
                if line != "forced":
                    yield self.loans[-1]

    def _was_bargain(self, card: Asset) -> bool:
        return card.down <= self.cash and card.cash_flow >= card.down * FAIR_RETURN / 2

    def _sell(self, asset: str | None, proceeds: int) -> None:
        if bought := next((each for each in self.consequences if each.holding == asset), None):
            bought.dollars += proceeds - self.assets[bought.holding].down
            bought.lesson, bought.monthly, bought.holding = "sold", 0, ""
            bought.facts["proceeds"] = proceeds

    def _repay(self, interest: int) -> None:
        while interest > 0 and self.loans:
            part = min(interest, -self.loans[-1].monthly)
            self.loans[-1].monthly += part
            interest -= part
            if not self.loans[-1].monthly:
                self.loans.pop()


def moments(state: RatRace, history: Sequence[Report]) -> list[Moment]:
    """For each person, or for everyone where only computers played: the weightiest first."""
    people = [seat for seat in state.seats if state.setup.players[seat].is_human]
    found = []
    for seat in people or state.seats:
        tracker = ConsequenceTracker(state, seat)
        for report in history:
            tracker.follow(report)
        ranked = sorted(
            (each for each in tracker.consequences if each.dollars), key=lambda each: -abs(each.dollars)
        )
        best = ranked[:MOMENTS_A_PLAYER]
        # There is most to learn from a cost, so the greatest is shown even where gains outweigh it.
        cost = next((each for each in ranked if each.dollars < 0), None)
        if cost and cost not in best:
            best[-1] = cost
        found += [each.moment() for each in best]
    return found

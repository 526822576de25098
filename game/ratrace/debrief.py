"""Reads a match's history for the decisions that made, or cost, each player the most money."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.decisions import Seat
from game.core.reports import Report
from game.core.rulebook import Moment
from game.core.steps import Facts
from game.ratrace.cards import Asset, Levy, Trend
from game.ratrace.components import Content
from game.ratrace.judgement import FAIR_RETURN

MOMENTS_A_PLAYER = 4


@dataclass
class Consequence:
    """A decision, and the dollars that have come of it so far."""

    report: Report
    lesson: str
    facts: Facts
    monthly: int = 0
    # What it has brought at pay checks, and at those that are still to be claimed.
    income: int = 0
    unclaimed: int = 0
    # What it has cost on the way, and what it gained or lost when it was sold.
    costs: int = 0
    on_sale: int = 0
    # For as long as it is held.
    asset: Asset | None = None

    @property
    def dollars(self) -> int:
        return self.income - self.costs + self.on_sale

    def moment(self) -> Moment:
        figures = {
            "gain": max(0, self.dollars),
            "loss": max(0, -self.dollars),
            "income": self.income,
            "costs": self.costs,
            "on_sale": self.on_sale,
        }
        return Moment(self.report, f"debrief-{self.lesson}", self.facts | figures)


class ConsequenceTracker:
    """Follows one player through the history."""

    def __init__(self, content: Content, seat: Seat) -> None:
        self.seat, self.content = seat, content
        self.assets = {asset.id: asset for asset in content.assets.values()}
        self.market = {card.id: card for card in content.market}
        self.cash = self.loan = 0
        self.consequences: list[Consequence] = []
        self.bankruptcies: list[Consequence] = []
        # The newest last. Those that were forced on the player are no decisions, but are repaid in turn.
        self.every_loan: list[Consequence] = []
        # What was paid to a rival for the card that is about to be bought.
        self._fee = 0

    def follow(self, report: Report) -> None:
        changes = {change.figure: change.by for change in report.changes if change.player == self.seat}
        self.cash += changes.get("cash", 0)
        self.loan += changes.get("bank_loan", 0)
        self._repay(-changes.get("expenses", 0) if changes.get("bank_loan", 0) < 0 else 0)
        if report.rule == "ratrace.deal.pass-on" and report.data.get("buyer") == self.seat:
            self._fee = report.data["price"]
        if report.player == self.seat:
            self._count(report)
            self.consequences += self._decided(report, changes)

    def _count(self, report: Report) -> None:
        """What an event does for the decisions already made."""
        data = report.data
        every = [*(each for each in self.consequences if each.lesson != "borrowed"), *self.every_loan]
        match report.rule, report.line:
            case "ratrace.paycheck.claim", "passed":
                for each in every:
                    each.unclaimed += each.monthly
            case "ratrace.paycheck.claim", "":
                for each in every:
                    each.unclaimed = 0
            case "ratrace.paycheck", line:
                is_claimed = not line and any(each.unclaimed for each in every)
                for each in every:
                    each.income += each.unclaimed if is_claimed else each.monthly
                    each.unclaimed *= not is_claimed
            case "ratrace.downsized", "" if data["paid"]:
                # A month's expenses fall due with no income.
                for each in (each for each in every if each.lesson in ("borrowed", "paid-off")):
                    each.income += each.monthly
            case "ratrace.market", "shifted" | "levied":
                self._feel(self.market[data["card"]], data.get("paid", 0))

    def _feel(self, card: object, paid: int) -> None:
        assert isinstance(card, Trend | Levy)
        touched = [each for each in self.consequences if each.asset and each.asset.asset in card.assets]
        for each in touched:
            if isinstance(card, Trend):
                each.monthly += card.cash_flow
            else:
                each.costs += paid // len(touched)

    def _decided(self, report: Report, changes: dict[str, int]) -> Iterator[Consequence]:
        data, spent, saved = report.data, -changes.get("cash", 0), -changes.get("expenses", 0)
        match report.rule, report.line:
            case "ratrace.deal.buy", _:
                card, fee, self._fee = self.assets[data["card"]], self._fee, 0
                yield Consequence(report, "bought", {"card": card}, card.cash_flow, costs=fee, asset=card)
            case "ratrace.deal", "lapsed" if self._was_bargain(card := self.assets[data["card"]]):
                yield Consequence(report, "missed", {"card": card}, -card.cash_flow)
            case "ratrace.market.sell", "" | "short":
                self._sell(data, data["asset"], -spent, "sold")
            case "ratrace.bankrupt", "":
                self.bankruptcies.append(Consequence(report, "bankrupt", {"owed": data["owed"]}))
            case "ratrace.bankrupt", "sale":
                # Release 0.1.0 told only its title.
                self._sell(data, data.get("sold", data["title"]), -spent, "seized")
            case "ratrace.shares.sell", _:
                facts = {"share": self.content.share[data["share"]], "count": data["count"]}
                yield Consequence(report, "traded", facts, on_sale=data["profit"] - data["loss"])
            case "ratrace.debt.repay", _:
                facts = {"kind": self.content.debt_kind[data["kind"]], "price": spent}
                yield Consequence(report, "paid-off", facts, saved)
            case "ratrace.loan.take", line:
                rate = self.content.bank.yearly_rate
                self.every_loan.append(Consequence(report, "borrowed", {"loan": -spent, "rate": rate}, saved))
                if line != "forced":
                    yield self.every_loan[-1]

    def _was_bargain(self, card: Asset) -> bool:
        """Cash that is owed to the bank is better repaid, unless the deal beats the loan."""
        own = self.cash - (0 if card.yearly_return > self.content.bank.yearly_rate else self.loan)
        return card.down <= own and card.cash_flow >= card.down * FAIR_RETURN / 2

    def _sell(self, data: Facts, name: str, proceeds: int, lesson: str) -> None:
        for each in self.consequences:
            if each.asset and name in (each.asset.id, each.asset.title) and each.monthly == data["flow"]:
                each.on_sale, each.facts["proceeds"] = proceeds - each.asset.down, proceeds
                each.lesson, each.monthly, each.asset = lesson, 0, None
                return

    def _repay(self, interest: int) -> None:
        for loan in reversed(self.every_loan):
            part = min(interest, -loan.monthly)
            loan.monthly += part
            interest -= part


def followed(content: Content, seat: Seat, history: Sequence[Report]) -> ConsequenceTracker:
    tracker = ConsequenceTracker(content, seat)
    for report in history:
        tracker.follow(report)
    return tracker


def moments(content: Content, seat: Seat, history: Sequence[Report]) -> list[Moment]:
    """A bankruptcy first, and then the weightiest."""
    tracker = followed(content, seat, history)
    ranked = sorted(
        (each for each in tracker.consequences if each.dollars), key=lambda each: -abs(each.dollars)
    )
    best = ranked[:MOMENTS_A_PLAYER]
    # There is most to learn from a cost, so the greatest is shown even where gains outweigh it.
    cost = next((each for each in ranked if each.dollars < 0), None)
    if cost and cost not in best:
        best[-1] = cost
    return [each.moment() for each in tracker.bankruptcies + best]

"""The debrief after Rat Race."""

import msgspec
import pytest

from game.bots.debrief import debrief
from game.bots.players import decide
from game.core.match import Match
from game.core.reports import Remark, Report
from game.ratrace.assets import ConsiderAsset
from game.ratrace.bank import VisitBank
from game.ratrace.debrief import followed
from game.ratrace.turns import Arrive
from game.records.sitting import Sitting
from tests.game.ratrace.race import Race
from tests.table import Table


def happen(table, step, *answer):
    table.state.round = 1
    table.begin_turn(0, step)
    table.sitting.history += table.reports
    if answer:
        table.answer(*answer)


def pay_checks(table, count):
    happen(table, Arrive(0, (min(table.content.paydays),) * count))


def borrower():
    """Ann has borrowed $5,000, and is offered the small deal that pays best."""
    table = Table("ratrace", seats=1).skip_opening()
    happen(table, VisitBank(0), "borrow", 5000)
    small = {index: card for index, card in table.content.assets.items() if card.down <= 5000}
    index = max(small, key=lambda index: small[index].cash_flow / small[index].down)
    return table, ConsiderAsset(0, index), small[index]


def labels(table):
    return " ".join(row.label for row in debrief(table.sitting))


def test_a_purchase_is_worth_its_cash_flow_at_each_pay_check_since():
    table, offer, card = borrower()
    happen(table, offer, "buy")
    table.players[0].cash += 10_000
    pay_checks(table, 3)
    assert f"Buying {card.title} in round 1 brought in ${3 * card.cash_flow:,}" in labels(table)


def test_passing_is_no_fault_where_the_cash_was_borrowed_at_more_than_the_deal_returns():
    table, _, _ = borrower()
    index, card = next(
        (index, card)
        for index, card in table.content.assets.items()
        if 0 < card.down - table.players[0].cash + 5000 <= 5000 and 80 < card.yearly_return < 120
    )
    happen(table, ConsiderAsset(0, index), "pass")
    pay_checks(table, 2)
    assert card.title not in labels(table) and "Borrowing" in labels(table)


@pytest.mark.rule("ratrace.bankrupt")
def test_an_asset_that_was_sold_in_bankruptcy_is_told_as_the_loss_that_it_was():
    race = Race(1, cash=10_000)
    race.sitting.history.clear()
    race.deal("house-by-the-golf-course")
    (bought,) = race.answer("buy")
    card = next(card for card in race.content.assets.values() if card.id == bought.data["card"])
    race.owe(0, 30_000)
    race.ann.cash = 0
    pay_checks(race, 1)
    while race.ann.assets:
        race.answer()
    first, second = (row.label for row in debrief(race.sitting)[:2])
    assert first.startswith("Bankrupt in round 1")
    assert f"sold in bankruptcy, for ${card.down // 2:,} of the ${card.down:,} put down" in second
    assert "In all it lost" in second and "brought in" not in second


@pytest.mark.parametrize("seed", range(12))
def test_the_figures_of_assets_and_loans_equal_their_events(seed):
    """The other side is added up from the figures that events moved, and from nothing else."""
    table = Table("ratrace", 3, seed, rounds=40, choices={"quick": "on"})
    while table.decision:
        kind = ("cpu:random", "cpu:easy", "cpu:normal")[table.decision.seat]
        table.sitting.answer(table.decision.seat, decide(table.match, kind))
    history, bank = table.sitting.history, table.content.bank
    for seat in range(3):
        tracker = followed(table.content, seat, history)
        assets = [each for each in tracker.consequences if each.lesson in ("bought", "sold", "seized")]
        rent = loan = rents = interest = traded = 0
        for report in history:
            rule, line, cash = report.rule, report.line, report.change_in(seat, "cash")
            if report.player == seat and rule == "ratrace.paycheck":
                rents, interest = rents + rent, interest + bank.payment_on(loan)
            if report.player == seat and rule == "ratrace.downsized" and cash:
                interest += bank.payment_on(loan)
            is_sale = rule == "ratrace.market.sell" or (rule, line) == ("ratrace.bankrupt", "sale")
            if report.data.get("share", report.data.get("sold")) not in table.content.share:
                rent += report.change_in(seat, "passive")
                traded += cash if is_sale or rule == "ratrace.deal.buy" else 0
            loan += report.change_in(seat, "bank_loan")
        assert sum(each.income for each in assets) == rents
        assert sum(each.on_sale - (each.asset.down if each.asset else 0) for each in assets) == traded
        assert sum(each.income for each in tracker.every_loan) == -interest


def test_a_bargain_that_was_passed_is_counted_as_income_given_up():
    table, offer, card = borrower()
    happen(table, offer, "pass")
    pay_checks(table, 2)
    assert f"Passing on {card.title} in round 1 gave up ${2 * card.cash_flow:,}" in labels(table)


def test_a_loan_costs_interest_only_on_what_is_still_owed():
    table, _, _ = borrower()
    pay_checks(table, 2)
    happen(table, VisitBank(0), "repay", 4000)
    pay_checks(table, 1)
    assert labels(table) == "Borrowing $5,000 in round 1 cost $1,100 in interest, at 120% a year."


def test_a_continued_match_has_the_same_short_debrief():
    table = Table("ratrace", rounds=50)
    while table.decision:
        table.sitting.answer(table.decision.seat, decide(table.match, "cpu:normal"))
    played, rows = table.sitting, debrief(table.sitting)
    history = msgspec.json.decode(msgspec.json.encode(played.history), type=list[Report | Remark])
    match = Match.restore(table.match.edition, table.match.snapshot())
    assert debrief(Sitting(match, played.id, played.opening, history)) == rows
    assert [row.section for row in rows] == ["Ann"] * 4 + ["Bo"] * 4
    assert all(row.icon and row.why and "$" not in row.said for row in rows)


def test_other_games_have_none():
    assert debrief(Table("startup").sitting) == []

"""The debrief after Rat Race."""

import msgspec

from game.bots.debrief import debrief
from game.bots.players import decide
from game.core.match import Match
from game.core.reports import Remark, Report
from game.ratrace.assets import ConsiderAsset
from game.ratrace.bank import VisitBank
from game.ratrace.turns import Arrive
from game.records.sitting import Sitting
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
    assert labels(table) == "Borrowing $5,000 in round 1 cost $1,100 in interest."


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

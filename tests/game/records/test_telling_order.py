"""People hear of a bill before the loan that it forced, though the log has them the other way round."""

import pytest

from game.bots.players import decide
from game.records.telling_order import cause_first
from tests.evenings import begun
from tests.game.ratrace.race import Race
from tests.table import setup_for


@pytest.mark.rule("ratrace.loan.take")
def test_a_bill_comes_before_its_loan_and_its_why_accounts_for_the_cash():
    race = Race(cash=190)
    race.land_on("downsized")
    bill, loan = cause_first(race.sitting.history)[-2:]
    assert (bill.rule, loan.rule) == ("ratrace.downsized", "ratrace.loan.take")
    assert bill.why.startswith(loan.text)


@pytest.mark.rule("ratrace.loan.take")
def test_a_loan_that_was_chosen_stays_before_the_purchase():
    race = Race(cash=0)
    race.answer("bank")
    race.answer("borrow", 1000)
    race.answer("roll", rolls=(1,))
    assert cause_first(race.sitting.history) == race.sitting.history


@pytest.mark.rule("life.loan.take")
@pytest.mark.parametrize("game", ["life", "ratrace"])
def test_every_forced_loan_follows_its_bill_and_the_table_ends_the_same(game):
    sitting = begun(None, game, setup_for(6).players, rounds=40)
    while decision := sitting.match.decision:
        sitting.answer(decision.seat, decide(sitting.match, "cpu:easy"))
    told, tableau = cause_first(sitting.history), sitting.opening.tableau()
    loans = 0
    for report in told:
        if report.data.get("forced"):
            loans += 1
            assert tableau.figures[report.player]["cash"] < 0 and not report.shows
        tableau.apply(report.changes, report.shows)
    assert loans and len(told) == len(sitting.history)
    assert tableau == sitting.match.state.tableau()

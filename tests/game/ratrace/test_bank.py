"""Loans, debts and bankruptcy."""

import pytest

from tests.game.ratrace.race import EXPENSES, FLOW, Race


@pytest.mark.rule("ratrace.loan.take")
def test_each_thousand_borrowed_adds_a_hundred_to_expenses_and_banking_returns_to_the_decision():
    race = Race()
    race.land_on("opportunity")
    race.answer("bank")
    assert race.refusal("borrow", 1500) == "Choose from 1,000 to 1,000,000, in steps of 1,000."
    race.answer("borrow", 3000)
    assert (race.ann.cash, race.ann.expenses, race.asked) == (8000, EXPENSES + 300, (0, "deal"))


@pytest.mark.rule("ratrace.loan.take")
def test_the_bank_warns_before_cash_flow_turns_negative_and_stops_at_its_limit():
    race = Race()
    race.answer("bank")
    borrow, teller = race.decision.option("borrow"), race.sitting.teller
    assert "Warning" not in teller.offer(borrow, 12_000).said
    assert "Warning" in teller.offer(borrow, 13_000).said
    race.answer("borrow", 1_000_000)
    race.answer("bank")
    assert race.refusal("borrow") == "The bank will lend you no more."


@pytest.mark.rule("ratrace.loan.take")
@pytest.mark.parametrize(("cash", "is_open"), [(0, False), (999, False), (1000, True)])
def test_at_the_limit_the_bank_opens_only_to_a_player_who_can_repay_something(cash, is_open):
    race = Race(cash=cash)
    race.owe(0, 1_000_000)
    race.begin_turn()
    assert ("bank" in race.options) is is_open
    assert ("too little to repay" in race.offer("bank").reason) is not is_open


@pytest.mark.rule("ratrace.loan.take")
@pytest.mark.pitfall("a forced loan raises the bill that forced it")
def test_a_bill_is_fixed_before_the_fewest_thousands_are_borrowed():
    race = Race(cash=190)
    race.land_on("downsized")
    assert race.rules[1:3] == ["ratrace.loan.take", "ratrace.downsized"]
    assert (race.ann.cash, race.ann.bank_loan) == (0, 2000)


@pytest.mark.rule("ratrace.loan.repay")
def test_each_thousand_repaid_takes_a_hundred_off_expenses():
    race = Race(cash=2500)
    race.owe(0, 5000)
    race.begin_turn()
    race.answer("bank")
    assert race.decision.option("repay").amount.most == 2000
    race.answer("repay", 2000)
    assert (race.ann.cash, race.ann.bank_loan, race.ann.expenses) == (500, 3000, EXPENSES + 300)


def test_confirm_alone_repays_a_loan_and_never_rolls_past_an_escape():
    race = Race()
    race.own(0, "laundry-lofts")
    race.owe(0, 4000)
    race.begin_turn()
    race.answer()
    assert (race.ann.bank_loan, race.asked) == (0, (0, "escape"))


@pytest.mark.rule("ratrace.debt.repay")
def test_a_debt_is_paid_off_whole_or_not_at_all():
    race = Race()
    race.answer("bank")
    assert race.options == ["leave", "borrow", "pay-off:retail", "pay-off:credit_card", "pay-off:car"]
    assert race.refusal("pay-off:school") == "You need $13,000, and have $5,000."
    assert [row.label for row in race.offer("pay-off:school").rows] == ["Yearly return"]
    race.answer("pay-off:car")
    assert (race.ann.cash, race.ann.expenses, "car" in race.ann.debts) == (0, EXPENSES - 100, False)


@pytest.mark.rule("ratrace.bankrupt")
def test_a_bankrupt_stops_at_the_pay_check_and_sells_until_cash_flow_recovers():
    race = Race(cash=50)
    race.own(0, "homework-app", "muddy-field")
    race.owe(0, 14_000)
    race.roll(3, start=5)
    assert (race.ann.cash, race.ann.space, race.options) == (0, 6, ["give-up:0", "give-up:1"])
    race.answer("give-up:1")
    assert race.ann.cash == 2500
    race.answer("repay", 2000)
    assert (race.ann.cash_flow, len(race.ann.assets), race.ann.missed_turns) == (10, 1, 3)
    assert "ratrace.market" not in race.rules


@pytest.mark.rule("ratrace.bankrupt")
def test_with_nothing_left_the_small_debts_are_halved_and_three_turns_are_missed():
    race = Race(cash=0)
    race.owe(0, 13_000)
    race.land_on("paycheck")
    assert {kind: debt.owed for kind, debt in race.ann.debts.items()} == {
        "home": 51_000,
        "school": 13_000,
        "car": 2500,
        "credit_card": 1500,
        "retail": 500,
    }
    assert race.ann.cash_flow == FLOW - 1300 + 120
    for _ in range(4):
        assert race.asked == (1, "turn")
        race.bo.space = 5
        race.answer("roll", rolls=[1])
    race.answer("bank")
    assert (race.decision.seat, "borrow" in race.options) == (0, True)


@pytest.mark.rule("ratrace.bankrupt")
def test_a_bill_takes_only_the_cash_that_a_bankrupt_holds():
    race = Race(cash=30)
    race.own(1, "haunted-house")
    race.bo.bankrupt, race.bo.missed_turns = True, 3
    race.market("new-safety-rules")
    assert (race.bo.cash, race.bo.bank_loan) == (0, 0)


@pytest.mark.rule("ratrace.bankrupt")
def test_a_bankrupt_gets_half_of_what_shares_cost():
    race = Race(cash=0)
    race.hold(0, "zippy", 100, 4000)
    race.owe(0, 13_000)
    race.land_on("paycheck")
    assert (race.ann.cash, race.ann.shares, race.options[0]) == (2000, {}, "repay")


@pytest.mark.rule("ratrace.bankrupt")
def test_a_bankrupt_who_must_repay_all_that_they_can_is_not_asked_how_much():
    race = Race(cash=0)
    race.hold(0, "zippy", 100, 1000)
    race.own(0, "muddy-field")
    race.ann.debts.clear()
    race.owe(0, 15_000)
    race.land_on("paycheck")
    race.answer("give-up:0")
    race.answer("cash-in:zippy")
    assert (race.ann.bank_loan, race.ann.missed_turns, race.asked) == (12_000, 3, (1, "turn"))


@pytest.mark.rule("ratrace.out")
@pytest.mark.pitfall("a player who is out is still asked, or blocks the turn order")
def test_a_player_who_is_out_is_skipped_down_to_nobody():
    race = Race(cash=0)
    for seat in (0, 1):
        race.owe(seat, 50_000)
    race.land_on("paycheck")
    race.deal("dull-but-dependable", seat=1)
    race.answer("pass")
    assert (race.ann.out, race.asked) == (True, (1, "turn"))
    race.land_on("paycheck", seat=1)
    assert (race.state.winners, race.state.ending) == ([], "all-out")


@pytest.mark.rule("ratrace.loan.take")
def test_a_forced_loan_names_the_bill_that_follows_it():
    race = Race(cash=190)
    bill = race.ann.expenses
    race.land_on("downsized")
    loan = race.sitting.history[-2]
    assert loan.text.startswith(f"A bill for ${bill:,} is coming. Ann must borrow")

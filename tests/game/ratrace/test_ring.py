"""Setting up, moving, and the spaces of the Rat Race."""

import pytest

from tests.game.ratrace.race import EXPENSES, FLOW, Race
from tests.table import Table


@pytest.mark.rule("ratrace.setup")
def test_everyone_gets_a_different_profession_and_starts_with_savings_and_a_months_cash_flow():
    table = Table("ratrace", 6).skip_opening()
    assert len({player.profession for player in table.players}) == 6
    for player in table.players:
        job = table.content.professions[player.profession]
        assert player.cash == job.savings + job.salary - job.expenses
        assert (player.children, player.bank_loan, player.passive) == (0, 0, 0)


@pytest.mark.rule("ratrace.quick")
def test_a_quick_start_adds_cash():
    usual, quick = (Table("ratrace", choices={"quick": value}).skip_opening() for value in ("off", "on"))
    assert quick.players[1].cash == usual.players[1].cash + 15_000


@pytest.mark.rule("ratrace.dream")
def test_several_players_may_mark_one_dream():
    table = Table("ratrace")
    table.answer("dream:plant-a-forest")
    table.answer("dream:plant-a-forest")
    assert [table.content.dreams[player.dream].id for player in table.players] == ["plant-a-forest"] * 2


@pytest.mark.rule("ratrace.first")
def test_the_highest_roll_starts_and_ties_roll_again():
    table = Table("ratrace", 3, first=None)
    table.play(2, 5, 5, 1, 3)
    assert (table.decision.seat, table.decision.ask) == (2, "turn")
    table.play(1)
    while table.state.turn == 2:
        table.answer()
    assert table.state.turn == 0


@pytest.mark.rule("ratrace.move")
def test_one_die_moves_the_piece_and_a_used_card_goes_under_its_deck():
    race = Race()
    race.bo.space = 2
    top = race.state.splurges.pile[-1]
    race.roll(2)
    assert (race.ann.space, race.bo.space, race.bo.cash) == (2, 2, 5000)
    assert race.state.splurges.used == [top]
    assert race.told("ratrace.splurge")[0].card == race.content.splurges[top].text


@pytest.mark.rule("ratrace.paycheck")
@pytest.mark.pitfall("a move that wraps round a ring skips or doubles a pay day")
def test_every_start_and_roll_pays_exactly_the_pay_checks_passed():
    race = Race(1)
    for start in range(25):
        for total in range(2, 13):
            race.ann.cash, race.ann.charity_turns, race.ann.missed_turns = 100_000, 1, 0
            race.roll(total // 2, total - total // 2, start=start)
            travelled = [(start + step) % 24 + 1 for step in range(total)]
            assert race.ann.space == travelled[-1]
            assert len(race.told("ratrace.paycheck")) == sum(space in (6, 14, 22) for space in travelled)


@pytest.mark.rule("ratrace.paycheck")
def test_a_negative_pay_check_is_paid():
    race = Race()
    race.owe(0, 15_000)
    race.land_on("paycheck")
    assert race.ann.cash == 5000 + FLOW - 1500


@pytest.mark.pitfall("a bill is charged before the pay day passed on the way")
def test_a_pay_check_passed_comes_before_the_bill():
    race = Race(cash=1000)
    race.ann.charity_turns = 1
    race.roll(3, 4, start=13)
    assert race.rules == ["ratrace.move", "ratrace.paycheck", "ratrace.downsized"]
    assert (race.ann.cash, race.ann.bank_loan) == (1000 + FLOW - EXPENSES, 0)


@pytest.mark.rule("ratrace.splurge")
def test_a_splurge_is_paid_without_asking():
    race = Race()
    race.splurge("cracked-phone")
    assert (race.ann.cash, race.asked) == (4700, (1, "turn"))


@pytest.mark.rule("ratrace.splurge")
@pytest.mark.parametrize("children", [0, 3])
def test_some_splurges_are_for_each_child(children):
    race = Race()
    race.ann.children = children
    race.splurge("braces")
    assert race.ann.cash == 5000 - 400 * children


@pytest.mark.rule("ratrace.splurge")
def test_a_second_boat_adds_to_the_first_ones_debt():
    race = Race()
    race.splurge("a-boat")
    race.splurge("a-boat")
    assert (race.ann.cash, race.ann.debts["boat"].owed, race.ann.expenses) == (3000, 28_000, EXPENSES + 560)


@pytest.mark.rule("ratrace.charity")
def test_a_tenth_of_income_buys_a_choice_of_dice_for_three_turns():
    race = Race()
    race.ann.passive = 19
    race.land_on("charity")
    race.answer("give")
    assert race.ann.cash == 5000 - 341
    for dice in ((3, 3), (6,), (2, 4)):
        race.roll(*dice, start=0)
        assert race.ann.space == 6
    race.begin_turn()
    assert race.options == ["roll", "bank"]


@pytest.mark.rule("ratrace.charity")
def test_a_gift_that_is_out_of_reach_shows_no_cash_below_zero_and_declining_is_no_event():
    race = Race(cash=95)
    race.land_on("charity")
    assert (race.offer("give").rows, race.refusal("give")) == ((), "You need $340, and have $95.")
    (declined,) = race.answer("pass")
    assert (declined.text, race.events) == ("Ann does not give this time.", ["ratrace.move"])


@pytest.mark.rule("ratrace.baby")
def test_each_baby_adds_its_cost_up_to_three():
    race = Race()
    for _ in range(4):
        race.land_on("baby")
    assert (race.ann.children, race.ann.expenses) == (3, EXPENSES + 3 * 180)


def test_why_reads_well_for_a_plural_figure():
    race = Race()
    race.land_on("baby")
    assert race.reports[-1].why.endswith("Children went from 0 to 1.")


@pytest.mark.rule("ratrace.downsized")
def test_downsized_costs_a_months_expenses_two_turns_and_charitys_die():
    race = Race()
    race.ann.charity_turns = 3
    race.land_on("downsized")
    assert (race.ann.cash, race.ann.charity_turns) == (5000 - EXPENSES, 0)
    for _ in range(3):
        assert race.asked == (1, "turn")
        race.bo.space = 5
        race.answer("roll", rolls=[1])
    assert race.asked == (0, "turn")
    assert race.events.count("ratrace.downsized") == 1, "The turns sat out are only remarked on"

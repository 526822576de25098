"""Examples from the rule books of the four party rounds."""

import pytest

from game import catalog
from game.core.decisions import Refused
from tests.table import Table


def cash(table):
    return [guest.cash for guest in table.players]


def heat(table, *picks, spin):
    for pick in picks:
        table.answer(pick)
    table.play(spin)


@pytest.mark.rule(
    "party.lottery.setup", "party.babyometer.setup", "party.guess.setup", "party.hospital.setup"
)
@pytest.mark.parametrize(
    ("game", "figures"),
    [
        ("party.lottery", {"cash": 40_000}),
        ("party.babyometer", {"cash": 0}),
        ("party.guess", {"cash": 0}),
        ("party.hospital", {"cash": 0, "claim": 50_000}),
    ],
)
def test_a_round_explains_itself_and_everyone_starts_level(game, figures):
    table = Table(game, 3)
    assert table.reports[0].card
    assert table.state.tableau().figures == [figures] * 3


@pytest.mark.parametrize("game", catalog.PARTY_ROUNDS)
def test_every_seat_gets_a_choice(game):
    table, choosers = Table(game, 6), set()
    while table.decision:
        if sum(not option.blocked for option in table.decision.options) > 1:
            choosers.add(table.decision.seat)
        table.answer()
    assert choosers == set(range(6))


@pytest.mark.rule("party.lottery.first", "party.babyometer.first", "party.guess.first")
@pytest.mark.parametrize("game", ["party.lottery", "party.babyometer", "party.guess"])
def test_the_lead_passes_on_after_each_spin(game):
    table, asked = Table(game, 3, first=1), []
    for _ in range(8):
        asked.append(table.decision.seat)
        table.answer()
    assert asked == [1, 2, 0, 0, 2, 0, 1, 1]
    assert table.state.round == 3


@pytest.mark.rule("party.lottery.pick", "party.lottery.spin")
@pytest.mark.parametrize(("ticket", "after"), [(3, [80_000, 40_000]), (4, [20_000, 100_000])])
def test_the_ticket_drawn_wins_the_prize_and_the_ticket_money(ticket, after):
    table = Table("party.lottery")
    heat(table, "buy:3", "free", spin=ticket)
    assert (cash(table), table.state.pot) == (after, 0)


@pytest.mark.rule("party.lottery.pick", "party.lottery.winner")
def test_an_empty_purse_still_gets_its_free_ticket_without_a_question():
    table = Table("party.lottery")
    heat(table, "buy:3", "free", spin=4)
    heat(table, "free", "buy:3", spin=1)
    assert table.decision.seat == 1
    heat(table, "free", spin=1)
    assert (cash(table), table.state.winners) == ([160_000, 200_000], [1])


@pytest.mark.rule("party.babyometer.pick", "party.babyometer.spin")
@pytest.mark.parametrize(("spin", "after"), [(2, [6_000, 6_000, 0]), (10, [0, 0, 60_000]), (1, [0, 0, 0])])
def test_a_rare_bet_pays_more_and_like_bets_share(spin, after):
    table = Table("party.babyometer", 3)
    heat(table, "bet:1", "bet:1", "bet:3", spin=spin)
    assert cash(table) == after


@pytest.mark.rule("party.babyometer.pick", "party.babyometer.spin")
def test_bets_are_listed_in_order_and_the_likeliest_result_is_called_no_surprise():
    table = Table("party.babyometer")
    assert [option.value for option in table.decision.options] == [0, 1, 2, 3]
    assert table.decision.default == "bet:1"
    heat(table, "bet:0", "bet:3", spin=2)
    assert table.told("party.babyometer.spin")[0].text == "1 baby! Nobody bet on that."


@pytest.mark.rule("party.guess.spin")
@pytest.mark.parametrize(("spin", "after"), [(1, [40_000, 0]), (5, [20_000, 20_000]), (7, [0, 80_000])])
def test_the_nearest_guess_wins_and_an_exact_one_wins_double(spin, after):
    table = Table("party.guess")
    heat(table, "guess:3", "guess:7", spin=spin)
    assert cash(table) == after


@pytest.mark.rule("party.guess.pick")
def test_a_number_can_be_guessed_only_once():
    table = Table("party.guess")
    table.answer("guess:3")
    assert table.prompt.offers[2].reason == "Ann has that number."
    assert table.decision.default == "guess:4"
    with pytest.raises(Refused):
        table.answer("guess:3")


@pytest.mark.rule("party.babyometer.winner", "party.guess.winner")
@pytest.mark.parametrize(
    ("game", "picks"), [("party.babyometer", ("bet:1", "bet:3")), ("party.guess", ("guess:1", "guess:9"))]
)
def test_the_most_cash_after_the_last_spin_wins(game, picks):
    table = Table(game)
    for order in (picks, picks[::-1]) * 2:
        heat(table, *order, spin=10)
    assert (table.state.winners, table.state.ending) == ([1], "played")


@pytest.mark.rule("party.hospital.first", "party.hospital.stay", "party.hospital.caught")
def test_each_night_in_hospital_is_riskier_than_the_last():
    table = Table("party.hospital", first=1)
    table.play(2, 9)
    assert table.state.claims == [140_000, 70_000]
    table.answer("stay", rolls=[3])
    table.answer("stay", rolls=[2])
    assert (table.state.claims, cash(table), table.decision.seat) == ([170_000, 0], [0, 0], 0)


@pytest.mark.rule("party.hospital.home", "party.hospital.winner")
def test_a_claim_is_paid_on_going_home_or_after_the_last_night():
    table = Table("party.hospital")
    table.answer("home")
    for _ in range(7):
        table.answer("stay", rolls=[10])
    assert (cash(table), table.state.winners) == ([50_000, 750_000], [1])


@pytest.mark.rule("party.hospital.home")
def test_claims_are_paid_when_the_rounds_run_out():
    table = Table("party.hospital", rounds=1)
    table.play(5, 6)
    assert cash(table) == [100_000, 110_000]

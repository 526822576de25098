"""Examples from the rule book of Startup Mania."""

import msgspec
import pytest

from game import catalog
from game.core.decisions import Refused
from game.startup.components import Card, Square
from tests.table import Table

QUIET = Square("bonus")


def table_on(*squares, seats=2, rounds=None, spike=None, slump=None, **figures):
    """Ann stands on Launch, before these squares and a long run of CEO Bonuses. It is her turn."""
    edition = catalog.edition("startup")
    ahead = [Square(each) if isinstance(each, str) else each for each in squares]
    if "finish" not in squares:
        ahead += [*[QUIET] * 20, Square("finish")]
    changes = {"board": (Square("launch"), *ahead)}
    for deck, card in (("spikes", spike), ("slumps", slump)):
        if card:
            changes[deck] = (Card(deck, "🎲", "A card", "Something happens.", **card),)
    content = msgspec.structs.replace(edition.content, **changes)
    table = Table("startup", seats, edition=msgspec.structs.replace(edition, content=content), rounds=rounds)
    ann = table.players[0]
    for figure, value in figures.items():
        setattr(ann, figure, value)
    table.begin_turn()
    return table, ann


@pytest.mark.rule("startup.setup")
def test_everyone_starts_on_launch_with_cash_and_visitors():
    table = Table("startup", 6)
    assert {(each.space, each.cash, each.visitors) for each in table.players} == {(0, 50_000, 4_000)}
    assert table.state.pot == 0


@pytest.mark.rule("startup.first")
def test_the_highest_roll_starts_and_ties_roll_again():
    table = Table("startup", 3, first=None)
    table.play(2, 5, 5, 1, 4)
    assert table.decision.seat == 2
    table.play(2)
    assert table.decision.seat == 0


@pytest.mark.rule("startup.move")
def test_squares_that_are_passed_do_nothing():
    table, ann = table_on("stuck", "spike", "slump", "mania", Square("visitors", 2_000))
    table.play(6)
    assert (ann.space, ann.cash, ann.visitors, ann.stuck) == (6, 50_000, 4_000, False)


@pytest.mark.rule("startup.payday")
@pytest.mark.pitfall("a bill is charged before the pay day passed on the way")
def test_pay_day_pays_before_the_square_reached_acts():
    table, ann = table_on("payday", "slump", cash=0, slump={"cash": 30_000})
    table.play(2)
    assert table.rules == ["startup.move", "startup.payday", "startup.slump"]
    assert (ann.cash, table.state.pot) == (10_000, 30_000)


@pytest.mark.rule("startup.payday", "startup.payday.exact")
@pytest.mark.parametrize(("roll", "pay"), [(1, 80_000), (2, 40_000), (3, 120_000), (4, 80_000)])
def test_each_pay_day_pays_once_and_twice_as_much_on_landing(roll, pay):
    table, ann = table_on("payday", QUIET, "payday", cash=0)
    table.play(roll)
    assert ann.cash == pay


@pytest.mark.rule("startup.payday")
def test_leaving_pay_day_pays_nothing_more():
    table, ann = table_on("payday", space=1, cash=0)
    table.play(1)
    assert ann.cash == 0


@pytest.mark.rule("startup.marketing.fee")
@pytest.mark.parametrize(("space", "ask"), [(0, "move"), (1, "marketing"), (6, "marketing"), (7, "move")])
def test_marketing_is_offered_from_one_to_six_squares_away(space, ask):
    table, _ = table_on(*[QUIET] * 6, "marketing", space=space)
    assert table.decision.ask == ask


@pytest.mark.rule("startup.marketing.fee", "startup.marketing.halve")
def test_the_fee_goes_into_the_pot_and_covers_one_turn():
    table, ann = table_on(Square("visitors", 2_000), "marketing", seats=1, cash=100_000)
    table.answer("pay")
    table.play(1)
    assert (ann.cash, table.state.pot, table.decision.ask) == (50_000, 50_000, "marketing")
    assert table.told("startup.marketing.fee")[0].text == "Ann pays $50,000 for marketing."
    table.answer("skip")
    table.play(1)
    assert ann.visitors == 3_000


@pytest.mark.rule("startup.marketing.fee", "startup.floor")
def test_a_player_who_cannot_afford_marketing_is_told_so():
    table, ann = table_on("marketing", cash=49_999)
    assert "cannot afford" in table.prompt.said
    assert table.prompt.offers[1].reason == "You need $50,000, and you have $49,999."
    with pytest.raises(Refused):
        table.answer("pay")
    table.play(1)
    assert (ann.cash, ann.visitors) == (49_999, 2_000)


@pytest.mark.rule("startup.marketing.double")
@pytest.mark.parametrize(("roll", "visitors"), [(1, 8_000), (2, 4_000)])
def test_paid_marketing_doubles_only_on_an_exact_landing(roll, visitors):
    table, ann = table_on("marketing")
    table.answer("pay")
    table.play(roll)
    assert ann.visitors == visitors


@pytest.mark.rule("startup.marketing.halve", "startup.floor")
@pytest.mark.parametrize(
    ("before", "after"), [(8_000, 4_000), (5_000, 2_000), (3_000, 1_000), (1_000, 1_000)]
)
def test_unpaid_marketing_removes_half_rounded_up(before, after):
    table, ann = table_on("marketing", visitors=before)
    table.answer("skip")
    table.play(1)
    assert ann.visitors == after


@pytest.mark.access("know.why")
def test_the_marketing_question_shows_the_bet():
    table, _ = table_on(QUIET, QUIET, "marketing", "payday", visitors=5_000)
    assert "3 lands on Marketing" in table.prompt.said
    assert [(offer.label, offer.detail) for offer in table.prompt.offers] == [
        ("Pay $50,000", "Land there: 10,000 visitors"),
        ("Risk it", "Land there: 2,000 visitors"),
    ]
    assert "8,000 visitors at stake would earn $240,000" in table.prompt.why


@pytest.mark.rule("startup.mania")
def test_mania_gives_a_thousand_visitors_a_pip():
    table, ann = table_on("mania")
    table.play(1, 5)
    assert (ann.space, ann.visitors) == (1, 9_000)
    assert table.told("startup.mania")[0].chance == (5,)


@pytest.mark.rule("startup.stuck")
def test_landing_on_stuck_holds_the_player_until_their_next_turn():
    table, ann = table_on("stuck")
    table.play(1)
    assert ann.stuck
    assert table.decision.seat == 1
    table.play(2)
    assert (table.decision.seat, table.decision.ask) == (0, "stuck")


@pytest.mark.rule("startup.stuck", "startup.stuck.pay")
@pytest.mark.parametrize(("cash", "then"), [(100_000, "marketing"), (50_000, "move-short")])
def test_getting_free_comes_before_marketing(cash, then):
    table, ann = table_on("stuck", "marketing", space=1, stuck=True, cash=cash)
    table.answer("pay")
    assert (ann.stuck, ann.cash, table.state.pot) == (False, cash - 50_000, 50_000)
    assert (table.decision.seat, table.decision.ask) == (0, then)


@pytest.mark.rule("startup.stuck", "startup.stuck.roll")
def test_rolling_free_also_comes_before_marketing():
    table, _ = table_on("stuck", "marketing", space=1, stuck=True)
    table.answer("roll", rolls=[3])
    assert (table.decision.seat, table.decision.ask) == (0, "marketing")


@pytest.mark.rule("startup.stuck.pay", "startup.floor")
def test_nobody_can_borrow_to_get_free():
    table, _ = table_on("stuck", space=1, stuck=True, cash=40_000)
    with pytest.raises(Refused):
        table.answer("pay")


@pytest.mark.rule("startup.stuck.roll")
@pytest.mark.parametrize("roll", [1, 2, 3])
def test_a_low_roll_frees_the_player_to_roll_again(roll):
    table, ann = table_on("stuck", space=1, stuck=True)
    table.play(roll, 5)
    assert (ann.space, ann.stuck) == (6, False)


@pytest.mark.rule("startup.stuck.roll")
@pytest.mark.parametrize("roll", [4, 5, 6])
def test_a_high_roll_ends_the_turn_with_no_offer_of_marketing(roll):
    table, ann = table_on("stuck", "marketing", space=1, stuck=True)
    table.play(roll)
    assert (ann.space, ann.stuck, table.decision.seat) == (1, True, 1)


@pytest.mark.rule("startup.visitors")
@pytest.mark.parametrize("shown", [2_000, 4_000])
def test_a_visitors_square_gives_what_it_shows(shown):
    table, ann = table_on(Square("visitors", shown))
    table.play(1)
    assert ann.visitors == 4_000 + shown


@pytest.mark.rule("startup.bonus")
@pytest.mark.parametrize("pot", [0, 170_000])
def test_the_ceo_bonus_takes_the_whole_pot(pot):
    table, ann = table_on("bonus")
    table.state.pot = pot
    table.play(1)
    assert (ann.cash, table.state.pot, len(table.told("startup.bonus"))) == (50_000 + pot, 0, 1)


@pytest.mark.rule("startup.spike")
@pytest.mark.parametrize(
    ("card", "after"), [({"cash": 70_000}, (120_000, 4_000)), ({"visitors": 3_000}, (50_000, 7_000))]
)
def test_the_bank_gives_what_a_spike_says(card, after):
    table, ann = table_on("spike", spike=card)
    table.play(1)
    assert (ann.cash, ann.visitors) == after


@pytest.mark.rule("startup.slump", "startup.floor")
@pytest.mark.parametrize(("cash", "paid"), [(90_000, 60_000), (20_000, 20_000), (0, 0)])
def test_a_slump_puts_cash_into_the_pot_down_to_nothing(cash, paid):
    table, ann = table_on("slump", cash=cash, slump={"cash": 60_000})
    table.play(1)
    assert (ann.cash, table.state.pot) == (cash - paid, paid)


@pytest.mark.rule("startup.slump", "startup.floor")
@pytest.mark.parametrize(("before", "after"), [(9_000, 6_000), (3_000, 1_000), (1_000, 1_000)])
def test_a_slump_takes_visitors_down_to_the_last_thousand(before, after):
    table, ann = table_on("slump", visitors=before, slump={"visitors": 3_000})
    table.play(1)
    assert (ann.visitors, table.state.pot) == (after, 0)


@pytest.mark.pitfall("a deck runs out")
def test_a_deck_shows_every_card_and_is_then_reshuffled():
    table, _ = table_on(*["spike"] * 12, seats=6)
    table.play(*[1] * 72)
    drawn = [report.data["card"] for report in table.told("startup.spike")]
    assert set(drawn[:36]) == set(drawn[36:]) == {card.id for card in table.content.spikes}
    assert drawn[:36] != drawn[36:]


@pytest.mark.rule("startup.finish")
@pytest.mark.pitfall("a finished player is still asked")
def test_only_the_first_to_finish_gains_visitors_and_the_finished_wait():
    table, _ = table_on(QUIET, QUIET, "finish", seats=3)
    table.play(6, 3, 1)
    assert [(each.space, each.visitors) for each in table.players] == [(3, 14_000), (3, 4_000), (1, 4_000)]
    table.play(1)
    assert table.decision.seat == 2


@pytest.mark.rule("startup.finish", "startup.payday")
def test_the_last_pay_day_is_paid_before_the_prize_for_finishing():
    table, ann = table_on("payday", "finish", cash=0)
    table.play(5)
    assert (ann.cash, ann.visitors) == (40_000, 14_000)


@pytest.mark.rule("startup.sale", "startup.winner")
def test_companies_are_sold_and_the_most_cash_wins():
    table, ann = table_on("finish", cash=0)
    bo = table.players[1]
    bo.cash, table.state.pot = 210_000, 30_000
    table.play(1, 1)
    assert (ann.cash, bo.cash, table.state.pot) == (280_000, 290_000, 0)
    assert [report.player for report in table.told("startup.sale")] == [0, 1, None]
    assert table.state.winners == [1]


@pytest.mark.rule("startup.time", "startup.winner")
def test_when_the_rounds_run_out_companies_are_sold_where_they_stand():
    table, _ = table_on(rounds=1)
    table.play(6, 1)
    assert table.rules[-4:] == ["startup.time", "startup.sale", "startup.sale", "startup.winner"]
    assert [each.cash for each in table.players] == [130_000, 130_000]
    assert (table.state.winners, table.state.ending) == ([0, 1], "time")

"""Tokens, the lottery, the hospital and loans."""

import pytest

from game.core.decisions import Refused
from tests.game.life.spins import BLACK, RED


@pytest.mark.rule("life.token")
@pytest.mark.parametrize(("space", "kind"), [("token", "life"), ("extreme_token", "extreme")])
def test_a_token_is_taken_face_down(table, space, kind):
    token = table.content.tokens(kind)[table.state.piles[kind][-1]]
    table.land(space)
    assert (len(table.ann.tokens[kind]), table.ann.cash) == (1, 0)
    assert token.name not in repr((table.reports, table.sitting.teller.sheet(0)))
    assert token.id not in repr(table.told("life.token")[0].data)


@pytest.mark.rule("life.token")
@pytest.mark.pitfall("pointing at a card shows what a player should not know")
def test_not_even_its_owner_can_see_a_token(table):
    table.land("token")
    seen = table.match.view(0).snapshot()
    mine, pile, land = table.ann.tokens["life"], table.state.piles["life"], table.state.land
    mine[0], pile[0], table.state.podium[0][0] = pile[0], table.state.podium[0][0], mine[0]
    land[0], land[1] = land[1], land[0]
    assert table.match.view(0).snapshot() == seen


@pytest.mark.rule("life.token.steal")
def test_with_the_pile_empty_a_token_of_that_kind_may_be_taken(seated):
    table = seated(3)
    table.bo.tokens["extreme"].append(table.state.piles["extreme"].pop())
    table.players[2].tokens["life"], table.state.piles["life"] = table.state.piles["life"], []
    table.land("token")
    assert table.options == ["steal:2", "spare"]
    table.answer("spare")
    assert table.ann.tokens["life"] == []
    table.land("token")
    table.answer("steal:2")
    assert [len(driver.tokens["life"]) for driver in table.players] == [1, 0, 10]


@pytest.mark.rule("life.token.steal")
@pytest.mark.pitfall("a token pile runs out")
def test_podium_tokens_cannot_be_taken(table):
    table.ann.tokens["life"], table.state.piles["life"] = table.state.piles["life"], []
    table.land("token")
    assert (len(table.ann.tokens["life"]), table.asked) == (11, (1, "move"))
    assert "none to be had" in table.told("life.token.steal")[0].text


@pytest.mark.rule("life.lottery")
def test_the_lander_picks_two_and_the_wheel_turns_until_someone_wins(seated):
    table = seated(3)
    table.give(0, place=1, space=table.roads.end)
    table.land("lottery", "town", seat=1)
    for seat, number in [(1, 7), (1, 2), (2, 9), (0, 4)]:
        assert table.decision.seat == seat
        table.answer(f"number:{number}")
    table.play(1, 10, 4)
    assert [driver.cash for driver in table.players] == [100_000, 0, 0]
    [draw] = [report for report in table.told("life.lottery") if report.chance]
    assert (draw.player, draw.chance) == (0, (1, 10, 4))
    assert draw.text == "4 comes up, after 2 misses. Ann wins $100,000!"
    assert table.told("life.lottery")[0].said == "The lottery, for 100,000 dollars! Bo picks 7."


@pytest.mark.rule("life.lottery")
def test_a_number_that_two_want_goes_to_the_nearer_seat_and_the_other_picks_again(seated):
    table = seated(4)
    table.land("lottery", "town", seat=2)
    table.answer("number:7")
    assert len({each.default for each in table.match.decisions}) == 4
    for seat, number in [(0, 3), (1, 5), (3, 3)]:
        assert table.answer(f"number:{number}", seat=seat) == []
    assert [report.text for report in table.answer("number:1")] == [
        "Bo, Cy and Di pick 5, 1 and 3.",
        "Ann wanted 3 too, but Di has first pick.",
    ]
    assert [(each.seat, each.together) for each in table.match.decisions] == [(0, False)]
    assert table.prompt.offers[2].reason == "Di has this number."
    assert [report.text for report in table.answer("number:9")] == ["Ann picks 9."]
    assert table.prompt.data["owners"] == [2, None, 3, None, 1, None, 2, None, 0, None]
    assert table.asked == (2, "draw")


@pytest.mark.rule("life.lottery")
def test_a_number_can_be_picked_only_once(table):
    table.land("lottery")
    table.answer("number:7")
    assert table.prompt.offers[6].reason == "Ann has this number."
    with pytest.raises(Refused):
        table.answer("number:7")


@pytest.mark.rule("life.hospital")
def test_each_red_spin_costs_another_night(table):
    table.before("hospital", "market", cash=200_000)
    table.play(1, RED, RED, BLACK)
    assert (table.ann.cash, table.ann.space) == (100_000, table.space("hospital", "market") + 2)
    assert table.rules == ["life.move", *["life.hospital"] * 3]
    assert table.asked == (1, "move")


@pytest.mark.rule("life.hospital")
def test_black_at_once_brings_no_bill(table):
    table.before("hospital")
    table.play(1, BLACK)
    assert (table.ann.loans, table.told("life.hospital")[0].rows) == (0, ())


@pytest.mark.rule("life.hospital")
def test_a_hospital_stay_has_no_limit(table):
    table.before("hospital")
    table.play(1, *[RED] * 20, BLACK)
    assert (table.ann.cash, table.ann.loans) == (0, 50)


@pytest.mark.rule("life.loan.take")
@pytest.mark.pitfall("a forced loan raises the bill that forced it")
@pytest.mark.parametrize(
    ("cash", "loans", "change"), [(50_000, 0, 0), (49_000, 1, 19_000), (10_000, 2, 0), (0, 3, 10_000)]
)
def test_the_fewest_loans_cover_a_bill_and_the_change_is_kept(table, cash, loans, change):
    table.before("wedding", cash=cash)
    table.play(1, RED)
    assert (table.ann.loans, table.ann.cash) == (loans, change)
    assert table.rules[1:] == ["life.loan.take"] * bool(loans) + ["life.wedding"]


@pytest.mark.rule("life.loan.repay")
@pytest.mark.parametrize(("spin", "cash"), [(BLACK, 30_000), (RED, 10_000)])
def test_one_spin_settles_all_the_loans_repaid(table, spin, cash):
    table.before("wedding", loans=5, cash=70_000)
    table.answer("repay", 2, rolls=[spin])
    assert (table.ann.loans, table.ann.cash, table.asked) == (3, cash, (0, "move"))


@pytest.mark.rule("life.loan.repay")
@pytest.mark.pitfall("an amount can be chosen that cannot be paid")
def test_repaying_needs_the_red_price_of_every_loan(table):
    table.before("wedding", loans=5, cash=89_000)
    with pytest.raises(Refused):
        table.answer("repay", 3)
    table.before("wedding", cash=29_000)
    assert table.prompt.offers[1].reason == "You need $30,000 to repay a loan."
    table.before("wedding", loans=0)
    assert table.options == ["spin"]


@pytest.mark.rule("life.loan.repay")
def test_repaying_is_offered_after_a_stop_and_before_a_resit(table):
    table.before("wedding", loans=1, cash=30_000)
    table.play(1, BLACK)
    assert (table.asked, table.options) == ((0, "move-on"), ["spin", "repay"])
    table.before("diploma", by=0, career=None)
    table.answer("repay", 1, rolls=[RED])
    assert (table.ann.loans, table.options) == (0, ["resit", "honorary"])

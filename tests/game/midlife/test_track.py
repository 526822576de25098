"""Setting up, moving, the spaces and the tally."""

import pytest

from game.core.setup import Player
from tests.table import Table


@pytest.mark.rule("midlife.setup")
def test_everyone_starts_alike_with_a_different_career():
    table = Table("midlife", 6)
    for _ in range(6):
        told = table.answer("career:doctor")
    assert [report.text for report in told[:2]] == [
        "Ann is the Doctor.",
        "Bo wanted to be the Doctor too, but Ann has first pick.",
    ]
    assert table.match.asked == (5, 4, 3, 2, 1)
    assert all(each.option("career:doctor").blocked for each in table.match.decisions)
    table.answer(table.decision.default, seat=1)
    table.skip_opening()
    assert (
        table.told("midlife.setup")[-2].text
        == "Bo wanted to be the Psychiatrist too, but Flo has first pick."
    )
    assert sorted(player.career for player in table.players) == list(range(6))
    assert table.state.figures(3) == {"cash": 25_000, "stress": 500, "divorce": 0, "zaps": 0}
    assert sum(type(line).__name__ == "Choice" for line in table.log) == 11, "The last career needs no asking"


@pytest.mark.rule("midlife.setup")
def test_people_choose_their_careers_before_computers():
    seats = [Player("Ann"), Player("Bo"), Player("Pixel", "cpu:normal"), Player("Widget", "cpu:easy")]
    table = Table("midlife", seats, first=2)
    assert table.match.asked == (1, 0)
    table.skip_opening()
    assert [report.player for report in table.told("midlife.setup")] == [0, 1, 2, 3]
    assert table.decision.seat == 2, "The computer still moves first"


@pytest.mark.rule("midlife.setup")
def test_everyone_gets_one_career_when_a_seat_changes_hands_meanwhile():
    table = Table("midlife", 3)
    table.answer()
    table.sitting.reseat(0, "cpu:normal")
    table.sitting.reseat(2, "cpu:normal")
    assert [report.player for report in table.skip_opening().told("midlife.setup")] == [0, 1, 2]


@pytest.mark.rule("midlife.quick")
def test_a_quick_match_starts_in_the_fifties_with_zaps(suburb):
    table = suburb(choices={"quick": "on"})
    assert table.state.figures(1) == {"cash": 12_000, "stress": 900, "divorce": 1, "zaps": 2}
    assert table.content.group_at(table.bo.space).name == "50s"


@pytest.mark.rule("midlife.first")
def test_play_goes_against_seat_order(suburb):
    table, order = suburb(4, first=1), []
    for _ in range(5):
        order.append(table.decision.seat)
        table.answer("roll", rolls=[2])
    assert order == [1, 0, 3, 2, 1]
    assert {Table("midlife", 3, seed, first=None).state.first for seed in range(12)} == {0, 1, 2}


@pytest.mark.rule("midlife.move", "midlife.space")
def test_only_the_space_reached_acts(table):
    table.begin_turn(0)
    table.answer("roll", rolls=[3])
    assert (table.ann.space, table.ann.cash, table.ann.stress) == (3, 31_000, 500)
    assert table.rules == ["midlife.move", "midlife.space"]
    assert table.reports[0].chance == (3,)


@pytest.mark.rule("midlife.crisis")
def test_a_crisis_is_read_followed_and_put_under(table):
    table.draw_crisis("small-boat")
    (report,) = table.told("midlife.crisis")
    assert (table.ann.cash, table.ann.divorce) == (20_000, 1)
    assert report.card.startswith("You buy a boat")
    assert report.outcome == "Ann loses $5,000 and gains 1 divorce point."
    assert table.content.crises[table.state.crises.used[-1]].id == "small-boat"


@pytest.mark.rule("midlife.floor")
def test_no_figure_goes_below_zero(table):
    table.ann.stress = 100
    table.draw_crisis("power-cut")
    assert (table.ann.stress, table.ann.divorce) == (0, 0)
    table.ann.cash = 500
    table.draw_crisis("digital-gold")
    assert table.ann.cash == 0


@pytest.mark.rule("midlife.career")
@pytest.mark.parametrize(
    ("space", "payer", "cash", "after"),
    [
        ("exam-dream", 1, 25_000, [27_000, 23_000, 25_000]),
        ("exam-dream", 0, 25_000, [25_000, 25_000, 25_000]),
        ("exam-dream", 1, 700, [25_700, 0, 25_000]),
        ("cosy-starter-home", 1, 25_000, [25_000, 22_000, 25_000]),
    ],
    ids=["to the holder", "own career", "short", "to the bank"],
)
def test_a_career_space_takes_its_fee(table, space, payer, cash, after):
    table.players[payer].cash = cash
    table.land_on(space, payer)
    assert [player.cash for player in table.players] == after
    assert len(table.told("midlife.career")) == 1


@pytest.mark.rule("midlife.finish", "midlife.tally", "midlife.winner")
def test_passing_finish_brings_the_tally(table):
    table.ann.space = table.content.finish - 2
    table.bo.cash, table.bo.stress, table.bo.divorce = 4_000, 1_200, 2
    table.players[2].cash, table.players[2].declared = 30_000, True
    table.deal(1, "glitter", "audit")
    table.begin_turn(0)
    table.answer("roll", rolls=[6])
    assert [player.cash for player in table.players] == [20_000, -12_000, 25_000]
    assert table.rules == ["midlife.move", "midlife.finish", *["midlife.tally"] * 3, "midlife.winner"]
    assert (table.state.winners, table.state.ranks()) == ([2], [2, 3, 1])


@pytest.mark.rule("midlife.time", "midlife.winner")
def test_the_rounds_run_out_and_equal_players_share_the_win(suburb):
    table = suburb(2, rounds=1)
    table.play(1, 1)
    assert table.told("midlife.time")
    assert (table.state.winners, table.state.ending) == ([0, 1], "time")


def test_the_score_card_keeps_gains_losses_and_totals(table):
    table.draw_crisis("great-aunts-will")
    table.draw_crisis("red-convertible")
    rows = {row.id: row for row in table.sitting.teller.sheet(0)}
    assert rows["cash-record:"].value == "$10,000 in, $6,000 out"
    assert rows["stress-record:"].value == "300 gained, 100 shed"
    assert (rows["stress:"].gauge, rows["divorce:"].gauge) == ((700, 1_500), (0, 3))
    assert rows["worth:"].value == "$22,000"
    assert rows["stress-mood:"].label.startswith("Ordinary")

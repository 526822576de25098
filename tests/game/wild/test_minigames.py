"""Breaks and duels."""

from itertools import pairwise

import msgspec
import pytest

from game import catalog
from game.arcade.listing import MINIGAMES
from game.bots.players import decide
from game.core.match import BadSetup, Match
from game.core.setup import Player, choosing
from game.records.interludes import close_interlude, contestants, open_interlude
from game.records.store import Store
from game.wild.breaks import CallBreak
from game.wild.minigames import draw_minigame
from tests.game.wild.wild_table import cash, options, wild_table
from tests.table import setup_for


def breaks_in(game, seats, seed, rounds=None):
    """The round of each."""
    match = Match.deal(
        catalog.edition(game), setup_for(seats, "cpu:normal", rounds=rounds, choices=choosing("wild")), seed
    )
    match.record()
    match.advance()
    while match.question:
        match.answer(match.question.seat, decide(match, "cpu:normal"))
    events = (each for each in match.events() if each.rule == "wild.break" and "minigame" in each.facts)
    return [event.after.table_looks["round"] for event in events]


def in_a_break(*scores, **how):
    table = wild_table(**how)
    table.begin_turn(0, CallBreak())
    if scores:
        table.answer("scores", typed=" ".join(map(str, scores)))
    return table


@pytest.mark.rule("wild.break")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_whole_match_has_three_or_four_breaks_at_even_intervals_and_a_short_one_at_least_one(game):
    for seats in (2, 4, 6):
        rounds = breaks_in(game, seats, 1)
        assert len(rounds) in (3, 4)
        # Rat Race's come sooner once anyone can escape.
        assert len({later - earlier for earlier, later in pairwise(rounds)}) == 1 or game == "ratrace"
    assert all(breaks_in(game, 3, 1, rounds) for rounds in (1, 2, 3, 6))


@pytest.mark.rule("wild.break", "wild.underdog")
def test_a_break_pays_three_two_and_one_and_the_winner_and_the_underdog_gain_tricks():
    table = in_a_break(5, 40, -3, 20, seats=4)
    assert cash(table) == [60_000, 80_000, 50_000, 70_000]
    assert [len(hand) for hand in table.state.wild.hands] == [0, 1, 1, 0]
    assert [report.player for report in table.told("wild.underdog")] == [2]
    (outcome,) = (line for line in map(msgspec.to_builtins, table.log) if "minigame" in line)
    assert (outcome["type"], outcome["rule"]) == ("event", "wild.break")
    assert outcome["minigame"] in MINIGAMES


@pytest.mark.rule("wild.break", "wild.underdog")
@pytest.mark.parametrize(
    ("held", "scores", "rule"),
    [(2, "9 1", "wild.trick"), (1, "9 1", "wild.underdog"), (2, "1 9", "wild.underdog")],
)
def test_an_underdog_with_no_room_for_a_trick_is_told_so_once(held, scores, rule):
    table = wild_table(seats=2, hands=[["nudge"] * held])
    table.players[1].cash += 500_000
    table.begin_turn(0, CallBreak())
    told = table.answer("scores", typed=scores)
    assert [(report.rule, report.player) for report in told if report.line == "full"] == [(rule, 0)]


@pytest.mark.rule("wild.break", "wild.underdog")
def test_those_who_tie_share_a_place_and_where_all_are_level_nobody_trails():
    table = in_a_break(7, 7, 7)
    assert (cash(table), table.told("wild.underdog")) == ([80_000] * 3, [])


@pytest.mark.rule("wild.break")
@pytest.mark.parametrize(("score", "prize"), [(200, 30_000), (100, 30_000), (50, 15_000), (0, 0)])
def test_alone_a_break_pays_by_the_score(score, prize):
    assert cash(in_a_break(score, 100, 80, 10, seats=1)) == [50_000 + prize]


@pytest.mark.rule("wild.break")
def test_no_minigame_comes_twice_until_all_have_come_and_the_table_can_leave_any_out():
    def drawn(count, seats=(0, 1, 2), **choices):
        state = wild_table(choices=choices).state
        return [draw_minigame(state, seats) for _ in range(count)]

    twice_round = drawn(22)
    assert sorted(twice_round[:11]) == sorted(twice_round[11:]) == sorted(MINIGAMES)
    assert set(drawn(9, timing="off")) == {"arcade.safes", "arcade.piggy", "arcade.likely"}
    assert set(MINIGAMES) - set(drawn(20, (0, 1), **{"arcade.stork": "off"})) == {
        "arcade.stork",
        "arcade.likely",
    }
    with pytest.raises(BadSetup, match="Leave one in"):
        drawn(1, **{"timing": "off", "arcade.safes": "off", "arcade.piggy": "off"})


@pytest.mark.rule("wild.break")
def test_whoever_has_stopped_still_plays_for_as_long_as_money_can_change_their_place():
    table = wild_table("life")
    table.players[1].place = 1
    table.begin_turn(0, CallBreak())
    assert contestants(table.sitting) == (0, 1, 2)
    table = wild_table("ratrace", 4)
    for out, playing in ((1, (0, 2, 3)), (2, (0, 1, 2, 3))):
        table.players[out].out = True
        table.begin_turn(0, CallBreak())
        assert contestants(table.sitting) == playing


@pytest.mark.rule("wild.prize")
@pytest.mark.parametrize(("answer", "way"), [("as-loss", -1), ("as-gain", 1)])
def test_a_player_who_has_declared_a_meltdown_may_take_a_prize_as_a_loss(answer, way):
    table = wild_table("midlife", 2, stakes=(1_000,))
    table.players[1].declared = True
    table.begin_turn(0, CallBreak())
    table.answer("scores", typed="1 2")
    assert (table.decision.seat, cash(table)) == (1, [27_000, 25_000])
    table.answer(answer)
    assert cash(table) == [27_000, 25_000 + 3_000 * way]


@pytest.mark.parametrize("typed", ["-", "1 2", "1 2 3 4", "1 2 x", "1 2 " + "9" * 30])
def test_scores_that_do_not_fit_leave_the_minigame_to_the_characters(typed):
    table = in_a_break()
    table.answer("scores", typed=typed)
    assert len(table.told("wild.break")[-1].data["scores"]) == 3
    assert table.told("wild.break")[-1].data["scores"][:2] != [1, 2]


@pytest.mark.rule("wild.trick.duel")
@pytest.mark.parametrize(
    ("scores", "after"),
    [
        ("9 1", [80_000, 55_000, 20_000, 50_000]),
        ("1 9", [20_000, 50_000, 80_000, 55_000]),
        ("4 4", [50_000] * 4),
    ],
)
def test_a_duels_winner_takes_three_stakes_and_whoever_backed_them_gains_half_a_stake(scores, after):
    table = wild_table(seats=4, hands=[["duel"]])
    table.answer("duel")
    table.answer("victim:2")
    assert (table.match.asked, table.decision.sealed) == ((1, 3), True)
    table.answer("fancy:0", seat=1)
    table.answer("fancy:2", seat=3)
    assert contestants(table.sitting) == (0, 2)
    table.answer("scores", typed=scores)
    assert (cash(table), options(table)) == (after, ["roll"])


def test_with_no_person_in_it_a_minigame_plays_by_itself():
    table = in_a_break(seats=[Player("Ann"), Player("Pixel", "cpu:hard")])
    table.sitting.reseat(0, "cpu:easy")
    assert (contestants(table.sitting), sum(cash(table)) >= 150_000) == ((), True)


@pytest.mark.pitfall("continuing loses the turn, an open card or the future")
@pytest.mark.parametrize("kind", ["break", "duel"])
@pytest.mark.parametrize("minigame", ["arcade.bubble", "arcade.piggy"])
def test_a_save_made_at_any_moment_of_a_break_or_a_duel_resumes_to_the_same_end(tmp_path, kind, minigame):
    def played(store):
        only = {id: "off" for id in MINIGAMES if id != minigame}
        table = wild_table(hands=[["duel"]], choices=only, dilemma_one_in=100)
        if kind == "break":
            table.begin_turn(0, CallBreak())
        else:
            table.answer("duel")
        while not contestants(table.sitting):
            table.answer()
        sitting, answers = table.sitting, 0
        while True:
            if store:
                store.keep(sitting)
            side = open_interlude(sitting)
            side.begin()
            if not side.match.decision:
                close_interlude(sitting)
                return answers, sitting.match.snapshot()
            side.answer(side.match.decision.seat, decide(side.match, "cpu:normal"))
            answers += 1
            if store:
                sitting = store.resume()
                sitting.begin()

    store = Store(tmp_path)
    straight = played(None)
    assert played(store) == straight
    assert straight[0] >= 6
    store.close()

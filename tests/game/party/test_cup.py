"""The party cup's programme, points, final, handicaps, teams and guests."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game import catalog
from game.core.match import BadSetup
from game.core.setup import NAME_LETTERS, Player
from game.party.cup import ARCADE_LENGTHS, HANDICAP, LENGTHS, TEAM_MATE, TERMS, Cup, Member
from tests.table import NAMES


def cup_for(seats=3, minutes=30, games=catalog.GAMES, seed=1):
    return Cup.plan([Player(name) for name in NAMES[:seats]], games, minutes, seed)


def points(cup):
    return [member.points for member in cup.members]


def test_the_cup_draws_on_all_fifteen_but_skips_one_that_cannot_seat_its_players():
    def drawn(seats):
        return {game for seed in range(60) for game in cup_for(seats, seed=seed).programme[1::2]}

    assert drawn(3) == set(catalog.ALL_PLAY) and len(catalog.ALL_PLAY) == 15
    assert drawn(3) - drawn(2) == {"arcade.likely"}


@pytest.mark.parametrize("minutes", ARCADE_LENGTHS)
def test_an_arcade_cup_repeats_no_minigame_before_it_has_played_them_all(minutes):
    cup = cup_for(minutes=minutes, games=())
    assert len(cup.programme) == TERMS.minigames[minutes]
    assert len(set(cup.programme) & set(catalog.MINIGAMES)) == min(len(cup.programme), 11)
    two = cup.reseated([(member.player, seat) for seat, member in enumerate(cup.members[:2])])
    assert "arcade.likely" not in two.programme and len(two.programme) == len(cup.programme)


@pytest.mark.parametrize(("minutes", "matches"), [(15, 2), (30, 3), (60, 4)])
def test_a_different_party_round_follows_each_match_of_a_ticked_game(minutes, matches):
    programme = cup_for(minutes=minutes, games=["life", "startup"]).programme
    assert len(programme) == 2 * matches
    assert set(programme[::2]) == set(programme[:4:2]) == {"life", "startup"}
    assert len(set(programme[1::2]) & set(catalog.ALL_PLAY)) == matches


def test_matches_are_longer_with_more_time_and_shorter_with_more_seats():
    rounds = [
        [cup_for(seats, minutes, ["startup"]).setup().rounds for minutes in LENGTHS] for seats in (2, 6)
    ]
    assert all(row == sorted(set(row)) for row in rounds)
    assert all(two > six >= 3 for two, six in zip(*rounds, strict=True))


def test_only_a_short_match_has_a_quick_start():
    assert cup_for(6, 15).setup().is_on("quick")
    assert not cup_for(2, 60).setup().is_on("quick")


def test_points_go_by_place_and_ties_get_equal_points():
    cup = cup_for().scored([2, 1, 3])
    assert points(cup) == [7, 10, 5]
    assert points(cup.scored([1, 3, 1])) == [13, 13, 11]


def test_whoever_trails_starts_the_next_match():
    assert cup_for().scored([1, 3, 2]).scored([1, 3, 2]).setup().first == 1


def test_a_handicap_adds_points_after_every_game():
    cup = Cup.plan([Player("Ann"), Player("Bo", choices={HANDICAP: "2"})], ["startup"], 15, 1)
    assert points(cup.scored([1, 2]).scored([1, 2])) == [16, 15]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 70), st.sampled_from("0123")), min_size=2, max_size=5))
def test_anyone_can_win_the_cup_outright_in_the_final(standing):
    members = tuple(Member(Player("Ann", choices={HANDICAP: extra}), total) for total, extra in standing)
    final = replace(cup_for(minutes=15), members=members, played=3)
    endings = [final.scored(places).ranks() for places in permutations(range(1, len(members) + 1))]
    assert {ranks.index(1) for ranks in endings if ranks.count(1) == 1} == set(range(len(members)))


def test_a_close_cup_has_a_final_of_double_points_and_no_more():
    assert replace(cup_for(minutes=15), played=3).prizes() == (12, 8, 6)


@pytest.mark.pitfall("two players with one name are mixed up")
def test_a_newcomer_starts_level_with_the_last_and_a_seat_keeps_its_points():
    cup = cup_for().scored([2, 1, 3])
    cup = cup.reseated([(Player("Bo", "cpu:easy"), 1), (Player("Bo"), None), (Player("Ann"), 0)])
    assert points(cup) == [10, 5, 7]
    assert [player.kind for player in cup.setup().players] == ["cpu:easy", "human", "human"]


@pytest.mark.parametrize(
    ("own", "mate", "team"),
    [
        ("Ann", "Bo", "Ann & Bo"),
        ("Bartholomew", "Di", "Bartholomew & Di"),
        ("A" * 20, "B" * 20, "AAAAAAAA & BBBBBBBBB"),
    ],
)
def test_a_team_plays_under_both_names(own, mate, team):
    cup = Cup.plan([Player(own, choices={TEAM_MATE: mate}), Player("Cy")], ["startup"], 15, 1)
    assert cup.setup().players[0].name == team
    assert len(team) <= NAME_LETTERS


def test_one_seat_is_not_a_party():
    with pytest.raises(BadSetup, match="2 to 6 players, not 1"):
        cup_for(1)

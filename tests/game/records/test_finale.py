"""Awards, stories and turning points say what really happened, in every game."""

import re
from functools import cache

import pytest

from game import catalog
from game.bots.players import decide
from game.core.setup import Player, Setup
from game.records.finale.awards import awards
from game.records.finale.outcome import Finale
from game.records.finale.script import is_among, script_of
from game.records.finale.stories import story
from game.records.finale.turning_points import chart_summary, turning_points
from game.records.sitting import Sitting
from language import money

NAMES = ("Ann", "Bo", "{name}", "Даша", "Eve", "Finn")
EVERY_GAME = catalog.GAMES + catalog.PARTY_ROUNDS


@cache
def finished(game, seats=3, seed=1, kind="cpu:normal", rounds=40):
    setup = Setup(tuple(Player(name, kind) for name in NAMES[:seats]), rounds=rounds)
    sitting = Sitting.new(catalog.edition(game), setup, seed)
    sitting.begin()
    while decision := sitting.match.decision:
        sitting.answer(decision.seat, decide(sitting.match, kind))
    return Finale(sitting)


def tables(game):
    fewest = catalog.find(game).fewest
    return [
        finished(game),
        finished(game, 6, 2, "cpu:random"),
        finished(game, 6, rounds=1),
        finished(game, fewest),
    ]


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_player_gets_a_different_award(game):
    for finale in tables(game):
        given = awards(finale)
        assert [row.section for row in given] == finale.names
        assert len({row.label for row in given}) == len(given)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_sentence_is_whole_and_is_written_for_the_ear(game):
    for finale in tables(game):
        rows = [*awards(finale), chart_summary(finale), *(point.row for point in turning_points(finale))]
        rows += [row for seat in finale.seats for row in (finale.placing(seat), *story(finale, seat))]
        for row in rows:
            assert not re.search(r" [.,]|  |[?!.]\.|: *$", f"{row.label} {row.value}".strip()), row
            assert row.said and "$" not in row.said, row


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_scripts_name_only_events_that_the_game_has(game):
    script, words = script_of(game), catalog.edition(game).words
    named = [event for each in (*script.awards.values(), *script.chapters) for event in each.events]
    for event in (*named, *script.landmarks):
        rule, slash, line = event.partition("/")
        assert rule in words.rules, event
        assert not slash or words.event(rule, line)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_an_award_that_counts_events_gives_the_true_count(game):
    checked = 0
    for finale in tables(game):
        for seat, row in enumerate(awards(finale)):
            award = finale.script.awards[row.id]
            if award.events and not award.by and "{" in award.text:
                own = [report for report in finale.sitting.history if report.player == seat]
                count = sum(is_among(report, award.events) for report in own)
                assert count >= award.least
                assert f" {count} " in row.value or finale.times(count) in row.value
                checked += 1
    assert checked


def test_an_award_goes_to_whoever_did_the_most_of_something():
    finale = Finale(finished("life").sitting)
    finale.measures[1]["most.loans"], finale.measures[2]["most.loans"] = 40, 30
    given = awards(finale)
    assert (given[1].label, given[1].value) == ("The bank's best friend", "Owed 40 loans at once.")


def test_a_story_is_made_of_the_player_s_own_events_in_order():
    finale = finished("startup")
    for seat in finale.seats:
        *chapters, sale, last = (row.label for row in story(finale, seat))
        own = [report for report in finale.sitting.history if report.player == seat]
        rounds = [int(found[1]) for line in chapters if (found := re.search(r"ound (\d+)", line))]
        assert len(rounds) >= 2 and rounds == sorted(rounds)
        assert any(report.title and report.title in " ".join(chapters) for report in own)
        assert money(next(each.data["price"] for each in own if each.rule == "startup.sale")) in sale
        assert finale.names[seat] in last and money(finale.sitting.match.state.fortune(seat)) in last


@pytest.mark.parametrize("game", catalog.GAMES)
def test_turning_points_are_real_events_in_their_own_rounds(game):
    finale = finished(game)
    points = turning_points(finale)
    assert len(points) == 5
    assert [point.step for point in points] == sorted({point.step for point in points})
    for seat, step, row in points:
        then = (each for each in finale.sitting.history if each.round == finale.rounds[step])
        assert row.label == f"Round {finale.rounds[step]}"
        assert any(report.player == seat and report.outcome in row.value for report in then)


def test_the_summary_counts_the_lead():
    finale = Finale(finished("life", 2, rounds=4).sitting)
    finale.rounds, finale.lines = [0, 1, 2, 3, 4], [[0, 50, 10, 10, 70], [0, 20, 30, 90, 80]]
    assert chart_summary(finale).label == (
        "Bo led for 3 of 4 rounds. The lead changed hands once. Bo climbed highest, to $90 in round 3."
    )

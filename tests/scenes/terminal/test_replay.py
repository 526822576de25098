"""Logged matches shown again in the terminal."""

import json

import pytest

from game import catalog
from game.records.log import LogWriter, read_log
from game.records.sitting import Sitting
from scenes.terminal.play import play
from scenes.terminal.replay import replay
from tests.table import setup_for


@pytest.fixture
def logged(typing, tmp_path):
    def record(game, *lines, kind="cpu:random"):
        sitting = Sitting.new(catalog.edition(game), setup_for(2, kind, rounds=5), 1)
        sitting.listeners.append(writer := LogWriter(tmp_path / "log"))
        typing(lambda: play(sitting), *lines)
        writer.close()
        return read_log(tmp_path / "log")

    return record


@pytest.mark.parametrize("game", catalog.GAMES)
def test_with_no_input_the_whole_match_is_shown(typing, logged, game):
    (match,) = logged(game)
    shown = "\n".join(typing(lambda: replay([match])))
    assert all(report.outcome in shown for report in match.reports)
    assert f"Won by {match.start.players[match.end.winners[0]].name}" in shown
    assert f"{abs(match.end.figures[0]['cash']):,}" in shown.partition("Results.")[2]


def test_a_replay_waits_steps_goes_back_and_explains(typing, logged):
    (match,) = logged("startup")
    first, second, third, fourth = (report.text for report in match.reports[:4])
    shown = typing(lambda: replay([match]), "", "2", "back 2", "why", "what", "quit")
    assert shown[2:9] == [
        first,
        second,
        third,
        fourth,
        f"Back at event 2: {second}",
        second,
        match.reports[1].why,
    ]
    assert shown[9].endswith("Type help for the commands.") and shown[-1] == "Replay stopped."


def test_round_stops_at_the_end_of_a_round(typing, logged):
    (match,) = logged("startup")
    shown = typing(lambda: replay([match]), "round", "round", "quit")
    assert "Round 1." in shown and "Round 2." not in shown
    assert shown[-3] == [report.text for report in match.reports if report.round == 1][-1]


def test_each_match_of_a_log_is_shown_and_an_unfinished_one_says_so(typing, logged):
    logged("life")
    matches = logged("startup", "", "", kind="human")
    shown = typing(lambda: replay(matches), "skip")
    assert "Match 2 of 2." in shown and "The log stops here, before the end of the match." in shown


def test_a_log_with_only_the_bare_fields_is_shown_as_plain_text(typing, tmp_path):
    players = [{"name": "Ann", "seat": "human", "figures": {"hats": 1}}]
    event = {"rule": "hats.find", "player": 0, "chance": [], "text": "Ann\x1b[2J finds a hat.", "said": ""}
    lines = [
        {"type": "start", "format": 1, "game": "hats", "seed": 7, "players": players, "table": {}},
        {"type": "event", **event, "changes": [{"player": 0, "figure": "hats", "by": 1}]},
        {"type": "end", "winners": [0], "figures": [{"hats": 2}], "table": {}},
    ]
    (tmp_path / "log").write_text("\n".join(map(json.dumps, lines)))
    shown = typing(lambda: replay(read_log(tmp_path / "log")))
    assert shown[2:] == ["Ann[2J finds a hat.", "", "Results. Won by Ann.", "Ann. hats: 2."]

"""Wild rules from the command line: in the terminal, in a cup, logged, replayed and simulated."""

import json

import pytest

from game import catalog
from game.records.log import read_log
from main import main


@pytest.mark.access("say.terminal")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_terminal_plays_a_whole_wild_match(run, tmp_path, game):
    log = tmp_path / "log"
    played = run(
        "play",
        game,
        "--seats",
        "Ann,Bo,cpu",
        "--rules",
        "wild",
        "--seed",
        1,
        "--text",
        "--log",
        log,
        lines=3000,
    )
    assert all(part in played for part in ("A dilemma for Ann", "Time for a break", "Back to ", "Results"))
    assert "Hand in the scores" not in played
    (logged,) = read_log(log)
    assert logged.start.settings["rules"] == "wild"
    outcomes = [report for report in logged.reports if report.minigame]
    assert len({report.minigame for report in outcomes}) == len(outcomes) >= 3
    assert outcomes[0].text in run("replay", log, "--text")


def test_a_match_that_is_stopped_in_a_break_goes_on_in_that_minigame(run):
    arguments = (
        "play",
        "startup",
        "--seats",
        "Ann,cpu",
        "--rules",
        "wild",
        "--rounds",
        2,
        "--seed",
        1,
        "--text",
    )
    played = next(text for lines in range(20) if "Time for a break" in (text := run(*arguments, lines=lines)))
    minigame = played.partition("Time for a break: ")[2].partition("!")[0]
    before, _, after = run("continue", "--text").partition("Back to Startup Mania")
    assert f"{minigame}: Round 1" in before and "Time for a break" not in after and "Results" in after


def test_a_cup_the_title_and_a_simulation_take_the_rules(run, tmp_path, typing):
    log = tmp_path / "log"
    assert "the cup!" in run(
        "party", "--seats", "Ann,cpu", "--rules", "wild", "--text", "--log", log, lines=3000
    )
    rules = {match.start.game in catalog.GAMES: match.start.settings.get("rules") for match in read_log(log)}
    assert rules == {True: "wild", False: None}
    lines = typing(lambda: main(["--text", "--data-dir", str(tmp_path)]), 8, 3, *[""] * 9)
    assert any(line.startswith("Wild rules!") for line in lines)
    simulate = (
        "simulate",
        "life",
        "--seats",
        "cpu,cpu:easy",
        "--matches",
        4,
        "--seed",
        1,
        "--jobs",
        1,
        "--json",
    )
    classic, named, wild = (
        json.loads(run(*simulate, *more)) for more in ((), ("--rules", "classic"), ("--rules", "wild"))
    )
    assert classic == named != wild

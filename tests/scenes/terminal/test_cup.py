"""A party cup in the terminal."""

import json

import pytest


@pytest.mark.access("say.terminal")
def test_a_cup_is_played_left_and_continued_in_the_terminal(run, tmp_path):
    options = ("--text", "--log", tmp_path / "log")
    start = run(
        "party", "--seats", "Ann,cpu", "--games", "startup", "--seed", 1, "--rounds", 3, *options, lines=9
    )
    assert "Game 1 of 4 is Startup Mania, 3 rounds" in start and "Stopped." in start
    assert "the cup!" in run("continue", *options)
    lines = map(json.loads, (tmp_path / "log").read_text("utf-8").splitlines())
    assert sum(line["type"] == "end" for line in lines) == 4

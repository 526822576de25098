"""The terminal in a made-up language: all that it prints is translated, and what is typed stays English."""

import re
from functools import partial

import pytest

from game import catalog
from game.core.setup import COMPUTER_NAMES
from main import main
from scenes.terminal.typed_commands import KEYWORDS
from tests.made_up import english_in, made_up, speaking_made_up

# Every command, then each way of getting one wrong.
IN_A_MATCH = [
    *("help", "options", "repeat", "why", "why 1", "why status", "hint", "undo", "history", "status"),
    *("standings", "ahead", "board", "learn", "rules", "rules 1", "glossary"),
    *("hlep", "99", "why x", "why event 999", "history x", "status x", "board 999", "rules zzz"),
]
IN_A_REPLAY = ["help", "3", "back", "back x", "why", "history", "status", "round", "x", "skip"]
_TO_TYPE = "windfall continue text cpu hard skip round quit"
_AS_THEY_ARE = ("Ann Bo Windfall", *COMPUTER_NAMES, *KEYWORDS, *IN_A_MATCH[:17], _TO_TYPE)


@pytest.fixture(scope="module", autouse=True)
def _made_up():
    with speaking_made_up():
        yield


@pytest.fixture
def run(typing, tmp_path, monkeypatch):
    """Returns what a command prints, having proofread that and its transcript."""
    monkeypatch.chdir(tmp_path)

    def run(command, *typed):
        words = [*command.split(), "--text", "--data-dir", "data", "--transcript", "said.txt"]
        shown = typing(partial(main, words), *typed)
        lines = [*shown, *(tmp_path / "said.txt").read_text("utf-8").splitlines()]
        assert [line for line in lines if english_in(line, _AS_THEY_ARE)] == []
        return "\n".join(shown)

    return run


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_match_and_its_replay(run, game):
    play = f"play {game} --seats Ann,cpu --seed 3 --rounds 2 --log match.log"
    assert made_up("Awards.") in run(play, "", "", "", *IN_A_MATCH, *[""] * 100)
    assert made_up("Results") in run("replay match.log", *IN_A_REPLAY)


def test_the_title_and_a_match_that_is_continued(run):
    assert made_up("Stopped.") in run("--seed 1", "help", "x", "1", "Ann", "", "", "quit")
    assert made_up("Continuing.") in run("continue", "quit")


def test_a_cup(run):
    shown = run("party --seats cpu,cpu --games startup --rounds 1 --seed 1")
    assert made_up("Party cup.") in shown and made_up("Place 1") in shown


def test_a_sentence_names_a_command_as_it_is_typed(run):
    shown = run("play life --seats Ann,cpu --seed 3", "x", "help", "quit")
    assert made_up("Type {help} for the commands.").format(help="help") in shown
    assert f"undo {made_up('or')} u: " in shown


def test_the_command_lines_help_and_mistakes(capsys):
    for command in ("--help", "kiosk --help", "simulate --help", "--size 1"):
        with pytest.raises(SystemExit):
            main(command.split())
    out, err = capsys.readouterr()
    # Each command's and option's help starts after two spaces. argparse words two of them itself.
    helps = re.findall(r"^ +\S.*?  +(?!show |life, )(\S.*)", out, re.M)
    assert len(helps) > 30 and english_in(" ".join(helps), ("Ann Bo",)) == []
    assert made_up("is not a size") in err

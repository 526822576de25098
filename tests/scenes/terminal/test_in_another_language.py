"""The terminal in Spanish: all that it prints is translated, and it takes commands in both languages."""

import re
from functools import partial

import pytest

from game import catalog
from game.core.setup import COMPUTER_NAMES
from language import tr
from main import main
from scenes.terminal.keywords import keywords, number_in
from tests.spanish import english_in, speaking_spanish

# Every command, then each way of getting one wrong.
IN_A_MATCH = [
    *("help", "options", "repeat", "why", "why 1", "why status", "hint", "undo", "history", "status"),
    *("standings", "ahead", "board", "learn", "rules", "rules 1", "glossary"),
    *("hlep", "99", "why x", "why event 999", "history x", "status x", "board 999", "rules zzz"),
]
IN_A_REPLAY = ["help", "3", "back", "back x", "why", "history", "status", "round", "x", "skip"]
_AS_THEY_ARE = ("Ann Bo Windfall windfall continue text cpu hard", *COMPUTER_NAMES)


@pytest.fixture(scope="module", autouse=True)
def _spanish():
    with speaking_spanish():
        yield


@pytest.fixture
def run(typing, tmp_path, monkeypatch):
    """Returns what a command prints, having proofread that and its transcript."""
    monkeypatch.chdir(tmp_path)

    def run(command, *typed):
        words = [*command.split(), "--text", "--data-dir", "data", "--transcript", "said.txt"]
        words += ["--language", "es", "--currency", "EUR"]
        shown = typing(partial(main, words), *typed)
        lines = [*shown, *(tmp_path / "said.txt").read_text("utf-8").splitlines()]
        assert [line for line in lines if english_in(line, _AS_THEY_ARE)] == []
        return "\n".join(shown)

    return run


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_match_and_its_replay(run, game):
    play = f"play {game} --seats Ann,cpu --seed 3 --rounds 2 --log match.log"
    assert tr("Awards.") in run(play, "", "", "", *IN_A_MATCH, *[""] * 100)
    assert tr("Results") in run("replay match.log", *IN_A_REPLAY)


def test_the_title_and_a_match_that_is_continued(run):
    assert "Partida detenida." in run("--seed 1", "help", "x", "1", "Ann", "", "", "quit")
    assert tr("Continuing.") in run("continue", "quit")


def test_a_cup(run):
    shown = run("party --seats cpu,cpu --games startup --rounds 1 --seed 1")
    assert tr("Party cup.") in shown and "Puesto 1" in shown


def test_a_sentence_names_a_command_as_it_is_typed(run):
    shown = run("play life --seats Ann,cpu --seed 3", "x", "AYUDA", "clasificacion", "¿porqué?", "salir")
    assert tr("Type {help} for the commands.", help="ayuda") in shown
    assert "deshacer o u: " in shown and "Partida detenida." in shown
    assert shown.count(tr("Type {help} for the commands.", help="ayuda")) == 1


def test_what_follows_a_command_is_in_spanish_too(run):
    shown = run("play life --seats Ann,cpu --seed 3 --log match.log", "", "", "estado todo", "tablero")
    assert tr("No player has that name. The players are {names:series}.", names=["Ann"])[:20] not in shown
    assert "board" not in shown
    english, spanish = (run("replay match.log", "2", f"why {word} 1") for word in ("event", "suceso"))
    assert spanish == english


def test_no_two_commands_are_one_word():
    assert len(set(keywords().values())) == len(keywords()) and " " not in "".join(keywords().values())


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("5.000", 5000),
        ("5.000\xa0€", 5000),
        ("5000€", 5000),
        ("€5.000", 5000),
        ("5,000", None),
        ("5.5", None),
    ],
)
def test_an_amount_is_typed_as_it_is_shown(typed, number):
    assert number_in(typed) == number


def test_the_command_lines_help_and_mistakes(capsys):
    for command in ("--help", "kiosk --help", "simulate --help", "--size 1"):
        with pytest.raises(SystemExit):
            main([*command.split(), "--language=es"])
    out, err = capsys.readouterr()
    # Each command's and option's help starts after two spaces. argparse words two of them itself.
    helps = re.findall(r"^ +\S.*?  +(?!show |life, )(\S.*)", out, re.M)
    assert len(helps) > 30 and english_in(" ".join(helps), ("Ann Bo",)) == []
    assert "'1' no es un tamaño" in err

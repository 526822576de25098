"""The terminal through the real command line, in a process of its own."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import catalog

MAIN = Path(__file__).parents[3] / "main.py"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def start(tmp_path):
    def start(*arguments, python=()):
        command = [sys.executable, *python, MAIN, *arguments, "--text", "--data-dir", tmp_path / "data"]
        return subprocess.Popen(command, cwd=tmp_path, **PIPES)

    return start


def finish(process, typed=b""):
    shown, faults = process.communicate(typed, timeout=120)
    assert (process.returncode, faults) == (0, b"")
    return shown.decode(errors="replace")


@pytest.mark.access("say.terminal")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_match_is_played_left_continued_and_replayed(start, tmp_path, game):
    files = ("--log", "log", "--transcript", "said")
    finish(start("play", game, "--seats", "Ann,cpu", "--seed", "2", "--rounds", "8", *files), b"\n" * 5)
    ending = finish(start("continue", *files), b"\n" * 500)
    winner = ending.partition("1st: ")[2].partition(".")[0]
    assert ending.startswith("Continuing.") and winner
    assert f"Won by {winner}" in finish(start("replay", "log"))
    assert f"1st: {winner}." in (tmp_path / "said").read_text(encoding="utf-8")


@pytest.mark.access("say.terminal")
def test_the_terminal_never_imports_pygame(start):
    _, imports = start("play", "life", "--seats", "Ann,Bo", python=("-X", "importtime")).communicate(b"\n")
    assert b"scenes.terminal.play" in imports and b"pygame" not in imports


def test_a_terminal_without_accents_and_bytes_that_are_not_text_do_no_harm(start, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    shown = finish(start("play", "life", "--seats", "Zoë,Bo"), b"\xff\xfe\0\r\n1\r\n1\r\n")
    assert "Zo?" in shown and "Type 1 or 2" in shown and "goes to college" in shown


def test_output_that_nobody_reads_ends_the_game_quietly(start):
    with start("play", "life", "--seats", "Ann,Bo") as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="a child cannot be sent Ctrl+C alone")
def test_ctrl_c_leaves_the_match_saved(start):
    # A test run in the background ignores the signal, and its children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = start("play", "life", "--seats", "Ann,Bo")
    signal.signal(signal.SIGINT, before)
    next(line for line in process.stdout if line.startswith(b"2. "))
    process.send_signal(signal.SIGINT)
    process.wait(timeout=120)
    finish(process)
    assert finish(start("continue")).startswith("Continuing.")

"""The real program is killed again and again, and the evening survives."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from game.records.log import read_log
from game.records.store import Store

MAIN = Path(__file__).parents[3] / "main.py"
PLAY = ["play", "startup", "--seats", "Ann,cpu,Bo", "--seed", "5"]


def launched(command, folder):
    options = ["--text", "--data-dir", folder, "--log", folder / "log.jsonl"]
    folder.mkdir(exist_ok=True)
    return subprocess.Popen([sys.executable, MAIN, *command, *options], stdin=-1, stdout=-1, bufsize=0)


def finished(command, folder):
    with launched(command, folder) as process:
        process.communicate(b"\n" * 1000)
    assert process.returncode == 0
    (match,) = read_log(folder / "log.jsonl")
    return match.reports, match.end


def answered_before_the_last_human_choice(log, answered):
    """Counts on from `answered`, where the latest run began."""
    whole_lines = [json.loads(line) for line in log.read_bytes().split(b"\n")[:-1] if line.endswith(b"}")]
    start = max(at for at, line in enumerate(whole_lines) if line["type"] == "start")
    choosers = [line["player"] for line in whole_lines[start:] if line["type"] == "choice"]
    return answered + max(at for at, seat in enumerate(choosers) if seat != 1)


@pytest.mark.pitfall("power fails during an autosave")
def test_a_kill_costs_at_most_the_play_since_the_previous_human_decision(tmp_path):
    moments, folder, answered = random.Random(1), tmp_path / "killed", 0
    for command in (PLAY, *[["continue"]] * 5):
        with launched(command, folder) as process:
            # The program runs ahead of our reading, so the kill lands anywhere, a save included.
            process.stdin.write(b"\n" * 10)
            for _ in range(moments.randint(20, 35)):
                assert process.stdout.readline()
            process.kill()
        store = Store(folder)
        least = answered_before_the_last_human_choice(folder / "log.jsonl", answered)
        answered = store.resume().match.answered
        assert answered >= least
        assert store.notices() == []
    assert answered > 6
    assert finished(["continue"], folder) == finished(PLAY, tmp_path / "straight")

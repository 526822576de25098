"""What the executable does before the game starts, tried on folders that stand for its unpacked copies."""

import os
import runpy
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

ENTRY = Path(__file__).parents[2] / "packaging" / "standalone.py"
standalone = SimpleNamespace(**runpy.run_path(str(ENTRY)))
HOLD = """
import pathlib, runpy, sys
lock = runpy.run_path(sys.argv[1])["claim"](pathlib.Path(sys.argv[2]))
print(flush=True)
sys.stdin.read()
"""
LAUNCHER = "import subprocess, sys; subprocess.run([sys.executable, '-c', *sys.argv[1:]])"
GAME = """
import runpy, signal, sys, time
signal.signal(signal.SIGTERM, lambda *_: print("asked to close", flush=True))
runpy.run_path(sys.argv[1])["end_with_launcher"](closing_seconds=1)
time.sleep(1)
print("playing", flush=True)
time.sleep(60)
print("ran on")
"""


def unpack(folder, marked=True, hours_ago=0):
    (folder / "art").mkdir(parents=True)
    (folder / "art" / "clover.svg").touch()
    if marked:
        (folder / standalone.MARK).touch()
        os.utime(folder / standalone.MARK, (time.time() - hours_ago * 3600,) * 2)
    return folder


def is_whole(copy):
    return (copy / "art" / "clover.svg").exists()


@pytest.mark.pitfall("a killed one-file program leaves its unpacked copy")
def test_a_copy_stays_while_it_runs_and_goes_once_it_is_killed(tmp_path):
    own, other = unpack(tmp_path / "_MEIown", hours_ago=9), unpack(tmp_path / "_MEIother", hours_ago=9)
    command = [sys.executable, "-c", HOLD, ENTRY, other]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as running:
        running.stdout.readline()
        standalone.sweep(own)
        assert is_whole(other)
        running.kill()
    standalone.sweep(own)
    assert list(tmp_path.iterdir()) == [own]
    assert is_whole(own)


def test_a_game_ends_with_its_killed_launcher_even_if_it_will_not_close():
    # A virtual environment's python.exe is itself a launcher, which would stand between the two.
    python = sys._base_executable
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [python, "-c", LAUNCHER, GAME, ENTRY]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as launcher:
        assert launcher.stdout.readline() == "playing\n"
        launcher.kill()
        # Windows has no signal to ask with.
        assert launcher.stdout.read() == ("" if sys.platform == "win32" else "asked to close\n")


def test_a_copy_that_is_still_unpacking_stays_but_one_that_never_finished_goes(tmp_path):
    starting, abandoned = unpack(tmp_path / "_MEI1"), unpack(tmp_path / "_MEI2", hours_ago=1)
    standalone.sweep(tmp_path / "_MEIown")
    assert is_whole(starting)
    assert not abandoned.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights there.")
def test_nothing_but_our_own_copies_is_touched(tmp_path):
    another_program = unpack(tmp_path / "_MEI1", marked=False)
    kept_by_hand = unpack(tmp_path / "my copy", hours_ago=9)
    (tmp_path / "_MEI2").symlink_to(kept_by_hand)
    dead = unpack(tmp_path / "_MEI3", hours_ago=9)
    (dead / "link").symlink_to(kept_by_hand)
    standalone.sweep(tmp_path / "_MEIown")
    assert not dead.exists()
    assert is_whole(kept_by_hand)
    assert is_whole(another_program)
    assert [path.name for path in another_program.iterdir()] == ["art"]


@pytest.mark.skipif(sys.platform == "win32", reason="Each user has a temporary folder there.")
def test_another_users_copy_is_theirs_to_remove(tmp_path, monkeypatch):
    theirs = unpack(tmp_path / "_MEI1", hours_ago=9)
    monkeypatch.setattr(os, "geteuid", lambda: theirs.stat().st_uid + 1)
    standalone.sweep(tmp_path / "_MEIown")
    assert is_whole(theirs)


@pytest.mark.parametrize(
    ("environment", "restored"),
    [
        ({"LD_LIBRARY_PATH": "/bundle"}, {}),
        ({"LD_LIBRARY_PATH": "/bundle:/own", "LD_LIBRARY_PATH_ORIG": "/own"}, {"LD_LIBRARY_PATH": "/own"}),
    ],
)
def test_programs_that_it_starts_get_the_systems_libraries(environment, restored):
    standalone.restore_libraries(environment)
    assert environment == restored

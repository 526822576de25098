"""Who gets the speech library, and what happens on a system that it has no wheel for."""

import runpy
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
pip_install = runpy.run_path(str(ROOT / "start.py"))["pip_install"]
NO_WHEEL = "ERROR: No matching distribution found for prismatoid>=0.18.3"


@pytest.mark.parametrize(
    ("system", "version", "required"),
    [
        ("win32", "10.0.26100", True),
        ("darwin", "Darwin Kernel Version 20.1.0: Sat Oct 31 00:07:11 PDT 2020", True),
        ("darwin", "Darwin Kernel Version 19.6.0: Tue Jun 21 21:18:39 PDT 2022", False),
        ("linux", "#1 SMP Debian 5.10.223-1 (2024-08-10)", False),
    ],
)
def test_prismatoid_is_required_only_where_it_is_sure_to_have_a_wheel(system, version, required):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (speech,) = (it for it in map(Requirement, listed) if it.name == "prismatoid")
    assert speech.marker.evaluate({"sys_platform": system, "platform_version": version}) is required


@pytest.fixture
def pip(monkeypatch):
    """Returns what pip is asked to install. It makes this complaint about anything with speech."""

    def complaining(complaint):
        asked = []

        def run(command, **_):
            asked.append(command[-1])
            fails = bool(complaint) and "speech" in command[-1]
            return subprocess.CompletedProcess(command, int(fails), stderr=complaint * fails)

        monkeypatch.setattr(subprocess, "run", run)
        return asked

    return complaining


def test_a_clone_gets_the_speech_library(pip):
    asked = pip("")
    pip_install([])
    assert asked == [".[speech]"]


@pytest.mark.parametrize(("extras", "target"), [([], "."), (["test"], ".[test]")])
def test_a_clone_does_without_it_where_it_has_no_wheel(pip, capsys, extras, target):
    asked = pip(NO_WHEEL)
    pip_install(extras)
    assert asked[-1] == target
    assert "espeak-ng" in capsys.readouterr().err


def test_no_other_fault_costs_a_player_their_screen_reader(pip, capsys):
    asked = pip("ERROR: No space left on device")
    with pytest.raises(subprocess.CalledProcessError):
        pip_install([])
    assert asked == [".[speech]"]
    assert "No space left" in capsys.readouterr().err

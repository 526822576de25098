"""What `windfall doctor` says of a bare machine, a pad and a bad data folder."""

import platform
import sys
import threading
from types import SimpleNamespace

import pygame
import pytest

from scenes.cli.doctor import report
from sounds import library
from sounds.engines import has_prism
from sounds.speech import Voice
from tests.pads import VirtualPad, unplug_all
from tests.spanish import english_in, speaking_spanish


@pytest.fixture
def doctor(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr("scenes.cli.doctor.Voice", lambda: Voice(openers=()))
    monkeypatch.setattr("scenes.cli.doctor.has_prism", lambda: True)

    def run(folder):
        status = report(folder)
        return status, dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines())

    yield run
    unplug_all()


def test_each_missing_part_comes_with_advice_and_nothing_is_written(doctor, tmp_path):
    status, found = doctor(tmp_path / "données")
    assert status == 0 and list(tmp_path.iterdir()) == []
    assert "--text" in found["Display"]
    assert "plays silently" in found["Audio"]
    assert "install espeak-ng" in found["Speech"]
    assert "données" in found["Data folder"]


def test_a_missing_speech_library_is_named(doctor, tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.cli.doctor.has_prism", has_prism)
    monkeypatch.setitem(sys.modules, "prism", None)
    assert "prismatoid" in doctor(tmp_path)[1]["Speech"]


def test_a_pad_and_a_bad_line_of_mappings_are_named(doctor, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG_FILE", "")
    (tmp_path / "gamecontrollerdb.txt").write_text("<html>")
    VirtualPad(known=False, name="Big red switch")
    pads = doctor(tmp_path)[1]["Pads"]
    assert "Big red switch (not known to SDL). Line 1 of gamecontrollerdb.txt" in pads


def test_its_findings_are_translated(doctor, tmp_path):
    with speaking_spanish():
        _, found = doctor(tmp_path)
    # Names of software, and what is to be typed.
    allowed = (platform.platform(), str(tmp_path), "Python pygame-ce SDL dummy sudo apt install espeak-ng")
    assert len(found) == 6 and english_in(" ".join((*found, *found.values())), allowed) == []


def test_missing_recordings_are_noticed(doctor, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "AUDIO", tmp_path)
    assert "missing" in doctor(tmp_path)[1]["Audio"]


def test_a_data_folder_that_cannot_be_written_is_a_failure(doctor, tmp_path):
    (tmp_path / "file").touch()
    status, found = doctor(tmp_path / "file")
    assert status == 1 and "--data-dir" in found["Data folder"]


def test_a_voice_that_is_slow_to_open_is_the_one_named(doctor, tmp_path, monkeypatch):
    spare_opened, closed = threading.Event(), []

    def slow():
        spare_opened.wait()
        return SimpleNamespace(name="Slow", close=lambda: closed.append("Slow"))

    def spare():
        threading.Timer(0.1, spare_opened.set).start()
        return SimpleNamespace(name="Spare")

    monkeypatch.setattr("scenes.cli.doctor.Voice", lambda: Voice((slow, spare), patience=0.3))
    status, found = doctor(tmp_path)
    assert (status, found["Speech"], closed) == (0, "Slow.", ["Slow"])


@pytest.mark.parametrize(
    ("device", "said"),
    [
        ("Radeon", "The GPU draws, with the renderer software on Radeon."),
        ("llvmpipe", "No GPU is in use. The processor draws, with the renderer surfaces."),
    ],
)
def test_the_renderer_in_use_is_named(doctor, tmp_path, monkeypatch, pretend_gpu, device, said):
    monkeypatch.setattr("scenes.cli.doctor.DUMMY_DRIVERS", ())
    pretend_gpu(device)
    pygame.display.quit()
    assert doctor(tmp_path)[1]["Display"].endswith(said)

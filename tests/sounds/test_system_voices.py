"""The voices of Windows and macOS, as stand-ins that behave as the source of prism 0.18.3 says."""

import ctypes
import sys
import threading
from contextlib import nullcontext
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from game.records.settings import Needs
from scenes.cli import crash, doctor
from sounds.engines import ScreenReader, SystemVoice
from sounds.speech import Voice

# How many times its normal speed each voice speaks at prism's rate.
SPEEDS = {
    "OneCore": lambda rate: (2 if rate < 0.5 else 6) ** (2 * rate - 1),
    "SAPI": lambda rate: 3 ** (int(20 * rate - 10) / 10),
    "AVSpeech": lambda rate: 0.5 + rate if rate < 0.5 else 6 * rate - 2,
    "Speech Dispatcher": lambda rate: (170 + (90 if rate < 0.5 else 279) * (2 * rate - 1)) / 170,
}


@pytest.mark.access("say.flow")
@pytest.mark.parametrize("name", SPEEDS)
def test_rate_and_volume_mean_the_same_on_every_voice(install, name):
    backend = install(name)[name]
    voice = SystemVoice()
    voice.start("One.", 100, 100)
    assert (SPEEDS[name](backend.rate), backend.volume) == (1, 1)
    for percent in range(50, 251, 25):
        voice.start("Two.", percent, 25)
        assert SPEEDS[name](backend.rate) == pytest.approx(percent / 100, rel=0.06)
        assert backend.volume == 0.25
    voice.start("Three.", 300, 25)
    assert backend.rate <= 1


@pytest.mark.access("say.all")
def test_narrator_speaks_while_it_runs_and_the_system_voice_otherwise(install, monkeypatch):
    backends = install("OneCore", "UIA")
    registry = {"RunningState": 1}
    winreg = SimpleNamespace(
        HKEY_CURRENT_USER=None,
        OpenKey=lambda root, path: nullcontext(registry),
        QueryValueEx=lambda key, name: (key[name], 4),
    )
    monkeypatch.setitem(sys.modules, "winreg", winreg)
    monkeypatch.setattr("sounds.engines.sys", SimpleNamespace(platform="win32"))
    voice = Voice((ScreenReader, SystemVoice))
    voice.say("One.")
    voice.finish()
    assert voice.name == "Narrator"
    registry["RunningState"] = 0
    voice.say("Two.")
    voice.finish()
    voice.close()
    assert (backends["UIA"].heard, backends["OneCore"].heard) == (["One."], ["Two."])


@pytest.fixture
def avspeech(install, monkeypatch):
    """It opens only if the main thread turns its run loop."""
    main_queue = SimpleQueue()

    def sync_on_main():
        main_queue.put(done := threading.Event())
        if not done.wait(10):
            raise TimeoutError

    def run_loop(mode, seconds, once):
        assert threading.current_thread() is threading.main_thread()
        while not main_queue.empty():
            main_queue.get().set()

    core = SimpleNamespace(CFRunLoopRunInMode=run_loop)
    monkeypatch.setattr("sounds.run_loop.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(
        "sounds.run_loop.ctypes",
        SimpleNamespace(
            CDLL=lambda path: core,
            c_void_p=SimpleNamespace(in_dll=getattr),
            c_double=ctypes.c_double,
            c_bool=ctypes.c_bool,
        ),
    )
    core.kCFRunLoopDefaultMode = "default"
    return install("AVSpeech", opening=sync_on_main)["AVSpeech"]


def test_on_macos_the_apology_is_spoken(avspeech):
    crash.speak([crash.SORRY, crash.SAVED], Needs())
    assert avspeech.heard == [crash.SORRY, crash.SAVED]


def test_on_macos_doctor_finds_the_voice(avspeech, tmp_path, capsys):
    assert doctor.report(tmp_path) == 0
    assert "Speech: AVSpeech." in capsys.readouterr().out


@pytest.mark.access("say.all")
def test_a_system_voice_of_the_language_takes_the_place_of_the_default(install):
    backend, tags = install("SAPI")["SAPI"], ["es-ES", "en-GB", "en-US"]
    backend.voices_count, backend.get_voice_language, backend.get_voice_name = 3, tags.__getitem__, str
    for default, code, chosen in ((0, "en", 1), (2, "en", 2), (2, "es", 0)):
        backend.voice = default
        SystemVoice(code=code)
        assert backend.voice == chosen
    with pytest.raises(LookupError):
        SystemVoice(code="fr")

"""Choosing a voice and a device, on SDL's silent driver."""

from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2.audio import get_audio_device_names
from pygame._sdl2.sdl2 import INIT_AUDIO, init_subsystem

from art.backends.sdl import library
from sounds.devices import SoundDevice
from sounds.engines import ESPEAK_VOICES, Espeak, SystemVoice, espeak_voice
from sounds.speaker import Speaker
from sounds.voices import ROOM, Voices
from tests.sounds.stand_ins import eventually, needs_espeak


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("sounds.speaker.VARIATIONS", {})
    speaker = Speaker()
    yield speaker
    speaker.close()


@pytest.fixture
def voices(speaker):
    voices = Voices(speaker)
    yield voices
    voices.close()


@needs_espeak
def test_each_espeak_voice_sounds_different():
    voices = [espeak_voice(code, name) for code in ("en", "es") for name in ESPEAK_VOICES]
    clips = {Espeak("-v", voice).render("Cecilia 50.", 100, 100) for voice in voices}
    assert len(clips) == 2 * len(ESPEAK_VOICES)


@pytest.fixture
def device(monkeypatch):
    """The silent driver has one device, which opens only once, so the mixer stays shut."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    init_subsystem(INIT_AUDIO)
    device = SoundDevice(get_audio_device_names()[0])
    yield device
    device.close()
    library().SDL_QuitSubSystem(INIT_AUDIO)


@needs_espeak
@pytest.mark.access("say.secret")
def test_a_voice_on_a_device_that_goes_is_heard_nowhere_else(device, monkeypatch, request):
    name, voices = "Headset", Voices(SimpleNamespace(device=lambda name: device if device.is_open else None))
    request.addfinalizer(voices.close)
    aloud = []
    monkeypatch.setattr(Espeak, "start", lambda *given: aloud.append(given))
    monkeypatch.setattr(SystemVoice, "start", lambda *given: aloud.append(given))
    assert voices.reach(name, "A voice that is missing today") == name
    voice = voices.voice(name, "A voice that is missing today")
    voice.say("The audit. " * 20)
    eventually(lambda: device.playing)
    device.close()
    assert voices.reach(name, "") == ROOM
    voices.voice(name, "").say("The audit.")
    eventually(lambda: not voice.busy)
    assert not aloud


@pytest.mark.access("say.flow")
def test_a_system_voice_is_chosen_by_name_and_gives_samples(install, monkeypatch, voices):
    sapi = install("SAPI")["SAPI"]
    sapi.voices_count = 3
    sapi.get_voice_name = ["Hortense", "David", "Zira"].__getitem__
    sapi.get_voice_language = ["fr-FR", "en-US", "en-US"].__getitem__
    sapi.speak_to_memory = lambda text, take: [take([0.5] * 4, 1, 16_000) for _ in range(2)]
    eventually(voices.names)
    assert voices.names() == ["David", "Zira"]
    clip = SystemVoice("Zira").render("Hello", 100, 100)
    assert (sapi.voice, len(clip.samples), clip[1:]) == (2, 32, (1, 16_000, True))


def test_the_games_sound_plays_on_while_its_device_is_missing(speaker):
    speaker.play_on("Unplugged")
    speaker.update(1)
    assert speaker.available and speaker.device("Unplugged") is None


@pytest.mark.access("say.secret")
def test_the_device_that_the_games_sound_is_on_is_nobodys_headset(speaker, monkeypatch):
    assert not speaker.plays_apart_from("Headset")
    monkeypatch.setattr(speaker, "device_names", lambda: ["Television", "Headset"])
    monkeypatch.setattr("sounds.speaker.default_device", lambda: "Television")
    speaker.device("Headset")
    assert speaker.plays_apart_from("Headset") and not speaker.plays_apart_from("Television")

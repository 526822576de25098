"""The speaker, on SDL's silent driver and with no device at all."""

import time
from array import array
from itertools import pairwise

import pygame
import pytest

from sounds import library
from sounds.library import EFFECTS
from sounds.speaker import DUCKED, Speaker


def loaded(speaker):
    while speaker.loading:
        time.sleep(0.005)
    return speaker


def run(speaker, seconds):
    for _ in range(round(seconds * 60)):
        speaker.update(1 / 60)


def sound_of(speaker, effect, variant=None):
    pygame.mixer.stop()
    speaker.update(0)
    speaker.play(effect, variant)
    return pygame.mixer.Channel(0).get_sound()


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    # Loading all the effects for each test would be slow.
    monkeypatch.setattr(
        "sounds.speaker.VARIATIONS", {name: library.VARIATIONS[name] for name in ("gain", "turn")}
    )
    speaker = Speaker()
    yield loaded(speaker)
    speaker.close()


@pytest.mark.pitfall("no sound device stops the game at launch")
@pytest.mark.parametrize(("driver", "mute"), [("no-such-driver", False), ("dummy", True)])
def test_without_sound_every_call_is_harmless(monkeypatch, driver, mute):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker(mute)
    speaker.tune(50, 50, mono=True)
    speaker.music("menu")
    speaker.duck(True)
    for effect in EFFECTS:
        speaker.play(effect)
    run(speaker, 1)
    assert not speaker.available
    speaker.close()


def test_an_effect_goes_round_its_variations(speaker):
    played = [sound_of(speaker, "gain") for _ in range(5)]
    assert len({sound.get_raw() for sound in played}) == 4
    assert played[4].get_raw() == played[0].get_raw()


def test_each_seat_keeps_its_own_motif(speaker):
    motifs = [sound_of(speaker, "turn", seat) for seat in range(6)]
    assert len({motif.get_raw() for motif in motifs}) == 6
    assert sound_of(speaker, "turn", 2).get_raw() == motifs[2].get_raw()


def test_copies_of_an_effect_do_not_pile_up(speaker):
    for _ in range(6):
        speaker.play("gain", pan=-1)
    assert sum(pygame.mixer.Channel(n).get_busy() for n in range(pygame.mixer.get_num_channels())) == 1


@pytest.mark.access("say.captions")
def test_music_and_effects_have_their_own_volumes(speaker):
    speaker.tune(0, 50, mono=False)
    speaker.music("menu")
    run(speaker, 1)
    assert not pygame.mixer.music.get_busy()
    assert sound_of(speaker, "gain").get_volume() == 0.5
    speaker.tune(75, 0, mono=False)
    run(speaker, 1)
    assert pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 0.75
    assert sound_of(speaker, "gain") is None


@pytest.mark.access("say.captions")
def test_mono_mixes_everything_to_one_channel_and_plays_on(speaker):
    speaker.music("life")
    run(speaker, 1)
    left = array("h", sound_of(speaker, "turn", 0).get_raw())[::2]
    speaker.tune(50, 80, mono=True)
    run(loaded(speaker), 1)
    assert pygame.mixer.get_init()[2] == 1 and pygame.mixer.music.get_busy()
    assert len(array("h", sound_of(speaker, "turn", 0).get_raw())) == len(left)


@pytest.mark.access("say.flow")
def test_music_ducks_under_speech_and_recovers(speaker):
    speaker.tune(100, 100, mono=False)
    speaker.music("menu")
    speaker.duck(True)
    run(speaker, 1)
    assert pygame.mixer.music.get_volume() == DUCKED
    speaker.duck(False)
    run(speaker, 2)
    assert pygame.mixer.music.get_volume() == 1


def test_one_tune_fades_out_before_the_next_fades_in(speaker):
    speaker.tune(100, 100, mono=False)
    speaker.music("menu")
    run(speaker, 1)
    speaker.music("ratrace")
    volumes = [speaker.update(1 / 60) or pygame.mixer.music.get_volume() for _ in range(90)]
    assert (min(volumes), volumes[-1]) == (0, 1)
    assert max(abs(a - b) for a, b in pairwise(volumes)) < 0.05


def test_missing_recordings_are_silent(speaker, monkeypatch, tmp_path):
    monkeypatch.setattr(library, "AUDIO", tmp_path)
    speaker.tune(50, 80, mono=True)
    speaker.music("menu")
    run(loaded(speaker), 1)
    assert sound_of(speaker, "gain") is None and not pygame.mixer.music.get_busy()


def removal(which=2, iscapture=False):
    return pygame.Event(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture)


def test_sound_returns_when_a_lost_device_does(speaker, monkeypatch):
    speaker.music("life")
    run(speaker, 1)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    speaker.notice(removal())
    run(speaker, 60)
    assert not speaker.available
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    run(speaker, 9)
    assert pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 0.5
    assert sound_of(loaded(speaker), "gain")


def test_the_loss_of_another_device_or_a_microphone_changes_nothing(speaker):
    before = sound_of(speaker, "turn", 0)
    speaker.notice(removal(which=0))
    speaker.notice(removal(iscapture=True))
    assert speaker.available and pygame.mixer.Channel(0).get_sound() is before


def test_a_sound_server_with_no_outputs_is_not_reconnected_to(speaker, monkeypatch):
    outputs = []
    monkeypatch.setattr("sounds.speaker.get_audio_device_names", lambda: outputs)
    speaker.notice(removal())
    run(speaker, 20)
    assert not speaker.available
    outputs.append("Television")
    run(speaker, 2)
    assert speaker.available


def test_a_muted_or_closed_speaker_stays_shut(speaker):
    speaker.close()
    for silent in (speaker, Speaker(mute=True)):
        run(silent, 10)
        assert not pygame.mixer.get_init()


@pytest.mark.pitfall("with no sound device the game dies at launch")
def test_the_game_finds_a_late_device_and_notices_its_loss(sit, monkeypatch):
    monkeypatch.setattr("sounds.speaker.VARIATIONS", {})
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    couch = sit(sound=True, size=(640, 360)).open_title()
    assert not couch.app.speaker.available
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    couch.wait(3)
    assert pygame.mixer.music.get_busy()
    pygame.mixer.music.stop()
    pygame.event.post(removal())
    couch.wait(0.2)
    assert pygame.mixer.music.get_busy()


def test_an_opening_is_played_once_and_leads_into_its_middle(speaker, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.mixer.music, "play", calls.append)
    monkeypatch.setattr(pygame.mixer.music, "queue", lambda file, loops: calls.append((file.stem, loops)))
    for tune in ("life", "life-last"):
        speaker.music(tune)
        run(speaker, 2)
    assert calls == [0, ("life-middle", -1), -1]

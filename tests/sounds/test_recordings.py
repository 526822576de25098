"""Levels, lengths and loops of the recordings, as the game's own mixer decodes them."""

import math
import sys
from array import array
from itertools import pairwise

import pygame
import pytest

from language.catalogues import codes
from sounds.library import (
    AUDIO,
    EFFECTS,
    SAMPLE_RATE,
    SUITES,
    TUNE_RATE,
    TUNES,
    VARIATIONS,
    effect_file,
    no_voice_file,
    tune_file,
)

FULL_SCALE = 32_768


@pytest.fixture(autouse=True)
def silent_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def left_channel(path, rate=SAMPLE_RATE):
    pygame.mixer.init(rate, -16, 2, allowedchanges=0)
    return array("h", pygame.mixer.Sound(path).get_raw())[::2]


def split(samples, count):
    length = len(samples) // count
    return [samples[n * length : (n + 1) * length] for n in range(count)]


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def is_unclipped(samples):
    """Under 0.6 of full scale. It reads only the high bytes, as `peak` is slow on millions of samples."""
    quiet = bytes(byte % 256 for byte in range(-76, 76))
    return not samples.tobytes()[sys.byteorder == "little" :: 2].translate(None, quiet)


def decibels(samples):
    some = samples[::7]
    return 20 * math.log10(max(1, math.hypot(*some)) / math.sqrt(len(some)) / FULL_SCALE)


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_is_long_even_unclipped_and_loops_without_a_click(tune):
    samples = left_channel(tune_file(tune), TUNE_RATE)
    assert len(samples) >= (60 if tune in ("menu", *SUITES) else 300) * TUNE_RATE
    assert is_unclipped(samples)
    assert all(-25 < decibels(stretch) < -18 for stretch in split(samples, 16))
    if tune in SUITES:
        # An opening is played once, and rings out.
        assert peak(samples[-8:]) < 0.01
        return
    # A click is a step at the join that stands out from the music's own steps beside it.
    beside = max(abs(a - b) for side in (samples[-500:], samples[:500]) for a, b in pairwise(side))
    assert abs(samples[0] - samples[-1]) <= 1.5 * beside
    assert decibels(samples[-TUNE_RATE // 4 :] + samples[: TUNE_RATE // 4]) > -35


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_is_even_unclipped_and_starts_and_ends_in_silence(effect):
    takes = split(left_channel(effect_file(effect)), VARIATIONS[effect])
    tenth = SAMPLE_RATE // 10
    levels = [max(decibels(take[at : at + tenth]) for at in range(0, len(take), tenth)) for take in takes]
    assert min(levels) > -31 and max(levels) < -15 and max(levels) - min(levels) < 4
    assert max(map(peak, takes)) < 0.6
    assert max(peak(take[:8] + take[-8:]) for take in takes) < 0.01


def test_the_recordings_are_small_and_all_in_use():
    files = set(AUDIO.rglob("*.ogg"))
    assert files == {*map(effect_file, EFFECTS), *map(tune_file, TUNES), *map(no_voice_file, codes())}
    assert sum(file.stat().st_size for file in files) < 16_000_000

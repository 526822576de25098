"""Raw material for every sound: time, envelopes, noise, filters, a room, and loudness."""

import numpy as np
from numpy.typing import NDArray

from sounds.library import SAMPLE_RATE

Wave = NDArray[np.float64]
TAU = 2 * np.pi


def samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / SAMPLE_RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def shaped(wave: Wave, attack: float = 0.003, release: float = 0.02) -> Wave:
    """The wave, rising from and falling to silence."""
    t = np.arange(len(wave)) / SAMPLE_RATE
    return wave * np.sin(np.minimum(1, t / attack) * TAU / 4) * np.minimum(1, t[::-1] / release) ** 2


def phase_of(hertz: Wave) -> Wave:
    return TAU * np.cumsum(hertz) / SAMPLE_RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies, with gentle slopes."""
    hertz = np.fft.rfftfreq(len(wave), 1 / SAMPLE_RATE) + 1e-6
    response = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    wave = band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return wave / wave.std() / 3


def mix(*placed: tuple[float, Wave]) -> Wave:
    """Add up waves, each starting at its own time."""
    whole = np.zeros(max(samples(start) + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[samples(start) : samples(start) + len(wave)] += wave
    return whole


def room(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """Only the reverberation. Its tail wraps round to the start, as a loop needs."""
    t = clock(seconds)
    dark = noise(seconds, 200, 2500, seed) * np.exp(-6.9 * t / seconds)
    bright = noise(seconds, 2500, 7000, seed + 100) * np.exp(-16 * t / seconds)
    response = (dark + 0.5 * bright) * np.clip((t - 0.012) / 0.02, 0, 1)
    response /= np.sqrt(np.sum(response**2)) * 2.5
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(response, len(wave)), len(wave))


def loudest(wave: Wave, window: float = 0.1) -> float:
    """The root mean square of the loudest stretch of this length."""
    width = samples(window)
    energy = np.cumsum(np.concatenate([[0], wave**2, np.zeros(width)]))
    return float(np.sqrt((energy[width:] - energy[:-width]).max() / width))


def limited(wave: Wave, ceiling: float) -> Wave:
    """Round off the few peaks that pass 70% of the ceiling."""
    knee = 0.7 * ceiling
    over = np.maximum(np.abs(wave) - knee, 0)
    return np.clip(wave, -knee, knee) + np.sign(wave) * (ceiling - knee) * np.tanh(over / (ceiling - knee))


def halved(stereo: Wave) -> Wave:
    """At half the sample rate."""
    return np.fft.irfft(np.fft.rfft(stereo, axis=0), len(stereo) // 2, axis=0) / 2

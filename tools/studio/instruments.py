"""Synthesised instruments. Each turns a frequency and a length into a wave."""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np
from waves import TAU, Wave, clock, mix, noise, phase_of, shaped

HIGHEST_HERTZ = 9_000


def struck(hertz: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A body that rings in modes, each a frequency ratio, a strength and a rate of decay."""
    t = clock(seconds)
    wave = np.zeros_like(t)
    for ratio, strength, decay in modes:
        if hertz * ratio < HIGHEST_HERTZ:
            wave += strength * np.sin(TAU * hertz * ratio * t + ratio * ratio) * np.exp(-decay * t)
    return shaped(wave, 0.002, min(0.12, seconds / 2))


def held(hertz: Wave, strength: Callable[[int], float | Wave], harmonics: int) -> Wave:
    """A blown or bowed tone, whose pitch and harmonics may move as it sounds."""
    phase, wave = phase_of(hertz), np.zeros_like(hertz)
    for n in range(1, min(harmonics, int(HIGHEST_HERTZ / hertz.max())) + 1):
        wave += strength(n) * np.sin(n * phase + n * n)
    return wave


def sung(hertz: float, t: Wave, vibrato: float, scoop: float = 0.0) -> Wave:
    """A pitch that slides into the note and begins to waver once it has settled."""
    waver = vibrato * np.sin(TAU * 5.2 * t) * np.clip((t - 0.15) / 0.3, 0, 1)
    return hertz * (1 + waver - scoop * np.exp(-t / 0.025))


def piano(hertz: float, seconds: float) -> Wave:
    strings = [
        (n * (1 + 0.0002 * n * n) * detune, abs(np.sin(n * 0.39)) / n**1.9, 1.2 + n * hertz / 600)
        for n in range(1, 11)
        for detune in (0.9994, 1.0007)
    ]
    return mix((0, struck(hertz, seconds + 0.15, strings)), (0, 0.08 * knock(0.03, 150, 1500)))


def keys(hertz: float, seconds: float) -> Wave:
    """An electric piano."""
    t = clock(seconds + 0.15)
    phase = TAU * hertz * t
    wave = np.sin(phase + (0.35 + 1.3 * np.exp(-5 * t)) * np.sin(phase)) * np.exp(-1.5 * t)
    return shaped(0.7 * wave + 0.03 * np.sin(7 * phase) * np.exp(-25 * t), 0.004, 0.15)


def marimba(hertz: float, seconds: float) -> Wave:
    modes = [(1, 1.0, 6 + hertz / 150), (3.98, 0.3, 30), (9.9, 0.08, 70)]
    return mix((0, struck(hertz, 0.5, modes)), (0, 0.12 * knock(0.015, 400, 2500)))


def vibes(hertz: float, seconds: float) -> Wave:
    wave = struck(hertz, seconds + 0.35, [(1, 0.9, 1.7), (2, 0.06, 3), (4, 0.22, 7), (10, 0.04, 25)])
    return wave * (0.88 + 0.12 * np.cos(TAU * 4.6 * clock(seconds + 0.35)))


def bell(hertz: float, seconds: float) -> Wave:
    """A celesta or music box."""
    return struck(hertz, seconds + 0.6, [(1, 0.8, 4), (2.01, 0.2, 6), (2.76, 0.1, 12), (5.4, 0.06, 22)])


def chime(hertz: float, seconds: float) -> Wave:
    """A church bell."""
    modes = [(0.5, 0.3, 1.2), (1, 0.6, 1.8), (1.2, 0.15, 3), (1.5, 0.12, 3), (2, 0.35, 2.5), (3, 0.15, 5)]
    return struck(hertz, seconds + 1.2, modes)


def guitar(hertz: float, seconds: float) -> Wave:
    modes = [(n, abs(np.sin(n * 0.55)) / n**1.4, 2.2 + n**1.5 * hertz / 350) for n in range(1, 14)]
    return struck(hertz, seconds + 0.1, modes)


def pizzicato(hertz: float, seconds: float) -> Wave:
    return struck(hertz, 0.4, [(n * d, 0.5 / n**1.4, 7 + 5 * n) for n in range(1, 8) for d in (0.998, 1.002)])


def bass(hertz: float, seconds: float) -> Wave:
    """A plucked double bass, with enough harmonics to be heard on a small speaker."""
    return struck(hertz, seconds + 0.05, [(n, 0.7 / n**1.25, 1.5 + 1.6 * n) for n in range(1, 9)])


def flute(hertz: float, seconds: float) -> Wave:
    t = clock(seconds + 0.06)
    tone = held(sung(hertz, t, 0.005, 0.012), lambda n: 0.6 * 0.28 ** (n - 1), 5)
    breath = noise(seconds + 0.06, hertz, 3 * hertz) * (0.03 + 0.12 * np.exp(-25 * t))
    return shaped((tone + breath) * (0.75 + 0.25 * np.exp(-3 * t)), 0.04, 0.1)


def clarinet(hertz: float, seconds: float) -> Wave:
    t = clock(seconds + 0.05)
    opening = 1300 * (1 - 0.6 * np.exp(-t / 0.06))
    tone = held(
        sung(hertz, t, 0.003, 0.01), lambda n: (1 if n % 2 else 0.12) * np.exp(-n * hertz / opening), 11
    )
    return shaped(0.7 * tone + 0.015 * noise(seconds + 0.05, 800, 3000), 0.035, 0.09)


def horn(hertz: float, seconds: float) -> Wave:
    t = clock(seconds + 0.06)
    opening = 250 + 1100 * (1 - np.exp(-t / 0.03)) * (0.65 + 0.35 * np.exp(-4 * t))
    tone = held(sung(hertz, t, 0.004, 0.03), lambda n: np.exp(-n * hertz / opening) / n**0.4, 14)
    return shaped(0.7 * tone, 0.018, 0.09)


def accordion(hertz: float, seconds: float) -> Wave:
    steady = np.full_like(clock(seconds + 0.06), hertz)
    reeds = sum(held(steady * d, lambda n: np.exp(-n * hertz / 2200) / n, 10) for d in (0.9975, 1.0025))
    return shaped(0.35 * np.asarray(reeds), 0.04, 0.09)


def strings(hertz: float, seconds: float) -> Wave:
    t = clock(seconds + 0.4)
    players = sum(
        held(hertz * (d + 0.002 * np.sin(TAU * waver * t)), lambda n: np.exp(-n * hertz / 1800) / n, 9)
        for d, waver in ((0.996, 4.3), (1.0, 5.1), (1.0045, 5.9))
    )
    return shaped(0.25 * np.asarray(players), min(0.3, seconds / 2), 0.5)


def synth(hertz: float, seconds: float) -> Wave:
    """Two sawtooth waves under a filter that closes."""
    t = clock(seconds + 0.08)
    opening = hertz * 1.6 + 1800 * np.exp(-9 * t)
    pair = sum(
        held(sung(hertz * d, t, 0.003), lambda n: np.exp(-n * hertz / opening) / n, 16) * part
        for d, part in ((0.998, 0.6), (1.003, 0.3))
    )
    return shaped(np.asarray(pair) * np.exp(-1.2 * t), 0.005, 0.1)


def knock(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A burst of noise that dies away."""
    return shaped(noise(seconds, low, high, seed) * np.exp(-5 * clock(seconds) / seconds), 0.0007, 0.004)


def wood(hertz: float, seed: int = 0) -> Wave:
    block = struck(hertz, 0.09, [(1, 0.8, 55), (2.3, 0.35, 90), (4.1, 0.15, 150)])
    return mix((0, block), (0, 0.4 * knock(0.012, 800, 5000, seed)))


def kick(seed: int = 0) -> Wave:
    t = clock(0.28)
    thump = shaped(np.sin(phase_of(52 + 90 * np.exp(-35 * t))) * np.exp(-15 * t), 0.002)
    return mix((0, thump), (0, 0.1 * knock(0.012, 500, 2500, seed)))


def snare(seed: int = 0) -> Wave:
    return mix((0, knock(0.18, 900, 6000, seed)), (0, struck(190, 0.12, [(1, 0.35, 30), (1.7, 0.2, 40)])))


def clap(seed: int = 0) -> Wave:
    return mix(
        *[(0.009 * n, knock(0.02, 800, 2800, seed + n)) for n in range(2)],
        (0.02, knock(0.13, 800, 3200, seed)),
    )


def cymbal(seconds: float, seed: int = 0) -> Wave:
    metal = struck(410, seconds, [(ratio, 0.03, 6 / seconds) for ratio in (7.3, 9.1, 11.6, 13.9, 17.2, 19.7)])
    return mix((0, knock(seconds, 4500, 9000, seed)), (0, metal))


PITCHED = {
    play.__name__: play
    for play in (
        *(piano, keys, marimba, vibes, bell, chime, guitar, pizzicato, bass),
        *(flute, clarinet, horn, accordion, strings, synth),
    )
}
DRUMS: dict[str, Callable[[int], Wave]] = {
    "kick": kick,
    "snare": snare,
    "clap": clap,
    "rim": lambda seed: wood(820, seed),
    "hat": lambda seed: cymbal(0.06, seed),
    "ride": lambda seed: cymbal(0.55, seed),
    "shaker": lambda seed: shaped(knock(0.1, 4000, 8000, seed), 0.025),
    "brush": lambda seed: shaped(knock(0.25, 1200, 5000, seed), 0.02),
}


@cache
def note(instrument: str, pitch: int, seconds: float) -> Wave:
    """One note, by its MIDI number."""
    return PITCHED[instrument](440 * 2 ** ((pitch - 69) / 12), seconds)

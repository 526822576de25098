"""The recipe for each effect, given the number of its variation. Pitched ones share the key of C."""

from collections.abc import Callable

import notation
import numpy as np
from instruments import clap, cymbal, held, kick, knock, note, snare, struck, wood
from waves import TAU, Wave, band, clock, mix, noise, shaped

SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)
# Instrument, rhythm and direction all differ, so no one needs a good ear for pitch.
TURNS = (
    ("marimba", "C5 E5 G5:2"),
    ("flute", "A5:3 E5:3"),
    ("guitar", "G3 C4 E4 G4 C5:3"),
    ("horn", "G4 - G4 C5:3"),
    ("bell", "E6 C6 E6 C6:2"),
    ("accordion", "E4+G4:2 - C4+E4:4"),
)


def phrase(instrument: str, step: float, melody: str, up: int = 0) -> Wave:
    return mix(
        *[
            (at * step, note(instrument, pitch + up, length * step))
            for at, length, pitch in notation.notes(melody)
        ]
    )


def slide(seconds: float, *hertz: float, bright: float = 0.3, wobble: float = 0.0) -> Wave:
    t = clock(seconds)
    path = np.exp(np.interp(t, np.linspace(0, seconds, len(hertz)), np.log(hertz)))
    tone = held(path * (1 + wobble * np.sin(TAU * 7 * t)), lambda n: 0.6 * bright ** (n - 1), 8)
    return shaped(tone, 0.015, seconds / 3)


def swish(seconds: float, low: float, high: float, seed: int) -> Wave:
    return shaped(noise(seconds, low, high, seed), seconds * 0.55, seconds * 0.45)


def scatter(sound: Callable[[int], Wave], count: int, seconds: float, seed: int) -> Wave:
    """Many small sounds that thin out and fade."""
    times = np.sort(np.random.default_rng(seed).uniform(0, 1, count)) ** 1.4
    return mix(
        *[((at - times[0]) * seconds, (1 - 0.8 * at) * sound(seed * 97 + n)) for n, at in enumerate(times)]
    )


def coin(seed: int) -> Wave:
    hertz = np.random.default_rng(seed).uniform(1900, 2700)
    return struck(hertz, 0.25, [(1, 0.4, 20), (1.51, 0.25, 26), (2.32, 0.15, 35), (2.9, 0.08, 50)])


def die(seed: int) -> Wave:
    return wood(np.random.default_rng(seed).uniform(750, 1500), seed)


def crowd(seed: int) -> Wave:
    claps = scatter(lambda n: band(clap(n), 500 + n % 7 * 130, 2000 + n % 5 * 500), 110, 1.6, seed)
    cheers = [
        (0.04 * n, band(slide(1.2, hertz, hertz * 1.35, hertz * 1.1, bright=0.8, wobble=0.015), 600, 1400))
        for n, hertz in enumerate(np.random.default_rng(seed).uniform(170, 400, 9))
    ]
    return shaped(
        mix((0, claps), (0, 0.12 * mix(*cheers)), (0, 0.4 * swish(1.5, 400, 1600, seed))), 0.12, 0.4
    )


def voice(seconds: float, vowel: tuple[float, float], *hertz: float) -> Wave:
    """A cartoon voice: a buzz through the two resonances of a vowel."""
    buzz = slide(seconds, *hertz, bright=0.85, wobble=0.015)
    return mix((0, 0.3 * buzz), *[(0, band(buzz, 0.8 * formant, 1.25 * formant)) for formant in vowel])


def roll(seconds: float) -> Wave:
    count = int(seconds * 24)
    return mix(*[(n / 24, (0.2 + 0.7 * n / count) * (1 - 0.2 * (n % 2)) * snare(n)) for n in range(count)])


def flourish(step: float, melody: str, harmony: str) -> Wave:
    """Brass over a piano, with a cymbal on the last note."""
    last = max(at for at, _, _ in notation.notes(melody)) * step
    return mix(
        (0, phrase("horn", step, melody)),
        (0, 0.25 * phrase("bell", step, melody, 12)),
        (0, 0.45 * phrase("piano", step, harmony)),
        (0, 0.3 * phrase("horn", step, harmony)),
        (last, 0.5 * cymbal(1.2)),
        (last, 0.6 * kick()),
    )


RECIPES: dict[str, Callable[[int], Wave]] = {
    "focus": lambda v: struck(620 + 14 * v, 0.08, [(1, 1, 50), (3, 0.12, 90)]),
    "confirm": lambda v: phrase("marimba", 0.06, ("G5 C6", "E5 C6", "E5 A5")[v]),
    "back": lambda v: phrase("marimba", 0.06, ("E5 C5", "D5 G4")[v]),
    "refuse": lambda v: phrase("pizzicato", 0.11, "A3+Bb3 A3+Bb3", -v),
    "type": lambda v: mix((0, knock(0.03, 900, 4500, v)), (0.004, 0.6 * wood(330 + 25 * v, v))),
    "turn": lambda v: phrase(TURNS[v][0], 0.09, TURNS[v][1]),
    "tick": lambda v: wood(1150 + 45 * v, v),
    "spin": lambda v: mix(
        (0, 0.7 * swish(0.5, 300, 1800, v)),
        *[(0.025 * n + 0.0009 * n * n, (1 - n / 18) * 0.5 * wood(1200 + 90 * v, n)) for n in range(14)],
    ),
    "stop": lambda v: mix((0, wood(520, v)), (0.02, 0.6 * phrase("vibes", 0.15, ("C5+G5", "E5+C6")[v]))),
    "dice": lambda v: mix((0, scatter(die, 11, 0.55, v)), (0, 0.5 * wood(240))),
    "hop": lambda v: struck(262 * 2 ** (SCALE[v] / 12), 0.16, [(1, 1, 24), (2, 0.2, 35), (4, 0.25, 60)]),
    "jump": lambda v: mix((0, slide(0.38, 280, 700 + 120 * v, 620)), (0.38, wood(300))),
    "card": lambda v: mix((0, swish(0.1 + 0.015 * v, 1200, 5000, v)), (0.1, 1.2 * knock(0.03, 400, 3000, v))),
    "gain": lambda v: mix(
        (0, phrase("bell", 0.07, ("C5 G5 C6", "E5 G5 E6", "G5 C6 E6", "D5 G5 D6")[v])), (0.14, 0.5 * coin(v))
    ),
    "loss": lambda v: phrase("guitar", 0.12, ("Eb4 C4 G3:2", "F4 D4 Ab3:2", "G4 Eb4 C4:2", "D4 Bb3 G3:2")[v]),
    "big-gain": lambda v: mix(
        (0, phrase("bell", 0.07, "C5 E5 G5 C6 E6+G6:4", 2 * v)),
        (0.28, 0.7 * phrase("piano", 0.6, "C3+G3+E4", 2 * v)),
        (0.25, 0.7 * scatter(coin, 10, 0.6, v)),
    ),
    "big-loss": lambda v: mix(
        (0, phrase("horn", 0.2, ("G3 F3 Eb3 C3:3", "Ab3 G3 Eb3 B2:3")[v])), (0.6, 0.6 * kick())
    ),
    "coin": lambda v: mix((0, coin(v)), (0.055, 0.6 * coin(v + 10))),
    "note": lambda v: mix(*[(0.06 * n, swish(0.07, 1500, 5500, v * 5 + n)) for n in range(3 + v)]),
    "token": lambda v: mix((0, die(v)), (0.05, 0.6 * phrase("bell", 0.06, "A5 E6", (0, -2, 3)[v]))),
    "build": lambda v: mix(
        *[(0.13 * n, wood(260 + 50 * n + 30 * v, n)) for n in range(3)],
        (0.42, 0.4 * phrase("marimba", 0.2, "C5+E5+G5", 2 * v)),
    ),
    "loan": lambda v: mix(
        (0, swish(0.14, 1500, 5000, v)),
        (0.15, wood(170)),
        (0.2, 0.6 * phrase("keys", 0.15, "E4 A3+D4:2", -2 * v)),
    ),
    "fanfare": lambda v: flourish(
        0.1, ("G4 C5 E5 G5:6", "E5 - C5 D5 E5 G5:6")[v], f"-:{3 + 2 * v} C3+G3+E4:6"
    ),
    "jackpot": lambda v: mix(
        (0, 0.7 * phrase("bell", 0.06, "C5 E5 G5 C6 D5 F5 A5 D6 E5 G5 B5 E6")),
        (0.72, flourish(0.1, "G5 - C6:8", "G3+D4:2 C3+G3+E4:8")),
        (0.7, scatter(coin, 36, 1.6, 3)),
    ),
    "wedding": lambda v: mix(
        (0, phrase("chime", 0.19, "C6 B5 A5 G5 F5 E5 D5 C5:2")),
        (0.9, 0.6 * phrase("strings", 1.3, "C4+E4+G4")),
    ),
    "baby": lambda v: phrase("bell", 0.16, ("E6 G6 E6 C6 D6 C6+E5:2", "C6 E6 A6 G6 E6 G6+C6:2")[v]),
    "hospital": lambda v: phrase("flute", 0.24, "A5 F5 A5 F5"),
    "zap": lambda v: mix(
        (0, slide(0.3, 1500 + 250 * v, 400, 130, bright=0.7, wobble=0.12)),
        (0, 0.8 * knock(0.2, 1500, 6000, v)),
    ),
    "hypnosis": lambda v: mix(
        (0, 0.5 * slide(1.4, 520, 700, 460, 620, 350, wobble=0.03)),
        (0, 0.4 * phrase("vibes", 0.17, "C6 Bb5 Ab5 F#5 E5 D5 C5:2")),
    ),
    "stuck": lambda v: mix(
        *[(0.25 * n, slide(0.22, 150 + 20 * v, 210 - 25 * n, 110, bright=0.65)) for n in range(2)],
        (0.5, wood(150)),
    ),
    "crowd": crowd,
    "escape": lambda v: mix(
        (0, 0.6 * phrase("guitar", 0.045, "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6:3")),
        (0.5, flourish(0.12, "Eb5:3 F5:3 G5:9", "Ab2+Eb3+C4:3 Bb2+F3+D4:3 C3+G3+E4:9")),
    ),
    "meltdown": lambda v: mix(
        (0, slide(1.1, 900, 750, 420, 110, bright=0.5, wobble=0.04)),
        (1.05, kick()),
        (1.05, 0.6 * phrase("piano", 0.9, "C2+F#2+C3+Db3")),
        (1.05, 0.6 * cymbal(1.0)),
        (1.15, 0.5 * scatter(die, 9, 0.7, 5)),
    ),
    "win": lambda v: mix(
        (
            0,
            flourish(
                0.12,
                "G4 C5 E5 G5:2 E5 A5:2 F5 A5:2 C6 B5:2 G5 D6:2 B5 C6:10",
                "-:3 C3+G3+E4:3 F3+C4+A4:6 G3+D4+B4:6 C3+G3+E4+C5:10",
            ),
        ),
        (2.1, 0.5 * crowd(4)),
    ),
    "leader": lambda v: phrase("horn", 0.09, ("C4+G4 E4+C5 G4+E5:4", "D4+G4 G4+B4 B4+D5:4")[v]),
    "achievement": lambda v: mix(
        (0, phrase("bell", 0.08, "G5 B5 D6 F#6 - D6+G6:5")), (0.2, 0.5 * phrase("strings", 0.8, "G4+B4+D5"))
    ),
    "join": lambda v: phrase("keys", 0.08, "C5 G5 C6:2"),
    "leave": lambda v: phrase("keys", 0.1, "C5 G4 C4:2"),
    "cheer": lambda v: mix(
        (0, voice(0.15, (400, 900), 300 + 40 * v, 420 + 50 * v)),
        (0.17, voice(0.33, (500, 1100), 520 + 60 * v, 700 + 70 * v, 590 + 60 * v)),
        (0.1, 0.35 * scatter(clap, 7, 0.3, v)),
    ),
    "groan": lambda v: voice(0.55, (570, 850), 250 + 25 * v, 265 + 25 * v, 190 + 20 * v, 135 + 15 * v),
    "tease": lambda v: phrase("clarinet", 0.075, "G5 E5 A5 G5:2 E5:2", (0, -2, 2)[v]),
    "warning": lambda v: phrase("vibes", 0.14, "B4+F5 - B4+F5:2"),
    "drumroll": lambda v: mix((0, roll(1.5)), (1.5, kick()), (1.5, cymbal(0.9))),
}

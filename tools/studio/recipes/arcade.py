"""The minigames' cues. Each starts sharply, so that its time can be heard, and no two of a game are alike."""

from collections.abc import Callable

from effects import coin, die, phrase, scatter, slide, voice
from instruments import cymbal, kick, knock, note, snare, struck, wood
from waves import Wave, mix, samples, shaped


def cut(wave: Wave, seconds: float) -> Wave:
    return shaped(wave[: samples(seconds)], 0.001, seconds / 3)


def groan(seconds: float, *hertz: float) -> Wave:
    """Rubber or wood under strain: a buzz that is chopped as it sticks and slips."""
    buzz = slide(seconds, *hertz, bright=0.85, wobble=0.05)
    slips = (knock(0.012, 700, 3000, n) for n in range(int(seconds * 45)))
    return mix((0, buzz), *((n / 45, 0.5 * slip) for n, slip in enumerate(slips)))


RECIPES: dict[str, Callable[[int], Wave]] = {
    "tap-drum": lambda v: mix((0, kick()), (0, 0.8 * snare()), (0, wood(420))),
    # It lasts as long as a bundle falls, and ticks half way.
    "fall": lambda v: mix(
        (0, 1.4 * wood((1300, 1750)[v])),
        (0, 0.8 * slide(0.95, *((1900, 1300, 620), (2500, 1800, 950))[v], bright=0.1)),
        (0.5, wood((1000, 1350)[v])),
    ),
    "piano-fall": lambda v: mix(
        (0, cut(phrase("piano", 0.3, "C2+F#2+C3+Db3"), 0.4)),
        (0, wood(200)),
        (0.1, 0.7 * cut(phrase("piano", 0.1, "B3 Bb3 A3 Ab3 G3 F#3 F3 E3"), 0.85)),
    ),
    "crash": lambda v: mix(
        (0, kick()), (0, 0.6 * cut(phrase("piano", 0.5, "C2+Db2+G2+Ab3"), 0.5)), (0, scatter(die, 9, 0.35, 2))
    ),
    "pulse": lambda v: mix((0, slide(0.11, 988, 988, bright=0.2)), (0, 0.7 * kick()), (0, 0.5 * wood(990))),
    "toot": lambda v: mix(
        (0, wood((900, 1200)[v])), (0, cut(phrase("accordion", 0.12, ("E5+G5", "G5+C6")[v]), 0.15))
    ),
    "lift-ring": lambda v: mix((0, cut(note("vibes", 72, 0.1), 0.2)), (0, 0.6 * wood(1050))),
    "lift-chime": lambda v: mix((0, cut(phrase("chime", 0.2, "C6+G6"), 0.5)), (0, 0.8 * coin(1))),
    "stretch": lambda v: mix((0, cut(note("marimba", 72, 0.2), 0.3)), (0.02, 0.3 * groan(0.22, 260, 330))),
    "pop": lambda v: mix((0, knock(0.25, 200, 7000)), (0, kick()), (0.12, 0.3 * slide(0.6, 900, 500, 140))),
    "call": lambda v: mix((0, wood(800)), (0.01, voice(0.2, (650, 1150), 392, 392, 380))),
    "gavel": lambda v: mix(
        *((at, wood(hertz)) for at, hertz in ((0, 330), (0, 190), (0.16, 330), (0.16, 190)))
    ),
    "footstep": lambda v: mix((0, wood((300, 360)[v], v)), (0.05, 0.5 * slide(0.07, 700 + 150 * v, 1100))),
    "ahem": lambda v: mix(
        (0, wood(1400)), (0, voice(0.1, (600, 1100), 190, 170)), (0.14, voice(0.2, (400, 1700), 240, 300))
    ),
    "till": lambda v: mix(
        (0, knock(0.1, 500, 4000)),
        (0.1, cut(phrase("bell", 0.2, "E6+A6"), 0.6)),
        (0.1, scatter(coin, 6, 0.3, 1)),
    ),
    "clock": lambda v: mix((0, wood((1000, 760)[v])), (0, struck((1000, 760)[v], 0.1, [(1, 0.5, 30)]))),
    "creak": lambda v: mix((0, wood(500)), (0, groan(0.42, 330, 520, 470, 760))),
    "gotcha": lambda v: mix(
        (0, snare()), (0, phrase("horn", 0.13, "C4+F#4 C4+F#4+C5:3")), (0, 0.4 * cymbal(0.5))
    ),
    "alarm": lambda v: mix(*((0.3 * n, slide(0.28, 700, 1150, bright=0.5)) for n in range(3))),
    "oink": lambda v: mix(*((at, groan(0.15, 150, 260, 130)) for at in (0, 0.2))),
}
RARE = set(RECIPES) - {"crash", "alarm", "oink", "clock"}

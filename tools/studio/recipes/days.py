"""The sounds of the babyometer, the hospital, the wedding and the exam."""

from collections.abc import Callable

from effects import SCALE, phrase, slide, swish
from instruments import knock, struck, wood
from waves import Wave, mix


def pitch(hertz: float, step: int) -> float:
    return hertz * 2 ** (SCALE[step] / 12)


def thump(hertz: float) -> Wave:
    return struck(hertz, 0.16, [(1, 1, 26), (2, 0.6, 34), (3.1, 0.35, 50)])


# One with ten variations has one for each place that a needle, a reel or a pile can pass.
RECIPES: dict[str, Callable[[int], Wave]] = {
    "wings": lambda v: mix(*[(0.17 * n, (1 - n / 7) * swish(0.13, 250, 1500, n)) for n in range(5)]),
    "music-box": lambda v: struck(pitch(523, v), 0.2, [(1, 1, 18), (3, 0.2, 30), (5.4, 0.1, 60)]),
    "heartbeat": lambda v: mix(
        *[(at + late, thump(hertz)) for at in (0, 0.42, 0.8, 1.14) for late, hertz in ((0, 92), (0.13, 116))]
    ),
    "bleep": lambda v: slide(0.07, *[(784, 1047)[v % 2]] * 2, bright=0.15),
    "printer": lambda v: mix(
        *[(0.035 * n + 0.05 * (n // 5), knock(0.025, 900, 3800, n)) for n in range(15)],
        (0.68, 0.5 * phrase("bell", 0.1, "E6")),
    ),
    "organ": lambda v: phrase("accordion", 0.11, "C4+E4+G4:2 C4+F4+A4:2 E4+G4+C5:4"),
    "peal": lambda v: struck(
        pitch(392, 9 - v), 0.3, [(1, 1, 11), (2, 0.5, 14), (2.4, 0.3, 18), (4, 0.2, 26)]
    ),
    "scribble": lambda v: mix(*[(0.085 * n, swish(0.07, 1800 + n % 3 * 700, 6000, n)) for n in range(8)]),
    "book": lambda v: mix((0, wood(pitch(196, v), v)), (0, 0.6 * knock(0.04, 200, 1400, v))),
}
FREQUENT = {"music-box", "bleep", "peal", "book"}

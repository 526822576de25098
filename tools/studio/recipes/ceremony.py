"""The sounds of a cup's ceremony."""

from effects import flourish, phrase, roll, scatter, slide
from instruments import kick, knock, wood
from waves import mix

RECIPES = {
    "pillars": lambda v: mix(
        (0, 0.35 * slide(0.7, 110, 150, 230, bright=0.6)),
        *[(0.07 * n, 0.5 * wood(300 + 45 * n, n)) for n in range(10)],
        (0.72, phrase("bell", 0.1, "G5+C6:3")),
    ),
    "cup-roll": lambda v: mix((0, roll(3.2)), (0, 0.4 * phrase("strings", 0.8, "G3+D4 Ab3+Eb4 A3+E4 B3+F4"))),
    "cup-anthem": lambda v: flourish(
        0.13,
        "C5:2 C5 C5 G5:4 E5:2 F5 G5 A5:4 Ab5:2 Bb5:2 C6:8",
        "C3+G3+E4:4 E3+G3+C4:4 C3+G3+E4:4 F3+C4+A4:4 Ab2+Eb3+C4:2 Bb2+F3+D4:2 C3+G3+E4+C5:8",
    ),
    "firework": lambda v: mix(
        (0, kick()),
        (0, 0.7 * knock(0.25, 150, 1400 + 300 * v, v)),
        (0.15, 0.35 * scatter(lambda n: knock(0.015, 2000, 7000, n), 22, 0.5, v)),
    ),
}
RARE = {"cup-anthem"}

"""What achievements unlock. Each stands on the origin, which is put on top of the head."""

from art.cast.colours import BRASS, RED, WHITE, darker, lighter
from art.svg import FINE, both, cloud, dot, line, oval, placed, puff, shape, star, tube

_BLUE, _SOOT, _GREEN, _PINK, _TAN = "#4a8df0", "#3d3858", "#4cc26b", "#ff9fc0", "#c98a4b"
_CAP = "M-36 6C-38 -34 38 -34 36 6Q0 -2 -36 6"

HATS = {
    "party": placed(
        shape("M-21 0L0 -44L21 0Q0 8 -21 0", _BLUE)
        + line("M-12 -8L9 -18M-5 -25L3 -29M0 -1L14 -8", BRASS, 4)
        + puff(0, -44, 7, RED, 6),
        6,
        -3,
        12,
    ),
    "crown": shape("M-29 3L-36 -30L-17 -16L0 -38L17 -16L36 -30L29 3Q0 -3 -29 3", BRASS)
    + line("M-27 -4Q0 -10 27 -4", darker(BRASS), 2.4)
    + both(dot(36, -31, 4.5, WHITE, FINE) + dot(18, -8, 3, _BLUE, 1.6))
    + dot(0, -39, 4.5, WHITE, FINE)
    + shape("M0 -21L6 -13L0 -5L-6 -13", RED, 2),
    "top_hat": placed(
        oval(0, 1, 42, 8, _SOOT)
        + shape("M-24 0L-28 -38Q0 -46 28 -38L24 0Q0 5 -24 0", _SOOT)
        + shape("M-24 0L-25.4 -12Q0 -7 25.4 -12L24 0Q0 5 -24 0", RED, FINE)
        + line("M-18 -33L-17 -18", lighter(_SOOT), 4),
        turn=-7,
    ),
    "mortarboard": shape("M-29 6V-14H29V6Q0 -2 -29 6", _SOOT)
    + shape("M-52 -18L0 -33L52 -18L0 -5", lighter(_SOOT, 0.12))
    + line("M0 -19L38 -14V0", BRASS, 2.6)
    + shape("M38 -3L43 12H33", BRASS, 2)
    + dot(0, -19, 3, BRASS),
    "propeller": tube("M0 -22V-34", BRASS, 2.5, FINE)
    + both(oval(14, -36, 13, 4, RED, FINE))
    + dot(0, -36, 3.6, BRASS, FINE)
    + shape(_CAP, _BLUE)
    + shape("M0 -24Q-18 -16 -16 2H16Q18 -16 0 -24", BRASS, FINE)
    + shape("M-10 2Q30 -8 54 7Q24 14 -10 2", RED, 3),
    "wizard": oval(0, 2, 50, 9, "#6a4fd0")
    + shape("M-28 0Q-16 -26 -4 -42Q14 -52 32 -34Q20 -38 15 -32Q20 -14 28 0Q0 7 -28 0", "#7d62e8")
    + star(-3, -14, 8, BRASS)
    + star(5, -34, 4, BRASS)
    + star(15, -7, 3.5, BRASS),
    "horns": both(shape("M28 -14Q46 -16 46 -38Q64 -10 34 2", "#fff3d6"))
    + shape(_CAP, "#aab6cc")
    + line("M-22 -10Q-17 -17 -9 -18", WHITE, 3)
    + tube("M-35 4Q0 -4 35 4", _TAN, 7, 3)
    + "".join(dot(x, abs(x) / 12, 1.8, BRASS) for x in (-26, -13, 0, 13, 26)),
    "pirate": shape("M-54 4Q-44 -8 -34 -14Q0 -56 34 -14Q44 -8 54 4Q0 -4 -54 4", _SOOT)
    + line("M-42 -2L-30 -10Q0 -48 30 -10L42 -2", BRASS, 2.4)
    + line("M-9 -19L9 -6M9 -19L-9 -6", WHITE, 3)
    + dot(0, -15, 6, WHITE, 1.4)
    + both(dot(2.3, -15, 1.5, _SOOT)),
    "flowers": both(oval(13, -3, 9, 5, _GREEN, FINE) + oval(34, 5, 9, 5, _GREEN, FINE))
    + "".join(
        puff(x, y, 9, colour, 5) + dot(x, y, 3.6, BRASS)
        for x, y, colour in (
            (-41, 12, WHITE),
            (41, 12, WHITE),
            (-23, -2, _PINK),
            (23, -2, _PINK),
            (0, -7, WHITE),
        )
    ),
    "cowboy": shape("M-26 0Q-28 -40 -10 -33Q0 -28 10 -33Q28 -40 26 0", _TAN)
    + line("M-24 -7Q0 -2 24 -7", darker(_TAN, 0.55), 6)
    + shape("M-58 -14Q-40 2 0 -1Q40 2 58 -14Q58 12 0 9Q-58 12 -58 -14", lighter(_TAN, 0.15))
    + star(0, -16, 6.5, BRASS, 1.6),
    "chef": cloud([(-22, -26, 13), (0, -32, 15), (22, -26, 13), (0, -18, 14)], WHITE)
    + shape("M-26 4V-14Q0 -19 26 -14V4Q0 -1 -26 4", WHITE)
    + line("M-11 -22Q-14 -27 -12 -32M11 -22Q14 -27 12 -32", "#c5c9dc", 2.4),
    "bunny": both(placed(oval(0, -22, 10, 24, WHITE) + oval(0, -20, 4.4, 16, _PINK, 0), 15, 0, 14))
    + tube("M-36 8Q0 -16 36 8", _PINK, 5, 3),
}

"""Hair, round a head whose centre is the origin and which is 88 units wide and 80 high."""

from collections.abc import Callable
from typing import NamedTuple

from art.cast.colours import BRASS, RED, WHITE, blend, darker, lighter
from art.svg import FINE, both, cloud, dot, faded, line, oval, placed, puff, shape, star, tube


class Hair(NamedTuple):
    behind: str = ""
    front: str = ""
    # What a hat takes the place of, behind the head and in front of it.
    top_behind: str = ""
    top: str = ""


class Dye(NamedTuple):
    hair: str
    # The seat's colour, for bands and ribbons.
    ribbon: str
    # Degrees by which loose hair has swung.
    swing: float

    def gleam(self, path: str, width: float = 3.4) -> str:
        return line(path, blend(self.hair, "#fff0f4", 0.32), width)

    def strands(self, path: str) -> str:
        return line(path, darker(self.hair, 0.32), 2)


_DOME = "M-45 3C-54 -32 -30 -47 0 -47C30 -47 54 -32 45 3"
_PARTED = _DOME + "C42 -12 24 -17 5 -31C-14 -17 -40 -14 -45 3"
_ROUND = _DOME + "C40 -18 26 -26 2 -26C-24 -26 -39 -18 -45 3"
_GLEAM = "M-35 -27Q-28 -38 -14 -40"


def _puffs(dye: Dye) -> Hair:
    ball = puff(0, -20, 24, dye.hair) + dye.gleam("M-12 -26Q-9 -34 -1 -34M5 -30Q10 -30 12 -25", 3)
    ball += tube("M-11 0Q0 -5 11 0", dye.ribbon, 5, FINE)
    lens = dot(13, 0, 11, BRASS, 3) + dot(13, 0, 6.5, "#8fe0f5", 2) + line("M10 -1L13 -4", WHITE, 2)
    goggles = tube("M-41 -25Q0 -46 41 -25", "#a8622f", 5, FINE) + placed(both(lens), 3, -37)
    return Hair(both(placed(ball, 33, -29, 44 + dye.swing / 2)), shape(_ROUND, dye.hair), top=goggles)


def _bald(dye: Dye) -> Hair:
    tufts = both(cloud([(42, -19, 9), (50, -10, 9), (47, -2, 7)], dye.hair))
    wisps = line("M0 -2Q-4 -12 -11 -12M2 -2Q2 -16 9 -17M5 -2Q10 -9 16 -7", width=2.6)
    shine = faded(line("M-27 -25Q-21 -32 -11 -33", WHITE, 4.5), 0.7)
    return Hair(tufts, shine, placed(wisps, 0, -38, dye.swing))


def _ponytail(dye: Dye) -> Hair:
    tail = shape(
        "M4 4C6 -26 -26 -34 -40 -12C-47 0 -48 12 -62 16C-54 23 -46 21 -42 18C-43 26 -47 31 -51 35"
        "C-22 36 -24 2 -8 8",
        dye.hair,
    )
    tail += dye.gleam("M-12 -15Q-27 -19 -34 -4") + dot(-2, 0, 8, dye.ribbon, 3)
    fringe = (
        _DOME + "C43 -8 38 -15 31 -23C20 -15 4 -15 -6 -16L-1 -23C-14 -15 -27 -14 -35 -14C-38 -2 -38 8 -41 17"
    )
    band = tube("M-44 -19Q-4 -52 42 -24", dye.ribbon, 5, FINE)
    return Hair(placed(tail, -29, -40, dye.swing), shape(fringe, dye.hair) + band)


def _flat_top(dye: Dye) -> Hair:
    hairline = "L44 2L37 -4L34 -22Q0 -28 -31 -22L-36 -4L-44 2"
    tall = shape("M-45 -18L-42 -49Q-41 -55 -33 -56Q0 -60 33 -56Q41 -55 42 -49L45 -18" + hairline, dye.hair)
    close = shape("M-45 -10C-46 -54 46 -54 45 -10" + hairline, dye.hair)
    return Hair(
        front=close,
        top=tall + dye.gleam("M-32 -47Q-18 -51 -4 -51M5 -51H9") + dye.gleam("M-40 -26L-30 -33", 2),
    )


def _bun(dye: Dye) -> Hair:
    needle = tube("M-30 -8L30 6", BRASS, 2.5, FINE) + dot(-30, -8, 4.5, RED, FINE)
    bun = needle + oval(0, -2, 20, 17, dye.hair) + dye.strands("M-11 2Q-10 -12 4 -11M-2 4Q0 -5 11 -4")
    waves = shape(_PARTED, dye.hair) + dye.strands(
        "M3 -39Q-16 -28 -37 -20M9 -39Q22 -28 38 -21M-10 -41Q-22 -36 -32 -31"
    )
    return Hair(both(cloud([(44, -10, 10)], dye.hair)), waves, placed(bun, 0, -55, dye.swing / 2))


def _quiff(dye: Dye) -> Hair:
    sides = shape(_DOME + "L38 -6L35 -22Q0 -30 -31 -21L-37 6", dye.hair)
    wave = shape(
        "M-38 -4C-46 -24 -34 -36 -20 -38L-24 -30C-12 -46 8 -42 22 -44C32 -45 40 -50 43 -56C54 -44 52 -34"
        " 46 -28L57 -30C56 -10 40 4 22 3C4 2 -14 8 -38 -4",
        dye.hair,
    )
    wave += dye.gleam("M-24 -12C-14 -32 14 -26 34 -37M0 -9Q18 -18 38 -17", 3)
    return Hair(front=sides, top=placed(wave, 0, -26, dye.swing / 3))


def _hijab(dye: Dye) -> Hair:
    drape = shape("M-42 20C-46 44 -26 54 2 56C28 54 46 44 42 20Q2 66 -42 20", darker(dye.hair, 0.12))
    end = shape("M0 0C-18 2 -26 18 -28 36L-12 32L-6 40C-4 24 4 16 8 8", dye.hair) + star(-15, 21, 4, BRASS)
    opening = "M3 -29C-20 -27 -35 -14 -35 6C-35 26 -16 39 3 39C22 39 39 26 39 6C39 -14 26 -27 3 -29"
    veil = shape(
        "M0 -52C32 -52 51 -28 51 2C51 32 26 48 2 48C-24 48 -51 32 -51 2C-51 -28 -32 -52 0 -52Z" + opening,
        dye.hair,
    )
    band = shape("M-32 -10C-26 -38 30 -38 36 -10Q2 -33 -32 -10", dye.ribbon, FINE)
    stars = "".join(
        star(x, y, radius, BRASS)
        for x, y, radius in ((-30, -32, 5.5), (-8, -42, 3.5), (22, -39, 4.5), (-43, -6, 3.5), (41, -20, 3))
    )
    return Hair(placed(end, -32, 26, 8 + dye.swing), drape + veil + band + stars)


def _spikes(dye: Dye) -> Hair:
    mop = shape(
        "M-42 28L-60 14L-49 9L-62 -10L-44 -7L-46 -30L-27 -19L-20 -42L-5 -25L12 -46L17 -24L40 -36L36 -14"
        "L59 -14L48 4L60 12L42 28",
        dye.hair,
    )
    fringe = "L38 -12L33 -22L26 -15L17 -26L6 -16L-2 -27L-15 -16L-20 -25L-35 -13L-39 -14"
    crown = shape(_DOME + fringe, dye.hair, 0) + line("M45 3" + fringe + "L-45 3", width=3.2)
    return Hair(
        shape(_DOME, dye.hair, 7),
        crown + dye.gleam("M-28 -32L-22 -38M-10 -36L-7 -42M12 -36L17 -41", 3),
        placed(mop, 0, -26, dye.swing / 4),
    )


def _topknot(dye: Dye) -> Hair:
    knot = (
        oval(0, -13, 15, 13, dye.hair) + dye.gleam("M-7 -16Q-4 -21 2 -20", 3) + tube("M-8 -2H8", RED, 5, FINE)
    )
    flower = puff(0, 0, 9, "#ff8fa8", 5) + dot(0, 0, 3.5, BRASS)
    front = shape(_ROUND, dye.hair) + dye.gleam(_GLEAM) + placed(flower, -42, -14)
    return Hair(front=front, top_behind=placed(knot, 0, -47, dye.swing))


def _crest(dye: Dye) -> Hair:
    shaved = faded(shape("M-43 -2C-44 -52 44 -52 43 -2C36 -30 -34 -30 -43 -2", "#6d4a63", 0), 0.5)
    crest = shape(
        "M-17 6L-37 -14L-22 -14L-30 -36L-12 -27L-10 -50L4 -32L18 -50L21 -28L38 -35L29 -12C32 2 22 12 9 15"
        "L10 6Q-2 12 -17 6",
        dye.hair,
    )
    crest += dye.gleam("M-10 -4L-16 -20M2 -6L-3 -28M15 -6L15 -28", 3)
    forelock = shape("M-16 -38Q4 -46 26 -36Q26 -20 9 -15L10 -24Q-6 -20 -16 -38", dye.hair)
    return Hair(front=shaved + forelock, top=placed(crest, 0, -30, dye.swing / 2))


def _plaits(dye: Dye) -> Hair:
    plait = shape("M0 42L-9 59L-2 56L1 62L4 56L10 58", dye.hair, 3)
    plait += "".join(oval(n % 2 * 2 - 1, 36 - n * 11, 7.5 + n * 0.7, 8, dye.hair, 3) for n in range(4))
    plait += tube("M-5 44H5", RED, 4, FINE)
    front = shape(_PARTED, dye.hair) + dye.strands("M5 -31V-44M-6 -35Q-20 -25 -36 -20M15 -35Q26 -26 37 -22")
    return Hair(
        both(placed(plait, 46, 6, -20 - dye.swing)), front + line(_GLEAM, lighter(dye.hair, 0.7), 3.4)
    )


def _locs(dye: Dye) -> Hair:
    locs = ""
    for rest, end in ((64, 30), (56, 48), (44, 58), (32, 56)):
        x = rest + dye.swing / 2
        locs += tube(f"M{x * 0.45:.1f} -36Q{x:.1f} -26 {x:.1f} {end}", dye.hair, 8, 3)
        locs += line(f"M{x - 3:.1f} {end - 8}H{x + 2:.1f}", BRASS, 4)
    front = shape(_PARTED, dye.hair) + dye.gleam("M0 -36Q-18 -24 -38 -18M10 -36Q24 -25 38 -20", 2.4)
    beret = tube("M2 -16L5 -24", RED, 4, 3) + shape(
        "M-32 6C-56 -4 -30 -20 2 -19C34 -19 48 -2 30 6Q0 -2 -32 6", RED
    )
    return Hair(
        both(locs), front, top=placed(beret + line("M-28 -7Q-18 -13 -6 -13", lighter(RED), 3), -8, -42, -12)
    )


def _short(dye: Dye) -> Hair:
    fringe = "M-45 3C-55 -30 -34 -48 -6 -48L-8 -56L6 -49C34 -52 54 -30 45 3"
    fringe += "C40 -6 37 -14 35 -23C14 -14 -10 -18 -24 -26C-30 -14 -38 -8 -45 3"
    return Hair(front=shape(fringe, dye.hair) + dye.gleam("M-12 -37Q6 -32 22 -35"))


def _bob(dye: Dye) -> Hair:
    back = shape("M-48 -16C-60 16 -58 42 -36 40H36C58 42 60 16 48 -16", darker(dye.hair, 0.12))
    fringe = "M-47 14C-58 -32 -30 -48 0 -48C30 -48 58 -32 47 14"
    fringe += "C40 4 37 -8 35 -19Q2 -24 -31 -19C-35 -8 -39 4 -47 14"
    return Hair(back, shape(fringe, dye.hair) + dye.gleam(_GLEAM))


def _curls(dye: Dye) -> Hair:
    fringe = [(-38, -17, 8), (-27, -28, 10), (-9, -33, 10), (10, -33, 10), (28, -28, 10), (39, -17, 8)]
    front = cloud(fringe, dye.hair, 3) + "".join(dot(x * 1.1, y - 5, r + 1, dye.hair) for x, y, r in fringe)
    return Hair(
        placed(puff(0, 0, 56, dye.hair, 14), 0, -14, 0, 1, 0.85),
        front + dye.gleam("M-34 -36Q-30 -44 -21 -44M-8 -50Q-2 -54 5 -50", 3),
    )


def _bunches(dye: Dye) -> Hair:
    bunch = shape("M0 0C10 -18 34 -8 28 24C18 16 4 18 0 0", dye.hair) + dot(3, 0, 6, dye.ribbon, FINE)
    return Hair(both(placed(bunch, 43, -24, -dye.swing)), shape(_PARTED, dye.hair) + dye.gleam(_GLEAM))


def _curl(dye: Dye) -> Hair:
    return Hair(
        top=placed(tube("M0 4C-10 -10 4 -20 11 -12C14 -7 9 -3 6 -6", dye.hair, 4.5, FINE), 0, -37, dye.swing)
    )


def _bear(dye: Dye) -> Hair:
    ears = both(dot(34, -33, 15, "#d0924f", 3.6) + dot(35, -34, 8, "#f3d7a8"))
    return Hair(ears, line("M2 -39V-22M-2 -33H6M-2 -27H6", dye.hair, 2))


STYLES: dict[str, Callable[[Dye], Hair]] = {
    "puffs": _puffs,
    "bald": _bald,
    "ponytail": _ponytail,
    "flat top": _flat_top,
    "bun": _bun,
    "quiff": _quiff,
    "hijab": _hijab,
    "spikes": _spikes,
    "topknot": _topknot,
    "crest": _crest,
    "plaits": _plaits,
    "locs": _locs,
    "short": _short,
    "bob": _bob,
    "curls": _curls,
    "bunches": _bunches,
    "curl": _curl,
    "bear": _bear,
}

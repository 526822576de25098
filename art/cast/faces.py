"""A head and its expression. Its centre is the origin, and it looks a little to the right."""

from typing import Literal, NamedTuple

from art.cast.colours import BRASS, WHITE, blend, darker, lighter
from art.cast.looks import Look
from art.svg import FINE, INK, both, dot, faded, line, oval, placed, ring, shape

Eyes = Literal["open", "shut", "happy", "up", "sad", "sly", "wide", "dizzy"]
Mouth = Literal["smile", "grin", "shout", "hmm", "frown", "smirk", "gasp", "wobble"]


class Face(NamedTuple):
    eyes: Eyes = "open"
    mouth: Mouth = "smile"


_THROAT, _TONGUE, _TEAR = "#6e1a35", "#ff7f8e", "#7fd8ff"
# The lift and the slope of the left brow, then of the right. A slope above zero raises the inner end.
_BROWS: dict[Eyes, tuple[int, int, int, int]] = {
    "open": (0, 4, 0, 4), "shut": (-1, 4, -1, 4), "happy": (1, 8, 1, 8), "up": (-2, -10, 3, 12),
    "sad": (-1, 24, -1, 24), "sly": (-4, -16, 2, -4), "wide": (5, 14, 5, 14), "dizzy": (1, 20, 1, 20),
}  # fmt: skip
_MOUTHS: dict[Mouth, str] = {
    "smile": shape("M-10 -2Q0 1 10 -2Q8 7 0 7Q-8 7 -10 -2", WHITE, FINE),
    "grin": shape("M-12 -3Q0 -1 12 -3Q11 11 0 11Q-11 11 -12 -3", _THROAT, FINE)
    + oval(0, 7.4, 5.5, 2.6, _TONGUE, 0)
    + shape("M-10 -1.5Q0 0 10 -1.5L9 2H-9", WHITE, 0),
    "shout": shape("M-14 -5Q0 -2 14 -5Q14 13 0 13Q-14 13 -14 -5", _THROAT, FINE)
    + oval(0, 8.4, 7, 3.6, _TONGUE, 0)
    + shape("M-12 -3.4Q0 -1 12 -3.4L11.5 1H-11.5", WHITE, 0),
    "hmm": line("M-3 4Q3 1 9 2", width=3),
    "frown": line("M-8 6Q0 -3 8 6", width=3),
    "smirk": shape("M-11 1Q3 2 14 -5Q12 8 1 8Q-7 8 -11 1", WHITE, FINE) + line("M0 2V7M7 0V5", width=1.2),
    "gasp": oval(0, 4, 6.5, 8, _THROAT, FINE) + oval(0, 8, 3.8, 2.6, _TONGUE, 0),
    "wobble": shape("M1 3V8Q5 14 9 8V2", _TONGUE, 2) + line("M-10 3Q-6 -1 -2 2Q2 5 5 2Q8 0 11 2", width=2.8),
}


def _eye(look: Look, eyes: Eyes, side: int) -> str:
    """`side` is 1 for the eye on the right."""
    if eyes in ("shut", "happy"):
        return line("M-8 2Q0 8 8 2" if eyes == "shut" else "M-8 4Q0 -8 8 4", width=3.6)
    if eyes == "dizzy":
        spiral = "M0 0Q3 -1 2 2Q-1 5 -3.5 1Q-4 -5 2 -5Q8 -3 6 4"
        return oval(0, 0, 9.5, 10, WHITE, FINE) + placed(line(spiral, width=1.9), turn=side * 90)
    if eyes == "wide":
        return oval(0, -1, 10.5, 12.5, WHITE, FINE) + dot(0, -1, 3, INK)
    x, y = {"up": (2.6, -3.2), "sad": (0, 2.4), "sly": (2.6, 1.6)}.get(eyes, (1.4, 0.4))
    eye = oval(0, 0, 9, 10.6, WHITE, 2) + oval(x, y, 6, 7.4, INK, 0)
    eye += dot(x - 2, y - 2.8, 2.4, WHITE) + dot(x + 2.2, y + 3.2, 1.1, WHITE)
    if eyes in ("sad", "sly"):
        lid = shape("M-9.4 -1C-9 -15 9 -15 9.4 -1", darker(look.skin, 0.14), FINE)
        return eye + placed(lid, turn=side * (16 if eyes == "sad" else -6))
    lashes = "M7 -6L12 -9M8.6 -2.6L13 -4" if "lashes" in look.extras else ""
    return eye + placed(line("M-8.6 -3C-6 -13 6 -13 8.6 -3" + lashes, width=2.8), across=side)


def _eyes(look: Look, eyes: Eyes) -> str:
    old = look.hair == "bald"
    colour = look.hair_colour if old else blend(look.hair_colour, INK, 0.65)
    brow = shape("M-9 1Q-2 -8 11 0Q2 5 -9 1", colour, 2) if old else line("M-6 0Q0 -3 6 0", colour, 3.2)
    parts = ""
    for side, (lift, slope) in ((-1, _BROWS[eyes][:2]), (1, _BROWS[eyes][2:])):
        if "dark glasses" not in look.extras:
            parts += placed(_eye(look, eyes, side), side * 17, 4)
        parts += placed(brow, side * 18, -12.5 - lift, side * slope, side)
    if "dark glasses" in look.extras:
        lens = shape("M4 -5H31Q32 14 18 14Q5 14 4 -5", "#2b2a55", 3) + line("M0 -2H5M31 -3L38 -4", width=3.2)
        parts += both(lens) + line("M-24 6L-18 -1M-17 7L-14 3M11 6L17 -1M18 7L21 3", "#9fb4ff", 2.2)
    if "glasses" in look.extras:
        parts += both(ring(17.5, 4, 14, "#b3264d", 2.8)) + line("M-3 2Q0 0 3 2", "#b3264d", 2.8)
    if eyes == "sad":
        parts += shape("M-25 13Q-32 24 -25 25Q-19 24 -25 13", _TEAR, 1.6)
    return parts


def _marks(look: Look) -> str:
    marks = faded(both(oval(27, 19, 7, 4.6, "#ff5d6c", 0)), 0.36)
    if "vitiligo" in look.extras:
        marks += shape(
            "M-33 0C-34 -14 -20 -18 -12 -13C-2 -14 -2 -2 -5 4C-2 14 -12 22 -20 18C-30 22 -36 10 -33 0",
            "#efc9ac",
            0,
        )
        marks += shape("M12 24C14 17 24 19 24 25C22 32 14 35 8 35C4 31 12 30 12 24", "#efc9ac", 0) + dot(
            30, 16, 2.4, "#efc9ac"
        )
    if "freckles" in look.extras:
        marks += both("".join(dot(x, y, 1.3, "#c2652f") for x, y in ((21, 18), (27, 17), (25, 22), (31, 21))))
    if "wrinkles" in look.extras:
        marks += both(line("M31 9L35 11M15 21Q18 25 17 29", darker(look.skin, 0.3), 1.6))
        marks += line("M-8 -22Q0 -24 8 -22", darker(look.skin, 0.25), 1.6)
    if "muzzle" in look.extras:
        marks += oval(0, 23, 17, 13, "#f3d7a8", 0)
    return marks


def _nose(look: Look) -> str:
    if "muzzle" in look.extras:
        return oval(0, 16, 6, 4.2, INK, 0)
    if "moustache" in look.extras:
        wing = shape("M0 17C10 11 20 22 28 19Q34 17 34 11C42 26 22 35 0 25", look.hair_colour, 2.8)
        return both(wing) + oval(0.5, 14, 7.5, 6, blend(look.skin, "#ff5d6c", 0.3), FINE)
    return oval(1, 15, 4.6, 3.2, darker(look.skin, 0.2), 0) + oval(
        0.4, 14, 2.2, 1.2, lighter(look.skin, 0.35), 0
    )


def head(look: Look, face: Face) -> str:
    jaw, chin = look.build.jaw, look.build.chin
    skull = "M-44 2C-44 -28 -26 -40 0 -40C26 -40 44 -28 44 2"
    skull += f"C45 {jaw * 0.5 + 12} {jaw} {chin} 1 {chin}C{-jaw} {chin} -45 {jaw * 0.5 + 12} -44 2"
    parts = ""
    if look.hair not in ("hijab", "bear"):
        parts += both(
            oval(44, 8, 7.5, 9, look.skin, 3.2) + line("M46 4Q50 7 47 12", darker(look.skin, 0.3), 2)
        )
    parts += shape(skull, darker(look.skin, 0.13), 0) + placed(shape(skull, look.skin, 0), 2.5, -2, 0, 0.93)
    parts += line(skull, width=3.6)
    if "beard" in look.extras:
        beard = f"M-44 8C-46 36 -24 {chin + 8} 3 {chin + 8}C28 {chin + 8} 46 36 44 8"
        beard += "C40 22 32 27 22 27C20 40 -12 40 -14 27C-28 27 -38 22 -44 8"
        parts += shape(beard, look.hair_colour, 3)
    if "goatee" in look.extras:
        parts += shape(
            f"M-8 {chin - 4}Q4 {chin - 1} 16 {chin - 4}Q14 {chin + 7} 4 {chin + 7}"
            f"Q-6 {chin + 7} -8 {chin - 4}",
            look.hair_colour,
            FINE,
        )
    mouth = placed(_MOUTHS[face.mouth], 0, 28 if "moustache" in look.extras else 24.5)
    return parts + placed(_marks(look) + mouth + _nose(look) + _eyes(look, face.eyes), 4)


def jewels(look: Look) -> str:
    """What is worn on the ears, in front of the hair."""
    if "earrings" in look.extras:
        return both(ring(46, 25, 9, INK, 7) + ring(46, 25, 9, BRASS, 3.4))
    if "hearing aid" in look.extras:
        aid = shape("M-45 -3C-56 -9 -61 4 -55 16Q-50 17 -51 11C-53 4 -50 0 -45 1", "#27e0e8", FINE)
        return aid + dot(-45, 8, 3, "#27e0e8", 1.6) + dot(47, 16, 2.4, BRASS, 1.4)
    return ""

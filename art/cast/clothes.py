"""Clothes in the seat's colour. The origin is the middle of the hips."""

from typing import NamedTuple

from art.cast.colours import BRASS, RED, WHITE, darker, lighter
from art.cast.costume import Costume
from art.cast.looks import Look
from art.palettes import CREAM, PIECE_SHAPES
from art.svg import FINE, OUTLINE, both, dot, line, oval, placed, shape, star, tube

_LEATHER, _STUDDED = "#9a5a2c", "#3b3550"
_SKIRTS = {"dress": 8, "gown": 22, "smock": 12}


class Sleeves(NamedTuple):
    colour: str
    # The share of the arm that they cover.
    length: float


def sleeves(look: Look, colour: str) -> Sleeves:
    if look.outfit in ("dungarees", "waistcoat"):
        return Sleeves(CREAM, 0.45 if look.outfit == "dungarees" else 0.8)
    return Sleeves(colour, 0.4 if look.outfit in ("shirt", "flowers", "vest", "tool belt") else 0.8)


def cape(look: Look, swing: float) -> str:
    if look.outfit != "cape":
        return ""
    cloth = shape("M-16 0C-30 14 -42 34 -50 52Q-34 48 -24 57Q-8 50 6 57Q20 50 34 53C30 30 24 14 16 0", RED)
    return placed(cloth + line("M-24 22L-33 44", darker(RED), 3), 0, -look.build.torso, 5 + swing * 1.3)


def torso(look: Look, costume: Costume, seated: bool) -> str:
    colour, top, across, hips = costume.colour, -look.build.torso, look.build.shoulders, look.build.hips
    hem = 2 if seated else _SKIRTS.get(look.outfit, 2)
    if look.outfit in _SKIRTS:
        side = (
            f"C{across + 2} {top * 0.6} {hips} {top * 0.3} {hips + 3} {hem}Q{hips / 2} {hem + 6} 0 {hem + 6}"
        )
    else:
        side = f"C{across + 2} {top * 0.62} {hips + 5} {top * 0.4} {hips} -6Q{hips - 2} 5 0 5"
    half = f"M0 {top}Q{across} {top} {across} {top + 13}{side}"
    # The halves overlap, so that no seam shows.
    cloth = half + f"H-1V{top}"
    body = both(shape(cloth, darker(colour, 0.18), 0)) + placed(
        both(shape(cloth, colour, 0)), 2.5, -3, 0, 0.86, 0.94
    )
    size = min(1.35, max(0.85, (across + hips) / 46))
    badge = emblem(costume.piece, 2, top * 0.42 + (8 if look.outfit == "gown" else 0), size)
    return body + _trim(look, colour) + both(line(half, width=OUTLINE)) + _worn_over(look, colour) + badge


def emblem(piece: int, x: float, y: float, size: float) -> str:
    """The seat's shape, as a patch on the clothes."""
    match PIECE_SHAPES[piece]:
        case "circle":
            patch = dot(0, 0, 9, CREAM, FINE)
        case "triangle":
            patch = shape("M0 -10L11 8H-11", CREAM, FINE)
        case "square":
            patch = shape("M-8 -8H8V8H-8", CREAM, FINE)
        case "star":
            patch = star(0, 0.5, 12, CREAM, FINE)
        case "diamond":
            patch = shape("M0 -12L9 0L0 12L-9 0", CREAM, FINE)
        case _:
            patch = shape("M-3.8 -10H3.8V-3.8H10V3.8H3.8V10H-3.8V3.8H-10V-3.8H-3.8", CREAM, FINE)
    return placed(patch, x, y, across=size)


def _trim(look: Look, colour: str) -> str:
    """What lies inside the outline."""
    top, across, hips = -look.build.torso, look.build.shoulders, look.build.hips
    match look.outfit:
        case "dungarees":
            shirt = shape(
                f"M0 {top}Q{across} {top} {across} {top + 13}L{hips} -19Q14 -19 14 {top + 17}H0", CREAM, 0
            )
            bib = line(f"M{hips} -19Q14 -19 14 {top + 17}H0") + tube(
                f"M13 {top + 2}L11 {top + 17}", colour, 3.5, 1.8
            )
            return both(shirt + bib + dot(11, top + 19, 2.4, BRASS, 1.4))
        case "waistcoat" | "jacket":
            lapel = shape(f"M14 {top}L19 {top + 14}L0 {top + 26}", darker(colour, 0.3), 2)
            hem = line("M2 -14V-3L-6 4M2 -3L10 4")
            return placed(both(lapel) + shape(f"M-13 {top}H13L0 {top + 26}", WHITE, 2), 2) + hem
        case "tracksuit":
            return both(line(f"M{across - 6} {top + 8}L{hips - 3} -6", WHITE, 3))
        case "hoodie":
            return line("M-12 1L-9 -8H13L16 1", darker(colour, 0.5), 2)
        case "flowers":
            flower = "".join(
                dot(x, y, 2.9, lighter(colour, 0.75))
                for x, y in ((0, -4), (4, -1), (2.5, 3.5), (-2.5, 3.5), (-4, -1))
            )
            spots = ((-0.62, 0.68), (0.64, 0.66), (-0.72, 0.3), (0.74, 0.3), (-0.34, 0.1), (0.36, 0.08))
            return "".join(placed(flower + dot(0, 0, 2, RED), x * hips, y * top, x * 90) for x, y in spots)
        case "vest":
            panel = shape(f"M10 {top}Q{across} {top} {across} {top + 13}L{hips + 2} -4L14 0", _STUDDED, 2)
            return both(panel + dot(16, top + 18, 1.5, WHITE) + dot(16.5, top + 26, 1.5, WHITE))
        case "smock":
            paints = (
                (-19, 3, 4.5, RED),
                (-12, 9, 2.4, RED),
                (18, -4, 4, "#4a8df0"),
                (8, 8, 3.6, "#ffe66b"),
                (23, 6, 2.4, WHITE),
            )
            return "".join(dot(x, y - 6, radius, paint) for x, y, radius, paint in paints)
        case "dress" | "gown":
            return "".join(dot(x * hips / 4, -abs(x) * 0.6 + 1, 2, CREAM) for x in range(-3, 4))
    return ""


def _worn_over(look: Look, colour: str) -> str:
    top, hips = -look.build.torso, look.build.hips
    match look.outfit:
        case "waistcoat":
            return placed(
                both(shape("M0 0L14 -7Q17 0 14 7", RED, FINE)) + dot(0, 0, 3.6, RED, FINE), 2, top + 13
            )
        case "jacket":
            return shape(f"M2 {top + 8}L6 {top + 19}L2 {top + 25}L-2 {top + 19}", RED, 1.8)
        case "hoodie":
            strings = line(f"M-10 {top + 10}V{top + 21}M14 {top + 10}V{top + 19}", WHITE, FINE)
            return strings + oval(0, top + 3, 26, 10, darker(colour, 0.15))
        case "dress":
            return "".join(dot(2 + x * 5.4, top + 13 - x * x * 0.8, 2.9, WHITE, 1.4) for x in range(-3, 4))
        case "cape":
            return tube(f"M{-hips} -3H{hips}", BRASS, 3.5, FINE)
        case "tool belt":
            hammer = tube("M0 -8V18", "#e6b877", 3.5, FINE) + shape("M-8 -15H9V-7H-8", "#aab6cc", FINE)
            belt = tube(f"M{-hips} -4Q0 0 {hips} -4", _LEATHER, 7, FINE) + shape("M-4 -7H8V3H-4", BRASS, FINE)
            return (
                placed(hammer, -hips + 6, 0, 8)
                + belt
                + shape(f"M{hips - 12} -3H{hips + 2}V12H{hips - 12}", _LEATHER, FINE)
            )
    return ""

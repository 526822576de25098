"""What is drawn with a character: the wheelchair, the guide dog, and the signs of a mood."""

import math

from art.cast.colours import BRASS, RED, WHITE, darker, lighter
from art.cast.stances import Stance
from art.svg import FINE, INK, both, cloud, dot, line, oval, placed, ring, shape, star, tube

_STEEL, _FUR, _RAIN = "#c3cde0", "#f2c577", "#7fd8ff"
# Where the dog's handle ends, from between its paws.
HANDLE = (-24, -66)


def chair_frame(colour: str) -> str:
    far_wheel = placed(ring(0, 0, 27, INK, 10) + ring(0, 0, 27, "#59607e", 3.5), 4, -32)
    back = tube("M-24 -44L-28 -76", "#44507a", 8)
    frame = tube("M-20 -40H26Q33 -40 35 -32L40 -13H56", colour, 4.5, 3) + tube(
        "M40 -13L38 -6", _STEEL, 3, FINE
    )
    return far_wheel + back + frame + dot(38, -5, 5.5, _STEEL, 3)


def chair_wheel(colour: str, turn: float) -> str:
    blades = "".join(
        placed(shape("M0 0Q10 -9 4 -22Q-5 -23 -11 -19Q0 -12 0 0", colour, 0), turn=n * 120) for n in range(3)
    )
    wheel = (
        dot(0, 0, 29.5, "#59607e", 3.6) + dot(0, 0, 23.5, WHITE, FINE) + blades + ring(0, 0, 23.5, INK, FINE)
    )
    return placed(wheel + dot(0, 0, 5, _STEEL, FINE), -14, -30, turn * 120)


def guide_dog(stance: Stance, colour: str, trotting: bool) -> str:
    """It shares its owner's mood."""
    eyes, dark = stance.face.eyes, darker(_FUR, 0.16)
    glum = eyes in ("sad", "dizzy")
    stride = 9 * math.sin(stance.turn * math.tau) if trotting else 0
    tail = placed(tube("M0 0Q-12 -4 -13 -19", _FUR, 6, 3), -22, -34, -70 if glum else stance.swing * 2.5)
    legs = [
        tube(f"M{x} -24L{x + step:.1f} -5H{x + step + 3:.1f}", fur, 7.5, 3)
        for x, step, fur in (
            (-10, -stride, dark),
            (19, stride, dark),
            (-19, stride, _FUR),
            (10, -stride, _FUR),
        )
    ]
    body = "".join(legs) + tube("M-14 -31H12", _FUR, 22, 3.3) + line("M-19 -26V-14M10 -26V-14", _FUR, 7.5)
    harness = shape("M-9 -44H7V-19H-9", colour, FINE) + line("M-8 -31H6", WHITE, 3.4)
    harness += tube(f"M0 -40L{HANDLE[0]} {HANDLE[1]}", WHITE, 2.6, FINE)
    ear = placed(
        shape("M-4 -3C10 -8 16 12 9 21C0 22 -4 10 -4 -3", "#cf9446", 3), 14, -11, -max(0, stance.swing) * 2
    )
    eye = (
        line("M4 -2Q7.5 -7 11 -2", width=2.6)
        if eyes in ("happy", "shut")
        else dot(7.5, -3, 3.3, INK) + dot(6.6, -4.2, 1.2, WHITE)
    )
    brow = line("M4 -11L11 -8", width=1.8) if glum else ""
    tongue = "" if glum else shape("M-3.6 11V16Q0 21 3.6 16V11", "#ff7f8e", 1.8)
    muzzle = (
        oval(0, 7, 11, 8, lighter(_FUR, 0.6), 0)
        + tongue
        + line("M-7 9Q-3 14 0 9Q3 14 7 9", width=2)
        + oval(0, 4, 4.6, 3.4, INK, 0)
    )
    head = oval(0, 0, 19, 17.5, _FUR, 3.3) + both(ear) + placed(muzzle + both(eye + brow), 1.5)
    return tail + body + harness + placed(head, 20, -42 if glum else -52, 12 if glum else -stance.tilt * 1.5)


def effect(stance: Stance) -> str:
    """Round the middle of the head."""
    turn = stance.turn
    match stance.effect:
        case "thought":
            bubbles = ((54, -26, 3), (61, -39, 4.6), (66, -57, 7.5))
            return "".join(dot(x, y, radius, WHITE, FINE) for x, y, radius in bubbles[: 1 + int(turn * 3.1)])
        case "sparks":
            return both(star(56 + 8 * turn, -40 - 14 * turn, 4 + 6 * turn, BRASS, 2, 4)) if turn else ""
        case "rain":
            drops = "".join(
                line(f"M{x} {10 + (turn + n * 0.4) % 1 * 14:.1f}v4", _RAIN, 3)
                for n, x in enumerate((-10, 0, 10))
            )
            return placed(drops + cloud([(-12, 1, 7), (0, -3, 10), (12, 1, 7)], "#8f9bbd", 3), -46, -66)
        case "stars":
            angles = [(turn + n) * math.tau / 3 for n in range(3)]
            return "".join(
                star(46 * math.cos(at), -50 + 10 * math.sin(at), 9 + 2 * math.sin(at), BRASS, FINE)
                for at in angles
            )
        case "glint":
            return star(58, -22, 7 + 6 * turn, BRASS, 2, 4) + star(66, -2, 8 - 3 * turn, WHITE, 2, 4)
        case "alarm":
            return both(tube("M50 -52L57 -62M60 -36L70 -41", RED, 3, 2))
    return ""

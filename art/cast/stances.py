"""How each pose moves: where the limbs are, and what the face shows, at each point of its loop."""

import math
from functools import cache
from typing import Literal, NamedTuple

from art.cast.costume import Pose
from art.cast.faces import Face


class Hand(NamedTuple):
    """`x` is outwards from the body's side, or from the middle of the head."""

    anchor: Literal["shoulder", "hip", "head"]
    x: float
    y: float
    # How far the elbow sticks out.
    bend: float = 6
    spread: bool = False


class Stance(NamedTuple):
    face: Face
    left: Hand
    right: Hand
    # Above zero the figure is taller and thinner.
    stretch: float = 0
    # In degrees: of the body, of the head, and of hair, capes and tails.
    lean: float = 0
    tilt: float = 0
    swing: float = 0
    # How far the head has sunk.
    droop: float = 0
    # How far each foot is forward and raised.
    feet: tuple[float, float, float, float] = (0, 0, 0, 0)
    seated: bool = False
    effect: Literal["", "thought", "sparks", "rain", "stars", "glint", "alarm"] = ""
    # From 0 to 1, for an effect or a wheel that goes round.
    turn: float = 0


class Loop(NamedTuple):
    seconds: float
    frames: int
    # The frame that stands for it when nothing moves.
    still: int = 0
    # The height of its jump, as a share of the figure's.
    jump: float = 0


LOOPS = {
    Pose.IDLE: Loop(1.3, 8),
    Pose.THINK: Loop(1.5, 6, 4),
    Pose.HOP: Loop(0.5, 6, 3, 0.12),
    Pose.CHEER: Loop(0.64, 8, 4, 0.11),
    Pose.SULK: Loop(1.0, 6),
    Pose.FAINT: Loop(0.9, 6),
    Pose.GLOAT: Loop(0.8, 6, 1),
    Pose.RUN: Loop(0.48, 8, 2),
    Pose.REACH: Loop(0.7, 4),
    Pose.SHOCK: Loop(0.36, 2),
    Pose.WAVE: Loop(0.64, 8, 2),
    Pose.SIT: Loop(1.5, 4),
}
_ON_HIP = Hand("hip", 1, -10, 20)


@cache
def stance_at(pose: Pose, frame: int) -> Stance:
    """Frames that look alike are equal, so that they share one sprite."""
    turn = frame / LOOPS[pose].frames
    sway, rise = round(math.sin(turn * math.tau), 2), round(0.5 - math.cos(turn * math.tau) / 2, 2)
    resting = Hand("hip", 8 + sway, -6 - sway)
    # A jump starts crouched, stretches on the way up, and hangs at the top.
    spring = round(-0.11 if frame == 0 else 0.07 - 0.06 * rise, 2)
    match pose:
        case Pose.IDLE:
            return Stance(
                Face(), resting, resting, 0.012 * sway, tilt=sway, swing=3 * sway, droop=-0.6 * sway
            )
        case Pose.THINK:
            chin = Hand("head", 17, 41 - frame % 2 * 2, 20)
            return Stance(
                Face("up", "hmm"),
                _ON_HIP,
                chin,
                tilt=-7 + sway,
                effect="thought",
                turn=turn,
                feet=(0, 0, 2, frame % 2 * 4),
            )
        case Pose.HOP:
            wing = Hand("shoulder", 20 + 10 * rise, 26 - 34 * rise, -5, True)
            return Stance(
                Face("open", "grin"),
                wing,
                wing,
                spring,
                swing=18 * rise - 6,
                feet=(-5 * rise, 12 * rise, 6 * rise, 7 * rise),
            )
        case Pose.CHEER:
            up = Hand("head", 58 + 8 * rise, 22 - 36 * rise, 10, rise > 0.3)
            return Stance(
                Face("happy", "shout"),
                up,
                up,
                spring,
                tilt=-4 * rise,
                swing=20 * rise - 6,
                feet=(-10 * rise, 12 * rise, 10 * rise, 12 * rise),
                effect="sparks",
                turn=rise,
            )
        case Pose.SULK:
            limp = Hand("hip", 1, 4, 1)
            return Stance(
                Face("sad", "frown"),
                limp,
                limp,
                -0.05 + 0.008 * sway,
                3,
                8,
                -8,
                6 + sway,
                (3, 0, -3, 0),
                effect="rain",
                turn=frame % 3 / 3,
            )
        case Pose.FAINT:
            prop = Hand("hip", 20, 2, 4, True)
            return Stance(
                Face("dizzy", "wobble"),
                prop,
                prop,
                -0.03,
                -11 + 2 * sway,
                -8 + 6 * sway,
                8 * sway,
                3,
                seated=True,
                effect="stars",
                turn=turn,
            )
        case Pose.GLOAT:
            return Stance(
                Face("sly", "smirk"),
                _ON_HIP,
                _ON_HIP,
                0.03,
                -3 + 3 * sway,
                -7 - 3 * sway,
                8 * sway,
                -1,
                (-4, 0, 6, 0),
                effect="glint",
                turn=abs(sway),
            )
        case Pose.RUN:
            lift = round(math.cos(turn * math.tau), 2)
            back, fore = (
                Hand("shoulder", 6 + 18 * sway, 24, 12),
                Hand("shoulder", 10 + 16 * sway, 20 - 9 * sway, 12),
            )
            feet = (6 + 26 * sway, 4 + max(0, 16 * lift), -6 - 26 * sway, 4 + max(0, -16 * lift))
            return Stance(
                Face("open", "grin"),
                back,
                fore,
                0.04 * abs(sway) - 0.02,
                9,
                -4,
                14 + 7 * lift,
                0,
                feet,
                turn=turn,
            )
        case Pose.REACH:
            up = Hand("head", 53 + 2 * sway, -32 - 3 * sway, 16, True)
            return Stance(Face("up", "gasp"), up, up, 0.03 + 0.012 * sway, feet=(-3, 0, 3, 0))
        case Pose.SHOCK:
            cheek, shiver = Hand("head", 41, 27, 16, True), frame * 2 - 1
            return Stance(
                Face("wide", "gasp"), cheek, cheek, 0.05, -3, shiver, 22, -2, (-6, 0, 6, 0), effect="alarm"
            )
        case Pose.WAVE:
            waving = Hand("head", 66 + 8 * sway, 2 + 5 * sway, 14, True)
            return Stance(Face("open", "grin"), Hand("hip", 8, -6), waving, 0.01, -2, -5 + sway, 4 * sway)
    lap = Hand("hip", 2, -7, 9)
    return Stance(Face(), lap, lap, 0.01 * sway, tilt=sway, swing=2 * sway, seated=True)

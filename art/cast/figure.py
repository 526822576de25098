"""Puts a character together from their parts, in a stance."""

from itertools import pairwise

from pygame import Vector2

from art.cast import clothes, faces, props
from art.cast.colours import darker, lighter
from art.cast.costume import Costume, Pose
from art.cast.faces import Face
from art.cast.hair import STYLES, Dye
from art.cast.hats import HATS
from art.cast.looks import Look, look_of
from art.cast.stances import Hand, Stance
from art.svg import cloud, line, oval, placed, shape, tube

# A tall adult is this many units high. The origin lies between the soles, and up is negative.
TALL = 200
# From the neck to the middle of the head.
_NECK = 33
_STROKES = 5
_SEAT, _CHAIR_SEAT = 9, 48
# A child or a baby is drawn as tall as an adult.
_ENLARGED = {"child": 1.33, "baby": 1.5}
# A character and their dog stand either side of the origin.
_OWNER, _DOG = -28, 48


def head_layers(costume: Costume, face: Face, swing: float = 0) -> tuple[str, str]:
    """What lies behind the body, and what lies in front."""
    look = look_of(costume)
    hair = STYLES[look.hair](Dye(look.hair_colour, costume.colour, swing))
    front = faces.head(look, face) + hair.front + faces.jewels(look)
    if costume.hat in HATS:
        return hair.behind, front + placed(HATS[costume.hat], 0, -33 if look.hair == "bald" else -37)
    return hair.behind + hair.top_behind, front + hair.top


def _curve(start: Vector2, middle: Vector2, end: Vector2, share: float = 1) -> str:
    """The first `share` of a curve, in separate strokes, as SDL paints a spike where one doubles back."""
    along = (share * step / _STROKES for step in range(_STROKES + 1))
    points = [start.lerp(middle, at).lerp(middle.lerp(end, at), at) for at in along]
    return "".join(f"M{a.x:.1f} {a.y:.1f}L{b.x:.1f} {b.y:.1f}" for a, b in pairwise(points))


def _arm(look: Look, colour: str, hand: Hand, head: Vector2) -> str:
    """On the right of the hips."""
    build, sleeves = look.build, clothes.sleeves(look, colour)
    shoulder = Vector2(build.shoulders - 3, 13 - build.torso)
    end = {"shoulder": shoulder, "hip": Vector2(build.hips, 0), "head": head}[hand.anchor] + (hand.x, hand.y)
    elbow = shoulder.lerp(end, 0.5) + Vector2(hand.bend, abs(hand.bend) * 0.5 if hand.anchor == "head" else 0)
    width, palm = build.limbs * 0.85, 4 + build.limbs * 0.24
    fingers = [(0, 0, palm), (-palm * 0.3, -palm * 0.85, palm * 0.42)]
    if hand.spread:
        tips = [Vector2(palm * 1.15, 0).rotate(angle) for angle in (-95, -38, 0, 38)]
        fingers = [(0, 0, palm), *((tip.x, tip.y, palm * 0.42) for tip in tips)]
    whole, sleeve = _curve(shoulder, elbow, end), _curve(shoulder, elbow, end, sleeves.length)
    # The sleeve's cloth covers its own outline at the shoulder, where it joins the body.
    return (
        tube(whole, look.skin, width - 1.5, 3.2)
        + tube(sleeve, sleeves.colour, width + 1, 3.2)
        + placed(cloud(fingers, look.skin, 3), end.x, end.y, (end - elbow).as_polar()[1])
    )


def _shoe(look: Look, at: Vector2, turn: float, side: int) -> str:
    upper = shape("M-8 0Q-10 -12 0 -12Q6 -12 9 -9Q17 -8 16 0", look.shoes, 3.2)
    sole = line(
        "M-6 -2.6H14", darker(look.shoes, 0.25) if look.shoes == "#fdf8f0" else lighter(look.shoes, 0.6), 2
    )
    size = 0.7 + look.build.limbs * 0.03
    return placed(upper + sole, at.x, at.y, turn, side * size)


def _legs(look: Look, colour: str, stance: Stance, hips: float, running: bool) -> str:
    cloth = colour if look.outfit == "dungarees" else look.trousers
    apart, width, legs = max(9, look.build.hips * 0.45), look.build.limbs + 1, ""
    for side, forward, raised in ((-1, *stance.feet[:2]), (1, *stance.feet[2:])):
        hip = Vector2(side * apart, -hips)
        foot = Vector2(hip.x + forward * min(1, hips / 44), -raised * min(1, hips / 44) - 1)
        ankle = foot - (0, 10)
        knee = hip.lerp(ankle, 0.5) + Vector2((1 if running else side) * raised * 0.8, 0)
        toe = 1 if running else side
        legs += tube(_curve(hip, knee, ankle), cloth, width) + _shoe(
            look, foot, -forward * running + toe * raised, toe
        )
    return legs


def _seated_legs(look: Look, colour: str, in_chair: bool) -> str:
    """From the hips."""
    cloth, width = colour if look.outfit == "dungarees" else look.trousers, look.build.limbs + 1
    if in_chair:
        return "".join(
            tube(f"M{x - 4} -3H{x + 24}Q{x + 32} -3 {x + 33} 6L{x + 36} 22", shade, width)
            + _shoe(look, Vector2(x + 37, 32), 0, 1)
            for x, shade in ((8, darker(cloth)), (0, cloth))
        )
    reach = look.build.legs * 0.55 + look.build.hips * 0.5
    return "".join(
        tube(f"M{x} {y}H{x + reach}", shade, width) + _shoe(look, Vector2(x + reach + 9, y - 1), -80, 1)
        for x, y, shade in ((8, -4, darker(cloth)), (-8, 0, cloth))
    )


def _baby(costume: Costume, stance: Stance) -> str:
    colour, skin = costume.colour, look_of(costume).skin
    wrap = shape("M-40 -66C-50 -26 -30 -2 0 -2C30 -2 50 -26 40 -66", colour)
    wrap += shape(
        "M41 -56C30 -30 -6 -18 -30 -15C-20 -5 -10 -2 0 -2C28 -2 46 -24 41 -56", darker(colour, 0.15), 2.6
    )
    hood = oval(0, -80, 52, 48, lighter(colour, 0.45))
    head = placed(head_layers(costume, stance.face, stance.swing)[1], 0, -78, stance.tilt, 0.9)
    raised = stance.right.anchor != "hip"
    fists = "".join(
        cloud([(x * (50 if raised else 27), -56 if raised else -42, 6)], skin, 3) for x in (-1, 1)
    )
    return placed(
        hood + wrap + clothes.emblem(costume.piece, 0, -24, 1) + head + fists,
        turn=stance.lean / 2 + stance.tilt,
    )


def figure(costume: Costume, pose: Pose, stance: Stance) -> str:
    """Facing right, with the soles on the origin."""
    look, size = look_of(costume), _ENLARGED.get(costume.role, 1)
    squash = (size * (1 - stance.stretch * 0.8), size * (1 + stance.stretch))
    if costume.role == "baby":
        return placed(_baby(costume, stance), 0, 0, 0, *squash)
    colour, running = costume.colour, pose is Pose.RUN
    in_chair, with_dog = (aid in look.extras and pose is not Pose.SIT for aid in ("wheelchair", "dog"))
    seated = in_chair or stance.seated
    hips = _CHAIR_SEAT if in_chair else _SEAT if seated else look.build.legs
    left, right = stance.left, stance.right
    if with_dog and pose in (Pose.IDLE, Pose.RUN, Pose.HOP, Pose.SULK, Pose.WAVE):
        x, y = Vector2(_DOG - _OWNER + props.HANDLE[0], props.HANDLE[1] + hips).rotate(-stance.lean)
        left, right = right if pose is Pose.WAVE else left, Hand("hip", x - look.build.hips, y, -4)
    if in_chair and running:
        left = Hand("hip", 4 - 14 * (stance.feet[0] / 26), -4, 16)

    head = Vector2(0, stance.droop - look.build.torso - _NECK)
    behind, front = (
        placed(placed(layer, 0, -_NECK), 0, head.y + _NECK, stance.tilt)
        for layer in head_layers(costume, stance.face, stance.swing)
    )
    arms = {-1: placed(_arm(look, colour, left, head), across=-1), 1: _arm(look, colour, right, head)}
    # An arm is behind the body unless it is raised, or crosses it.
    over = {
        side
        for side, hand in ((-1, left), (1, right))
        if (hand.anchor == "head" and hand.x < 45) or (hand.anchor == "head" and hand.y < -20)
    }
    if running or in_chair:
        over.add(-1)

    def upper(parts: str) -> str:
        return placed(parts, 0, -hips, stance.lean)

    parts = upper(clothes.cape(look, stance.swing) + behind)
    parts += (
        props.chair_frame(colour)
        if in_chair
        else ""
        if seated
        else _legs(look, colour, stance, hips, running)
    )
    parts += upper(
        "".join(arm for side, arm in arms.items() if side not in over) + clothes.torso(look, costume, seated)
    )
    if seated:
        parts += placed(_seated_legs(look, colour, in_chair), 0, -hips)
    if in_chair:
        parts += props.chair_wheel(colour, stance.turn if running else 0)
    parts += upper(front + "".join(arms[side] for side in sorted(over)) + placed(props.effect(stance), *head))
    if with_dog:
        parts = placed(props.guide_dog(stance, colour, running), _DOG) + placed(parts, _OWNER)
    return placed(parts, 0, 0, 0, *squash)

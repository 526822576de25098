"""The shapes of a bubble: a sunburst for good news, a jagged blot for bad, and a round one for the rest."""

from enum import Enum, auto

from pygame import Surface, Vector2

from art import shapes
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.sketch import Sketch
from art.sprite_cache import cached_sprite

_SORE = "#f0503c"
# Uneven, as a blow is.
_SPIKES = (97, 72, 88, 70, 98, 74, 84, 69, 96, 73, 91, 70, 98, 72, 85, 71, 95, 74, 90, 70, 97, 73)


class Mood(Enum):
    GOOD = auto()
    BAD = auto()
    PLAIN = auto()


def _path(corners: list[Vector2]) -> str:
    return "M" + "L".join(f"{corner.x:.1f} {corner.y:.1f}" for corner in corners)


@cached_sprite
def balloon(mood: Mood, colour: str, size: int) -> Surface:
    """`colour` is its player's. A light line round the dark one shows it on any ground."""
    pen = Sketch(outline=4)
    if mood is Mood.BAD:
        edge = _path(shapes.spokes((0, 0), [*_SPIKES]))
        pen.line(CREAM, edge + "Z", 10)
        pen.shape(pen.fade(-90, 90, mix(_SORE, GOLD, 0.25), mix(_SORE, NIGHT, 0.25)), edge)
    elif mood is Mood.GOOD:
        petals = [(at.x, at.y, 21.0) for at in shapes.spokes((0, 0), [74.0] * 14)]
        pen.puffs(CREAM, *((x, y, radius + 7) for x, y, radius in petals), lined=False)
        pen.puffs(pen.fade(-95, 95, "#fff0a0", GOLD, "#f5a623"), (0, 0, 74), *petals)
    else:
        pen.oval(CREAM, 0, 0, 91, lined=False)
        pen.oval(pen.fade(-85, 85, mix(colour, CREAM, 0.35), colour), 0, 0, 86)
    inside = 64 if mood is Mood.BAD else 73
    pen.oval(pen.fade(-inside, inside, "#ffffff", CREAM, mix(CREAM, colour, 0.3)), 0, 0, inside)
    return pen.painted((-104, -104, 208, 208), size / 208)

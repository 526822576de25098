"""Confetti and rays, for whatever deserves a cheer. Reduced motion keeps the rays and stills them."""

import cmath
import math
import random
from functools import cache

from pygame import Color, Rect, Vector2

from art.canvas import Canvas
from art.palettes import CREAM, GOLD, PIECE_COLOURS

SECONDS = 2.6


@cache
def _flakes() -> list[tuple[complex, complex, Color]]:
    """Each one's throw and phase. Complex numbers turn far faster than vectors do."""
    luck = random.Random(7)
    colours = [Color(colour) for colour in (*PIECE_COLOURS, GOLD, CREAM, "#ff7aa8", "#6cc7ff")]
    throws = (Vector2(0, -luck.uniform(0.3, 1.5)).rotate(luck.uniform(-75, 75)) for _ in range(160))
    return [
        (complex(*throw), cmath.rect(1, luck.uniform(0, math.tau)), luck.choice(colours)) for throw in throws
    ]


def draw_confetti(
    canvas: Canvas, origin: Vector2 | tuple[int, int], age: float, flakes: int = 160, scale: float = 1.0
) -> None:
    """A burst, `age` seconds after it went off."""
    if canvas.still or not 0 <= age < SECONDS:
        return
    spread = (1 - math.exp(-3 * age)) * canvas.px(640)
    size = canvas.px(13) * min(scale, 2 * (SECONDS - age))
    middle = complex(origin[0], origin[1] + age * age * 130 * canvas.unit)
    sway, spin = cmath.rect(18 * canvas.unit, age * 3), cmath.rect(size, age * 4)
    flutter = cmath.rect(0.6, age * 7)
    quads = []
    for throw, phase, colour in _flakes()[:flakes]:
        at, along = middle + throw * spread + (sway * phase).imag, spin * phase
        across = along * 1j * (flutter * phase).real
        a, b, c, d = at + along + across, at + along - across, at - along - across, at - along + across
        corners = ((a.real, a.imag), (b.real, b.imag), (c.real, c.imag), (d.real, d.imag))
        quads.append((colour, corners))
    canvas.quads(quads)


def draw_rays(canvas: Canvas, rect: Rect, colour: str | Color, centre: tuple[int, int] | None = None) -> None:
    """Slowly turning beams, kept inside `rect`."""
    middle = Vector2(centre or rect.center)
    # No further than they must, as pygame walks every row of a polygon, in view or not.
    farthest = max(map(middle.distance_to, (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright)))
    reach = Vector2(farthest * 1.01 + 2, 0)
    with canvas.within(rect):
        for beam in range(0, 360, 30):
            turn = beam + canvas.time * 6
            edges = (middle + reach.rotate(turn), middle + reach.rotate(turn + 15))
            canvas.polygon(colour, (middle, *edges))

"""Marks the spaces that a Trick lets a piece land on."""

import math

from pygame import Vector2

from art import shapes
from art.canvas import Canvas
from art.palettes import GOLD, NIGHT
from scenes.stage.sets.actors import draw_numeral
from scenes.stage.world import Viewport


def draw_landings(canvas: Canvas, viewport: Viewport, spots: dict[int, Vector2]) -> None:
    """Each gets a ring, and a pin with its distance, which is what its option is called."""
    for distance, spot in spots.items():
        at, radius, pin = viewport.at(spot), viewport.px(58), canvas.px(64)
        canvas.circle(NIGHT, at, radius + canvas.px(4), canvas.px(16))
        canvas.circle(GOLD, at, radius, canvas.px(8))
        head = at - (0, radius + pin * 0.2 + abs(math.sin(canvas.time * 3)) * canvas.px(8))
        canvas.blit(shapes.disc(pin, GOLD, NIGHT), center=head)
        draw_numeral(canvas, distance, pin * 5 // 8, NIGHT, head)

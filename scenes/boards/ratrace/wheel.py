"""The spokes of the wheel that every rat runs in."""

from pygame import Vector2

from art.canvas import Canvas
from art.palettes import GOLD, NIGHT
from art.shapes import disc


def draw_spokes(canvas: Canvas, hub: Vector2, radius: float, turn: float) -> None:
    for spoke in range(0, 180, 45):
        reach = Vector2(radius, 0).rotate(turn + spoke)
        canvas.line("#8fa6c8", hub - reach, hub + reach, max(1, round(radius / 28)), smooth=True)
    canvas.blit(disc(round(radius / 4), GOLD, NIGHT), center=hub)

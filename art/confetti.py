"""Confetti and rays, for whatever deserves a cheer. Reduced motion keeps the rays and stills them."""

import math
import random
from functools import cache

import pygame
from pygame import Color, Rect, Vector2

from art.canvas import Canvas
from art.palettes import CREAM, GOLD, PIECE_COLOURS

SECONDS = 2.6


@cache
def _flakes() -> list[tuple[Vector2, float, str]]:
    luck = random.Random(7)
    colours = (*PIECE_COLOURS, GOLD, CREAM, "#ff7aa8", "#6cc7ff")
    throws = (Vector2(0, -luck.uniform(0.3, 1.5)).rotate(luck.uniform(-75, 75)) for _ in range(160))
    return [(throw, luck.uniform(0, math.tau), luck.choice(colours)) for throw in throws]


def draw_confetti(
    canvas: Canvas, origin: Vector2 | tuple[int, int], age: float, flakes: int = 160, scale: float = 1.0
) -> None:
    """A burst, `age` seconds after it went off."""
    if canvas.still or not 0 <= age < SECONDS:
        return
    spread = (1 - math.exp(-3 * age)) * canvas.px(640)
    size = canvas.px(13) * min(scale, 2 * (SECONDS - age))
    for throw, phase, colour in _flakes()[:flakes]:
        at = origin + throw * spread + Vector2(math.sin(age * 3 + phase) * 18, age * age * 130) * canvas.unit
        along = Vector2(size, 0).rotate_rad(phase + age * 4)
        across = along.rotate(90) * 0.6 * math.cos(phase + age * 7)
        corners = (at + along + across, at + along - across, at - along - across, at - along + across)
        pygame.draw.polygon(canvas.surface, colour, corners)


def draw_rays(canvas: Canvas, rect: Rect, colour: str | Color, centre: tuple[int, int] | None = None) -> None:
    """Slowly turning beams, kept inside `rect`."""
    middle, reach = Vector2(centre or rect.center), Vector2(rect.width + rect.height, 0)
    with canvas.within(rect):
        for beam in range(0, 360, 30):
            turn = beam + canvas.time * 6
            edges = (middle + reach.rotate(turn), middle + reach.rotate(turn + 15))
            pygame.draw.polygon(canvas.surface, colour, (middle, *edges))

"""The landscape behind the menus: a sunrise over hills, where the wind brings money down like leaves."""

import math
import random
from itertools import product

import pygame
from pygame import Color, Rect, Surface, Vector2

from art.canvas import Canvas
from art.palettes import CREAM, mix
from art.scenery import Scenery, curve
from art.shapes import smooth
from art.sprite_cache import cached_sprite

_HEIGHT = 1080
_SKYLINE = 400
_HILLS = ((600, 46, "#8fd0a0", 0.0), (700, 60, "#6cc07a", 2.1), (830, 50, "#4fae62", 4.4))
_LANDMARKS = ("🏡", "🎡", "🐄", "🏰", "🌻", "🏢", "🎪")
_FALLING = ("🪙", "💵", "🍂", "🪙", "🍃", "💵", "🍀")


def _sky(y: float) -> Color:
    return mix("#3d8fe0", "#ffe3b0", (y / 640) ** 1.4)


def _ridge(x: float, level: int, amplitude: int, phase: float) -> float:
    return level + amplitude * math.sin(x / 310 + phase) + amplitude * 0.4 * math.sin(x / 130 + phase * 3)


@cached_sprite
def _landscape(size: tuple[int, int]) -> Surface:
    scale = size[1] / _HEIGHT
    width = round(size[0] / scale) + 40
    land = Scenery("#ffd9a0")
    for band in range(_SKYLINE - 8, 680, 8):
        land.box(_sky(band + 4), (0, band, width, 9))
    sun = (width * 0.27, 590)
    for radius, colour in ((190, "#ffe9b8"), (150, "#ffe08a"), (112, "#ffd25e")):
        land.circle(colour, sun, radius)
    luck = random.Random(4)
    for number, (level, amplitude, colour, phase) in enumerate(_HILLS):
        ridge = [(x, _ridge(x, level, amplitude, phase)) for x in range(-24, width + 24, 24)]
        foot = _HILLS[number + 1][0] + 90 if number + 1 < len(_HILLS) else _HEIGHT
        # In stretches, or each tile would go through the whole hill.
        for stretch in (ridge[first : first + 9] for first in range(0, len(ridge) - 1, 8)):
            crest = [*((x, y - 7) for x, y in stretch), *((x, y + 2) for x, y in stretch[::-1])]
            land.polygon(mix(colour, CREAM, 0.3), crest)
            land.polygon(colour, [*stretch, (stretch[-1][0], foot), (stretch[0][0], foot)])
        side = 70 + number * 36
        for place, x in enumerate(range(40 + number * 90, width, 150 + number * 70)):
            sight = _LANDMARKS[place % len(_LANDMARKS)] if number == 2 else "🌲🌳"[number * place % 2]
            x += luck.randrange(50)
            land.picture(sight, (x, _ridge(x, level, amplitude, phase) - side * 0.2), side)
    road = curve([(x, _road(x)) for x in range(-120, width + 240, 120)], pieces=4)
    for colour, wide in (("#2f7d46", 112), (CREAM, 98), ("#3d4663", 84)):
        land.road(colour, road, wide)
    for dash in range(0, len(road) - 1, 3):
        land.road(CREAM, road[dash : dash + 2], 5)
    # The first frame waits for this. The sky has no edges to smooth, and small tiles paint fastest.
    picture, skyline = Surface(size), round(_SKYLINE * scale)
    land.prefetch_pictures(picture.get_rect(), scale)
    for y in range(skyline):
        picture.fill(_sky(y / scale), (0, y, size[0], 1))
    for corner in product(range(0, size[0], 384), range(skyline, size[1], 170)):
        picture.blit(land.paint(Rect(corner, (384, 170)), scale), corner)
    return picture


@cached_sprite
def _cloud(width: int) -> Surface:
    def paint(large: Surface) -> None:
        large.fill((255, 255, 255, 0))
        unit = large.width / 100
        pygame.draw.rect(
            large, "white", (0, 22 * unit, 100 * unit, 22 * unit), border_radius=round(11 * unit)
        )
        for x, y, radius in ((30, 24, 15), (54, 21, 20), (76, 28, 12)):
            pygame.draw.circle(large, "white", (x * unit, y * unit), radius * unit)

    return smooth((width, width * 45 // 100), paint, 2)


def _road(x: float) -> float:
    return 985 + 30 * math.sin(x / 260)


def draw_meadow(canvas: Canvas) -> None:
    canvas.blit(_landscape(canvas.rect.size))
    scale = canvas.rect.height / _HEIGHT
    span, time = canvas.rect.width / scale + 400, canvas.time
    for number in range(4):
        x = (number * 610 + time * (9 + number * 3)) % span - 200
        cloud = _cloud(round((230 + number % 2 * 90) * scale))
        canvas.blit(cloud, center=Vector2(x, 90 + number * 97 % 220) * scale)
    for number, car in enumerate(("🚗", "🚙", "🚕")):
        x = span - 200 - (500 + number * 760 + time * 110) % span
        canvas.picture(car, round(120 * scale), center=Vector2(x, _road(x) - 26) * scale)
    for number in range(0 if canvas.still else 14):
        fall = (time * (0.05 + number % 4 * 0.012) + number * 0.37) % 1
        x = (number * 431 + fall * 420) % span - 200 + math.sin(time * 1.3 + number) * 40
        at = Vector2(x, fall * (_HEIGHT + 160) - 80) * scale
        canvas.picture(_FALLING[number % len(_FALLING)], round(64 * scale), center=at)

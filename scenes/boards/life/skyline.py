"""The sky, which runs from dawn to sunset along the journey, and what stands on the horizon."""

from functools import partial
from random import Random

from pygame import Color, Vector2

from art.palettes import CREAM, NIGHT, mix
from art.scenery import Scenery
from scenes.boards.life.layout import STRIP, RoadLayout
from scenes.boards.life.props import blob, block, shape

# The colour overhead and the colour at the horizon, evenly from west to east.
_DAY = (
    ("#8fbff0", "#ffe3c9"),
    ("#6dbcf5", "#dff3ff"),
    ("#5db4f5", "#d6f0ff"),
    ("#5db4f5", "#e6f5ff"),
    ("#6fb0ee", "#fdf0cf"),
    ("#8a8ad8", "#ffcf94"),
    ("#7a62b8", "#ffab70"),
)
_BANDS = 10


def sky_at(share: float, height: float) -> Color:
    """`share` is of the journey, and `height` runs from 0 at the horizon to 1 overhead."""
    hour = min(max(share, 0), 0.999) * (len(_DAY) - 1)
    earlier, later = (mix(low, high, height) for high, low in _DAY[int(hour) : int(hour) + 2])
    return mix(earlier, later, hour % 1)


def paint_sky(on: Scenery, layout: RoadLayout) -> None:
    for x in layout.strips:
        share, horizon = x / layout.size.x, layout.horizon(x)
        on.box(sky_at(share, 1), (x, 0, STRIP + 1, horizon))
        west, east = horizon, layout.horizon(x + STRIP)
        for band in range(_BANDS):
            top = (_BANDS - band) * 30
            edge = ((x, west - top), (x + STRIP + 1, east - top))
            corners = (*edge, (x + STRIP + 1, east - top + 90), (x, west - top + 90))
            on.polygon(sky_at(share, 1 - (band + 1) / _BANDS), corners)
    sunset = Vector2(layout.size.x - 900, layout.horizon(layout.size.x - 900) - 50)
    for colour, radius in (("#ffc687", 150), ("#ffdf9e", 118), ("#fff3c4", 90)):
        on.circle(colour, sunset, radius)


def hills(on: Scenery, foot: Vector2, size: float, luck: Random, grass: str = "#8ccb8f") -> None:
    width, height = luck.uniform(380, 620), luck.uniform(90, 160) * size
    colour = mix(grass, "#cfe9e0", luck.uniform(0, 0.4))
    on.ellipse(colour, (foot.x - width / 2, foot.y - height, width, 2 * height))
    for x in (-36, 0, 30) if luck.random() < 0.5 else ():
        blob(on, mix(colour, "#226b52", 0.35), foot, 1, x, height - 4 - abs(x) / 6, luck.uniform(11, 18))


def towers(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    for left in (-104, -34, 36):
        height = luck.uniform(100, 210) * size
        wall = mix(luck.choice(("#8ea8d8", "#a9a4d8", "#8fbfd6")), "#dfeaf7", luck.uniform(0, 0.4))
        block(on, wall, foot, 1, (left, -40, 64, height + 40), 4)
        for y in range(40, int(height) - 20, 30):
            for x in (12, 38):
                block(on, mix(wall, CREAM, luck.choice((0.4, 0.4, 0.9))), foot, 1, (left + x, y, 14, 16), 2)


def mesas(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    half, high = luck.uniform(40, 95), luck.uniform(120, 200)
    stone = mix("#cf6f45", "#f0b48a", luck.uniform(0, 0.5))
    right = (half + 110, -60), (half + 24, high * 0.45), (half, high)
    shape(on, stone, foot, size, *((-x, y) for x, y in right), *reversed(right))
    shape(on, mix(stone, NIGHT, 0.15), foot, size, *right, (half * 0.45, high), (half * 0.6, -60))
    block(on, mix(stone, CREAM, 0.3), foot, size, (-half - 4, high * 0.74, half * 1.5, 9))


def peaks(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    high, stone = luck.uniform(170, 270), mix("#7f93bd", "#b9c8e6", luck.uniform(0, 0.6))
    half = high * 0.95
    shape(on, stone, foot, size, (-half, -60), (0, high), (half, -60))
    shape(on, mix(stone, NIGHT, 0.16), foot, size, (half * 0.2, -60), (0, high), (half, -60))
    cap = 90 * half / (high + 60)
    edge = (cap, -90), (cap * 0.45, -70), (cap * 0.1, -104), (-cap * 0.4, -72), (-cap, -90)
    shape(on, "#ffffff", foot, size, (0, high + 1), *((x, high + y) for x, y in edge))


def volcanoes(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    high, stone = luck.uniform(120, 220), mix("#54405a", "#8a6a7c", luck.uniform(0, 0.6))
    shape(on, stone, foot, size, (-230, -60), (-38, high), (38, high), (230, -60))
    shape(on, mix(stone, NIGHT, 0.2), foot, size, (60, -60), (14, high), (38, high), (230, -60))
    if high > 155:
        drips = (54, -24), (30, -20), (24, -74), (8, -30), (-12, -104), (-24, -28), (-56, -26)
        shape(on, "#f2541b", foot, size, (-38, high), (38, high), *((x, high + y) for x, y in drips))
        block(on, "#ffb02e", foot, size, (-38, high - 7, 76, 12), 6)


golden_hills = partial(hills, grass="#c9c46a")

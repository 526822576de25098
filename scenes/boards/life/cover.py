"""Extreme Life's cover: a family drives out of town, with a house on the hill and the mountains ahead."""

import math
from itertools import pairwise
from random import Random

from pygame import Vector2

from art.cast import Costume, Pose
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.posters import HALF_WIDTH, HEIGHT, Cover, PosterView, paint_sky
from art.scenery import Scenery, curve
from scenes.boards.life import props, skyline, sprites
from scenes.boards.life.cars import car

_GRASS = "#74c365"
# From the far hills, round a bend and across the front.
_ROAD = ((20, 196), (-70, 214), (-60, 238), (90, 254), (200, 290), (140, 342), (-60, 356), (-420, 350))


def _scenery() -> Scenery:
    land, luck = Scenery(_GRASS), Random(3)
    paint_sky(land, "#3d9bf0", "#ffe9bd", 200)
    for radius, colour in ((74, "#ffeeb8"), (56, "#ffd25e")):
        land.circle(colour, (10, 150), radius)
    for x in range(190, HALF_WIDTH, 330):
        skyline.peaks(land, Vector2(x, 204), 0.62, luck)
        skyline.hills(land, Vector2(-x - 60, 204), 0.7, luck)
    land.box("#8fd27c", (-HALF_WIDTH, 194, 2 * HALF_WIDTH, 60))
    for x in range(-HALF_WIDTH, HALF_WIDTH, 400):
        land.ellipse(_GRASS, (x - 60, 222, 520, 120))
    _road(land)
    props.cottage(land, Vector2(-170, 250), 1.0, luck)
    for x in range(280, HALF_WIDTH, 110):
        props.tree(land, Vector2(-x, 250 + x % 40), 0.85, luck, fruit="#ff6b5e" * (x % 3 == 1))
        props.pine(land, Vector2(x, 290 + x % 90), 0.9, luck)
    props.pine(land, Vector2(215, 246), 0.6, luck)
    props.flowers(land, Vector2(228, HEIGHT - 6), 1.0, luck)
    return land


def _road(land: Scenery) -> None:
    line = [*curve(_ROAD), Vector2(-HALF_WIDTH, 350)]
    for colour, more in ((mix(_GRASS, NIGHT, 0.25), 1.3), (CREAM, 1.16), ("#3d4663", 1.0)):
        for start, end in pairwise(line):
            land.road(colour, (start, end), (8 + (start.y - 196) * 0.38) * more)
    for dash in range(8, len(line) - 2, 2):
        land.road(GOLD, line[dash : dash + 2], 1 + (line[dash].y - 196) / 40)


def _actors(view: PosterView, time: float) -> None:
    for x, y, width in ((-150, 78, 130), (40, 58, 90)):
        view.blit_standing(sprites.cloud(view.px(width)), (x + 22 * math.sin(time * 0.5), y))
    view.picture("🪂", 84, (150 + 12 * math.sin(time * 1.1), 84 + 7 * math.sin(time * 1.7)))
    bump = 5 * abs(math.sin(time * 7))
    view.blit_standing(
        car(Costume("juno"), True, 1, view.px(232), 1, Pose.CHEER),
        (-20 + 34 * math.sin(time * 1.2), 380 - bump),
    )


COVER = Cover("#a9e39a", _scenery, _actors)

"""Rat Race's cover: a rat runs in its wheel, in the middle of the city, after cheese that never comes."""

import math
from random import Random

from pygame import FRect, Vector2

from art.palettes import CREAM, NIGHT, mix
from art.posters import HALF_WIDTH, HEIGHT, Cover, PosterView, paint_sky
from art.scenery import Scenery
from scenes.boards.ratrace.buildings import PAVING, building
from scenes.boards.ratrace.rats import rat
from scenes.boards.ratrace.wheel import draw_spokes

_HUB, _RADIUS, _KERB = Vector2(0, 204), 158, 330


def _scenery() -> Scenery:
    land, luck = Scenery(PAVING), Random(5)
    paint_sky(land, "#f58f6b", "#ffe6a8", _KERB)
    for x in range(-HALF_WIDTH, HALF_WIDTH, 64):
        top = luck.uniform(30, 150)
        land.box(mix("#c97f86", "#e9a68f", luck.random()), (x, top, 58, _KERB - top))
    for x in range(120, HALF_WIDTH, 140):
        for left in (x, -x - 126):
            height = luck.choice((170, 205, 240))
            building(land, FRect(left, _KERB - height, 126, height), luck)
    land.box(PAVING, (-HALF_WIDTH, _KERB, 2 * HALF_WIDTH, 20))
    land.box(CREAM, (-HALF_WIDTH, _KERB + 20, 2 * HALF_WIDTH, 6))
    land.box("#3d4663", (-HALF_WIDTH, _KERB + 26, 2 * HALF_WIDTH, HEIGHT))
    for x in range(-HALF_WIDTH, HALF_WIDTH, 80):
        land.box(CREAM, (x + 20, 380, 40, 5), 2)
    for colour, width in ((NIGHT, 24), ("#6b7aa8", 15)):
        land.road(colour, [(-104, 384), _HUB, (104, 384)], width)
    for colour, less in ((NIGHT, 0), ("#e2574c", 5), (NIGHT, 20), ("#dff0ff", 24)):
        land.circle(colour, _HUB, _RADIUS - less)
    return land


def _actors(view: PosterView, time: float) -> None:
    draw_spokes(view.canvas, view.at(_HUB), view.px(_RADIUS - 25), time * 110)
    view.picture("🧀", 84, (78, 140 + 7 * math.sin(time * 3)))
    runner = rat(1, round(view.scale * 1.5, 2), stride=int(time * 6) % 2)
    view.blit_standing(runner, (-16, 338 - 9 * abs(math.sin(time * 3 * math.pi))))


COVER = Cover("#ffbf9e", _scenery, _actors)

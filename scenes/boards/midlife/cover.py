"""Midlife Meltdown's cover: autumn in the suburb, a new sports car, and a neighbour whose hair is on fire."""

import math
from random import Random

from msgspec.structs import replace

from art.cast import Costume, Pose
from art.palettes import CREAM, NIGHT
from art.posters import HALF_WIDTH, HEIGHT, Cover, PosterView, paint_sky
from art.scenery import Scenery
from game.midlife.visible import MidlifeLooks
from scenes.boards.midlife.houses import SEASONS, draw_home, draw_tree
from scenes.boards.midlife.neighbours import neighbour
from scenes.boards.midlife.pen import Pen

_NEWCOMER = MidlifeLooks(space=0, decade=0, career="", mood="🙂", declared=False, hypnotised=False)

_LAWN = 230


def _scenery() -> Scenery:
    land, luck = Scenery(SEASONS[0].grass), Random(6)
    paint_sky(land, "#4fc3c9", "#fff0cf", _LAWN)
    hedge = [(x, 0, 30 + luck.uniform(0, 14)) for x in range(-HALF_WIDTH, HALF_WIDTH, 44)]
    Pen(land, (0, _LAWN)).puffs("#5aa86a", hedge, lined=False)
    land.box(SEASONS[0].grass, (-HALF_WIDTH, _LAWN, 2 * HALF_WIDTH, HEIGHT))
    for x in (-1040, -440, 190, 330, 860):
        draw_tree(Pen(land, (x, 262)), SEASONS[2], luck)
    Pen(land, (0, 280)).fence(CREAM, -40, 420)
    for number, x in enumerate((-160, -760, 570, 1100)):
        draw_home(Pen(land, (x, 272), -1), 1, number * 2, luck)
    land.box("#eadfc8", (-HALF_WIDTH, 340, 2 * HALF_WIDTH, 20))
    land.box(NIGHT, (-HALF_WIDTH, 358, 2 * HALF_WIDTH, 4))
    land.box("#4a5372", (-HALF_WIDTH, 362, 2 * HALF_WIDTH, HEIGHT))
    land.picture("🏎️", (176, 318), 190)
    return land


def _actors(view: PosterView, time: float) -> None:
    frantic = neighbour(Costume("kai", 3), replace(_NEWCOMER, declared=True), view.px(280)).sprite(Pose.SHOCK)
    view.blit_standing(frantic, (4 + 5 * math.sin(time * 9), 394 - 14 * abs(math.sin(time * 4.5))))
    for leaf, x in enumerate((110, 215, -215)):
        fall = (0.15 + leaf * 0.23 + time * 0.2) % 1
        view.picture("🍂🍁"[leaf % 2], 46, (x + 16 * math.sin(time * 2 + leaf), fall * (HEIGHT + 60) - 30))


COVER = Cover("#9fe3e0", _scenery, _actors)

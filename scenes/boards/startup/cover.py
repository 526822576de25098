"""Startup Mania's cover: a rocket lifts off from the neon campus, and its fans cheer."""

import math
from random import Random

from pygame import Vector2

from art.cast import Costume, Pose
from art.palettes import CREAM, GOLD, mix
from art.posters import HALF_WIDTH, HEIGHT, Cover, PosterView, paint_sky
from art.scenery import Scenery
from scenes.boards.startup import buildings
from scenes.boards.startup.neon import AMBER, CYAN, DUSK, LIME, NEONS, PINK, VIOLET, NeonScenery
from scenes.boards.startup.sprites import fan, rocket

_HORIZON = 290


def _scenery() -> Scenery:
    land, luck = NeonScenery(DUSK), Random(2)
    paint_sky(land, "#1b0f4d", "#d6409f", _HORIZON)
    for _ in range(150):
        land.circle(
            CREAM, (luck.uniform(-HALF_WIDTH, HALF_WIDTH), luck.uniform(0, 150)), luck.uniform(1, 2.4)
        )
    land.circle("#ffb35c", (0, 220), 128)
    for band, y in enumerate(range(186, _HORIZON, 22)):
        land.box(mix("#1b0f4d", "#d6409f", y / _HORIZON), (-130, y, 260, 4 + 2 * band))
    for x in range(-HALF_WIDTH, HALF_WIDTH, 46):
        top = _HORIZON - luck.uniform(20, 50 if abs(x) < 130 else 130)
        land.box("#4a1f7e", (x, top, 42, _HORIZON - top))
    land.box(DUSK, (-HALF_WIDTH, _HORIZON, 2 * HALF_WIDTH, HEIGHT))
    grid = mix(DUSK, PINK, 0.45)
    for x in range(-HALF_WIDTH, HALF_WIDTH + 1, 40):
        land.road(grid, [(x, _HORIZON), (x * 2.6, HEIGHT)], 2)
    for y in (0, 16, 42, 80):
        land.box(grid, (-HALF_WIDTH, _HORIZON + y, 2 * HALF_WIDTH, 2))
    buildings.garage(land, Vector2(-226, 322), CYAN, "💻", luck)
    buildings.tower(land, Vector2(200, 330), LIME, "💡", Random(1))
    for place, x in enumerate(range(500, HALF_WIDTH, 290)):
        buildings.cafe(land, Vector2(-x, 326), NEONS[place + 1], "☕", luck)
        buildings.rack(land, Vector2(x - 40, 326), (VIOLET, AMBER, CYAN)[place], "📈", luck)
    land.glow(AMBER, (0, 340), 150)
    return land


def _actors(view: PosterView, time: float) -> None:
    tail = Vector2(0, 262 - 12 * math.sin(time * 2))
    for colour, width, length in ((PINK, 34, 112), (AMBER, 25, 88), (GOLD, 16, 64), (CREAM, 8, 38)):
        tip = length * (1 + 0.1 * math.sin(time * 9 + width))
        flame = ((-width * 0.7, -40), (-width, 0), (0, tip), (width, 0), (width * 0.7, -40))
        view.canvas.polygon(colour, [view.at(tail + point) for point in flame])
    view.blit_standing(rocket(Costume("noor", 2), "", view.px(236), pose=Pose.CHEER), tail + Vector2(0, 4))
    for look, x in enumerate((-190, -135, -80, 80, 135, 190)):
        hop = 12 * abs(math.sin(time * (4 + look % 3)))
        view.blit_standing(fan(look * 2 % 5, look, view.px(78), True), (x, 394 - look % 2 * 8 - hop))


COVER = Cover("#cdb4ff", _scenery, _actors)

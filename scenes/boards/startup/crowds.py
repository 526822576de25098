"""Visitors as a crowd: one that follows a piece along the road, and one that fills a stage."""

import math
from functools import cache

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.motion import approach, arc
from scenes.boards.startup.landscape import road_at
from scenes.boards.startup.sprites import fan
from scenes.stage.world import Viewport

_LOOKS = 7
_MOST_ON_THE_ROAD = 44
_MOST_ON_A_STAGE = 110


def heads(visitors: float, most: int) -> float:
    """One for each thousand, until half the room is used; after that the crowd grows ever more slowly."""
    thousands, half = max(0.0, visitors / 1000), most / 2
    return thousands if thousands <= half else most - half * half / thousands


@cache
def _standing_room(count: int) -> list[tuple[int, Vector2]]:
    """A sunflower's spiral, from the back to the front, so that newcomers never move anyone."""
    places = (Vector2(math.sqrt(number + 0.3), 0).rotate(number * 137.5) for number in range(count))
    return sorted(enumerate(places), key=lambda place: place[1].y)


def _draw_fan(canvas: Canvas, piece: int, number: int, height: int, foot: Vector2, energy: float) -> None:
    beat = (canvas.time * 1.3 + number * 0.37) % 1
    jump = 0 if canvas.still else arc(beat) * height * 0.22 * energy
    cheering = energy > 0.5 and (canvas.still or beat < 0.6)
    canvas.blit(fan(piece, number % _LOOKS, height, cheering), midbottom=(foot.x, foot.y - jump))


class TrailingCrowd:
    """Catches up with its piece, and gains or loses fans one by one."""

    def __init__(self, piece: int) -> None:
        self.piece = piece
        self._x: float | None = None
        self._heads = 0.0
        self._time = 0.0

    def draw(self, canvas: Canvas, view: Viewport, x: float, visitors: int) -> None:
        wanted, dt, self._time = heads(visitors, _MOST_ON_THE_ROAD), canvas.time - self._time, canvas.time
        if self._x is None or canvas.still or not 0 <= dt < 1:
            self._x, self._heads, dt = x, wanted, 0.0
        self._x += (x - self._x) * approach(0.12, dt)
        self._heads += (wanted - self._heads) * approach(0.1, dt)
        if not view.shows(road_at(self._x), 260):
            return
        energy = 1.0 if abs(x - self._x) > 30 or wanted > self._heads + 0.1 else 0.2
        for number, place in _standing_room(round(self._heads)):
            foot = road_at(self._x + place.x * 24) + Vector2(0, 142 + place.y * 7)
            _draw_fan(canvas, self.piece, number, view.px(54), view.at(foot), energy)


def draw_crowd(
    canvas: Canvas, area: Rect, piece: int, visitors: float, energy: float = 0.2, gone: float = 0
) -> None:
    """`gone` is how many more visitors there were: each leaves an empty spot on the floor."""
    height = min(area.height // 2, area.width // 8)
    present = round(heads(visitors, _MOST_ON_A_STAGE))
    places = _standing_room(round(heads(visitors + gone, _MOST_ON_A_STAGE)))
    reach = max(4.0, math.sqrt(len(places)))
    spread = Vector2(area.width - height, area.height - height) / (2 * reach)
    for number, place in places:
        foot = area.center + Vector2(0, height / 2) + place.elementwise() * spread
        if number < present:
            _draw_fan(canvas, piece, number, height, foot, energy)
        else:
            canvas.picture("💨", height * 2 // 3, midbottom=foot)

"""Where everything lies: one street for each age group, with the retreats in the middle."""

import math
from collections.abc import Sequence
from itertools import groupby

from pygame import Vector2

from art.scenery import lengths_along, points_along
from game.core.reports import Space

RETREATS = ("ranch", "gulch", "city")
ROWS = (700, 1480, 2860)
RETREAT_ROW = 2230
RETREAT_WIDTH = 1080

_GAP = 164
_MARGIN = 620
_BEND = 380
_SHORTEST_STREET = 3000
_STEP = 30


def sway(x: float) -> float:
    return 34 * math.sin(x / 290)


class StreetLayout:
    def __init__(self, board: Sequence[Space]) -> None:
        track = [space for space in board if space.kind not in RETREATS]
        counts = [len(list(spaces)) for _, spaces in groupby(track, lambda space: space.zone)]
        # The left and right end of each street's straight.
        self.spans: list[tuple[float, float]] = []
        roads, x = [], 0.0
        for decade, count in enumerate(counts):
            way = -1 if decade == 1 else 1
            bend = _bend(x, ROWS[decade - 1], ROWS[decade], -way) if decade else []
            length = max(_SHORTEST_STREET, count * _GAP - lengths_along(bend)[-1]) // _STEP * _STEP
            xs = [x + way * along for along in range(0, int(length) + 1, _STEP)]
            roads.append(bend + [Vector2(each, ROWS[decade] + sway(each)) for each in xs])
            self.spans.append((min(xs), max(xs)))
            x = xs[-1]
        shift = Vector2(_MARGIN - min(point.x for road in roads for point in road), 0)
        self.roads = [[point + shift for point in road] for road in roads]
        self.spans = [(left + shift.x, right + shift.x) for left, right in self.spans]
        self.road = [point for road in self.roads for point in road]
        self.spots = [
            spot
            for decade, (road, count) in enumerate(zip(self.roads, counts, strict=True))
            for spot in _spread(road, count, from_the_end_of_another=decade > 0)
        ]
        first = self.spans[2][0] + RETREAT_WIDTH / 2
        self.retreats = {
            kind: Vector2(first + number * (RETREAT_WIDTH + 90), RETREAT_ROW)
            for number, kind in enumerate(RETREATS)
        }
        self.spots += [self.retreats[space.kind] for space in board if space.kind in RETREATS]
        right = max(point.x for point in (*self.road, self.retreats["city"] + Vector2(300, 0)))
        self.size = Vector2(right + _MARGIN, ROWS[-1] + 560)

    def into_bend(self, point: Vector2) -> float:
        """From 0 on a street to 1 at the widest part of a bend."""
        right = point.x - self.spans[0][1] if point.y < ROWS[1] else 0
        left = self.spans[2][0] - point.x if point.y > ROWS[1] else 0
        return max(0, right, left) / _BEND

    def height_at(self, decade: int, x: float) -> float:
        """Where a street passes this far across the world."""
        return min(self.roads[decade][::-1], key=lambda at: abs(at.x - x) + abs(at.y - ROWS[decade]) / 9).y


def _bend(x: float, top: float, bottom: float, side: int) -> list[Vector2]:
    middle, half = (top + bottom) / 2 + sway(x), (bottom - top) / 2
    turns = (math.pi * step / 48 for step in range(48))
    return [Vector2(x + side * _BEND * math.sin(turn), middle - half * math.cos(turn)) for turn in turns]


def _spread(road: list[Vector2], count: int, from_the_end_of_another: bool) -> list[Vector2]:
    """Evenly spaced points, the last at the road's end."""
    skipped = int(from_the_end_of_another)
    return points_along(road, (number / (count - 1 + skipped) for number in range(skipped, count + skipped)))

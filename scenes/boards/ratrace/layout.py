"""The city's street plan: two loops, the boulevard between them, and where each space lies."""

import math
from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect, Vector2

from art.shapes import Point
from game.core.reports import Space

ROAD = 172
_SHORE = Vector2(1240, 1100)


class Loop(Struct, frozen=True):
    """A rounded rectangle, travelled clockwise from the middle of its right side."""

    centre: Vector2
    half: Vector2
    radius: float

    def box(self, margin: float = 0) -> FRect:
        return FRect((0, 0), self.half * 2).inflate(2 * margin, 2 * margin).move_to(center=self.centre)

    def beyond(self, point: Point) -> float:
        """How far outside the loop a point lies; negative inside."""
        away = Vector2(point) - self.centre
        x, y = abs(away.x) - self.half.x + self.radius, abs(away.y) - self.half.y + self.radius
        return math.hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - self.radius

    def at(self, share: float, margin: float = 0) -> Vector2:
        """The point so far round the loop, moved outwards by `margin`."""
        flat, bend = self.half - Vector2(self.radius), math.pi * self.radius / 2
        half_lap = 2 * (flat.x + flat.y + bend)
        laps, gone = divmod(share % 1 * 2 * half_lap, half_lap)
        if gone < flat.y:
            hub, turn = Vector2(flat.x, gone), 0.0
        elif (gone := gone - flat.y) < bend:
            hub, turn = flat, 90 * gone / bend
        elif (gone := gone - bend) < 2 * flat.x:
            hub, turn = Vector2(flat.x - gone, flat.y), 90
        elif (gone := gone - 2 * flat.x) < bend:
            hub, turn = Vector2(-flat.x, flat.y), 90 + 90 * gone / bend
        else:
            hub, turn = Vector2(-flat.x, flat.y - gone + bend), 180
        return self.centre + (hub + Vector2(self.radius + margin, 0).rotate(turn)) * (-1 if laps else 1)


class CityLayout:
    """A pack's longer rings make a larger city."""

    def __init__(self, board: Sequence[Space]) -> None:
        self.gate = [space.kind for space in board].index("gate")
        self.ring_length, self.fast_length = self.gate - 1, len(board) - self.gate - 1
        inner = max(1, self.ring_length / 24)
        outer = max(inner, self.fast_length / 48)
        self.size = Vector2(3000, 1640) * outer + _SHORE
        self.centre = self.size / 2
        self.ring = Loop(self.centre, Vector2(730, 262) * inner, 262 * inner)
        self.fast = Loop(self.centre, Vector2(1500, 820) * outer, 460 * outer)
        self.spots = [
            self.ring.at(0.5, 260),
            *(self.ring.at(0.5 + number / self.ring_length) for number in range(self.ring_length)),
            self.fast.at(0, -300),
            *(self.fast.at(number / self.fast_length) for number in range(self.fast_length)),
        ]
        self.wheel = self.centre + Vector2(0, -22)

    def plot(self, seat: int) -> Vector2:
        """Where a player's tower stands in the park, on alternate sides of the wheel."""
        return self.centre + Vector2((262 + seat // 2 * 128) * (1 if seat % 2 else -1), 92 - seat // 2 * 14)

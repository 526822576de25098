"""Draws outlined shapes into the scenery, measured from the foot of whatever is being drawn."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from art.palettes import NIGHT
from art.scenery import Colour, Scenery
from art.shapes import Point

_LINE = 3.5


class Pen:
    """Heights go up from the foot. With `way` at -1 the drawing is mirrored."""

    def __init__(self, scenery: Scenery, foot: Point, way: int = 1) -> None:
        self.scenery = scenery
        self.foot = Vector2(foot)
        self.way = way

    def at(self, x: float, up: float) -> Vector2:
        return self.foot + Vector2(x * self.way, -up)

    def moved(self, x: float, up: float = 0) -> "Pen":
        return Pen(self.scenery, self.at(x, up), self.way)

    def box(
        self, colour: Colour, x: float, up: float, size: Point, radius: float = 0, lined: bool = True
    ) -> None:
        """`x` is its middle and `up` its bottom."""
        box = FRect((0, 0), size).move_to(midbottom=self.at(x, up))
        if lined:
            self.scenery.box(NIGHT, box.inflate(2 * _LINE, 2 * _LINE), radius + _LINE)
        self.scenery.box(colour, box, radius)

    def oval(self, colour: Colour, x: float, up: float, size: Point, lined: bool = False) -> None:
        box = FRect((0, 0), size).move_to(center=self.at(x, up))
        if lined:
            self.scenery.ellipse(NIGHT, box.inflate(2 * _LINE, 2 * _LINE))
        self.scenery.ellipse(colour, box)

    def shape(self, colour: Colour, corners: Sequence[Point], lined: bool = True) -> None:
        points = [self.at(x, up) for x, up in corners]
        if lined:
            self.scenery.road(NIGHT, [*points, points[0]], 2 * _LINE)
        self.scenery.polygon(colour, points)

    def line(self, colour: Colour, points: Sequence[Point], width: float = _LINE) -> None:
        self.scenery.road(colour, [self.at(x, up) for x, up in points], width)

    def puffs(self, colour: Colour, puffs: Sequence[tuple[float, float, float]], lined: bool = True) -> None:
        """Circles that share one outline, as the crown of a tree does."""
        for fill, more in ((NIGHT, _LINE), (colour, 0))[0 if lined else 1 :]:
            for x, up, radius in puffs:
                self.scenery.circle(fill, self.at(x, up), radius + more)

    def picture(self, emoji: str, x: float, up: float, size: float) -> None:
        self.scenery.picture(emoji, self.at(x, up + size * 0.38), size)

    def fence(self, colour: Colour, left: float, right: float, up: float = 0) -> None:
        self.box(colour, (left + right) / 2, up + 14, (right - left, 6))
        for x in range(round(left), round(right) + 1, 22):
            self.shape(colour, [(x - 5, up), (x - 5, up + 32), (x, up + 40), (x + 5, up + 32), (x + 5, up)])

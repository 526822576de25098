"""A world's still picture: described once in world units, and painted in parts at the real size."""

from array import array
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise

import pygame
from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2

from art.motion import part
from art.painter import Colour as Colour
from art.pictures import picture, prefetch
from art.shapes import Point

Cell = tuple[int, int]
Box = tuple[float, float, float, float] | FRect | Rect
# Draws on a surface, given its pixels to a world unit and where the world's origin falls on it.
Stroke = Callable[[Surface, float, Vector2], object]

_CELL = 256
_SHARP = 1.8


# A world has up to 15,000 of these, which as closures would take more than twice the memory.


class _Box(Struct):
    colour: Colour
    box: FRect
    radius: float

    def __call__(self, on: Surface, k: float, at: Vector2) -> None:
        pygame.draw.rect(on, self.colour, _scaled(self.box, k, at), 0, round(self.radius * k))


class _Ellipse(Struct):
    colour: Colour
    box: FRect

    def __call__(self, on: Surface, k: float, at: Vector2) -> None:
        pygame.draw.ellipse(on, self.colour, _scaled(self.box, k, at))


class _Circle(Struct):
    colour: Colour
    x: float
    y: float
    radius: float

    def __call__(self, on: Surface, k: float, at: Vector2) -> None:
        pygame.draw.circle(on, self.colour, (self.x * k + at.x, self.y * k + at.y), self.radius * k)


class _Polygon(Struct):
    colour: Colour
    # The x and y of each corner in turn.
    corners: "array[float]"

    def __call__(self, on: Surface, k: float, at: Vector2) -> None:
        (left, top), numbers = at, iter(self.corners)
        pygame.draw.polygon(on, self.colour, [(x * k + left, next(numbers) * k + top) for x in numbers])


class Scenery:
    """Later strokes lie over earlier ones. Colours are solid; shade them with `palettes.mix`."""

    def __init__(self, ground: Colour) -> None:
        self.ground = ground
        self._strokes: list[Stroke] = []
        self._cells: defaultdict[Cell, list[int]] = defaultdict(list)
        self._pictures: defaultdict[Cell, set[tuple[str, float]]] = defaultdict(set)

    def add(self, bounds: Box, stroke: Stroke) -> None:
        for cell in cells_of(FRect(bounds).inflate(4, 4), _CELL):
            self._cells[cell].append(len(self._strokes))
        self._strokes.append(stroke)

    def box(self, colour: Colour, box: Box, radius: float = 0) -> None:
        self.add(box, _Box(colour, FRect(box), radius))

    def ellipse(self, colour: Colour, box: Box) -> None:
        self.add(box, _Ellipse(colour, FRect(box)))

    def circle(self, colour: Colour, centre: Point, radius: float) -> None:
        x, y = centre
        self.add((x - radius, y - radius, 2 * radius, 2 * radius), _Circle(colour, x, y, radius))

    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None:
        self.add(_bounds(corners, 0), _Polygon(colour, array("d", chain.from_iterable(corners))))

    def road(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        """A thick line with round ends and joints."""
        for start, end in pairwise(map(Vector2, points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * width / 2
                self.polygon(colour, (start + side, end + side, end - side, start - side))
        for point in points:
            self.circle(colour, point, width / 2)

    def picture(self, emoji: str, centre: Point, size: float) -> None:
        """Keep to a few sizes, as each is drawn and kept separately."""
        middle = Vector2(centre)

        def stroke(on: Surface, k: float, at: Vector2) -> None:
            drawn = picture(emoji, round(size * k))
            on.blit(drawn, drawn.get_rect(center=_rounded(middle * k) + at))

        self.add(bounds := _bounds([middle], size / 2), stroke)
        for cell in cells_of(bounds, _CELL):
            self._pictures[cell].add((emoji, size))

    def prefetch_pictures(self, area: Rect, scale: float) -> None:
        """Starts loading the pictures of an area that will soon be painted."""
        for cell in _cells_under(area, scale):
            for emoji, size in self._pictures.get(cell, ()):
                prefetch(emoji, round(size * (scale * _supersampling(scale))))

    def paint(self, area: Rect, scale: float) -> Surface:
        """The part of the picture that `area` covers, in pixels at this scale."""
        painted = Surface(area.size)
        deque(self.painting(painted, area, scale, self.scratch_surface(area.size, scale)), 0)
        return painted

    def scratch_surface(self, size: tuple[int, int], scale: float) -> Surface | None:
        """Where an area of this size is painted before it is scaled down; None if it need not be."""
        factor = _supersampling(scale)
        return Surface((factor * size[0], factor * size[1])) if factor > 1 else None

    def painting(self, onto: Surface, area: Rect, scale: float, sheet: Surface | None) -> Iterator[None]:
        """Paints a stroke at a time, so that the work can be shared between frames."""
        large, factor = sheet or onto, _supersampling(scale)
        large.fill(self.ground)
        origin = -Vector2(area.topleft) * factor
        for index in sorted(
            {index for cell in _cells_under(area, scale) for index in self._cells.get(cell, ())}
        ):
            yield
            self._strokes[index](large, scale * factor, origin)
        if sheet:
            yield
            pygame.transform.smoothscale(sheet, area.size, onto)


def curve(points: Sequence[Point], pieces: int = 8) -> list[Vector2]:
    """A smooth line through every point (Catmull-Rom), with so many pieces between each two."""
    knots = [Vector2(point) for point in (points[0], *points, points[-1])]
    line = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        for piece in range(pieces):
            t = piece / pieces
            line.append(
                b + ((c - a) * t + (a * 2 - b * 5 + c * 4 - d) * t**2 + (b * 3 - a - c * 3 + d) * t**3) / 2
            )
    return [*line, knots[-1]]


def lengths_along(line: Sequence[Vector2]) -> list[float]:
    """How far each point is from the first."""
    return [0.0, *accumulate(start.distance_to(end) for start, end in pairwise(line))]


def points_along(line: Sequence[Vector2], shares: Iterable[float]) -> list[Vector2]:
    """The points at these shares of a line's length."""
    lengths, points = lengths_along(line), []
    for share in shares:
        along = lengths[-1] * share
        after = min(bisect_left(lengths, along), len(line) - 1)
        beyond = part(along, lengths[after - 1], lengths[after]) if after else 1.0
        points.append(line[after - 1].lerp(line[after], beyond))
    return points


def cells_of(area: FRect | Rect, side: int) -> list[Cell]:
    rows = range(int(area.top // side), int((area.bottom - 1) // side) + 1)
    columns = range(int(area.left // side), int((area.right - 1) // side) + 1)
    return [(column, row) for row in rows for column in columns]


def _cells_under(area: Rect, scale: float) -> list[Cell]:
    return cells_of(FRect(Vector2(area.topleft) / scale, Vector2(area.size) / scale), _CELL)


def _supersampling(scale: float) -> int:
    """Edges are smoothed by painting at twice the size, unless the pixels are too small to see anyway."""
    return 1 if scale >= _SHARP else 2


def _bounds(points: Sequence[Point], margin: float) -> FRect:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return FRect(left, top, max(xs) - left, max(ys) - top).inflate(2 * margin, 2 * margin)


def _rounded(point: Vector2) -> Vector2:
    """Rounded before a tile's origin is added, so that neighbouring tiles agree."""
    return Vector2(round(point.x), round(point.y))


def _scaled(area: FRect, scale: float, origin: Vector2) -> Rect:
    return Rect(_rounded(Vector2(area.topleft) * scale) + origin, _rounded(Vector2(area.size) * scale))

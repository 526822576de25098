"""A world's still picture: described once in world units, and drawn in tiles at the real size."""

from bisect import bisect_left
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, product

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2

from art.motion import part
from art.pictures import picture
from art.shapes import Point

Colour = str | Color
Box = tuple[float, float, float, float] | FRect | Rect
# Draws on a surface, given its pixels to a world unit and where the world's origin falls on it.
Stroke = Callable[[Surface, float, Vector2], object]

_CELL = 256
_SHARP = 1.8
_MOST_TILES = 150


class Scenery:
    """Later strokes lie over earlier ones. Colours are solid; shade them with `palettes.mix`."""

    def __init__(self, ground: Colour) -> None:
        self.ground = ground
        self._strokes: list[Stroke] = []
        self._cells: defaultdict[tuple[int, int], list[int]] = defaultdict(list)

    def add(self, bounds: Box, stroke: Stroke) -> None:
        for cell in _cells(FRect(bounds).inflate(4, 4), _CELL):
            self._cells[cell].append(len(self._strokes))
        self._strokes.append(stroke)

    def box(self, colour: Colour, box: Box, radius: float = 0) -> None:
        self.add(
            box, lambda on, k, at: pygame.draw.rect(on, colour, _scaled(box, k, at), 0, round(radius * k))
        )

    def ellipse(self, colour: Colour, box: Box) -> None:
        self.add(box, lambda on, k, at: pygame.draw.ellipse(on, colour, _scaled(box, k, at)))

    def circle(self, colour: Colour, centre: Point, radius: float) -> None:
        middle = Vector2(centre)
        self.add(
            _around([middle], radius),
            lambda on, k, at: pygame.draw.circle(on, colour, middle * k + at, radius * k),
        )

    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None:
        points = [Vector2(corner) for corner in corners]
        self.add(
            _around(points, 0),
            lambda on, k, at: pygame.draw.polygon(on, colour, [p * k + at for p in points]),
        )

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
            on.blit(drawn, drawn.get_rect(center=_whole(middle * k) + at))

        self.add(_around([middle], size / 2), stroke)

    def paint(self, area: Rect, scale: float) -> Surface:
        """The part of the picture that `area` covers, in pixels at this scale."""
        # Edges are smoothed by painting at twice the size, unless the pixels are too small to see anyway.
        fine = 1 if scale >= _SHARP else 2
        large = Surface((area.width * fine, area.height * fine))
        large.fill(self.ground)
        seen = FRect(Vector2(area.topleft) / scale, Vector2(area.size) / scale)
        origin = -Vector2(area.topleft) * fine
        for index in sorted({index for cell in _cells(seen, _CELL) for index in self._cells.get(cell, ())}):
            self._strokes[index](large, scale * fine, origin)
        return pygame.transform.smoothscale(large, area.size) if fine > 1 else large


class Tiles:
    """The scenery at one scale. Tiles are made as the camera nears them, and the stalest are dropped."""

    def __init__(self, scenery: Scenery, scale: float, side: int) -> None:
        self.scenery = scenery
        self.scale = scale
        self._side = side
        self._made: OrderedDict[tuple[int, int], Surface] = OrderedDict()
        # The tiles in view, laid side by side and wrapping round: four large copies beat forty small ones.
        self._mosaic = Surface((0, 0))
        self._laid: dict[tuple[int, int], tuple[int, int]] = {}

    def draw(self, surface: Surface, corner: tuple[int, int]) -> None:
        """`corner` is the pixel of the world that falls on the surface's top left."""
        side = self._side
        columns, rows = surface.width // side + 2, surface.height // side + 2
        if self._mosaic.size != (columns * side + 1, rows * side):
            # The odd width keeps SDL from a way of copying that is slow unless all is aligned.
            self._mosaic, self._laid = Surface((columns * side + 1, rows * side)), {}
        for cell in _cells(surface.get_rect(topleft=corner), side):
            slot = (cell[0] % columns * side, cell[1] % rows * side)
            if self._laid.get(slot) != cell:
                self._laid[slot] = cell
                self._mosaic.blit(self._tile(cell), slot)
        whole = Rect(0, 0, columns * side, rows * side)
        left, top = -(corner[0] % whole.width), -(corner[1] % whole.height)
        for at in product((left, left + whole.width), (top, top + whole.height)):
            surface.blit(self._mosaic, at, whole)

    def prepare(self, area: Rect) -> bool:
        """Makes one missing tile of this area ahead of need, and says whether there was one."""
        missing = next((cell for cell in _cells(area, self._side) if cell not in self._made), None)
        if missing:
            self._tile(missing)
        return missing is not None

    @property
    def is_full(self) -> bool:
        return len(self._made) >= _MOST_TILES

    def _tile(self, cell: tuple[int, int]) -> Surface:
        if cell not in self._made:
            # Three bytes a pixel, and the stalest tile's own memory, as tiles are most of what we hold.
            tile = self._made.popitem(last=False)[1] if self.is_full else Surface((self._side,) * 2, depth=24)
            area = Rect(cell[0] * self._side, cell[1] * self._side, self._side, self._side)
            tile.blit(self.scenery.paint(area, self.scale))
            self._made[cell] = tile
        self._made.move_to_end(cell)
        return self._made[cell]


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


def _cells(area: FRect | Rect, side: int) -> Iterator[tuple[int, int]]:
    for row in range(int(area.top // side), int((area.bottom - 1) // side) + 1):
        for column in range(int(area.left // side), int((area.right - 1) // side) + 1):
            yield column, row


def _around(points: list[Vector2], margin: float) -> FRect:
    xs, ys = [point.x for point in points], [point.y for point in points]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * margin, 2 * margin)


def _whole(point: Vector2) -> Vector2:
    """Rounded before a tile's origin is added, so that neighbouring tiles agree."""
    return Vector2(round(point.x), round(point.y))


def _scaled(box: Box, scale: float, origin: Vector2) -> Rect:
    area = FRect(box)
    return Rect(_whole(Vector2(area.topleft) * scale) + origin, _whole(Vector2(area.size) * scale))

"""Sprites, lines and shapes, drawn by whichever back end is in use."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pygame import Color, Rect, Surface
from pygame.typing import RectLike

from art.backends.base import Backend, Image
from art.backends.base import Colour as Colour
from art.backends.base import Point as Point
from art.backends.surfaces import SurfaceBackend


class Painter:
    """A sprite must never change once it has been drawn, as the renderer keeps a texture of it."""

    def __init__(self, target: Backend | Surface) -> None:
        self.backend = SurfaceBackend(target) if isinstance(target, Surface) else target
        self.rect = Rect((0, 0), self.backend.size)
        # The parts of the ground that this frame's page will not hide.
        self._uncovered = [self.rect]

    def draws_on(self, backend: Backend) -> bool:
        return backend is self.backend and backend.size == self.rect.size

    @contextmanager
    def within(self, rect: Rect) -> Iterator[None]:
        """What is drawn meanwhile stays inside `rect`."""
        clip = self.backend.clip
        self.backend.clip = rect.clip(clip)
        try:
            yield
        finally:
            self.backend.clip = clip

    # Sprites.

    def blit(self, sprite: Surface, **anchor: Any) -> Rect:
        """Anchors are those of a Rect, such as `center=(x, y)`."""
        rect = sprite.get_rect(**anchor)
        self.backend.blit(sprite, rect)
        return rect

    def blit_part(self, sprite: Surface, part: RectLike, topleft: Point) -> None:
        area = sprite.get_rect().clip(part)
        self.backend.blit_pieces([(sprite, area.move_to(topleft=topleft), area)])

    def sprite(
        self,
        sprite: Surface,
        centre: Point,
        angle: float = 0.0,
        scale: float | tuple[float, float] = 1.0,
        tint: Colour | None = None,
        opacity: float = 1.0,
    ) -> Rect:
        """`angle` is in degrees, anticlockwise. `tint` multiplies each pixel. Returns its bounds."""
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        width, height = round(sprite.width * abs(across)), round(sprite.height * abs(down))
        shade = Color("white" if tint is None else tint)
        shade.a = round(255 * min(1.0, max(0.0, opacity)))
        rect = Rect(0, 0, width, height).move_to(center=centre)
        self.backend.blit_transformed(sprite, rect, angle, (across < 0, down < 0), shade)
        cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
        bounds = Rect(0, 0, round(width * cos + height * sin), round(width * sin + height * cos))
        return bounds.move_to(center=centre)

    # Shapes. Their colours are solid.

    def box(self, colour: Colour, rect: RectLike, radius: int = 0) -> None:
        self.backend.box(colour, Rect(rect), radius, 0)

    def outline(self, colour: Colour, rect: RectLike, width: int, radius: int = 0) -> None:
        """Lies inside `rect`."""
        self.backend.box(colour, Rect(rect), radius, width)

    def ellipse(self, colour: Colour, rect: RectLike) -> None:
        self.backend.ellipse(colour, Rect(rect))

    def circle(self, colour: Colour, centre: Point, radius: float, width: int = 0) -> None:
        """With a `width`, only its rim."""
        self.backend.circle(colour, centre, radius, width)

    def polygon(self, colour: Colour, corners: Sequence[Point], smooth: bool = False) -> None:
        """It may be concave, but must not cross itself."""
        self.backend.polygon(colour, corners)
        if smooth:
            self.backend.lines(colour, [*corners, corners[0]], 1, True)

    def quads(self, quads: Iterable[tuple[Colour, Sequence[Point]]]) -> None:
        """Many convex shapes of four corners, for far less than a `polygon` each."""
        self.backend.quads(quads)

    def line(self, colour: Colour, start: Point, end: Point, width: int = 1, smooth: bool = False) -> None:
        self.backend.lines(colour, (start, end), width, smooth)

    def lines(self, colour: Colour, points: Sequence[Point], width: int, closed: bool = False) -> None:
        self.backend.lines(colour, [*points, points[0]] if closed else points, width, False)

    # Stored images, such as tiles, and reading back.

    def blit_ground(self, placed: Sequence[tuple[Image, tuple[int, int]]]) -> None:
        """Each image with its top left corner. What the page will hide may be left out."""
        for area in self._uncovered:
            with self.within(area):
                self.backend.blit_stored(placed)

    @contextmanager
    def whole_ground(self, part: Rect | None = None) -> Iterator[None]:
        """Meanwhile, nothing is left out of the ground, or of this part of it."""
        uncovered, self._uncovered = self._uncovered, [part or self.rect]
        try:
            yield
        finally:
            self._uncovered = uncovered

    def snapshot(self, part: Rect | None = None) -> Surface:
        """A copy of what has been drawn. It stalls a GPU, so it is not for every frame."""
        return self.backend.read(part or self.rect).copy()

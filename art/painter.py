"""Sprites, lines and shapes on a surface that nothing else may touch."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pygame
from pygame import Color, Rect, Surface, Vector2
from pygame.typing import RectLike

Point = tuple[float, float] | Vector2
Colour = str | Color


class Painter:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self.rect = surface.get_rect()

    def draws_on(self, surface: Surface) -> bool:
        return surface is self._surface and surface.size == self.rect.size

    @contextmanager
    def within(self, rect: Rect) -> Iterator[None]:
        """What is drawn meanwhile stays inside `rect`."""
        clip = self._surface.get_clip()
        self._surface.set_clip(rect.clip(clip))
        try:
            yield
        finally:
            self._surface.set_clip(clip)

    # Sprites.

    def blit(self, sprite: Surface, **anchor: Any) -> Rect:
        """Anchors are those of a Rect, such as `center=(x, y)`."""
        rect = sprite.get_rect(**anchor)
        self._surface.blit(sprite, rect)
        return rect

    def blit_part(self, sprite: Surface, part: RectLike, topleft: Point) -> None:
        self._surface.blit(sprite, topleft, part)

    def blit_many(self, placed: Iterable[tuple[Surface, tuple[int, int]]]) -> None:
        """Each sprite, with its top left corner."""
        self._surface.fblits(placed)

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
        drawn = sprite
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        size = (round(sprite.width * abs(across)), round(sprite.height * abs(down)))
        if size != sprite.size:
            drawn = pygame.transform.scale(drawn, size)
        if across < 0 or down < 0:
            drawn = pygame.transform.flip(drawn, across < 0, down < 0)
        if tint is not None or opacity < 1 or (angle and not drawn.get_masks()[3]):
            drawn = drawn.convert_alpha()
            shade = Color("white" if tint is None else tint)
            shade.a = round(255 * min(1.0, max(0.0, opacity)))
            drawn.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
        if angle:
            drawn = pygame.transform.rotate(drawn, angle)
        return self.blit(drawn, center=centre)

    # Shapes.

    def box(self, colour: Colour, rect: RectLike, radius: int = 0) -> None:
        if radius:
            pygame.draw.rect(self._surface, colour, rect, border_radius=radius)
        else:
            self._surface.fill(colour, rect)

    def outline(self, colour: Colour, rect: RectLike, width: int, radius: int = 0) -> None:
        """Lies inside `rect`."""
        pygame.draw.rect(self._surface, colour, rect, width, radius)

    def ellipse(self, colour: Colour, rect: RectLike) -> None:
        pygame.draw.ellipse(self._surface, colour, rect)

    def circle(self, colour: Colour, centre: Point, radius: float, width: int = 0) -> None:
        """With a `width`, only its rim."""
        pygame.draw.aacircle(self._surface, colour, centre, radius, width)

    def polygon(self, colour: Colour, corners: Sequence[Point], smooth: bool = False) -> None:
        pygame.draw.polygon(self._surface, colour, corners)
        if smooth:
            pygame.draw.aalines(self._surface, colour, True, corners)

    def line(self, colour: Colour, start: Point, end: Point, width: int = 1, smooth: bool = False) -> None:
        (pygame.draw.aaline if smooth else pygame.draw.line)(self._surface, colour, start, end, width)

    def lines(self, colour: Colour, points: Sequence[Point], width: int, closed: bool = False) -> None:
        pygame.draw.lines(self._surface, colour, closed, points, width)

    # Reading back.

    def snapshot(self, part: Rect | None = None, reuse: Surface | None = None) -> Surface:
        """A copy of what has been drawn. Fresh memory for a whole screen costs frames, so pass the last."""
        part = part or self.rect
        copy = reuse if reuse and reuse.size == part.size else Surface(part.size)
        copy.blit(self._surface, (0, 0), part)
        return copy

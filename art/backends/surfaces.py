"""Draws with the processor. With no GPU this is faster than SDL's software renderer or a software OpenGL."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import pygame
from pygame import Color, Rect, Surface

from art.backends.base import Colour, Piece, Point, Size

_WHITE = Color("white")
# A sprite with a longer side than this takes too long to scale smoothly.
_SMOOTHED = 360
# So many rows stay in the processor's cache.
_BAND = 48


class SurfaceBackend:
    overdraw_is_slow = True

    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    @property
    def size(self) -> Size:
        return self._surface.size

    @property
    def clip(self) -> Rect:
        return self._surface.get_clip()

    @clip.setter
    def clip(self, rect: Rect) -> None:
        self._surface.set_clip(rect)

    def blit(self, sprite: Surface, rect: Rect) -> None:
        self._surface.blit(sprite, rect)

    def blit_pieces(self, pieces: Iterable[Piece]) -> None:
        self._surface.blits(pieces, False)

    def blit_transformed(
        self, sprite: Surface, rect: Rect, angle: float, flip: tuple[bool, bool], shade: Color
    ) -> None:
        is_small = max(*rect.size, *sprite.size) <= _SMOOTHED and sprite.get_bitsize() == 32
        scale = pygame.transform.smoothscale if is_small else pygame.transform.scale
        drawn = sprite if rect.size == sprite.size else scale(sprite, rect.size)
        if any(flip):
            drawn = pygame.transform.flip(drawn, *flip)
        # The corners that turning adds to a solid sprite would not be clear.
        if shade != _WHITE or (angle and not drawn.get_masks()[3]):
            drawn = drawn.convert_alpha()
            drawn.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
        if angle:
            drawn = pygame.transform.rotate(drawn, angle)
        self._surface.blit(drawn, drawn.get_rect(center=rect.center))

    def box(self, colour: Colour, rect: Rect, radius: int, width: int) -> None:
        if radius or width:
            pygame.draw.rect(self._surface, colour, rect, width, radius)
        else:
            # pygame would move a box that starts off the surface, rather than cut it.
            self._surface.fill(colour, rect.clip(self.clip))

    def ellipse(self, colour: Colour, rect: Rect) -> None:
        pygame.draw.ellipse(self._surface, colour, rect)

    def circle(self, colour: Colour, centre: Point, radius: float, width: int) -> None:
        pygame.draw.aacircle(self._surface, colour, centre, radius, width)

    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None:
        pygame.draw.polygon(self._surface, colour, corners)

    def quads(self, quads: Iterable[tuple[Colour, Sequence[Point]]]) -> None:
        for colour, corners in quads:
            pygame.draw.polygon(self._surface, colour, corners)

    def lines(self, colour: Colour, points: Sequence[Point], width: int, smooth: bool) -> None:
        if smooth:
            for start, end in pairwise(points):
                pygame.draw.aaline(self._surface, colour, start, end, width)
        else:
            pygame.draw.lines(self._surface, colour, False, points, width)

    def shade(self, multiply: Color, add: Color | None, rect: Rect) -> None:
        self._surface.fill(multiply, rect, pygame.BLEND_RGB_MULT)
        if add is not None:
            self._surface.fill(add, rect, pygame.BLEND_RGB_ADD)

    def store(self, picture: Surface, reuse: Surface | None) -> Surface:
        if not reuse or reuse.size != picture.size:
            # The odd pitch keeps SDL from a way of copying that is slow unless all is aligned.
            reuse = Surface((picture.width | 1, picture.height)).subsurface(picture.get_rect())
        reuse.blit(picture)
        return reuse

    def store_frame(self, reuse: Surface | None) -> Surface:
        return self.store(self._surface, reuse)

    def blit_stored(self, placed: Iterable[tuple[Surface, tuple[int, int]]]) -> None:
        self._surface.fblits(placed)

    def magnify(self, part: Rect) -> None:
        """A band at a time, as a copy of the whole screen costs memory and frames."""
        whole, (width, height) = self._surface, self.size
        # Each row of `part` at which a band begins, with the row that it goes to.
        cuts = [(part.top + row, round(row * height / part.height)) for row in range(0, part.height, _BAND)]
        bands = list(pairwise([*cuts, (part.bottom, height)]))
        rising = [band for band in bands if band[1][1] <= band[1][0]]
        # From the edges inwards, so that none lands on one that has yet to move.
        for (top, new_top), (foot, new_foot) in (*rising, *reversed(bands[len(rising) :])):
            band = whole.subsurface(part.left, top, part.width, foot - top).copy()
            onto = whole.subsurface(0, new_top, width, new_foot - new_top)
            # Smoothing would take a whole frame's time.
            pygame.transform.scale(band, onto.size, onto)

    def read(self, part: Rect) -> Surface:
        return self._surface.subsurface(part)


class WindowSurfaceBackend(SurfaceBackend):
    name = "surfaces"
    accelerated = vsync = False

    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window.get_surface())
        self._window = window

    def resize(self, size: Size) -> None:
        if size != self._surface.size:
            screen = self._window.get_surface()
            self._surface = screen if size == screen.size else _offscreen(size)

    def present(self, place: Rect | None) -> None:
        screen = self._window.get_surface()
        if self._surface is not screen:
            place = place or screen.get_rect()
            screen.fill("black")
            screen.blit(pygame.transform.smoothscale(self._surface, place.size), place)
        self._window.flip()

    def close(self) -> None:
        pass


@cache
def _offscreen(size: Size) -> Surface:
    return Surface(size)

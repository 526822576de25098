"""The picture on a menu's card: a still backdrop that is painted once, and a few sprites that act on it."""

from collections.abc import Callable
from typing import Protocol

import pygame
from msgspec import Struct
from pygame import Rect, Surface, Vector2

from art.canvas import Canvas
from art.palettes import mix
from art.scenery import Scenery
from art.shapes import Point, smooth
from art.sprite_cache import cached_sprite

# A poster's world is this tall, and runs this far to each side of 0. A narrow card shows only its middle.
HEIGHT, HALF_WIDTH = 400, 1200


class Poster(Protocol):
    def backdrop(self, size: tuple[int, int], radius: int) -> Surface: ...

    def act(self, canvas: Canvas, rect: Rect, time: float) -> None:
        """`time` is the seconds since the focus came to it, and 0 while it should rest."""


class PosterView:
    """A poster's place on the screen, measured in its world's units."""

    def __init__(self, canvas: Canvas, rect: Rect) -> None:
        self.canvas = canvas
        self.scale = _scale(rect.size)
        self._origin = Vector2(rect.centerx, rect.bottom - HEIGHT * self.scale)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def at(self, point: Point) -> Vector2:
        return self._origin + Vector2(point) * self.scale

    def blit_standing(self, sprite: Surface, foot: Point) -> None:
        self.canvas.blit(sprite, midbottom=self.at(foot))

    def picture(self, emoji: str, size: float, centre: Point) -> None:
        self.canvas.picture(emoji, self.px(size), center=self.at(centre))


class Cover(Struct, frozen=True):
    """A game's own poster."""

    # Stands for it where there is no room for a picture.
    tint: str
    scenery: Callable[[], Scenery]
    actors: Callable[[PosterView, float], None]
    faded: bool = False

    def backdrop(self, size: tuple[int, int], radius: int) -> Surface:
        return painted(self.scenery, size, radius, self.faded)

    def act(self, canvas: Canvas, rect: Rect, time: float) -> None:
        if not self.faded:
            self.actors(PosterView(canvas, rect), time)


def draw_framed(canvas: Canvas, poster: Poster, rect: Rect, time: float) -> None:
    """A poster on its own, in a frame that fills `rect`."""
    canvas.panel(rect, canvas.theme.paper, lifted=True)
    inside = rect.inflate(-2 * canvas.px(12), -2 * canvas.px(12))
    canvas.blit(poster.backdrop(inside.size, canvas.px(14)), topleft=inside.topleft)
    with canvas.within(inside):
        poster.act(canvas, inside, time)


def paint_sky(land: Scenery, top: str, bottom: str, horizon: int) -> None:
    for y in range(0, horizon, 6):
        land.box(mix(top, bottom, y / horizon), (-HALF_WIDTH, y, 2 * HALF_WIDTH, 8))


@cached_sprite
def painted(
    scenery: Callable[[], Scenery], size: tuple[int, int], radius: int, faded: bool = False
) -> Surface:
    scale = _scale(size)
    picture = scenery().paint(Rect((0, 0), size).move_to(midbottom=(0, round(HEIGHT * scale))), scale)
    if faded:
        picture = pygame.transform.grayscale(picture)
        picture.fill("#7780a0", special_flags=pygame.BLEND_RGB_MULT)
    return with_round_corners(picture, radius)


def with_round_corners(picture: Surface, radius: int) -> Surface:
    def paint(large: Surface) -> None:
        large.fill((255, 255, 255, 0))
        pygame.draw.circle(large, "white", large.get_rect().center, large.width / 2)

    cut, mask = picture.convert_alpha(), smooth((2 * radius, 2 * radius), paint)
    for name in ("topleft", "topright", "bottomleft", "bottomright"):
        to, source = (
            Rect(0, 0, radius, radius).move_to(**{name: getattr(each.get_rect(), name)})
            for each in (cut, mask)
        )
        cut.blit(mask, to, source, pygame.BLEND_RGBA_MULT)
    # Run-length coding copies the solid part rather than blending it.
    cut.set_alpha(255, pygame.RLEACCEL)
    return cut


def _scale(size: tuple[int, int]) -> float:
    return max(size[1] / HEIGHT, size[0] / (2 * HALF_WIDTH))

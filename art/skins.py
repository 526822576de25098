"""Panels, buttons and fields. pygame-gui draws each skin once, small, and that is stretched to any size."""

from functools import cache, lru_cache
from itertools import product

import pygame
import pygame_gui
from pygame import Color, Rect, Surface
from pygame_gui.core.drawable_shapes import RoundedRectangleShape

_SWATCH = (1023, 32)
# The arguments of a blit.
Piece = tuple[Surface, Rect, Rect, int]


@cache
def _workshop() -> pygame_gui.UIManager:
    return pygame_gui.UIManager((512, 512), enable_live_theme_updates=False)


@lru_cache(512)
def _pattern(fill: str, edge: str, radius: int, border: int) -> Surface:
    """Building a large rounded widget takes a fifth of a second; its four corners take next to nothing."""
    theme = {
        "normal_bg": Color(fill),
        "normal_border": Color(edge),
        "shape_corner_radius": [radius] * 4,
        "border_width": border,
        "border_overlap": 1,
        "shadow_width": 0,
    }
    side = 2 * radius + 8
    return RoundedRectangleShape(Rect(0, 0, side, side), theme, ["normal"], _workshop()).get_fresh_surface()


@lru_cache(48)
def _swatch(colour: str) -> Surface:
    swatch = Surface(_SWATCH)
    swatch.fill(colour)
    return swatch


@lru_cache(256)
def _pieces(size: tuple[int, int], fill: str, edge: str, radius: int, border: int) -> list[Piece]:
    """Flat parts are copied from a swatch, which SDL does many times faster than it fills them."""
    rect, pieces = Rect((0, 0), size), list[Piece]()
    parts = [(fill, rect)]
    if radius > border + 1:
        pattern, corner = _pattern(fill, edge, radius, border), Rect(0, 0, radius, radius)
        for name in ("topleft", "topright", "bottomleft", "bottomright"):
            to, source = (
                corner.move_to(**{name: getattr(each, name)}) for each in (rect, pattern.get_rect())
            )
            pieces.append((pattern, to, source, pygame.BLEND_PREMULTIPLIED))
        upright, across = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
        parts = [
            (fill, upright),
            (fill, across.move_to(width=radius)),
            (fill, across.move_to(width=radius).move_to(right=rect.right)),
            (edge, upright.move_to(height=border)),
            (edge, upright.move_to(height=border).move_to(bottom=rect.bottom)),
            (edge, across.move_to(width=border)),
            (edge, across.move_to(width=border).move_to(right=rect.right)),
        ]
    for colour, part in parts:
        for corner_at in product(
            range(part.left, part.right, _SWATCH[0]), range(part.top, part.bottom, _SWATCH[1])
        ):
            to = Rect(corner_at, _SWATCH).clip(part)
            pieces.append((_swatch(colour), to, Rect((0, 0), to.size), 0))
    return pieces


def skin_pieces(rect: Rect, fill: str, edge: str, radius: int, border: int) -> list[Piece]:
    pieces = _pieces(rect.size, fill, edge, min(radius, rect.width // 2, rect.height // 2), border)
    return [(source, to.move(rect.topleft), area, flags) for source, to, area, flags in pieces]

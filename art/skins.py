"""Panels, buttons and fields. pygame-gui draws each skin once, small, and that is stretched to any size."""

import json
from functools import cache, lru_cache

import pygame
import pygame_gui
from pygame import Rect, Surface


@cache
def _workshop() -> pygame_gui.UIManager:
    return pygame_gui.UIManager((512, 512), enable_live_theme_updates=False)


@lru_cache(512)
def _pattern(fill: str, edge: str, radius: int, border: int) -> Surface:
    """Building a large rounded widget takes a fifth of a second; its four corners take next to nothing."""
    name = f"#{fill[1:]}_{edge[1:]}_{radius}_{border}"
    look = {"shape": "rounded_rectangle", "shape_corner_radius": str(radius), "border_width": str(border)}
    theme = {"colours": {"dark_bg": fill, "normal_border": edge}, "misc": {**look, "shadow_width": "0"}}
    manager = _workshop()
    manager.get_theme().update_theming(json.dumps({name: theme}), rebuild_all=False)
    side = 2 * radius + 8
    panel = pygame_gui.elements.UIPanel(Rect(0, 0, side, side), manager=manager, object_id=name)
    assert panel.image
    pattern: Surface = panel.image.copy()
    panel.kill()  # type: ignore[no-untyped-call]
    return pattern


def draw_skin(surface: Surface, rect: Rect, fill: str, edge: str, radius: int, border: int) -> None:
    radius = min(radius, rect.width // 2, rect.height // 2)
    if radius <= border + 1:
        pygame.draw.rect(surface, fill, rect)
        return
    pattern = _pattern(fill, edge, radius, border)
    corner, whole = Rect(0, 0, radius, radius), pattern.get_rect()
    for name in ("topleft", "topright", "bottomleft", "bottomright"):
        to, source = (corner.move_to(**{name: getattr(each, name)}) for each in (rect, whole))
        surface.blit(pattern, to, source, pygame.BLEND_PREMULTIPLIED)
    upright, across = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
    parts = (
        (fill, upright),
        (fill, across.move_to(width=radius)),
        (fill, across.move_to(width=radius).move_to(right=rect.right)),
        (edge, upright.move_to(height=border)),
        (edge, upright.move_to(height=border).move_to(bottom=rect.bottom)),
        (edge, across.move_to(width=border)),
        (edge, across.move_to(width=border).move_to(right=rect.right)),
    )
    for colour, part in parts:
        surface.fill(colour, part.clip(surface.get_rect()))

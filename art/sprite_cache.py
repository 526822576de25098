"""One album for all that is drawn once and kept, so that its memory has one limit."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import pygame
from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")

_SCREENFULS = 4
_LEAST_SCREEN = 1920 * 1080


class _Album:
    def __init__(self) -> None:
        self.pages: OrderedDict[Hashable, Any] = OrderedDict()
        self.pixels = 0

    def add(self, key: Hashable, drawn: object) -> None:
        self.pages[key] = drawn
        self.pixels += _pixels(drawn)
        screen = pygame.display.get_surface()
        most = _SCREENFULS * max(_LEAST_SCREEN, screen.width * screen.height if screen else 0)
        while self.pixels > most and len(self.pages) > 1:
            self.pixels -= _pixels(self.pages.popitem(last=False)[1])


_album = _Album()


def _pixels(drawn: object) -> int:
    if isinstance(drawn, Surface):
        return drawn.width * drawn.height
    return sum(map(_pixels, drawn)) if isinstance(drawn, tuple | list) else 0


def cached_sprite(draw: Callable[P, T]) -> Callable[P, T]:
    """For a function that returns a surface, or several. What was used longest ago is dropped first."""
    pages = _album.pages

    @wraps(draw)
    def look_up(*arguments: P.args, **named: P.kwargs) -> T:
        key = (look_up, arguments, *named.items())
        if key in pages:
            pages.move_to_end(key)
        else:
            _album.add(key, draw(*arguments, **named))
        drawn: T = pages[key]
        return drawn

    return look_up


def is_cached(draw: Callable[..., object], *arguments: Hashable) -> bool:
    return (draw, arguments) in _album.pages

"""One cache for all that is drawn once and kept, so that its memory has one limit."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from pygame import Surface

from art import resolution

P = ParamSpec("P")
T = TypeVar("T")

_SCREENFULS = 3


class _Cache:
    def __init__(self) -> None:
        self.sprites: OrderedDict[Hashable, Any] = OrderedDict()
        self.pixels = 0

    def add(self, key: Hashable, drawn: object) -> None:
        self.sprites[key] = drawn
        self.pixels += _pixels(drawn)
        most = _SCREENFULS * resolution.screenful(resolution.window.size)
        while self.pixels > most and len(self.sprites) > 1:
            self.pixels -= _pixels(self.sprites.popitem(last=False)[1])


_cache = _Cache()


def _pixels(drawn: object) -> int:
    if isinstance(drawn, Surface):
        return drawn.width * drawn.height
    return sum(map(_pixels, drawn)) if isinstance(drawn, tuple | list) else 0


def cached_sprite(draw: Callable[P, T]) -> Callable[P, T]:
    """For a function that returns a surface, or several. What was used longest ago is dropped first."""
    sprites = _cache.sprites

    @wraps(draw)
    def look_up(*arguments: P.args, **named: P.kwargs) -> T:
        key = (look_up, arguments, *named.items())
        if key in sprites:
            sprites.move_to_end(key)
        else:
            _cache.add(key, draw(*arguments, **named))
        drawn: T = sprites[key]
        return drawn

    return look_up


def is_cached(draw: Callable[..., object], *arguments: Hashable) -> bool:
    return (draw, arguments) in _cache.sprites

"""One cache for all that is drawn once and kept, so that its memory has one limit."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from heapq import nsmallest
from itertools import islice
from typing import Any, ParamSpec, TypeVar

from pygame import Surface

from art import resolution

P = ParamSpec("P")
T = TypeVar("T")

_SCREENFULS = 3
_MOST_WEIGHED, _DROPPED_AT_ONCE = 200, 8


class _Cache:
    def __init__(self) -> None:
        self.sprites: OrderedDict[Hashable, Any] = OrderedDict()
        self.pixels = 0
        # What each took to paint, in seconds a pixel.
        self._costs: dict[Hashable, float] = {}

    def add(self, key: Hashable, drawn: object, seconds: float) -> None:
        self.sprites[key], pixels = drawn, _pixels(drawn)
        self._costs[key] = seconds / (pixels or 1)
        self.pixels += pixels
        most = _SCREENFULS * resolution.screenful(resolution.window.size)
        while self.pixels > most and len(self.sprites) > 1:
            stale = islice(self.sprites, min(len(self.sprites) // 2, _MOST_WEIGHED))
            # Otherwise passing text would push out the characters, which are far slower to paint.
            for each in nsmallest(_DROPPED_AT_ONCE, stale, key=self._costs.__getitem__):
                self.pixels -= _pixels(self.sprites.pop(each))
                del self._costs[each]

    def clear(self) -> None:
        self.sprites.clear()
        self._costs.clear()
        self.pixels = 0


_cache = _Cache()


def forget_sprites() -> None:
    _cache.clear()


def _pixels(drawn: object) -> int:
    if isinstance(drawn, Surface):
        return drawn.width * drawn.height
    return sum(map(_pixels, drawn)) if isinstance(drawn, tuple | list) else 0


def cached_sprite(draw: Callable[P, T]) -> Callable[P, T]:
    """For a function that returns a surface, or several. Of those unused longest, the cheapest go first."""
    sprites = _cache.sprites

    @wraps(draw)
    def look_up(*arguments: P.args, **named: P.kwargs) -> T:
        key = (look_up, arguments, *named.items())
        if key in sprites:
            sprites.move_to_end(key)
        else:
            began = time.perf_counter()
            _cache.add(key, draw(*arguments, **named), time.perf_counter() - began)
        drawn: T = sprites[key]
        return drawn

    return look_up


def is_cached(draw: Callable[..., object], *arguments: Hashable) -> bool:
    return (draw, arguments) in _cache.sprites

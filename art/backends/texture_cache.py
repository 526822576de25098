"""Keeps all of a renderer's textures under one memory limit."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import finalize, ref

from pygame import Surface

from art.backends.base import Size

T = TypeVar("T")


class TextureCache(Generic[T]):
    """A sprite's texture goes when the sprite does, or when it was used longest ago and room is needed."""

    def __init__(self, upload: Callable[[Surface], T]) -> None:
        self._upload = upload
        # By the sprite's id, as a key that held the sprite would keep it alive.
        self._textures: OrderedDict[int, tuple[T, int, ref[Surface]]] = OrderedDict()
        self.limit = self.pixels = 0

    def of(self, sprite: Surface) -> T:
        key = id(sprite)
        if kept := self._textures.get(key):
            self._textures.move_to_end(key)
            return kept[0]
        self._make_room(pixels := sprite.width * sprite.height)
        texture = self._upload(sprite)
        self._textures[key] = texture, pixels, ref(sprite, lambda _: self._drop(key))
        self.pixels += pixels
        return texture

    def reserve(self, owner: object, size: Size) -> None:
        """Counts a texture that cannot be made again from a sprite, for as long as its owner lives."""
        self._make_room(pixels := size[0] * size[1])
        self.pixels += pixels
        finalize(owner, self._release, pixels)

    def clear(self) -> None:
        for key in list(self._textures):
            self._drop(key)

    def _make_room(self, pixels: int) -> None:
        while self.pixels + pixels > self.limit and self._textures:
            self._drop(next(iter(self._textures)))

    def _drop(self, key: int) -> None:
        if kept := self._textures.pop(key, None):
            self._release(kept[1])

    def _release(self, pixels: int) -> None:
        self.pixels -= pixels

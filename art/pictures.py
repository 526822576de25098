"""OpenMoji pictures at any size."""

from collections import OrderedDict

import pygame
from pygame import Surface

from art.emoji import FOLDER, file_name, is_shipped

# A pack may name an emoji whose picture we do not ship.
STAND_IN = "✨"

_MOST_PIXELS = 5_000_000


class _Album:
    """Keeps the pictures used last, up to a number of pixels, as their sizes vary a hundredfold."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int], Surface] = OrderedDict()
        self._pixels = 0

    def __call__(self, emoji: str, size: int) -> Surface:
        key = (emoji, max(1, size))
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        path = FOLDER / file_name(emoji if is_shipped(emoji) else STAND_IN)
        self._kept[key] = drawn = pygame.image.load_sized_svg(path, (key[1], key[1])).convert_alpha()
        self._pixels += key[1] ** 2
        while self._pixels > _MOST_PIXELS and len(self._kept) > 1:
            self._pixels -= self._kept.popitem(last=False)[0][1] ** 2
        return drawn


picture = _Album()

"""Pictures at any size: OpenMoji's, or our own where theirs is dull from across a room."""

from collections import deque
from collections.abc import Iterator

import pygame
from pygame import Surface

from art.emoji import FOLDER, file_name, is_shipped
from art.image_loader import ImageLoader, Request
from art.sprite_cache import cached_sprite, is_cached

# A pack may name an emoji whose picture we do not ship.
STAND_IN = "✨"
_OUR_OWN = FOLDER.with_name("drawings")


def _load(emoji: str, size: int) -> Surface:
    name = file_name(emoji if is_shipped(emoji) else STAND_IN)
    path = (_OUR_OWN if (_OUR_OWN / name).is_file() else FOLDER) / name
    return pygame.image.load_sized_svg(path, (max(1, size),) * 2)


_loader = ImageLoader(_load)
_newly_drawn: deque[Request] = deque(maxlen=32)


@cached_sprite
def picture(emoji: str, size: int) -> Surface:
    _newly_drawn.append((emoji, size))
    return _loader.get(emoji, size).convert_alpha()


def prefetch(emoji: str, size: int) -> None:
    """Starts to load a picture that will soon be wanted."""
    if not is_cached(picture, emoji, size):
        _loader.prefetch(emoji, size)


def newly_drawn() -> Iterator[Request]:
    """Those that were wanted for the first time since this was last called."""
    while _newly_drawn:
        yield _newly_drawn.popleft()

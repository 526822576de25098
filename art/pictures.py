"""Pictures at any size: OpenMoji's, or our own where theirs is dull from across a room."""

import pygame
from pygame import Surface

from art.album import kept
from art.emoji import FOLDER, file_name, is_shipped

# A pack may name an emoji whose picture we do not ship.
STAND_IN = "✨"
_OUR_OWN = FOLDER.with_name("drawings")


@kept
def picture(emoji: str, size: int) -> Surface:
    name = file_name(emoji if is_shipped(emoji) else STAND_IN)
    path = (_OUR_OWN if (_OUR_OWN / name).is_file() else FOLDER) / name
    return pygame.image.load_sized_svg(path, (max(1, size),) * 2).convert_alpha()

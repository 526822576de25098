"""OpenMoji pictures at any size."""

import pygame
from pygame import Surface

from art.album import kept
from art.emoji import FOLDER, file_name, is_shipped

# A pack may name an emoji whose picture we do not ship.
STAND_IN = "✨"


@kept
def picture(emoji: str, size: int) -> Surface:
    path = FOLDER / file_name(emoji if is_shipped(emoji) else STAND_IN)
    return pygame.image.load_sized_svg(path, (max(1, size),) * 2).convert_alpha()

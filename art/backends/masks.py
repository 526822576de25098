"""White shapes that the renderer tints and stretches. Their clear parts are white too, so no edge darkens."""

import pygame
from pygame import Surface

from art.sprite_cache import cached_sprite

_LARGEST_ELLIPSE = 1024


def _clear(width: int, height: int) -> Surface:
    mask = Surface((width, height), pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    return mask


@cached_sprite
def corners(radius: int, width: int) -> Surface:
    """The four corners of a rounded box, with nothing between them."""
    mask = _clear(2 * radius, 2 * radius)
    pygame.draw.circle(mask, "white", (radius, radius), radius, width)
    return mask


def ellipse(width: int, height: int) -> Surface:
    """One of a few sizes, so that an ellipse which grows does not need a new one in each frame."""
    return _ellipse(*(min(_LARGEST_ELLIPSE, 1 << side.bit_length()) for side in (width, height)))


@cached_sprite
def _ellipse(width: int, height: int) -> Surface:
    mask = _clear(width, height)
    pygame.draw.ellipse(mask, "white", mask.get_rect())
    return mask


@cached_sprite
def circle(radius: int, width: int) -> Surface:
    mask = _clear(2 * radius + 4, 2 * radius + 4)
    pygame.draw.aacircle(mask, "white", mask.get_rect().center, radius, width)
    return mask


@cached_sprite
def stroke(width: int) -> Surface:
    """A line's cross-section. Filtering against the clear pixel at each side smooths its edges."""
    mask = _clear(1, width + 2)
    mask.fill("white", (0, 1, 1, width))
    return mask

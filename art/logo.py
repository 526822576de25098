"""The name of the game, in letters that bob up and down."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from art.canvas import Canvas
from art.fonts import font
from art.palettes import CREAM, GOLD, NIGHT
from art.sprite_cache import cached_sprite

NAME = "Windfall"


@cached_sprite
def _letter(letter: str, size: int) -> tuple[Surface, Surface]:
    """Its outline and its face, apart, so that neighbours share one outline."""
    typeface = font("hyperlegible", size, True)
    rim = max(2, size // 13)
    dark, gold, light = (typeface.render(letter, colour) for colour in (NIGHT, GOLD, CREAM))
    back = Surface((dark.width + 2 * rim, dark.height + 3 * rim), pygame.SRCALPHA)
    front = back.copy()
    for turn in range(0, 360, 20):
        back.blit(dark, Vector2(rim, 0).rotate(turn) + Vector2(rim))
    back.blit(back.copy(), (0, rim))
    front.blit(typeface.render(letter, "#e8892b"), (rim, rim + rim // 2))
    front.blit(light, (rim, rim - rim // 4))
    front.blit(gold, (rim, rim))
    return back, front


def draw_logo(canvas: Canvas, rect: Rect) -> None:
    size = max(8, min(round(rect.width / 4.3), round(rect.height / 1.5)))
    widths = [font("hyperlegible", size, True).width(letter) + size // 40 for letter in NAME]
    for layer in (0, 1):
        left = rect.centerx - sum(widths) // 2
        for place, (letter, width) in enumerate(zip(NAME, widths, strict=True)):
            bob = math.sin(canvas.time * 1.8 - place * 0.7) * size * 0.045
            canvas.blit(_letter(letter, size)[layer], center=(left + width // 2, rect.centery + round(bob)))
            left += width

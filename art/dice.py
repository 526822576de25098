"""Dice that tumble onto a result already drawn."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from art.canvas import Canvas
from art.motion import arc, ease_out, part
from art.palettes import CREAM, NIGHT
from art.shapes import shadow, smooth
from art.sprite_cache import cached_sprite

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0)]
_BOUNCES = ((0.0, 0.45, 0.55), (0.45, 0.75, 0.22), (0.75, 0.92, 0.07))
# Few enough changes of face that a tumble never flickers.
_FACES_SHOWN = 3


@cached_sprite
def die(pips: int, size: int) -> Surface:
    def paint(large: Surface) -> None:
        rect, side = large.get_rect(), large.width
        pygame.draw.rect(large, NIGHT, rect, border_radius=side // 5)
        inside = rect.inflate(-side // 14, -side // 14)
        pygame.draw.rect(large, "#d8c9a8", inside, border_radius=side // 6)
        top = inside.move_to(height=inside.height - side // 16)
        pygame.draw.rect(large, CREAM, top, border_radius=side // 6)
        for spot in _CORNERS[: pips // 2 * 2] + [(0, 0)] * (pips % 2):
            pygame.draw.circle(large, NIGHT, top.center + Vector2(spot) * side * 0.235, side * 0.088)

    return smooth((size, size), paint, 2)


def draw_dice(canvas: Canvas, rect: Rect, rolls: Sequence[int], progress: float = 1.0) -> None:
    """Fills `rect` with dice. At a progress of 1 they lie still on `rolls`."""
    size = round(min(rect.width / (len(rolls) * 1.2), rect.height * 0.62))
    for index, pips in enumerate(rolls):
        rest = Vector2(rect.centerx + (index - (len(rolls) - 1) / 2) * size * 1.17, rect.centery)
        canvas.blit(shadow(round(size * 1.1), size // 4), center=rest + Vector2(0, size * 0.5))
        if progress >= 1 or canvas.still:
            canvas.blit(die(pips if progress >= 1 else 0, size), center=rest)
            continue
        left = 1 - ease_out(progress, 2)
        height = sum(arc(part(progress, start, end)) * high for start, end, high in _BOUNCES)
        showing = (pips - 1 + round(left * _FACES_SHOWN) * (index + 1)) % 6 + 1
        angle = left * (540 if index % 2 else -450)
        canvas.sprite(die(showing, size), rest - Vector2(0, height * size), angle)

"""What Rat Race's pictures share: a square frame, and a street in front of the skyline."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import pygame
from pygame import Rect, Surface

from art.canvas import Canvas
from art.sprite_cache import cached_sprite


@contextmanager
def framed(canvas: Canvas, rect: Rect) -> Iterator[Rect]:
    """What is drawn meanwhile stays inside the frame."""
    side = min(rect.width, rect.height - canvas.px(10), canvas.px(700))
    frame = Rect(0, 0, side, side).move_to(center=rect.center)
    canvas.panel(frame, canvas.theme.card, lifted=True)
    scene = frame.inflate(-canvas.px(28), -canvas.px(28))
    with canvas.within(scene):
        yield scene


def draw_street(canvas: Canvas, scene: Rect, blocks: str, lit: str, road: str) -> Rect:
    """Returns the road."""
    ground = scene.move_to(height=scene.height // 5).move_to(bottom=scene.bottom)
    canvas.blit(_skyline((scene.width, scene.height * 2 // 5), blocks, lit), bottomleft=ground.topleft)
    canvas.box(road, ground)
    return ground


@cached_sprite
def _skyline(size: tuple[int, int], colour: str, lit: str) -> Surface:
    surface, luck, x = Surface(size, pygame.SRCALPHA), Random(3), 0
    pane = max(2, size[0] // 70)
    while x < size[0]:
        width, height = pane * luck.choice((7, 9, 11)), round(size[1] * luck.uniform(0.35, 1))
        surface.fill(colour, (x, size[1] - height, width, height))
        for top in range(size[1] - height + pane, size[1] - pane, 3 * pane):
            for left in range(x + pane, x + width - pane, 2 * pane):
                if luck.random() < 0.45:
                    surface.fill(lit, (left, top, pane, pane * 3 // 2))
        x += width + pane // 2
    return surface

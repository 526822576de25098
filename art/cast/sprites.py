"""A character as sprites."""

import math

import pygame
from pygame import Rect, Surface

from art.canvas import Canvas
from art.cast.costume import Costume, Pose
from art.painter import Point
from art.palettes import NIGHT
from art.shapes import draw_shape, smooth
from art.sprite_cache import cached_sprite


@cached_sprite
def portrait(costume: Costume, size: int, pose: Pose = Pose.IDLE) -> Surface:
    def paint(large: Surface) -> None:
        half = large.width / 2
        pygame.draw.circle(large, NIGHT, (half, half), half)
        pygame.draw.circle(large, "#d69a6a", (half, half), half * 0.9)
        for side in (0.65, 1.35):
            pygame.draw.circle(large, NIGHT, (half * side, half), half * 0.12)

    return smooth((size, size), paint)


@cached_sprite
def character_sprite(costume: Costume, pose: Pose, height: int, facing: int = 1) -> Surface:
    def paint(large: Surface) -> None:
        body = Rect(large.width * 0.15, large.height * 0.45, large.width * 0.7, large.height * 0.55)
        pygame.draw.rect(large, costume.colour, body, border_radius=large.width // 5)
        draw_shape(large, costume.piece, NIGHT, body.center, body.width / 5)

    sprite, head = smooth((height * 6 // 10, height), paint), portrait(costume, height // 2, pose)
    sprite.blit(head, head.get_rect(midtop=(sprite.width // 2, 0)))
    return sprite


def draw_character(
    canvas: Canvas, costume: Costume, pose: Pose, age: float, height: int, feet: Point, facing: int = 1
) -> Rect:
    lift = 0 if canvas.still else abs(math.sin(age * 4)) * height * 0.03
    return canvas.blit(character_sprite(costume, pose, height, facing), midbottom=(feet[0], feet[1] - lift))

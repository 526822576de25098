"""A player's face, wherever there is no room for the whole of them."""

import pygame
from pygame import Surface

from art import shapes
from art.cast import Costume, Pose, portrait
from art.palettes import CREAM, NIGHT, mix
from art.sprite_cache import cached_sprite


@cached_sprite
def medallion(costume: Costume, size: int, pose: Pose = Pose.IDLE) -> Surface:
    """The head on a disc of the seat's colour, with its shape in the corner."""

    def paint(large: Surface) -> None:
        radius = large.width / 2
        rings = ((NIGHT, 1), (CREAM, 0.96), (costume.colour, 0.9), (mix(costume.colour, CREAM, 0.45), 0.7))
        for colour, share in rings:
            pygame.draw.circle(large, colour, (radius, radius), radius * share)

    sprite, head = shapes.smooth((size, size), paint), portrait(costume, max(1, size * 94 // 100), pose)
    sprite.blit(head, head.get_rect(center=(size * 0.49, size * 0.48)))
    badge = shapes.badge(costume.piece, max(1, size * 42 // 100))
    sprite.blit(badge, badge.get_rect(bottomright=(size, size)))
    return sprite

"""Podium blocks and rosettes, each drawn once and kept."""

import pygame
from pygame import Rect, Surface, Vector2

from art.palettes import CREAM, GOLD, NIGHT, mix
from art.shapes import smooth, spokes
from art.sprite_cache import cached_sprite

# Gold, silver, bronze, and every other place.
METALS = ("#f7bd35", "#c4cfe3", "#d4854a", "#6f86d0")


@cached_sprite
def block(width: int, height: int, lid: int, metal: str) -> Surface:
    """Seen from a little above, so that `lid` pixels of its top show."""

    def paint(large: Surface) -> None:
        whole, top = large.get_rect(), lid * large.height // height
        body = Rect(0, top, whole.width - top, whole.height - top).move_to(centerx=whole.centerx)
        for y in range(body.top, body.bottom):
            large.fill(mix(metal, "#3a2140", 0.08 + 0.42 * y / whole.height), (body.left, y, body.width, 1))
        large.fill(mix(metal, CREAM, 0.4), body.move_to(width=top // 4))
        large.fill(mix(metal, NIGHT, 0.55), body.move_to(width=top // 4).move_to(right=body.right))
        large.fill(mix(metal, NIGHT, 0.55), (body.left, top * 1.6, body.width, top // 4))
        pygame.draw.polygon(
            large, mix(metal, CREAM, 0.6), ((top, 0), (whole.width - top, 0), (whole.width, top), (0, top))
        )
        large.fill(metal, (0, top, whole.width, top * 0.6))
        large.fill(CREAM, (0, top, whole.width, max(1, top // 10)))
        large.fill(mix(metal, NIGHT, 0.2), (0, whole.bottom - top * 0.5, whole.width, top))

    return smooth((width, height), paint, 2)


@cached_sprite
def rosette(size: int, colour: str) -> Surface:
    """Its face is a circle `size` across, and its ribbons hang a third of that below."""

    def paint(large: Surface) -> None:
        radius = large.width / 2
        middle = Vector2(radius, radius)
        ribbon = ((-0.26, 0), (0.26, 0), (0.26, 1.62), (0, 1.42), (-0.26, 1.62))
        for lean in (-20, 20):
            corners = [middle + Vector2(corner).rotate(lean) * radius for corner in ribbon]
            pygame.draw.polygon(large, colour, corners)
            pygame.draw.polygon(large, NIGHT, corners, max(1, round(radius * 0.025)))
        for shade, outer, inner, turn in (
            (NIGHT, 1.0, 0.9, 0),
            (GOLD, 0.97, 0.87, 0),
            (mix(colour, NIGHT, 0.3), 0.85, 0.77, 0),
            (colour, 0.85, 0.72, 7.5),
        ):
            pygame.draw.polygon(large, shade, spokes(middle, [radius * outer, radius * inner] * 24, turn))
        for shade, share in ((NIGHT, 0.68), (GOLD, 0.66), (CREAM, 0.61)):
            pygame.draw.circle(large, shade, middle, radius * share)

    return smooth((size, size * 4 // 3), paint, 2)

"""Plots, their houses, and clouds: each is drawn once at a size and kept."""

import pygame
from pygame import FRect, Surface, Vector2

from art import shapes
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite

# Each plot's ground, and what lives at the front of it.
_PLOTS = {
    "beach": ("#f7df9f", "🦀"),
    "peak": ("#f2f7ff", "🐐"),
    "jungle": ("#2f9158", "🐒"),
    "desert": ("#e9a860", "🦎"),
    "marsh": ("#6f9a78", "🪷"),
    "meadow": ("#c2e56e", "🐇"),
}


@cached_sprite
def plot(id: str, icon: str, width: int) -> Surface:
    """A slab of its own landscape, with room for a house at the front right."""
    ground, neighbour = _PLOTS.get(id, _PLOTS["meadow"])

    def paint(large: Surface) -> None:
        k = large.width / 100
        for fill, top, inset in (
            ("#5d4030", 39, 0),
            ("#8a6142", 35, 0),
            (mix(ground, NIGHT, 0.2), 31.5, 0),
            (ground, 30, 0),
            (mix(ground, CREAM, 0.25), 34, 14),
        ):
            pygame.draw.ellipse(
                large, fill, FRect(inset * 1.6 * k, top * k, (100 - 2 * inset) * k, (35 - inset * 0.7) * k)
            )

    slab = shapes.smooth((width, round(width * 0.75)), paint, 2)
    view = picture(icon, round(width * 0.42))
    slab.blit(view, view.get_rect(center=(width * 0.22, width * 0.29)))
    pet = picture(neighbour, round(width * 0.2))
    slab.blit(pet, pet.get_rect(center=(width * 0.3, width * 0.53)))
    return slab


@cached_sprite
def house(icon: str, size: int) -> Surface:
    """Anything is a home once it has a front door. It fits a square, and stands on its bottom edge."""
    drawn = picture(icon, min(size * 3, max(size * 3 // 2, 512)))
    drawn = drawn.subsurface(drawn.get_bounding_rect())

    def paint(large: Surface) -> None:
        k = large.width / 100
        body = pygame.transform.smoothscale(drawn, drawn.get_rect().fit(0, 0, 100 * k, 96 * k).size)
        large.blit(body, body.get_rect(midbottom=(50 * k, 96 * k)))
        for fill, area in ((NIGHT, (39, 68, 22, 29)), ("#d1564b", (41, 70, 18, 26))):
            door = FRect([length * k for length in area])
            arch = round(door.width / 2)
            pygame.draw.rect(large, fill, door, border_top_left_radius=arch, border_top_right_radius=arch)
        for fill, x, y, radius in ((NIGHT, 50, 78, 4.6), ("#ffe9a0", 50, 78, 3.3), (GOLD, 55.5, 87, 1.5)):
            pygame.draw.circle(large, fill, Vector2(x, y) * k, radius * k)
        pygame.draw.rect(large, NIGHT, FRect(34 * k, 94 * k, 32 * k, 6 * k), 0, round(3 * k))
        pygame.draw.rect(large, CREAM, FRect(35.5 * k, 95.4 * k, 29 * k, 3.2 * k), 0, round(2 * k))

    return shapes.smooth((size, size), paint, 2)


def house_spot(slab: pygame.Rect) -> Vector2:
    """Where the foot of a house goes, on a plot drawn in this rect."""
    return Vector2(slab.left + slab.width * 0.62, slab.top + slab.width * 0.54)


@cached_sprite
def cloud(width: int) -> Surface:
    def paint(large: Surface) -> None:
        k = large.width / 100
        # Smoothing would otherwise give the edge a grey fringe.
        large.fill((255, 255, 255, 0))
        for x, y, radius in ((14, 30, 12), (34, 22, 18), (58, 20, 20), (82, 29, 13)):
            pygame.draw.circle(large, "#ffffff", Vector2(x, y) * k, radius * k)
        pygame.draw.rect(large, "#ffffff", FRect(14 * k, 26 * k, 68 * k, 16 * k))

    return shapes.smooth((width, round(width * 0.43)), paint, 2)

"""Cars with their pegs, plots with their houses, and clouds: each is drawn once at a size and kept."""

import pygame
from pygame import FRect, Surface, Vector2

from art import shapes
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite
from game.life.visible import LifeLooks

CHILD = "👶"

# Each plot's ground, and what lives at the front of it.
_PLOTS = {
    "beach": ("#f7df9f", "🦀"),
    "peak": ("#f2f7ff", "🐐"),
    "jungle": ("#2f9158", "🐒"),
    "desert": ("#e9a860", "🦎"),
    "marsh": ("#6f9a78", "🪷"),
    "meadow": ("#c2e56e", "🐇"),
}


def car_of(piece: int, looks: LifeLooks, width: int, facing: int = 1) -> Surface:
    return car(piece, tuple(looks.pegs), min(4, looks.seated), width, facing)


@cached_sprite
def car(piece: int, adults: tuple[str, ...], children: int, width: int, facing: int) -> Surface:
    """An open car in the player's colour, with their shape on the door. It is drawn on a grid 100 wide."""
    colour, unit = PIECE_COLOURS[piece], width / 100
    riders = [*adults, *[CHILD] * children]
    gap = min(22, 53 / max(1, len(riders) - 1))
    front = 58 if len(riders) < 3 else 66

    def paint(large: Surface) -> None:
        k = large.width / 100

        def box(fill: str | pygame.Color, area: tuple[float, ...], radius: float, grow: float = 0) -> None:
            rect = FRect([length * k for length in area]).inflate(2 * grow * k, 2 * grow * k)
            pygame.draw.rect(large, fill, rect, 0, round((radius + grow) * k))

        for number, rider in reversed(list(enumerate(riders))):
            head = Vector2(front - number * gap, 15 if number < len(adults) else 20)
            size = 33 if number < len(adults) else 27
            box(NIGHT, (head.x - 6, head.y + 6, 12, 22), 5, 1.2)
            box(CREAM, (head.x - 6, head.y + 6, 12, 22), 5)
            # A light head behind the face, so that dark hair shows against the road.
            for fill, share in ((NIGHT, 0.38), (CREAM, 0.345)):
                pygame.draw.circle(large, fill, (head - Vector2(0, 1.5)) * k, size * share * k)
            face = picture(rider, round(size * k))
            large.blit(face, face.get_rect(center=head * k))
        screen = [Vector2(point) * k for point in ((76, 19), (80, 19), (87, 35), (79, 35))]
        pygame.draw.polygon(large, "#cdefff", screen)
        pygame.draw.polygon(large, NIGHT, screen, round(1.5 * k))
        body = (4, 33, 92, 25)
        box(CREAM, body, 11, 3.4)
        box(NIGHT, body, 11, 2)
        box(mix(colour, NIGHT, 0.25), body, 11)
        box(colour, (4, 33, 92, 19), 9.5)
        box(mix(colour, "#ffffff", 0.5), (13, 35.5, 20, 2.6), 1.3)
        box(GOLD, (89, 39, 6, 6), 3)
        for x in (24, 76):
            for fill, radius in ((CREAM, 11.6), (NIGHT, 10.4), (CREAM, 5), (NIGHT, 1.8)):
                pygame.draw.circle(large, fill, Vector2(x, 58) * k, radius * k)
        pygame.draw.circle(large, CREAM, Vector2(50, 45.5) * k, 11 * k)
        shapes.draw_shape(large, piece, NIGHT, Vector2(50, 45.5) * k, 7.6 * k)

    return pygame.transform.flip(shapes.smooth((width, round(70 * unit)), paint, 2), facing < 0, False)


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

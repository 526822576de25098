"""Smooth little shapes that are drawn once and kept: discs, players' badges and arrows."""

import math
from collections.abc import Callable

import pygame
from pygame import Rect, Surface, Vector2

from art import resolution
from art.painter import Point as Point
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, PIECE_SHAPES
from art.sprite_cache import cached_sprite

# Smoothing a sprite this big costs frames, and on a screen this tall its steps are too small to see.
_BIG = 256 * 256
_SHARP = 1944


def spot(rect: Rect, across: float, down: float) -> Vector2:
    """A point in a rectangle, by shares of its width and height."""
    return Vector2(rect.left + rect.width * across, rect.top + rect.height * down)


def patch(rect: Rect, left: float, top: float, width: float, height: float) -> Rect:
    return Rect(spot(rect, left, top), (round(rect.width * width), round(rect.height * height)))


def smooth(size: tuple[int, int], paint: Callable[[Surface], object], factor: int = 3) -> Surface:
    """Paints on a larger clear surface and scales it down, as pygame's own edges are jagged.

    `paint` must take its measures from that surface, which for a big sprite is less than `factor` larger.
    """
    width, height = max(1, size[0]), max(1, size[1])
    if width * height > _BIG:
        factor = 1 if resolution.window.height >= _SHARP else min(factor, 2)
    large = Surface((width * factor, height * factor), pygame.SRCALPHA)
    paint(large)
    return large if factor == 1 else pygame.transform.smoothscale(large, (width, height))


def spokes(centre: Point, radii: list[float], turn: float = 0.0) -> list[Vector2]:
    """Corners spread evenly round a centre, the first at the top."""
    step = 360 / len(radii)
    return [Vector2(0, -radius).rotate(turn + step * n) + centre for n, radius in enumerate(radii)]


def draw_shape(surface: Surface, piece: int, colour: str, centre: Point, radius: float) -> None:
    """The shape that tells a player's piece apart without its colour."""
    middle = Vector2(centre)
    match PIECE_SHAPES[piece]:
        case "circle":
            pygame.draw.circle(surface, colour, middle, radius * 0.8)
        case "triangle":
            pygame.draw.polygon(
                surface, colour, spokes(middle + Vector2(0, radius * 0.08), [radius * 1.08] * 3)
            )
        case "square":
            pygame.draw.polygon(surface, colour, spokes(middle, [radius * 1.02] * 4, 45))
        case "star":
            pygame.draw.polygon(surface, colour, spokes(middle, [radius * 1.15, radius * 0.5] * 5))
        case "diamond":
            pygame.draw.polygon(surface, colour, spokes(middle, [radius * 1.15, radius * 0.75] * 2))
        case _:
            for size in ((2, 0.68), (0.68, 2)):
                pygame.draw.rect(
                    surface, colour, pygame.FRect((0, 0), Vector2(size) * radius).move_to(center=middle)
                )


@cached_sprite
def disc(size: int, fill: str, rim: str = "") -> Surface:
    def paint(large: Surface) -> None:
        radius = large.width / 2
        pygame.draw.circle(large, rim or fill, (radius, radius), radius)
        pygame.draw.circle(large, fill, (radius, radius), radius * 0.92)

    return smooth((size, size), paint, 2)


@cached_sprite
def seal(size: int, colour: str) -> Surface:
    """A light disc in a scalloped rim."""

    def paint(large: Surface) -> None:
        middle, radius = Vector2(large.width / 2), large.width / 2
        for fill, share in ((NIGHT, 0.16), (colour, 0.13)):
            for scallop in spokes(middle, [radius * 0.83] * 20):
                pygame.draw.circle(large, fill, scallop, radius * share)
        for fill, share in ((colour, 0.85), (NIGHT, 0.78), (CREAM, 0.75)):
            pygame.draw.circle(large, fill, middle, radius * share)

    return smooth((size, size), paint, 2)


@cached_sprite
def badge(piece: int, size: int) -> Surface:
    """A player's colour and shape. Its double rim shows on any ground."""

    def paint(large: Surface) -> None:
        radius = large.width / 2
        for colour, share in ((NIGHT, 1), (CREAM, 0.94), (PIECE_COLOURS[piece], 0.84)):
            pygame.draw.circle(large, colour, (radius, radius), radius * share)
        draw_shape(large, piece, NIGHT, (radius, radius), radius * 0.48)

    return smooth((size, size), paint)


@cached_sprite
def pin(piece: int, size: int) -> Surface:
    """A badge in a golden drop, which points down at the piece whose turn it is."""

    def paint(large: Surface) -> None:
        middle = Vector2(large.width / 2)
        for colour, share in ((NIGHT, 1), (GOLD, 0.88)):
            radius = middle.x * share
            pygame.draw.circle(large, colour, middle, radius)
            tail = (Vector2(-0.75, 0.66), Vector2(0.75, 0.66), Vector2(0, 1.55))
            pygame.draw.polygon(large, colour, [middle + corner * radius for corner in tail])

    sprite, face = smooth((size, size * 13 // 10), paint), badge(piece, size * 3 // 4)
    sprite.blit(face, face.get_rect(center=(size // 2, size // 2)))
    return sprite


@cached_sprite
def arrow(size: int, colour: str, turn: int, rim: str = "") -> Surface:
    """A triangle that points up, turned clockwise by so many degrees."""

    def paint(large: Surface) -> None:
        radius = large.width / 2
        pygame.draw.polygon(large, rim or colour, spokes((radius, radius), [radius] * 3, turn))
        pygame.draw.polygon(large, colour, spokes((radius, radius), [radius * 0.7] * 3, turn))

    return smooth((size, size), paint)


@cached_sprite
def pad_symbol(name: str, size: int, colour: str) -> Surface:
    """The cross, circle, square, triangle or arrow that is printed on some pads."""

    def paint(large: Surface) -> None:
        middle, radius, width = large.get_rect().center, large.width * 0.44, large.width // 8
        corners = spokes(middle, [radius] * 4, 45)
        if name == "circle":
            pygame.draw.circle(large, colour, middle, radius, width)
        elif name == "cross":
            for start in (0, 1):
                pygame.draw.line(
                    large, colour, corners[start], corners[start + 2], round(width * math.sqrt(2))
                )
        elif name in (arrows := ("up", "right", "down", "left")):
            # Long and narrow, as an even triangle points three ways.
            turn = 90 * arrows.index(name)
            tips = (Vector2(tip).rotate(turn) * radius + middle for tip in ((0, -1), (0.7, 0.7), (-0.7, 0.7)))
            pygame.draw.polygon(large, colour, list(tips))
        else:
            outline = corners if name == "square" else spokes(middle, [radius] * 3)
            pygame.draw.polygon(large, colour, outline, width)

    return smooth((size, size), paint)


@cached_sprite
def shadow(width: int, height: int) -> Surface:
    return smooth(
        (width, height), lambda large: pygame.draw.ellipse(large, (0, 0, 0, 70), large.get_rect()), 2
    )

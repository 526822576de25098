"""The things that move on the campus, each drawn once and kept: rockets, fans and piles of coins."""

import math

import pygame
from pygame import FRect, Surface, Vector2

from art.cast import Costume, Pose, portrait
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.shapes import draw_shape, smooth
from art.sprite_cache import cached_sprite
from scenes.boards.startup.neon import INK
from scenes.stage.standing import token

MOST_COINS = 60
_SKINS = ("#ffdbb4", "#8d5a3b", "#e3ac7a", "#5f3b26", "#f3c79b")
_HAIR = ("#2b1b12", "#e8c15a", "#b5482a", "#d9d9e8", "#4a2f1d", "#2b1b12", "#ff7ac8")


@cached_sprite
def rocket(costume: Costume, logo: str, height: int, stuck: bool = False, pose: Pose = Pose.IDLE) -> Surface:
    """A company's piece, in its colour and shape, with its founder's head out of the porthole."""
    colour = costume.colour

    def paint(large: Surface) -> None:
        unit = large.height / 140

        def outlined(fill: str | pygame.Color, corners: list[tuple[float, float]]) -> None:
            points = [Vector2(50 + x, y) * unit for x, y in corners]
            for rim, width in ((CREAM, 5.5), (NIGHT, 3.2)):
                for turn in range(0, 360, 30):
                    pygame.draw.polygon(
                        large, rim, [p + Vector2(width * unit, 0).rotate(turn) for p in points]
                    )
            pygame.draw.polygon(large, fill, points)

        def hull(top: int, bottom: int) -> list[tuple[float, float]]:
            edge = [(38 * math.sin((y - 7) / 44) ** 0.75, float(y)) for y in range(top, bottom + 1, 3)]
            return edge + [(-x, y) for x, y in reversed(edge)]

        for side in (-1, 1):
            outlined(
                mix(colour, NIGHT, 0.25),
                [(side * x, y) for x, y in ((24, 84), (43, 104), (43, 133), (18, 116))],
            )
        outlined(colour, hull(7, 121))
        for fill, band in (
            (NIGHT, hull(7, 28)),
            (CREAM, hull(7, 25)),
            (mix(colour, NIGHT, 0.35), hull(109, 121)),
        ):
            pygame.draw.polygon(large, fill, [Vector2(50 + x, y) * unit for x, y in band])
        porthole, door = Vector2(50, 62) * unit, Vector2(50, 110) * unit
        for fill, radius in ((NIGHT, 34), (CREAM, 31.5), ("#bfe6ff", 28)):
            pygame.draw.circle(large, fill, porthole, radius * unit)
        pygame.draw.circle(large, CREAM, door, 14 * unit)
        draw_shape(large, costume.piece, NIGHT, door, 10 * unit)

    sprite, unit = smooth((round(height / 1.4), height), paint, 2), height / 140
    layers = [(portrait(costume, max(1, round(70 * unit)), pose), (50, 60))]
    layers += [(token(logo, max(2, round(30 * unit))), (84, 116))] if logo else []
    layers += [(picture("🚧", round(64 * unit)), (32, 114))] if stuck else []
    for layer, centre in layers:
        sprite.blit(layer, layer.get_rect(center=Vector2(centre) * unit))
    return sprite


@cached_sprite
def fan(piece: int, look: int, height: int, cheering: bool) -> Surface:
    """One thousand visitors, in the company's shirt."""

    def paint(large: Surface) -> None:
        unit, skin = large.height / 60, _SKINS[look % len(_SKINS)]

        def blob(fill: str, box: tuple[float, float, float, float], radius: float) -> None:
            area = FRect(Vector2(box[:2]) * unit, Vector2(box[2:]) * unit)
            pygame.draw.rect(
                large, INK, area.inflate(4 * unit, 4 * unit), border_radius=round((radius + 2) * unit)
            )
            pygame.draw.rect(large, fill, area, border_radius=round(radius * unit))

        for left in (13.0, 22.0):
            blob("#c9d2f5", (left, 46, 5, 12), 2)
        for left in (2.5, 32.5):
            blob(skin, (left, 14 if cheering else 29, 5, 17), 2.5)
        blob(PIECE_COLOURS[piece], (8, 26, 24, 24), 8)
        draw_shape(large, piece, NIGHT, Vector2(20, 39) * unit, 5.5 * unit)
        blob(_HAIR[look % len(_HAIR)], (9, 2.5, 22, 22), 11)
        pygame.draw.ellipse(large, skin, FRect(Vector2(10.5, 9) * unit, Vector2(19, 16) * unit))
        for eye in (16, 24):
            pygame.draw.circle(large, INK, Vector2(eye, 16) * unit, 1.7 * unit)
        pygame.draw.ellipse(
            large, INK, FRect(Vector2(17.5, 19.5) * unit, Vector2(5, 4 if cheering else 1.6) * unit)
        )

    return smooth((height * 2 // 3, height), paint, 2)


@cached_sprite
def coin(width: int) -> Surface:
    """Seen from the side, to be stacked a fifth of its width apart."""

    def paint(large: Surface) -> None:
        top = FRect(0, 0, large.width, large.width * 0.42)
        rim = large.width * 0.05
        for drop in range(round(large.width * 0.2), -1, -1):
            pygame.draw.ellipse(large, "#5c3a00", top.move(0, drop))
        for drop in range(round(large.width * 0.2), -1, -1):
            pygame.draw.ellipse(large, "#e09a1a", top.inflate(-2 * rim, -2 * rim).move(0, drop))
        pygame.draw.ellipse(large, GOLD, top.inflate(-2 * rim, -2 * rim))
        pygame.draw.ellipse(large, "#fff3b8", top.inflate(-7 * rim, -4.5 * rim), round(rim))

    return smooth((width, round(width * 0.63)), paint, 2)


@cached_sprite
def pile(coins: int, width: int) -> Surface:
    """Stacks that rise together, the middle ones fastest."""
    heap, one = Surface((width, width), pygame.SRCALPHA), coin(width // 4)
    feet = ((0.5, 0.88), (0.26, 0.9), (0.74, 0.9), (0.14, 0.97), (0.86, 0.97), (0.38, 1.0), (0.62, 1.0))
    order = (0, 5, 0, 6, 1, 2, 0, 1, 2, 5, 6, 3, 4, 0)
    dealt = [order[number % len(order)] for number in range(min(coins, MOST_COINS))]
    for stack, foot in enumerate(feet):
        for level in range(dealt.count(stack)):
            at = Vector2(foot) * width + Vector2((level * 7 + stack) % 3 - 1, -level * one.width / 5)
            heap.blit(one, one.get_rect(midbottom=at))
    return heap


def coins_in(dollars: float) -> int:
    return min(MOST_COINS, math.ceil(dollars / 10_000))

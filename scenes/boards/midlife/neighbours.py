"""The pieces: people in sensible jumpers, whose hair greys and whose faces show their stress."""

import pygame
from pygame import FRect, Surface, Vector2

from art.palettes import CREAM, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.scenery import Colour
from art.shapes import Point, draw_shape, smooth
from art.sprite_cache import cached_sprite
from game.midlife.visible import (
    MidlifeLooks,
)

_HAIR = ("#4a2c1a", "#20202c", "#b5501f", "#7a4a22", "#2d2019", "#a8791f")
_GREYING = (0.0, 0.4, 0.9)
# Each piece's hair, as puffs: across, down and radius.
_STYLES = (
    ((-22, 30, 12), (-8, 21, 14), (10, 20, 14), (23, 30, 11)),
    ((-27, 46, 13), (-24, 28, 14), (0, 20, 16), (24, 28, 14), (27, 46, 13)),
    ((0, 13, 11), (-18, 29, 14), (0, 25, 14), (18, 29, 14)),
    ((-25, 36, 9), (-14, 24, 12), (4, 17, 14), (21, 18, 10), (25, 36, 9)),
    ((-29, 62, 11), (-28, 44, 12), (-16, 26, 15), (16, 26, 15), (28, 44, 12), (29, 62, 11)),
    ((-26, 35, 10), (-20, 22, 10), (-7, 16, 10), (7, 16, 10), (20, 22, 10), (26, 35, 10)),
)
_WIDE, _TALL = 120, 178
# Room above the hair, for when it is on fire.
_HEADROOM = 14


def neighbour(piece: int, looks: MidlifeLooks, height: int, mood: str = "") -> Surface:
    face = mood or looks.mood
    return _drawn(piece, looks.decade, face, looks.career, looks.declared, looks.hypnotised, height)


@cached_sprite
def _drawn(
    piece: int, decade: int, face: str, career: str, declared: bool, hypnotised: bool, height: int
) -> Surface:
    def paint(large: Surface) -> None:
        k = large.height / _TALL

        def at(x: float, y: float) -> Vector2:
            return Vector2(_WIDE / 2 + x, y + _HEADROOM) * k

        def stick(emoji: str, x: float, y: float, size: float) -> None:
            drawn = picture(emoji, round(size * k))
            large.blit(drawn, drawn.get_rect(center=at(x, y)))

        jumper, hair = PIECE_COLOURS[piece], mix(_HAIR[piece], "#eceff5", _GREYING[decade])
        # The waist keeps pace with the years.
        waist = 52 + 6 * decade
        parts: list[tuple[Colour, Point, Point, int]] = [
            *(("#39456e", (x, 140), (17, 34), 4) for x in (-11, 11)),
            *(("#6b4226", (x, 153), (23, 10), 5) for x in (-13, 13)),
            *((mix(jumper, NIGHT, 0.2), (side * (waist / 2 + 5), 106), (15, 44), 7) for side in (-1, 1)),
            (jumper, (0, 105), (waist, 58), 18),
        ]
        # A light rim and a dark one, so that the piece shows on any ground.
        for rim, more in ((CREAM, 5.5), (NIGHT, 3), (None, 0)):
            for colour, middle, size, radius in parts:
                box = FRect((0, 0), Vector2(size) * k).inflate(2 * more * k, 2 * more * k)
                box.center = at(*middle)
                pygame.draw.rect(large, rim or colour, box, border_radius=round((radius + more) * k))
            for x, y, radius in _STYLES[piece]:
                pygame.draw.circle(large, rim or hair, at(x, y + 4), (radius + more) * k)
        pygame.draw.circle(large, CREAM, at(0, 109), 19 * k)
        draw_shape(large, piece, NIGHT, at(0, 109), 13 * k)
        for x, y, flame in ((-24, 18, 50), (24, 18, 50), (0, 12, 64)) if declared else ():
            stick("🔥", x, y, flame)
        stick(face, 0, 56, 88)
        if career:
            pygame.draw.circle(large, NIGHT, at(40, 134), 19 * k)
            pygame.draw.circle(large, CREAM, at(40, 134), 16.5 * k)
            stick(career, 40, 134, 31)
        if hypnotised:
            pygame.draw.circle(large, CREAM, at(-41, 19), 17 * k)
            stick("🌀", -41, 19, 38)

    return smooth((round(height * _WIDE / _TALL), height), paint, 2)

"""The pieces: a player wears a rat's tail until they drive off in a sports car. Also the rat, and towers."""

import pygame
from pygame import Surface, Vector2

from art.cast import Costume, Pose, portrait
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.scenery import Colour, curve
from art.shapes import Point, draw_shape, smooth
from art.sprite_cache import cached_sprite
from scenes.stage.standing import Accessory, Standing, token

_FURS = ("#b8b4c2", "#c9a582", "#f1ece6", "#9aa0b4", "#d8b98c", "#e2d6d0")
_PINK = "#f7a3b4"
MOST_FLOORS = 7


class _Pen:
    """Draws outlined shapes in a sprite's own units."""

    def __init__(self, surface: Surface, width: float) -> None:
        self.surface = surface
        self.scale = surface.width / width

    def blob(self, colour: Colour, centre: Point, size: Point, outline: float = 3) -> None:
        box = pygame.FRect((0, 0), Vector2(size) * self.scale).move_to(center=Vector2(centre) * self.scale)
        if outline:
            pygame.draw.ellipse(self.surface, NIGHT, box.inflate([2 * outline * self.scale] * 2))
        pygame.draw.ellipse(self.surface, colour, box)

    def box(self, colour: Colour, corner: Point, size: Point, radius: float, outline: float = 3) -> None:
        box = pygame.FRect(Vector2(corner) * self.scale, Vector2(size) * self.scale)
        if outline:
            edge = box.inflate([2 * outline * self.scale] * 2)
            pygame.draw.rect(self.surface, NIGHT, edge, 0, round((radius + outline) * self.scale))
        pygame.draw.rect(self.surface, colour, box, 0, round(radius * self.scale))

    def line(self, colour: Colour, points: list[Point], width: float) -> None:
        for point in curve(points, 24):
            pygame.draw.circle(self.surface, colour, point * self.scale, width * self.scale / 2)

    def shape(self, piece: int, centre: Point, radius: float) -> None:
        self.blob(CREAM, centre, (radius * 3, radius * 3), 0)
        draw_shape(self.surface, piece, NIGHT, Vector2(centre) * self.scale, radius * self.scale)


def _head(pen: _Pen, at: Vector2, fur: str) -> None:
    for ear in ((-19, -20), (9, -25)):
        pen.blob(fur, at + ear, (27, 29))
        pen.blob(_PINK, at + ear, (16, 18), 0)
    parts = ((at, (48, 42)), (at + Vector2(19, 7), (42, 24)))
    for outline in (3, 0):
        for centre, size in parts:
            pen.blob(fur, centre, size, outline)
    pen.blob(_PINK, at + Vector2(39, 4), (10, 9), 2)
    mouth = ((6, 10), (14, 14), (25, 13))
    pen.line(NIGHT, [at + corner for corner in mouth], 2)
    for tip in (4, 13):
        pen.line(NIGHT, [at + Vector2(-6, 8), at + Vector2(-28, tip)], 1.4)
    for eye in (1, 16):
        pen.blob("#ffffff", at + Vector2(eye, -5), (10, 13), 1.3)
        pen.blob(NIGHT, at + Vector2(eye + 1.5, -4), (5.5, 7.5), 0)


def _tail(pen: _Pen, points: list[Point]) -> None:
    pen.line(NIGHT, points, 9)
    pen.line(_PINK, points, 4.5)


def _on_foot(pen: _Pen, piece: int, stride: int) -> None:
    _tail(pen, [(42, 112), (20, 112), (9, 96), (16, 80), (9, 68)])
    for way in (-1, 1):
        pen.blob(_PINK, (62 + way * (13 + 7 * stride), 129 - 6 * stride * (way > 0)), (24, 10))
    pen.blob(PIECE_COLOURS[piece], (60, 96), (58, 62))
    pen.shape(piece, (61, 100), 11.5)
    _head(pen, Vector2(62, 47), _FURS[piece])


@cached_sprite
def rat(piece: int, scale: float, stride: int = 0) -> Surface:
    """The one on the cover."""
    size = (round(120 * scale), round(138 * scale))
    return smooth(size, lambda large: _on_foot(_Pen(large, 120), piece, stride), 2 if scale > 1.5 else 3)


@cached_sprite
def _worn_tail(height: int, facing: int) -> Surface:
    points: list[Point] = [(62, 56), (36, 58), (13, 46), (20, 26), (16, 11), (7, 8)]
    sprite = smooth((height * 42 // 100,) * 2, lambda large: _tail(_Pen(large, 66), points))
    return pygame.transform.flip(sprite, facing < 0, False)


def racer(costume: Costume, height: int, facing: int = 1, holds: str = "") -> Standing:
    tail = Accessory(_worn_tail(height, facing), -0.27, 0.32, is_behind=True)
    held = (Accessory(token(holds, height * 27 // 100), 0.28, 0.12),) if holds else ()
    return Standing(costume, height, (tail, *held), facing)


@cached_sprite
def sports_car(costume: Costume, scale: float, facing: int = 1, pose: Pose = Pose.IDLE) -> Surface:
    colour, size = costume.colour, (round(174 * scale), round(140 * scale))

    def paint(large: Surface) -> None:
        pen = _Pen(large, 174)
        pen.box("#cdeeff", (120, 58), (9, 30), 4)
        pen.box(mix(colour, NIGHT, 0.3), (16, 66), (8, 20), 2)
        pen.box(GOLD, (4, 62), (32, 7), 3)
        pen.box(colour, (8, 80), (158, 40), 18)
        pen.box(mix(colour, CREAM, 0.45), (22, 84), (128, 6), 3, 0)
        pen.blob(GOLD, (159, 96), (10, 13), 2)
        pen.shape(costume.piece, (86, 102), 11)
        for x in (42, 131):
            pen.blob("#2b3350", (x, 120), (30, 30))
            pen.blob(GOLD, (x, 120), (14, 14), 0)

    sprite, head = Surface(size, pygame.SRCALPHA), portrait(costume, round(88 * scale), pose)
    sprite.blit(head, head.get_rect(center=(76 * scale, 44 * scale)))
    sprite.blit(smooth(size, paint, 2))
    return pygame.transform.flip(sprite, facing < 0, False)


@cached_sprite
def tower(piece: int, floors: int, scale: float) -> Surface:
    """A kiosk at first, and a floor taller for each asset."""
    height, colour = 104 + 25 * floors, PIECE_COLOURS[piece]

    def paint(large: Surface) -> None:
        pen = _Pen(large, 104)
        pen.box(colour, (8, 42), (88, height - 46), 4)
        pen.box(mix(colour, NIGHT, 0.25), (84, 42), (12, height - 46), 2, 0)
        pen.box(CREAM, (4, 38), (96, 8), 3)
        for floor in range(floors):
            for x in (16, 39, 62):
                pen.box("#fff3b8", (x, 56 + 25 * floor), (15, 14), 2, 1.5)
        pen.box(CREAM, (22, height - 48), (50, 44), 6, 2)
        pen.blob(CREAM, (52, 21), (34, 34))
        pen.shape(piece, (52, 21), 11)

    return smooth((round(104 * scale), round(height * scale)), paint, 2)

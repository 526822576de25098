"""A marker at the edge of the board for each rival whose piece is out of sight."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.palettes import CREAM, NIGHT, PIECE_COLOURS
from art.sprite_cache import cached_sprite

# At 1080p: the face, and the whole marker with its point.
FACE, _SIDE = 64, 112
_DIRECTIONS = 16


class Rival(NamedTuple):
    piece: int
    face: Surface
    # Where the piece is, in pixels of the screen.
    at: Vector2
    # How far ahead or behind, such as "+12". It may be empty.
    lead: str


def draw_edge_markers(
    canvas: Canvas, room: Rect, rivals: Sequence[Rival], avoid: Sequence[Rect]
) -> list[Rect]:
    """Each slides along its edge to keep clear of `avoid` and what is taken. Returns where they are."""
    side, placed = canvas.px(_SIDE), []
    rail = room.inflate(-side * 3 // 4, -side * 3 // 4)
    for rival in rivals if rail.height > 0 else ():
        tag = canvas.font("bold").height + canvas.px(8) if rival.lead else 0
        body = Rect(0, 0, side * 3 // 4, side * 3 // 4 + tag)
        places = (
            body.move_to(midtop=(x, y - body.width // 2)) for x, y in _along_edge(rail, rival.at, side // 4)
        )
        barred = [*avoid, *canvas.taken]
        clear = (each for each in places if each.collidelist(barred) < 0)
        if (place := next(clear, None)) is None:
            continue
        centre = Vector2(place.centerx, place.top + place.width // 2)
        turn = round(Vector2(1, 0).angle_to(rival.at - centre) / 360 * _DIRECTIONS) % _DIRECTIONS
        canvas.blit(_drop(rival.piece, side, turn), center=centre)
        canvas.blit(rival.face, center=centre)
        if rival.lead:
            half = canvas.font("bold").width(rival.lead) // 2 + canvas.px(15)
            x = min(max(centre.x, canvas.safe.left + half), canvas.safe.right - half)
            canvas.tag(rival.lead, midtop=(x, place.top + place.width))
        canvas.taken.append(place)
        placed.append(place)
    return placed


def _along_edge(rail: Rect, towards: Vector2, step: int) -> list[tuple[int, int]]:
    """Places on the side that faces a point, the nearest to it first, and then on the side next to that."""
    return _in_order(tuple(rail), (towards.x // step * step, towards.y // step * step), step)


@lru_cache(16)
def _in_order(area: tuple[int, ...], point: tuple[float, float], step: int) -> list[tuple[int, int]]:
    rail, towards = Rect(area), Vector2(point) + Vector2(step / 2)
    x = rail.left if towards.x < rail.centerx else rail.right
    y = rail.top if towards.y < rail.centery else rail.bottom
    upright = zip(repeat(x), range(rail.top, rail.bottom + 1, step))
    level = zip(range(rail.left, rail.right + 1, step), repeat(y))
    return sorted([*upright, *level], key=towards.distance_squared_to)


@cached_sprite
def _drop(piece: int, side: int, turn: int) -> Surface:
    def paint(large: Surface) -> None:
        middle, way = Vector2(large.size) / 2, Vector2(large.width / 2, 0).rotate(turn * 360 / _DIRECTIONS)
        for colour, tip, radius in (
            (NIGHT, 1, 0.72),
            (CREAM, 0.93, 0.67),
            (PIECE_COLOURS[piece], 0.85, 0.62),
        ):
            pygame.draw.circle(large, colour, middle, way.length() * radius)
            shoulders = [middle + way.rotate(angle) * radius for angle in (-44, 44)]
            pygame.draw.polygon(large, colour, [middle + way * tip, *shoulders])

    return shapes.smooth((side, side), paint)

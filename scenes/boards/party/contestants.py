"""The contestants of a party round, and the desks that they stand behind."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.fonts import font
from art.motion import arc
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite
from art.wheel import RED
from game.records.log import Entrant
from scenes.stage.stages import Stage, StageState, draw_seal

_CARD_BACK = "#3450a8"
# The height of a contestant with their desk, and with a card too, as multiples of the desk's width.
_SEATED, _WITH_CARD = 1.6, 2.3


@dataclass(frozen=True)
class Pose:
    face: str = "🙂"
    is_lit: bool = True
    cheers: bool = False
    # The card that they hold up: a number or an emoji. None is no card.
    card: int | str | None = None
    # From 0, face down, to 1, face up.
    turned: float = 1.0
    is_crossed_out: bool = False


class LineUpStage(Stage):
    """Everyone at their desks, under the picture of the event. Whoever it is about jumps for joy."""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        players = self.context.players
        side = min(rect.width, rect.height - canvas.px(12))
        area = Rect(0, 0, side, side).move_to(center=rect.center)
        stride = side // max(4, len(players))
        draw_seal(canvas, area.move_to(height=side - stride * 8 // 5), state.icon)
        floor = area.move_to(height=stride * 8 // 5).move_to(bottom=area.bottom)
        poses = [
            Pose("🤩", cheers=True) if seat == state.seat else Pose(is_lit=state.seat is None)
            for seat in range(len(players))
        ]
        draw_contestants(canvas, floor, players, poses)


def draw_contestants(
    canvas: Canvas, floor: Rect, players: Sequence[Entrant], poses: Sequence[Pose], with_cards: bool = False
) -> None:
    """In a row. `with_cards` leaves room for cards above them."""
    stride = min(
        floor.width // max(4, len(players)), int(floor.height / (_WITH_CARD if with_cards else _SEATED))
    )
    for seat, (player, pose) in enumerate(zip(players, poses, strict=True)):
        x = floor.centerx + (seat - (len(players) - 1) / 2) * stride
        front = desk(player.piece, stride * 19 // 20, pose.is_lit)
        top = floor.bottom - front.height
        hop = arc((canvas.time * 1.6 + seat * 0.3) % 1) * stride * (0.12 if pose.cheers else 0.03)
        person = contestant(player.piece, pose.face, stride * 7 // 10)
        head = canvas.blit(person, midbottom=(x, top + stride * 0.16 - hop))
        canvas.blit(front, midtop=(x, top))
        if pose.card is not None:
            _draw_card(canvas, Vector2(x, head.top - stride * 0.34), stride * 7 // 10, pose)


def _draw_card(canvas: Canvas, centre: Vector2, size: int, pose: Pose) -> None:
    turned = float(pose.turned >= 1) if canvas.still else pose.turned
    sprite = card(pose.card if turned > 0.5 else None, size, pose.is_crossed_out, canvas.style.typeface)
    canvas.sprite(sprite, centre, scale=(max(0.05, abs(math.cos(math.pi * turned))), 1))


@cached_sprite
def card(face: int | str | None, size: int, is_crossed_out: bool, typeface: str) -> Surface:
    """With no face it is the back, whose tick shows that its holder is ready."""

    def paint(large: Surface) -> None:
        k = large.width / 100
        for fill, inset in ((NIGHT, 0), (CREAM, 4), (_CARD_BACK if face is None else CREAM, 9)):
            area = FRect(large.get_rect()).inflate(-2 * inset * k, -2 * inset * k)
            pygame.draw.rect(large, fill, area, 0, round((18 - inset) * k))
        if face is None:
            tick = ((22, 52), (32, 42), (43, 53), (69, 27), (79, 37), (43, 73))
            pygame.draw.polygon(large, CREAM, [Vector2(corner) * k for corner in tick])
        elif is_crossed_out:
            for start, end in (((14, 14), (86, 86)), ((86, 14), (14, 86))):
                pygame.draw.aaline(
                    large, mix(RED, CREAM, 0.35), Vector2(start) * k, Vector2(end) * k, round(11 * k)
                )

    sprite = shapes.smooth((size, size), paint, 2)
    if face is not None:
        numerals = font(typeface, max(8, size * 3 // 5), True)
        drawn = picture(face, size * 9 // 10) if isinstance(face, str) else numerals.render(str(face), NIGHT)
        sprite.blit(drawn, drawn.get_rect(center=sprite.get_rect().center))
    return sprite


@cached_sprite
def contestant(piece: int, face: str, width: int) -> Surface:
    """In a jumper of their colour and shape. It is drawn on a grid 100 wide and 150 tall."""

    def paint(large: Surface) -> None:
        k = large.width / 100
        for fill, grow in ((CREAM, 6), (NIGHT, 3), (PIECE_COLOURS[piece], 0)):
            body = FRect(14 * k, 70 * k, 72 * k, 73 * k).inflate(2 * grow * k, 2 * grow * k)
            pygame.draw.rect(large, fill, body, 0, round(8 * k), round(36 * k), round(36 * k))
        pygame.draw.circle(large, CREAM, Vector2(50, 110) * k, 21 * k)
        shapes.draw_shape(large, piece, NIGHT, Vector2(50, 110) * k, 14 * k)
        pygame.draw.circle(large, CREAM, Vector2(50, 43) * k, 38 * k)

    sprite, head = shapes.smooth((width, width * 3 // 2), paint, 2), picture(face, round(width * 1.04))
    sprite.blit(head, head.get_rect(center=(width / 2, width * 0.43)))
    return sprite


@cached_sprite
def desk(piece: int, width: int, lit: bool) -> Surface:
    """It is drawn on a grid 100 wide and 60 tall."""

    def paint(large: Surface) -> None:
        k, colour = large.width / 100, PIECE_COLOURS[piece]
        for fill, area in (
            (NIGHT, (6, 4, 88, 60)),
            (colour if lit else mix(colour, NIGHT, 0.45), (9, 4, 82, 60)),
            (NIGHT, (0, 0, 100, 14)),
            (GOLD if lit else "#8d7bb8", (2, 2, 96, 10)),
        ):
            pygame.draw.rect(large, fill, FRect([length * k for length in area]), 0, round(4 * k))

    sprite, badge = shapes.smooth((width, width * 3 // 5), paint, 2), shapes.badge(piece, width * 2 // 5)
    sprite.blit(badge, badge.get_rect(center=(width / 2, width * 0.37)))
    return sprite

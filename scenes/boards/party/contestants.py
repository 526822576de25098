"""The contestants of a party round, and the desks that they stand behind."""

import math
from collections.abc import Sequence

import pygame
from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose, costume_of, draw_character
from art.fonts import font
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite
from art.wheel import RED
from game.records.log import Entrant
from scenes.stage.stages import Stage, StageState, draw_seal

_CARD_BACK = "#3450a8"
# The height of a contestant with their desk, and with a card too, as multiples of the desk's width.
_SEATED, _WITH_CARD = 1.6, 2.3


class Bearing(Struct, frozen=True):
    pose: Pose = Pose.IDLE
    is_lit: bool = True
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
        bearings = [
            Bearing(Pose.CHEER) if seat == state.seat else Bearing(is_lit=state.seat is None)
            for seat in range(len(players))
        ]
        draw_contestants(canvas, floor, players, bearings)


def draw_contestants(
    canvas: Canvas,
    floor: Rect,
    players: Sequence[Entrant],
    bearings: Sequence[Bearing],
    with_cards: bool = False,
) -> None:
    """In a row. `with_cards` leaves room for cards above them."""
    stride = min(
        floor.width // max(4, len(players)), int(floor.height / (_WITH_CARD if with_cards else _SEATED))
    )
    for seat, (player, bearing) in enumerate(zip(players, bearings, strict=True)):
        x = floor.centerx + (seat - (len(players) - 1) / 2) * stride
        front = desk(player.piece, stride * 19 // 20, bearing.is_lit)
        top = floor.bottom - front.height
        # The desk hides the legs, or the wheels.
        feet, tall = (x, top + stride * 0.24), stride * 11 // 10
        draw_character(canvas, costume_of(player), bearing.pose, canvas.time + seat * 0.7, tall, feet)
        canvas.blit(front, midtop=(x, top))
        if bearing.card is not None:
            _draw_card(canvas, Vector2(x, top - stride * 1.26), stride * 7 // 10, bearing)


def _draw_card(canvas: Canvas, centre: Vector2, size: int, bearing: Bearing) -> None:
    turned = float(bearing.turned >= 1) if canvas.still else bearing.turned
    sprite = card(bearing.card if turned > 0.5 else None, size, bearing.is_crossed_out, canvas.style.typeface)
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

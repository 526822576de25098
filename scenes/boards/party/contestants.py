"""The contestants of a party round, and the desks that they stand behind."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.motion import arc
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite
from game.records.log import Entrant
from scenes.stage.stages import Stage, StageState, draw_seal


class LineUpStage(Stage):
    """Everyone at their desks, under the picture of the event. Whoever it is about jumps for joy."""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        players = self.context.players
        side = min(rect.width, rect.height - canvas.px(12))
        area = Rect(0, 0, side, side).move_to(center=rect.center)
        stride = side // max(4, len(players))
        draw_seal(canvas, area.move_to(height=side - stride * 8 // 5), state.icon)
        floor = area.move_to(height=stride * 8 // 5).move_to(bottom=area.bottom)
        draw_contestants(canvas, floor, players, [] if state.seat is None else [state.seat], is_won=True)


def draw_contestants(
    canvas: Canvas, floor: Rect, players: Sequence[Entrant], up: Sequence[int | None], is_won: bool
) -> None:
    """In a row. The desks of those who are `up` are lit, or every desk if nobody is."""
    stride = min(floor.width // max(4, len(players)), floor.height * 5 // 8)
    for seat, player in enumerate(players):
        x, cheers = floor.centerx + (seat - (len(players) - 1) / 2) * stride, is_won and seat in up
        front = desk(player.piece, stride * 19 // 20, seat in up or not up)
        top = floor.bottom - front.height
        hop = arc((canvas.time * 1.6 + seat * 0.3) % 1) * stride * (0.12 if cheers else 0.03)
        person = contestant(player.piece, "🤩" if cheers else "🙂", stride * 7 // 10)
        canvas.blit(person, midbottom=(x, top + stride * 0.16 - hop))
        canvas.blit(front, midtop=(x, top))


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

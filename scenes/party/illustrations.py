"""The illustrations of a cup: the race for points between its games, and the trophy at its end."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.confetti import SECONDS, draw_confetti, draw_rays
from art.motion import ease_in_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.sprite_cache import cached_sprite
from game import catalog
from game.party.cup import Cup

RACE_SECONDS = 1.6
_VELVET = "#3a1458"


def _backdrop(canvas: Canvas, rect: Rect) -> Rect:
    """A square with a rim of lamps."""
    side = min(rect.size)
    frame = Rect(0, 0, side, side).move_to(center=rect.center)
    inside = frame.inflate(-side // 14, -side // 14)
    canvas.box("#b8402f", frame, side // 24)
    canvas.box(_VELVET, inside)
    draw_rays(canvas, inside, mix(_VELVET, GOLD, 0.12))
    rim = frame.inflate(-side // 28, -side // 28)
    corners = [Vector2(corner) for corner in (rim.topleft, rim.topright, rim.bottomright, rim.bottomleft)]
    for lamp in range(48):
        at = corners[lamp // 12].lerp(corners[(lamp // 12 + 1) % 4], lamp % 12 / 12)
        canvas.blit(shapes.disc(side // 46, CREAM if (lamp + int(canvas.time)) % 3 else GOLD), center=at)
    return inside


def draw_race(canvas: Canvas, rect: Rect, cup: Cup, age: float) -> None:
    """A column for each seat, which grows by its new points, over the programme."""
    view = _backdrop(canvas, rect)
    grown = 1.0 if canvas.still else ease_in_out(part(age, 0.3, RACE_SECONDS))
    most, floor = max(1, *(member.points for member in cup.members)), view.top + view.height * 0.8
    width = min(view.width // 6, view.width * 2 // (3 * len(cup.members)))
    for seat, (member, rank) in enumerate(zip(cup.members, cup.ranks(), strict=True)):
        piece, before = member.player.piece or 0, member.points - member.gained
        x = view.left + view.width * (seat + 0.7) / (len(cup.members) + 0.4)
        for total, colour in (
            (before + member.gained * grown, mix(PIECE_COLOURS[piece], CREAM, 0.55)),
            (before, PIECE_COLOURS[piece]),
        ):
            height = view.height * (0.02 + 0.48 * total / most)
            column = Rect(0, 0, width, height).move_to(midbottom=(x, floor))
            canvas.box(colour, column)
            canvas.outline(NIGHT, column, canvas.px(3))
        top = floor - view.height * (0.03 + 0.48 * (before + member.gained * grown) / most)
        badge = canvas.badge(piece, width, midbottom=(x, top))
        if rank == 1 and grown == 1:
            canvas.picture("👑", width * 4 // 5, midbottom=(x, badge.top + width / 5))
    _draw_programme(canvas, Rect(view.left, floor, view.width, view.bottom - floor), cup)


def _draw_programme(canvas: Canvas, strip: Rect, cup: Cup) -> None:
    canvas.box(NIGHT, strip)
    apart = strip.width / (len(cup.programme) + 1)
    size, y = round(min(strip.height * 0.58, apart * 0.86)), strip.centery + strip.height * 0.08
    canvas.line(GOLD, (strip.left + apart / 2, y), (strip.right - apart / 2, y), canvas.px(5))
    for place, icon in enumerate((*(catalog.edition(game).words.icon for game in cup.programme), "🏆")):
        stop = canvas.icon(icon, size, center=(strip.left + apart * (place + 0.5), y))
        if place < cup.played:
            canvas.picture("✅", size * 3 // 5, center=stop.bottomright - Vector2(size / 6))
        elif place == cup.played:
            canvas.pointer(
                size // 2, center=(stop.centerx, stop.top - size * (0.14 + 0.05 * math.sin(canvas.time * 4)))
            )


@cached_sprite
def _trophy(size: int) -> Surface:
    def paint(large: Surface) -> None:
        unit, shade = large.width / 100, "#d9981f"

        def box(colour: str, *edges: float, radius: float = 2) -> None:
            pygame.draw.rect(
                large, colour, [edge * unit for edge in edges], border_radius=round(radius * unit)
            )

        def bowl(colour: str, left: float, right: float) -> None:
            swell = [
                (math.cos(step / 20 * math.pi / 2) ** 0.7, 10 + 52 * math.sin(step / 20 * math.pi / 2) ** 1.6)
                for step in range(20)
            ]
            edge = [(50 + left * wide, y) for wide, y in swell] + [
                (50 + right * wide, y) for wide, y in reversed(swell)
            ]
            pygame.draw.polygon(large, colour, [Vector2(point) * unit for point in edge])

        for x in (19, 81):
            pygame.draw.circle(large, shade, Vector2(x, 30) * unit, 16 * unit, round(5 * unit))
        box(shade, 45, 56, 10, 22)
        box(GOLD, 39, 64, 22, 5)
        box(GOLD, 33, 75, 34, 7)
        box("#6b3a1e", 24, 81, 52, 18)
        box(GOLD, 36, 86, 28, 8, radius=1)
        bowl(shade, -31, 31)
        bowl(GOLD, -31, 22)
        bowl("#fff3b8", -26, -20)
        box("#fff3b8", 15, 5, 70, 6, radius=3)

    return shapes.smooth((size, size), paint, 2)


def draw_trophy(canvas: Canvas, rect: Rect, cup: Cup, age: float) -> None:
    """It rises with the winners' badges on it, while everyone else cheers beside it."""
    view = _backdrop(canvas, rect)
    risen, size = 1.0 if canvas.still else overshoot(age / 0.9), view.width * 4 // 5
    with canvas.within(view):
        trophy = canvas.blit(
            _trophy(size), midbottom=(view.centerx, view.bottom - view.height * 0.05 + (1 - risen) * size)
        )
        pieces = [
            (rank == 1, member.player.piece or 0)
            for member, rank in zip(cup.members, cup.ranks(), strict=True)
        ]
        winners = [piece for has_won, piece in pieces if has_won]
        badge = size // max(3, 2 * len(winners))
        for place, piece in enumerate(winners):
            x = trophy.centerx + (place - (len(winners) - 1) / 2) * badge
            canvas.badge(piece, badge, center=(x, trophy.top + size * 0.32))
        for place, piece in enumerate(piece for has_won, piece in pieces if not has_won):
            x = view.centerx + (1 if place % 2 else -1) * view.width * (0.28 + place // 2 * 0.075)
            hop = abs(math.sin(canvas.time * 3 + place)) * view.height * 0.04
            canvas.badge(
                piece,
                view.width // 9,
                midbottom=(x, view.bottom - view.height * (0.04 + place // 2 * 0.09) - hop),
            )
        draw_confetti(canvas, (view.centerx, view.centery), (age - 0.5) % (SECONDS + 0.6))

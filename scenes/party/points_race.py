"""The picture beside a cup's standings: the race for points."""

import math

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import costume_of
from art.confetti import draw_rays
from art.motion import ease_in_out, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.portraits import medallion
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
        badge = canvas.blit(medallion(costume_of(member.player), width), midbottom=(x, top))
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

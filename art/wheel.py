"""A prize wheel with any slices. It ticks past its pointer and slows onto a result already drawn."""

import math
import random
from collections.abc import Callable
from functools import lru_cache

import pygame
from msgspec import Struct
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.fonts import font
from art.motion import ease_out, overshoot, part
from art.painter import Painter
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite

# An emoji, or what makes a sprite of a given size.
Hub = str | Callable[[int], Surface]

RED, BLACK = "#a3161b", "#15151c"

# As shares of the radius.
_FACE, _HUB = 0.9, 0.27
_LARGEST = 640
_BULBS = 20
# In slices: how far back a wheel is wound, and how far short of a peg it hangs.
_PULL, _ON_THE_PEG = 2.0, 0.03
# The part of a teetering spin for which it hangs there.
HANGS_AT, _TIPS_AT = 0.66, 0.86


class Slice(Struct, frozen=True):
    fill: str
    # A numeral or two.
    label: str = ""
    ink: str = "#ffffff"
    # Nearer the hub: "red" for a diamond, "black" for a ring, an emoji, or a player's piece.
    mark: str | int = ""


def red_or_black(number: int, colour: str) -> Slice:
    return Slice(RED if colour == "red" else BLACK, str(number), mark=colour)


class Wheel:
    """Positions are in slices: at 2.0 the middle of the third slice is under the pointer."""

    def __init__(self) -> None:
        self._from = self._to = 0.0
        self._slices = 1
        # How far from its result it hangs on a peg; 0 if it does not.
        self._hang = 0.0

    def spin_to(
        self, index: int, slices: int, turns: int = 2, wound: float = 0.0, teeters: bool = False
    ) -> None:
        """A wheel that was `wound` up goes round more often. One that `teeters` may tip over or fall back."""
        rest, self._slices = self._to % slices, slices
        self._from = rest + wound * _PULL
        self._to = rest - (rest - index) % slices - (turns + round(2 * wound)) * slices
        self._hang = teeter_side(rest, index) + _ON_THE_PEG if teeters else 0.0

    def position(self, progress: float) -> float:
        if not self._hang:
            return self._from + (self._to - self._from) * ease_out(progress, 2.6)
        peg = self._to + self._hang
        if progress < HANGS_AT:
            return self._from + (peg - self._from) * ease_out(progress / HANGS_AT, 2.3)
        rocking = math.sin(2 * math.pi * part(progress, HANGS_AT, _TIPS_AT)) ** 2 * 0.07
        return peg + rocking - self._hang * overshoot(part(progress, _TIPS_AT, 1))

    def hangs(self, progress: float) -> bool:
        return bool(self._hang) and HANGS_AT <= progress < _TIPS_AT

    def ticked(self, before: float, progress: float) -> bool:
        """Whether a peg passed the pointer between these two moments."""
        return round(self.position(before)) != round(self.position(progress))

    def draw(
        self,
        canvas: Canvas,
        rect: Rect,
        slices: tuple[Slice, ...],
        progress: float = 1.0,
        hub: Hub = "",
        lit: int | None = None,
        wound: float = 0.0,
    ) -> Rect:
        """Fills the largest square in `rect`, and returns it. `lit` is a slice to pick out while at rest."""
        side = min(rect.width, rect.height, canvas.px(_LARGEST))
        square = Rect(0, 0, side, side).move_to(center=rect.center)
        size = round(side * 0.94)
        centre = Vector2(square.centerx, square.bottom - size // 2)
        turning = (progress < 1 or wound > 0) and not canvas.still
        position = self.position(progress) + wound * _PULL
        if not turning:
            position = round(self._to if progress >= 1 else self._from)
        if turning:
            _paint(canvas, centre, size, slices, position, None, canvas.style.typeface)
        else:
            canvas.blit(
                _at_rest(size, slices, position % len(slices), lit, canvas.style.typeface), center=centre
            )
        _draw_gauge(canvas, centre, size, wound)
        if callable(hub):
            canvas.blit(hub(round(size * _HUB)), center=centre)
        elif hub:
            canvas.picture(hub, round(size * _HUB * 0.86), center=centre)
        # A passing peg drags the pointer along, and lets it snap back.
        drag = max(0.0, 0.55 - (position + 0.5) % 1) if turning else 0.0
        tilt = round(drag * 9) * (-4 if wound else 7)
        canvas.blit(_pointer(round(side * 0.18), tilt), center=(centre.x, square.top + side * 0.042))
        return square


def teeter_side(rest: float, index: int) -> float:
    """The edge of its slice at which a spin hangs: 0.5 before it, -0.5 beyond. Both are as likely."""
    return random.Random(round(rest) * 100 + index).choice((0.5, -0.5))


def _draw_gauge(canvas: Canvas, centre: Vector2, size: int, wound: float) -> None:
    """The bulbs of the rim light up as it is wound."""
    bulb = shapes.disc(round(size * 0.062), "#ff5a3c", NIGHT)
    for at in shapes.spokes(centre, [size * 0.468] * _BULBS, 9)[: round(wound * _BULBS)]:
        canvas.blit(bulb, center=at)


def _towards(index: float, count: int, position: float) -> Vector2:
    return Vector2(0, -1).rotate((index - position) * 360 / count)


def _paint(
    painter: Painter,
    centre: Vector2,
    size: int,
    slices: tuple[Slice, ...],
    position: float,
    lit: int | None,
    typeface: str,
) -> None:
    _paint_slices(painter, centre, size / 2, slices, position, lit)
    painter.blit(_rim(size), center=centre)
    _paint_marks(painter, centre, size / 2, slices, position, typeface)


# A wheel seldom stops twice at the same place, so these would only crowd the sprite cache.
@lru_cache(2)
def _at_rest(
    size: int, slices: tuple[Slice, ...], position: float, lit: int | None, typeface: str
) -> Surface:
    wheel = Surface((size, size), pygame.SRCALPHA)
    _paint(Painter(wheel), Vector2(wheel.get_rect().center), size, slices, position, lit, typeface)
    return wheel


def _paint_slices(
    painter: Painter,
    centre: Vector2,
    radius: float,
    slices: tuple[Slice, ...],
    position: float,
    lit: int | None,
) -> None:
    """Plain polygons: the rim and the spokes cover their jagged edges."""
    count, reach = len(slices), radius * (_FACE + 0.03)
    pieces = math.ceil(30 / count)
    for index, each in enumerate(slices):
        edge = (_towards(index - 0.5 + piece / pieces, count, position) for piece in range(pieces + 1))
        fill = each.fill if lit in (None, index) else mix(each.fill, "#56607e", 0.3)
        painter.polygon(fill, [centre, *(centre + way * reach for way in edge)])
    for index in range(count):
        beside = lit is not None and lit in (index, (index + 1) % count)
        way = _towards(index + 0.5, count, position)
        side, tip = way.rotate(90) * radius * (0.022 if beside else 0.006), centre + way * reach
        corners = (centre + side, tip + side, tip - side, centre - side)
        painter.polygon(GOLD if beside else CREAM, corners, smooth=True)


def _paint_marks(
    painter: Painter,
    centre: Vector2,
    radius: float,
    slices: tuple[Slice, ...],
    position: float,
    typeface: str,
) -> None:
    """Numerals and marks stay upright, which is both easier to read and far cheaper than turning them."""
    count = len(slices)
    crowding = min(1.0, 11 / count)
    numerals = font(typeface, max(8, round(radius * 0.27 * crowding)), True)
    peg = shapes.disc(max(3, round(radius * 0.07)), GOLD, NIGHT)
    for index, each in enumerate(slices):
        way = _towards(index, count, position) * radius
        painter.blit(peg, center=centre + _towards(index + 0.5, count, position) * radius * 0.86)
        drawn = [(numerals.render(each.label, each.ink), 0.72)] if each.label else []
        if each.mark != "":
            size = round(radius * (0.21 if each.label else 0.32) * crowding)
            drawn.append((mark(each.mark, size), 0.46 if each.label else 0.66))
        for sprite, share in drawn:
            painter.blit(sprite, center=centre + way * share)


@cached_sprite
def mark(kind: str | int, size: int) -> Surface:
    if isinstance(kind, int):
        return shapes.badge(kind, size)
    if kind not in ("red", "black"):
        plate = shapes.disc(size, CREAM).copy()
        drawn = picture(kind, round(size * 0.9))
        plate.blit(drawn, drawn.get_rect(center=plate.get_rect().center))
        return plate

    def paint(large: Surface) -> None:
        middle, radius = large.get_rect().center, large.width / 2
        if kind == "red":
            pygame.draw.polygon(large, "white", shapes.spokes(middle, [radius * 0.86, radius * 0.6] * 2))
        else:
            pygame.draw.circle(large, "white", middle, radius * 0.66, round(radius * 0.2))

    return shapes.smooth((size, size), paint)


@cached_sprite
def _rim(size: int) -> Surface:
    def paint(large: Surface) -> None:
        radius = large.width / 2
        centre = Vector2(radius, radius)
        rings = ((NIGHT, 1), ("#c98d1e", 0.988), (GOLD, 0.972), (NIGHT, _FACE + 0.012), ((0, 0, 0, 0), _FACE))
        for colour, share in rings:
            pygame.draw.circle(large, colour, centre, radius * share)
        for bulb in shapes.spokes(centre, [radius * 0.944] * _BULBS, 9):
            pygame.draw.circle(large, "#c98d1e", bulb, radius * 0.026)
            pygame.draw.circle(large, "#ffffff", bulb, radius * 0.018)
        for colour, share in ((NIGHT, _HUB + 0.035), (GOLD, _HUB + 0.022), (CREAM, _HUB - 0.005)):
            pygame.draw.circle(large, colour, centre, radius * share)

    return shapes.smooth((size, size), paint, 2)


@cached_sprite
def _pointer(size: int, tilt: int) -> Surface:
    def paint(large: Surface) -> None:
        pivot, unit = Vector2(large.get_rect().center), large.width
        for colour, grow in ((NIGHT, 1.0), (CREAM, 0.76)):
            corners = (Vector2(-0.21, 0.09), Vector2(0.21, 0.09), Vector2(0, 0.5))
            pygame.draw.polygon(large, colour, [pivot + at.rotate(-tilt) * unit * grow for at in corners])
            pygame.draw.circle(large, colour, pivot, unit * 0.23 * grow)
        pygame.draw.circle(large, RED, pivot, unit * 0.08)

    return shapes.smooth((size, size), paint)

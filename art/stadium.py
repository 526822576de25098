"""The stadium in which a cup is given: a night sky, full stands, searchlights, fireworks and the trophy."""

import math
from random import Random

from pygame import Color, Rect, Surface, Vector2

from art.canvas import Canvas
from art.motion import ease_out
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.sketch import Sketch
from art.sprite_cache import cached_sprite

FIREWORK_SECONDS = 1.7
_ZENITH, _HORIZON, _TURF = "#0a1038", "#6a3391", "#1f7a4d"
_SKINS = ("#ffdbb4", "#8d5a3b", "#e3ac7a", "#5f3b26", "#f3c79b")
_BRIGHTS = ("#ff7aa8", "#6cc7ff", GOLD, "#96fec9", "#ccadfc")
# One bay of the stands, in its own units.
_BAY = (360, 250)
_SKY_BANDS = 24


def draw_sky(canvas: Canvas, horizon: int) -> None:
    rect, band = canvas.rect, horizon // _SKY_BANDS + 1
    for number in range(_SKY_BANDS):
        canvas.box(mix(_ZENITH, _HORIZON, (number / _SKY_BANDS) ** 1.5), (0, number * band, rect.width, band))
    for number in range(40):
        at = (number * 0.618 % 1 * rect.width, number**2 * 0.377 % 1 * horizon * 0.6)
        canvas.box("#b9c4ff", Rect(at, (canvas.px(3 + number % 3),) * 2))


def draw_searchlight(canvas: Canvas, source: Vector2, target: Vector2) -> None:
    """It passes through `target`, and on to the top of the screen."""
    end = source + (target - source) * source.y / max(1.0, source.y - target.y)
    for spread, light in ((130, 0.1), (60, 0.2)):
        side = Vector2(canvas.px(spread), 0)
        canvas.polygon(
            mix("#33297a", CREAM, light), (source - side / 9, source + side / 9, end + side, end - side)
        )


def draw_stands(canvas: Canvas, floor: int, height: int, cheering: bool) -> None:
    """With the pitch below them. The crowd's arms go up bay by bay, as a wave."""
    rect, width = canvas.rect, round(_BAY[0] * height / _BAY[1])
    for number, left in enumerate(range(rect.centerx % width - width, rect.width, width)):
        is_up = cheering and (canvas.still or (canvas.time * 1.2 - number / 3) % 1 < 0.6)
        canvas.blit(_bay(height, number % 2, is_up), bottomleft=(left, floor))
    stripe = max(1, height // 6)
    for number, top in enumerate(range(floor, rect.bottom, stripe)):
        canvas.box(mix(_TURF, NIGHT, 0.14 * (number % 2)), (0, top, rect.width, stripe))


def draw_firework(canvas: Canvas, centre: Vector2, radius: float, colour: str, age: float) -> None:
    """Its sparks spread, droop and dwindle. It has no flash."""
    if not 0 < (share := age / FIREWORK_SECONDS) < 1:
        return
    head, tail = ease_out(share) * radius, ease_out(share**1.7) * radius * 0.92
    thick, quads = canvas.px(8) * min(1.0, 2.5 * (1 - share)), list[tuple[Color, list[Vector2]]]()
    for sparks, reach, shade in ((20, 1.0, Color(colour)), (11, 0.55, mix(colour, CREAM, 0.65))):
        for number in range(sparks):
            way = Vector2(1, 0).rotate(360 * number / sparks + centre.x)
            tip = centre + way * head * reach + Vector2(0, share**2 * radius * 0.3)
            side = way.rotate(90) * thick
            quads.append(
                (shade, [centre + way * tail * reach, tip + side, tip + way * thick * 1.5, tip - side])
            )
    canvas.quads(quads)


@cached_sprite
def _bay(height: int, kind: int, arms_up: bool) -> Surface:
    pen, luck, (wide, tall) = Sketch(2.5), Random(kind), _BAY
    pen.line("#8e9ad0", f"M{wide / 2} 60V6", 3)
    pen.shape(_BRIGHTS[kind], f"M{wide / 2} 6q14 -5 26 2t24 3q-12 9 -24 8t-26 9", lined=False)
    pen.box("#1a1850", -5, 48, wide + 10, tall, lined=False)
    pen.box("#4a4a9c", -5, 44, wide + 10, 12, lined=False)
    for lamp in range(20, wide, 40):
        pen.oval("#fff3b8", lamp, 50, 3.5, lined=False)
    for row in range(4):
        # The crowd is in shadow, so that the players stand out from it.
        y, dark = 84 + row * 36, 0.66 - 0.07 * row
        for x in (20 + 36 * seat - 4 * (row % 2) + luck.uniform(-2, 2) for seat in range(10)):
            skin, shirt = (
                mix(luck.choice(each), "#1a1850", dark) for each in (_SKINS, (*PIECE_COLOURS, *_BRIGHTS))
            )
            top = y + luck.uniform(-3, 3) - 5 * arms_up
            for way in (-1, 1) if arms_up else ():
                pen.line(skin, f"M{x + way * 9} {top + 14}l{way * 4} -22", 4.5)
            pen.box(shirt, x - 12, top + 8, 24, 30, 9, lined=False)
            pen.oval(
                mix(luck.choice(("#2b1b12", "#b5482a", "#e8c15a", "#d9d9e8")), "#1a1850", dark),
                x,
                top - 2,
                9.5,
                lined=False,
            )
            pen.oval(skin, x, top + 1, 8, lined=False)
        pen.box("#26246a", -5, y + 24, wide + 10, 7, lined=False)
    for number in range(3):
        pen.box(("#a82848", "#2f4aa8", "#a82848", "#2f4aa8")[number + kind], number * 120, 216, 120, 36)
        pen.star(GOLD, number * 120 + 60, 234, 11)
    return pen.painted((0, 0, wide + 1, tall), height / tall)


@cached_sprite
def trophy(height: int) -> Surface:
    pen = Sketch(3)
    gold = pen.fade(10, 80, "#ffe680", "#f2a91c")
    for facing in (-1, 1):
        with pen.moved(0, 0, facing=facing):
            pen.line("#f2b92c", "M27 17C54 8 52 44 18 50", 5, lined=True)
            pen.shape("#d8334a", "M40 34l10 34l-7 -4l-5 7l-3 -35")
    pen.shape("#e09a1a", "M-5 58h10q0 16 12 22h-34q12 -6 12 -22")
    pen.shape(gold, "M-31 9H31C31 42 22 62 0 63C-22 62 -31 42 -31 9")
    pen.line("#fffbe0", "M-23 18Q-22 38 -14 49", 4)
    pen.box("#fff3b8", -35, 4, 70, 8, 4)
    pen.star(CREAM, 2, 34, 15, lined=True)
    pen.box("#6b3a1e", -24, 80, 48, 17, 3)
    pen.box(GOLD, -13, 85, 26, 7, 1, lined=False)
    return pen.painted((-55, 0, 110, 100), height / 100)


@cached_sprite
def balloons(height: int) -> Surface:
    """Their strings meet at the middle of its bottom edge."""
    pen = Sketch(2.5)
    bunch = ((-40, 44), (40, 44), (-20, 24), (20, 24), (0, 46))
    for x, y in bunch:
        pen.line(CREAM, f"M{x} {y}L0 100", 1.5)
    for (x, y), colour in zip(bunch, _BRIGHTS, strict=True):
        pen.oval(colour, x, y, 17, 21)
        pen.line("#ffffffb0", f"M{x - 10} {y - 4}q1 -8 7 -11", 3)
    return pen.painted((-60, 0, 120, 100), height / 100)


@cached_sprite
def pillar(width: int, height: int, colour: str) -> Surface:
    """Only as much of it is drawn as has risen from the pitch."""
    pen, tall = Sketch(1.6), 100 * height / width
    pen.box(mix(colour, NIGHT, 0.3), 6, 6, 88, tall)
    pen.box(colour, 14, 6, 66, tall, lined=False)
    pen.box(mix(colour, CREAM, 0.35), 20, 6, 9, tall, lined=False)
    for y in range(20, math.ceil(tall), 11):
        for x in (10, 90):
            pen.oval("#fff3b8", x, y, 1.8, lined=False)
    pen.box("#e09a1a", 1, 5, 98, 8, 3)
    pen.oval("#ffe9a0", 50, 6, 49, 5)
    return pen.painted((0, 0, 100, tall), width / 100)

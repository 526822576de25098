"""The babyometer's set: a garden at dusk, a rainbow for a dial, and the stork overhead."""

import math
from collections.abc import Sequence

from pygame import Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose, character_sprite
from art.motion import arc, ease_in_out, ease_out, part
from art.painter import Point
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.props.stork import BLANKETS, beak_of, bundle, flap_at, parachute, sketch_bundle, stork
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from scenes.stage.full_scene import Shot
from scenes.stage.sets.actors import draw_numeral
from scenes.stage.sets.building import WINGS, band, hills, prop, sky, tree

HORIZON = -110
# By the number of babies.
_ZONES = ("#d5d9ea", "#9fdcff", "#ffb3d9", GOLD)
_INNER, _OUTER = 196, 366
_STORK, _BABY = 340, 130
_FALL_SECONDS = 0.9


def garden(cottage: float, door: str) -> Scenery:
    on = sky("#3b3a92", "#ffb9a0", HORIZON)
    for number in range(90):
        x, y = (number * 0.618 % 1 * 2 - 1) * WINGS, -430 - number * 0.271 % 1 * 620
        on.polygon("#fff3c4", shapes.spokes((x, y), [5 + number % 4 * 3, 2.5] * 4))
    hills(on, "#b07cb8", HORIZON, 170, 520)
    hills(on, "#6c6fb0", HORIZON + 10, 100, 370)
    for x in range(-WINGS, WINGS, 44):
        top = HORIZON - 66
        on.polygon("#efe2f5", ((x, HORIZON), (x, top), (x + 14, top - 16), (x + 28, top), (x + 28, HORIZON)))
    band(on, "#efe2f5", HORIZON - 46, 12)
    for step, green in enumerate(("#4f9c6b", "#5cad70", "#69ba74")):
        band(on, green, HORIZON + step * step * 34)
    for number in range(110):
        x, y = (number * 0.618 % 1 * 2 - 1) * WINGS, HORIZON + 24 + number * 0.377 % 1 * 420
        on.polygon(BLANKETS[number % 3], shapes.spokes((x, y), [10, 6] * 5))
    for x in (-1560, -1010, 1060, 1640):
        tree(on, x, HORIZON + 16, "#3f8a70", "#ffc9e3")
    _paint_cottage(on, cottage, door)
    return on


def _paint_cottage(on: Scenery, x: float, door: str) -> None:
    with prop(on, x, HORIZON + 14, 540, 440) as pen:
        pen.box("#b9695a", 120, -410, 56, 130, 4)
        pen.box("#ffe9cf", -220, -250, 440, 250)
        pen.shape("#7a4fb5", "M-262 -232L-170 -372H170L262 -232")
        for row in range(3):
            pen.line("#9a72d0", f"M{-176 - row * 28} {-342 + row * 40}" + "q22 24 44 0" * (8 + row), 5)
        pen.shape(door, "M-46 0V-130C-46 -196 46 -196 46 -130V0")
        pen.heart(CREAM, 0, -128, 17)
        for left in (-184, 88):
            pen.box("#ffd75e", left, -190, 96, 96, 10)
            pen.line(NIGHT, f"M{left + 48} -190v96m-48 -48h96", 4)


def meter_order(babies: Sequence[int]) -> list[int]:
    """The spinner's numbers from the left of the dial, so that more babies are further round."""
    return sorted(range(1, len(babies) + 1), key=lambda number: babies[number - 1])


def _way(position: float, places: int) -> Vector2:
    return Vector2(-1, 0).rotate(6 + 168 * (position + 0.5) / places)


def _wedge(start: Vector2, end: Vector2, inner: float, outer: float) -> str:
    a, b, c, d = start * outer, end * outer, end * inner, start * inner
    return f"M{a.x} {a.y}A{outer} {outer} 0 0 1 {b.x} {b.y}L{c.x} {c.y}A{inner} {inner} 0 0 0 {d.x} {d.y}"


def paint_meter(on: Scenery, babies: Sequence[int], hub: Point) -> None:
    counts = sorted(babies)
    with prop(on, hub[0], hub[1] + 70, 920, 490) as pen, pen.moved(0, -70):
        left, right = _way(-0.5, 1), _way(0.5, 1)
        pen.shape("#2d2a70", _wedge(left, right, 1, _INNER))
        for stripe, colour in enumerate(("#7ddc8f", "#ffd75e", "#ff6f7d")):
            pen.shape(colour, _wedge(left, right, _OUTER, _OUTER + 48 - stripe * 16), lined=not stripe)
        for place, count in enumerate(counts):
            start, middle, end = (_way(place + side, len(counts)) for side in (-0.5, 0, 0.5))
            pen.shape(_ZONES[min(3, count)], _wedge(start, end, _INNER, _OUTER))
            for number in range(min(3, count)):
                at = middle * (244 + (number - (min(3, count) - 1) / 2) * 26)
                with pen.moved(at.x, at.y - 26, 0.42):
                    sketch_bundle(pen, "#ffffff", "#e8b088")
        for x in (-330, 0, 330):
            puffs = ((-78, 22, 38), (-34, 4, 48), (30, 8, 50), (82, 24, 36), (0, 30, 36))
            pen.puffs("#ffffff", *((x + across, down, radius) for across, down, radius in puffs))


@cached_sprite
def _bottle(height: int) -> Surface:
    pen = Sketch()
    pen.shape("#ffb46b", "M-22 -66Q-22 -86 -9 -92C-14 -122 14 -122 9 -92Q22 -86 22 -66")
    pen.box("#e8f6ff", -33, -56, 66, 170, 22)
    pen.box("#ffffff", -27, -16, 54, 124, 17, lined=False)
    pen.box("#ff6f9d", -37, -72, 74, 26, 8)
    pen.line("#6f9fd8", "M6 -20H26M14 4H26M6 28H26M14 52H26", 5)
    pen.oval(GOLD, 0, 86, 15)
    return pen.painted((-42, -120, 84, 240), height / 240)


def draw_meter(
    canvas: Canvas, shot: Shot, babies: Sequence[int], hub: Point, position: float, rests: bool
) -> None:
    """The numerals, and the bottle that is its needle."""
    centre, counts, scale = shot.at(*hub), sorted(babies), shot.scale
    for place, count in enumerate(counts):
        draw_numeral(canvas, count, round(64 * scale), NIGHT, centre + _way(place, len(counts)) * 324 * scale)
    way, count = _way(position, len(counts)), counts[max(0, round(position))]
    if rests:
        at = centre + way * 330 * scale
        canvas.blit(
            shapes.seal(round(176 * scale), mix(_ZONES[min(3, count)], "#ff3f7d", 0.5).hex), center=at
        )
        draw_numeral(canvas, count, round(104 * scale), NIGHT, at)
    canvas.sprite(_bottle(round(270 * scale)), centre + way * 97 * scale, way.angle_to((0, -1)))


def draw_stork(
    canvas: Canvas, shot: Shot, home: Point, swing: float, progress: float, since: float | None, empty: bool
) -> Vector2:
    """It circles `swing` away from `home` with its load, and lets go at the result. Returns that point."""
    lap = 0.0 if canvas.still else part(progress, 0, 0.88)
    at = Vector2(home) + Vector2(swing * math.sin(math.pi * lap) ** 2, math.sin(math.tau * 2 * lap) * 26)
    facing = -1 if 0.5 < lap < 1 else 1
    if since is not None and not empty:
        at += Vector2(swing * 0.7, -24) * ease_in_out(since / 1.4)
    at.y += math.sin(canvas.time * 4) * 7
    width, sorry = shot.px(_STORK), since is not None and empty
    if since is None:
        canvas.blit(bundle(shot.px(128), 2), midtop=shot.at(*at) + beak_of(width, facing) - (0, shot.px(12)))
    canvas.blit(stork(width, flap_at(canvas.time), facing, sorry), center=shot.at(*at))
    return Vector2(home) + beak_of(_STORK) + (0, 110)


def draw_delivery(
    canvas: Canvas, shot: Shot, costume: Costume, start: Point, end: Point, since: float
) -> None:
    """One baby comes down by parachute, and bounces where it lands."""
    fallen = part(since, 0, _FALL_SECONDS)
    at = Vector2(start).lerp(end, ease_in_out(fallen))
    at.x = Vector2(start).lerp(end, ease_out(fallen)).x + math.sin(fallen * 9) * 26 * (1 - fallen)
    at.y -= arc((canvas.time * 1.5 + costume.nth * 0.3) % 1) * 12 * (fallen >= 1)
    if fallen < 1:
        canvas.blit(parachute(shot.px(_BABY * 1.2), costume.nth), midbottom=shot.at(at.x, at.y - _BABY * 0.8))
    canvas.blit(character_sprite(costume, Pose.CHEER, shot.px(_BABY)), midbottom=shot.at(*at))


@cached_sprite
def _duck(width: int) -> Surface:
    pen = Sketch()
    pen.shape(GOLD, "M-56 -56Q-34 -36 -6 -46L40 -50C62 -20 44 0 0 0C-44 0 -58 -22 -56 -56")
    pen.shape("#ff7a3c", "M42 -78Q72 -80 68 -68Q58 -56 40 -60")
    pen.oval(GOLD, 20, -72, 29)
    pen.oval(NIGHT, 28, -78, 5, lined=False)
    pen.line(NIGHT, "M-26 -30Q-8 -8 14 -28", 4)
    return pen.painted((-74, -106, 148, 110), width / 148)


def draw_duck(canvas: Canvas, shot: Shot, start: Point, end: Point, since: float) -> None:
    """All that the bundle holds when there is no baby."""
    at = Vector2(start).lerp(end, part(since, 0, 0.4) ** 2) - (0, arc(part(since, 0.4, 0.75)) * 50)
    canvas.blit(_duck(shot.px(140)), midbottom=shot.at(*at))

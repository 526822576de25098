"""The hospital's set: a ward, beds, a monitor with a reel of results, and a bill that unrolls."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose, portrait
from art.painter import Point
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.props.ward import TRACE, bed, draw_trace, monitor, screen_of
from art.scenery import Scenery
from art.shapes import patch
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from art.wheel import Slice, mark
from scenes.stage.full_scene import Shot
from scenes.stage.sets.actors import draw_numeral
from scenes.stage.sets.building import WINGS, band, prop, tiled_floor

SKIRTING = -120
ALARM = "#ff8a7a"
_PAPER = 130
# Where the bill lies.
_FLOOR = -14
_STEEL = "#aebbd6"


def ward(windows: Sequence[float], dark: bool = False) -> Scenery:
    def lit(colour: str) -> str:
        return mix(colour, "#232a6b", 0.62 if dark else 0).hex

    on = Scenery(lit("#d3f0ea"))
    band(on, lit("#8fd6cd"), -300)
    for y in range(-300, SKIRTING, 60):
        band(on, lit("#b5e6df"), y, 4)
    for joint in range(-WINGS, WINGS, 60):
        on.box(lit("#b5e6df"), (joint, -300, 4, 180))
    band(on, lit("#2f9c95"), -318, 20)
    tiled_floor(on, SKIRTING, lit("#eef3fa"), lit("#c3d6ea"))
    for x in windows:
        with prop(on, x, -340, 380, 250) as pen:
            pen.box("#ffffff", -150, -226, 300, 222, 10)
            pen.box("#1d2466" if dark else "#8fd3ff", -134, -210, 268, 190, 4)
            pen.oval("#fff3c4" if dark else GOLD, 62, -158, 32, lined=False)
            if dark:
                pen.oval("#1d2466", 48, -168, 28, lined=False)
                for across, up in ((-70, 170), (-36, 70), (70, 60)):
                    pen.star("#fff3c4", across, -up, 12, 4)
            else:
                pen.puffs("#ffffff", (-80, -66, 22), (-50, -78, 30), (-20, -64, 20), lined=False)
            pen.line("#ffffff", "M0 -208V-22M-132 -116H132", 9)
            for side in (-1, 1):
                with pen.moved(0, 0, facing=side):
                    pen.shape(lit("#ffb3a1"), "M96 -238H180V-2H146Q160 -90 96 -238")
            pen.line(_STEEL, "M-182 -238H182", 8, lined=True)
    for x in (-1000, 1000):
        with prop(on, x, SKIRTING + 40, 220, 320) as pen:
            for turn in (-38, 38, -14, 16):
                with pen.moved(0, -80, turn=turn):
                    pen.shape(lit("#3fae6b"), f"M0 0Q-52 -110 0 {-230 + abs(turn) * 2}Q52 -110 0 0")
            pen.shape(lit("#e07a4f"), "M-52 -92H52L38 0H-38")
    return on


def paint_drip(on: Scenery, x: float) -> None:
    with prop(on, x, -50, 150, 470) as pen:
        pen.line(_STEEL, "M30 0V-440Q30 -462 0 -462T-30 -440M-10 0H66", 8, lined=True)
        pen.line("#ffffff", "M-30 -330C-34 -240 -70 -260 -66 -180", 5, lined=True)
        pen.box("#ffffff", -64, -436, 68, 108, 20)
        pen.box("#ff9ec4", -57, -396, 54, 61, 14, lined=False)


def draw_bed(
    canvas: Canvas, shot: Shot, costume: Costume, pose: Pose | None, feet: Point, width: float
) -> None:
    """With no `pose` it is empty."""
    back, blanket = bed(shot.px(width), costume.colour)
    frame = canvas.blit(back, midbottom=shot.at(*feet))
    if pose is not None:
        shiver = math.sin(canvas.time * 24) * 0.005 * (pose is Pose.SHOCK)
        chin = shapes.spot(frame, 0.5 + shiver, 0.53 + math.sin(canvas.time * 2.4 + costume.piece) * 0.008)
        canvas.blit(portrait(costume, shot.px(width * 0.44), pose), midbottom=chin)
    canvas.blit(blanket, midbottom=frame.midbottom)
    canvas.badge(costume.piece, shot.px(max(44, width * 0.13)), center=shapes.spot(frame, 0.5, 0.79))


@cached_sprite
def _capsule(fill: str, height: int) -> Surface:
    pen = Sketch()
    pen.box(CREAM, -46, -72, 92, 144, 42, lined=False)
    pen.box(fill, -41, -67, 82, 134, 38, lined=False)
    return pen.painted((-48, -74, 96, 148), height / 148)


def draw_monitor(
    canvas: Canvas,
    case: Rect,
    slices: Sequence[Slice],
    position: float,
    beats: float,
    trace: str = TRACE,
    rests: bool = False,
) -> None:
    """The pulse runs along the top. Beneath it the results roll by, as pills."""
    screen = screen_of(canvas.blit(monitor(case.width), topleft=case.topleft))
    draw_trace(canvas, patch(screen, 0, 0.01, 1, 0.36), beats, trace, shown=4)
    reel = patch(screen, 0, 0.39, 1, 0.61)
    stride, height = reel.width / 4.6, round(reel.height * 0.9)
    with canvas.within(reel):
        for place in range(round(position) - 3, round(position) + 4):
            each, at = (
                slices[place % len(slices)],
                Vector2(reel.center) + Vector2((place - position) * stride, 0),
            )
            if rests and place != round(position):
                canvas.blit(_capsule(mix(each.fill, "#0a2429", 0.5).hex, height * 2 // 3), center=at)
                continue
            canvas.blit(_capsule(each.fill, height), center=at)
            draw_numeral(canvas, int(each.label), height * 2 // 5, each.ink, at - (0, height * 0.17))
            canvas.blit(mark(each.mark, height * 2 // 5), center=at + Vector2(0, height * 0.22))
    window = Rect(0, 0, stride * 0.98, reel.height * 1.04).move_to(center=reel.center)
    canvas.outline(GOLD, window, max(2, case.width // 80), case.width // 28)


def heartbeats(canvas: Canvas, progress: float) -> float:
    """The pulse races while the reel runs. It gains a whole number of beats, so the trace never jumps."""
    return 0.7 if canvas.still else canvas.time * 1.1 + 4 * progress


def draw_bill(canvas: Canvas, shot: Shot, slot: Point, length: float) -> None:
    """It hangs from the `slot` to the floor, and then runs along it to the left."""
    x, top = slot
    hung = min(length, _FLOOR - top)
    run, line = length - hung, shot.px(4)
    sheet = shot.rect(x - _PAPER / 2, top, _PAPER, hung)
    if run > 0:
        steps = [run * step / 24 for step in range(25)]
        edge = [Vector2(x - far, _FLOOR - abs(math.sin(far / 70)) * 26) for far in steps]
        strip = [shot.at(*at) for at in edge] + [shot.at(at.x - 18, at.y - 44) for at in reversed(edge)]
        canvas.polygon("#ffffff", strip)
        canvas.lines(NIGHT, strip, line, closed=True)
        for far in range(90, int(run) - 20, 44):
            at = Vector2(x - run + far - 50, _FLOOR - abs(math.sin((run - far + 50) / 70)) * 26)
            canvas.line("#c0392b", shot.at(at.x - 4, at.y - 10), shot.at(at.x - 14, at.y - 34), line)
        canvas.blit(_roll(shot.px(72)), center=shot.at(edge[-1].x - 10, edge[-1].y - 26))
    canvas.box("#ffffff", sheet)
    canvas.outline(NIGHT, sheet, line)
    with canvas.within(sheet):
        # The rows ride down with the paper.
        for row in range(int(run / 46), int(length / 46) + 1):
            y = top + length - 44 - row * 46
            canvas.box("#8794aa", shot.rect(x - 48, y, 34 + row * 13 % 22, 8))
            canvas.box("#c0392b", shot.rect(x + 18, y - 2, 30, 12))
    if run <= 0:
        curl = shot.rect(x - _PAPER / 2 - 7, top + hung - 16, _PAPER + 14, 32)
        canvas.box("#e3e9f5", curl, curl.height // 2)
        canvas.outline(NIGHT, curl, line, curl.height // 2)


@cached_sprite
def _roll(size: int) -> Surface:
    pen = Sketch(4)
    pen.oval("#ffffff", 0, 0, 32)
    pen.line("#8794aa", "M0 0a5 5 0 0 1 10 0a11 11 0 0 1 -22 0a17 17 0 0 1 34 0", 4)
    return pen.painted((-36, -36, 72, 72), size / 72)


@cached_sprite
def till(width: int) -> Surface:
    """Its slot is at the middle of its bottom edge."""
    pen = Sketch()
    pen.box("#e2574c", -100, -104, 200, 100, 20)
    pen.box("#39425f", -80, -24, 160, 20, 6)
    pen.oval(GOLD, -52, -64, 22)
    pen.star("#c98d1e", -52, -64, 13)
    for key in range(6):
        pen.box(CREAM, -12 + key % 3 * 32, -88 + key // 3 * 28, 24, 20, 5, lined=False)
    return pen.painted((-104, -108, 208, 108), width / 208)

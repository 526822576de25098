"""The lottery's set: a television studio, with a lamp for each number."""

from pygame import Surface, Vector2

from art import shapes
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from scenes.stage.full_scene import REACH
from scenes.stage.sets.building import WINGS, band, prop, tiled_floor

FLOOR = -120
_WALL, _BEAM = "#3b1470", "#55209a"


def studio(wheel: Vector2) -> Scenery:
    on = Scenery(_WALL)
    for turn in range(0, 360, 15):
        on.polygon(_BEAM, [wheel, *(wheel + Vector2(REACH, 0).rotate(turn + side) for side in (0, 7))])
    for radius, colour in ((400, "#7a2fc0"), (350, "#c23fb4"), (305, "#ff7aa8")):
        on.circle(colour, wheel, radius)
    for bulb in shapes.spokes(wheel, [375] * 32):
        on.circle("#fff3b8", bulb, 9)
    for number in range(70):
        x, y = (number * 0.618 % 1 * 2 - 1) * WINGS, -150 - number * 0.271 % 1 * 900
        on.polygon("#a77be8", shapes.spokes((x, y), [8 + number % 4 * 4, 3] * 4))
    tiled_floor(on, FLOOR, "#2a1a5e", "#3f2a86")
    band(on, GOLD, FLOOR - 12, 10)
    for facing in (-1, 1):
        _paint_camera(on, facing * 1010, -facing)
    for x in (-1500, 1500):
        with prop(on, x, FLOOR + 60, 240, 520) as pen:
            pen.box("#221a3d", -110, -510, 220, 510, 14)
            for y, radius in ((-420, 44), (-290, 72), (-110, 84)):
                pen.oval("#4a4470", 0, y, radius)
                pen.oval("#221a3d", 0, y, radius / 3)
    return on


def _paint_camera(on: Scenery, x: float, facing: int) -> None:
    with prop(on, x, 0, 280, 400) as pen, pen.moved(0, 0, facing=facing):
        pen.line("#8e9ad0", "M0 -250V-130L-70 -8M0 -130L70 -8M0 -130V-8", 12, lined=True)
        pen.shape("#221a3d", "M60 -318L128 -350V-244L60 -276")
        pen.box("#aab6cc", -96, -350, 168, 104, 16)
        pen.box("#39425f", -76, -326, 80, 52, 8)
        pen.oval("#ff3b4a", 36, -364, 15)


def paint_lamp_board(on: Scenery, left: float, width: float, top: float) -> None:
    with prop(on, left + width / 2, top + 150, width + 40, 160) as pen:
        pen.box(GOLD, -width / 2 - 16, -150, width + 32, 146, 30)
        pen.box("#1a1240", -width / 2 - 2, -136, width + 4, 118, 20)


@cached_sprite
def lamp(size: int, colour: str, is_lit: bool) -> Surface:
    pen = Sketch(4)
    if is_lit:
        pen.star(GOLD, 0, 0, 70, 12)
        pen.oval(GOLD, 0, 0, 54, lined=False)
    pen.oval(pen.fade(-44, 44, mix(colour, CREAM, 0.3), colour), 0, 0, 44)
    pen.line("#ffffff90", "M-31 -12Q-26 -28 -10 -33", 5)
    return pen.painted((-72, -72, 144, 144), size / 144)


@cached_sprite
def miss_mark(size: int) -> Surface:
    pen = Sketch(4)
    pen.line("#ff5a4a", "M-20 -20L20 20M20 -20L-20 20", 11, lined=True)
    return pen.painted((-32, -32, 64, 64), size / 64)


@cached_sprite
def jackpot(height: int) -> Surface:
    """A sack of money."""
    pen = Sketch(4)
    pen.shape("#d9a55a", "M-22 -96L-36 -126Q-16 -116 0 -128Q16 -116 36 -126L22 -96")
    pen.shape(pen.fade(-100, 0, "#f0c47a", "#c98a4b"), "M-22 -96C-84 -52 -78 0 -30 0H30C78 0 84 -52 22 -96")
    pen.line("#d8334a", "M-24 -96H24", 9, lined=True)
    pen.oval(GOLD, 0, -44, 27)
    pen.star(NIGHT, 0, -44, 18)
    return pen.painted((-76, -134, 152, 140), height / 140)

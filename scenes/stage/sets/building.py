"""What sets are built from: bands of colour, floors, and sketched props."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect, Rect, Surface, Vector2

from art.palettes import NIGHT, mix
from art.scenery import Scenery
from art.sketch import Sketch
from scenes.stage.full_scene import REACH

# Large text shows a set from further away. It is dressed this far to each side.
WINGS = 2200


@contextmanager
def prop(on: Scenery, x: float, y: float, width: float, height: float) -> Iterator[Sketch]:
    """What is sketched meanwhile stands on this point, and must fit this size."""
    pen, bounds = Sketch(), FRect(x - width / 2, y - height, width, height).inflate(12, 12)
    yield pen

    def stroke(tile: Surface, scale: float, origin: Vector2) -> None:
        # Only the tile's own part, as a large prop would take several frames to paint whole.
        area = Rect(Vector2(bounds.topleft) * scale + origin, Vector2(bounds.size) * scale)
        if area := area.clip(tile.get_rect()):
            left, top = (area.topleft - origin) / scale - (x, y)
            tile.blit(pen.painted((left, top, area.width / scale, area.height / scale), scale), area)

    on.add(bounds, stroke)


def band(on: Scenery, colour: str, top: float, height: float = REACH) -> None:
    on.box(colour, (-REACH, top, 2 * REACH, height))


def sky(high: str, low: str, horizon: float) -> Scenery:
    on, steps = Scenery(high), 36
    for step in range(steps):
        band(on, mix(high, low, step / (steps - 1)).hex, horizon - 20 * (steps - step), 22)
    return on


def tiled_floor(on: Scenery, top: float, light: str, dark: str, width: float = 170) -> None:
    """Chequered, in perspective."""
    band(on, light, top)
    for row in range(7):
        far, near = (top + 34 * each + 9 * each * each for each in (row, row + 1))
        for column in range(-14 + row % 2, 14, 2):
            corners = ((column, far), (column + 1, far), (column + 1, near), (column, near))
            on.polygon(dark, [(across * width * (1 + (y - top) / 420), y) for across, y in corners])
    band(on, NIGHT, top - 3, 5)


def hills(on: Scenery, colour: str, foot: float, height: float, stride: int) -> None:
    for number, x in enumerate(range(-WINGS, WINGS, stride)):
        rise = height * (0.6 + number * 0.37 % 0.4)
        on.ellipse(colour, (x - stride * 0.8, foot - rise, stride * 1.6, 2 * rise))


def tree(on: Scenery, x: float, y: float, leaves: str, blossom: str) -> None:
    with prop(on, x, y, 300, 420) as pen:
        pen.shape("#8a5a3c", "M-26 0Q-12 -90 -18 -190H18Q12 -90 26 0")
        pen.puffs(leaves, (-78, -230, 66), (0, -220, 70), (78, -232, 64), (-44, -318, 70), (44, -326, 74))
        for across, up in ((-84, 236), (-40, 330), (8, 250), (52, 340), (88, 240), (-6, 368)):
            pen.star(blossom, across, -up, 15, 6)


def plain_floor(ground: str, top: float) -> Scenery:
    on = Scenery(ground)
    band(on, "#808080", top, 5)
    return on

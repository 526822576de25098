"""The still picture of the city: sea, beach, streets, park, roads and spaces."""

import math
from collections.abc import Sequence
from random import Random

from pygame import FRect, Vector2

from art.palettes import CREAM, GOLD, NIGHT, mix
from art.scenery import Colour, Scenery
from art.shapes import spokes
from game.core.reports import Space
from scenes.boards.ratrace.buildings import LAWN, PAVING, ROOF, building, tree
from scenes.boards.ratrace.layout import ROAD, CityLayout, Loop

SEA = "#2f9bd6"
WHEEL = 128
TINTS = {
    "opportunity": "#a9e8b4",
    "splurge": "#ffb3c7",
    "charity": "#e2c4ff",
    "paycheck": GOLD,
    "market": "#9fd4ff",
    "baby": "#fff1d0",
    "downsized": "#ff9c80",
    "dream": "#ffd0e8",
    "business": "#a9e8b4",
    "venture": "#ffc58a",
    "payday": GOLD,
    "gift": "#e2c4ff",
    "loss": "#ff9c80",
}

_PIECES = 240
_SAND = "#f6e2ac"
_TARMAC = "#363f5e"
_VELVET = "#4b2f86"
_BEACH = ("🌴", "🌴", "⛱️", "🌴", "🦀", "🌴", "🏖️", "🦩", "🌴", "🐚")


def paint_landscape(layout: CityLayout, board: Sequence[Space]) -> Scenery:
    scenery, luck = Scenery(SEA), Random(24)
    _coast(scenery, layout, luck)
    _road(scenery, layout.fast, _VELVET, GOLD)
    _band(scenery, layout.fast, -ROAD / 2 - 66, -ROAD / 2 - 56, mix(PAVING, CREAM, 0.5))
    _fill(scenery, layout.fast, -ROAD / 2 - 64, PAVING)
    _boulevard(scenery, layout)
    _streets(scenery, layout, luck)
    _band(scenery, layout.ring, ROAD / 2, ROAD / 2 + 26, mix(PAVING, CREAM, 0.5))
    _road(scenery, layout.ring, _TARMAC, CREAM)
    _slip_roads(scenery, layout)
    _park(scenery, layout, luck)
    _spaces(scenery, layout, board)
    return scenery


def paint_track(layout: CityLayout, board: Sequence[Space], ground: str) -> Scenery:
    scenery = Scenery(ground)
    _road(scenery, layout.fast, _VELVET, GOLD)
    _road(scenery, layout.ring, _TARMAC, CREAM)
    _slip_roads(scenery, layout)
    _spaces(scenery, layout, board)
    return scenery


def _spaces(scenery: Scenery, layout: CityLayout, board: Sequence[Space]) -> None:
    for loop, length, colour in (
        (layout.ring, layout.ring_length, CREAM),
        (layout.fast, layout.fast_length, GOLD),
    ):
        _arrows(scenery, loop, length, 0.5 if loop is layout.ring else 0, colour)
    for space, spot in zip(board, layout.spots, strict=True):
        _space(scenery, space, spot)


def _band(
    scenery: Scenery, loop: Loop, inner: float, outer: float, colour: Colour, wavy: bool = False
) -> None:
    """Laid in short pieces, so that a tile of the picture draws only those that cross it."""
    steps = range(_PIECES + 1)
    inside = [loop.at(step / _PIECES, inner) for step in steps]
    outside = [loop.at(step / _PIECES, outer + (_bay(step / _PIECES) if wavy else 0)) for step in steps]
    for step in range(_PIECES):
        scenery.polygon(colour, (inside[step], outside[step], outside[step + 1], inside[step + 1]))


def _bay(share: float) -> float:
    return 26 * math.sin(11 * math.tau * share) + 14 * math.cos(23 * math.tau * share)


def _fill(scenery: Scenery, loop: Loop, margin: float, colour: Colour) -> None:
    _band(scenery, loop, -loop.radius, margin, colour)
    scenery.box(colour, loop.box(2 - loop.radius))


def _road(scenery: Scenery, loop: Loop, surface: str, kerb: str) -> None:
    _band(scenery, loop, -ROAD / 2 - 8, ROAD / 2 + 8, kerb)
    _band(scenery, loop, -ROAD / 2, ROAD / 2, surface)


def _coast(scenery: Scenery, layout: CityLayout, luck: Random) -> None:
    for _ in range(260):
        x, y = luck.uniform(0, layout.size.x), luck.uniform(0, layout.size.y)
        scenery.box(mix(SEA, CREAM, 0.25), (x, y, luck.uniform(30, 80), 7), 4)
    shores = ((370, "#4db8e2"), (318, "#7fdbe8"), (282, "#f4ffff"), (270, "#e6cc8e"), (252, _SAND))
    for margin, colour in shores:
        _band(scenery, layout.fast, margin - 140, margin, colour, wavy=True)
    _band(scenery, layout.fast, -ROAD / 2 - 60, ROAD / 2 + 34, LAWN)
    for step in range(64):
        at = layout.fast.at((step + luck.uniform(-0.25, 0.25)) / 64, luck.uniform(165, 200))
        thing = _BEACH[step % len(_BEACH)]
        size = 124 if thing == "🌴" else 48 if thing in "🦀🐚" else 84
        scenery.ellipse(
            mix(_SAND, NIGHT, 0.12), FRect(0, 0, size * 0.6, 14).move_to(center=(at.x, at.y + size * 0.38))
        )
        scenery.picture(thing, at, size)


def _boulevard(scenery: Scenery, layout: CityLayout) -> None:
    across = layout.fast.box(-ROAD / 2 - 60).move_to(height=250).move_to(centery=layout.centre.y)
    scenery.box(mix(PAVING, CREAM, 0.5), across)


def _slip_roads(scenery: Scenery, layout: CityLayout) -> None:
    start, gate = layout.spots[0], layout.spots[layout.gate]
    for ends, kerb, surface in (
        ((start, layout.ring.at(0.5, ROAD / 2 + 30)), CREAM, _TARMAC),
        ((layout.ring.at(0, ROAD / 2 + 100), layout.fast.at(0, -ROAD / 2 - 30)), GOLD, _VELVET),
    ):
        lane = FRect(ends[0].x, layout.centre.y - 62, ends[1].x - ends[0].x, 124)
        scenery.box(kerb, lane.inflate(44, 16))
        scenery.box(surface, lane.inflate(64, 0))
    # The barrier that keeps the Rat Race in.
    bar = layout.ring.at(0, ROAD / 2 + 52)
    for stripe in range(6):
        scenery.box("#e2574c" if stripe % 2 else CREAM, (bar.x - 8, bar.y - 72 + stripe * 24, 16, 25))
    for step in range(3):
        tip = gate.lerp(bar, 0.32 + 0.18 * step)
        scenery.road(GOLD, (tip + Vector2(-22, -30), tip, tip + Vector2(-22, 30)), 10)
    for way in (-1, 1):
        post = gate + Vector2(0, way * 100)
        scenery.circle(mix(GOLD, NIGHT, 0.4), post + Vector2(0, 5), 22)
        scenery.circle(GOLD, post, 22)
        scenery.polygon(CREAM, spokes(post, [15, 6] * 5))
    scenery.picture("🚇", start - Vector2(190, 0), 124)


def _streets(scenery: Scenery, layout: CityLayout, luck: Random) -> None:
    """Rows of buildings from the back to the front, wherever one fits between the rings."""
    city, ring = layout.fast.box(-ROAD / 2 - 70), layout.ring.box(ROAD / 2 + 44)
    north = [ring.top - 8 - 290 * row for row in range(int((ring.top - city.top) // 250))]
    south = [city.bottom - 14 - 290 * row for row in range(int((city.bottom - ring.bottom) // 250))]
    for ground in sorted([*north, layout.centre.y - 136, layout.centre.y + 384, *south]):
        x = city.left
        while x < city.right:
            width = luck.choice((104, 124, 150))
            fronts = (
                FRect(x, ground - tall, width, tall) for tall in (luck.choice((160, 195, 230)), 160, 118)
            )
            front = next((each for each in fronts if _is_vacant(layout, each)), None)
            if front and luck.random() < 0.86:
                building(scenery, front, luck)
                x += width + 16
                continue
            if _is_vacant(layout, FRect(x, ground - 30, 60, 30)):
                scenery.ellipse(LAWN, (x - 4, ground - 22, 68, 30))
                tree(scenery, Vector2(x + 28, ground - 8), 50, luck.choice(("#3f9d58", "#58b058", "#ee9db8")))
            x += 70


def _is_vacant(layout: CityLayout, front: FRect) -> bool:
    whole = FRect(front.left, front.top - ROOF, front.width + 14, front.height + ROOF)
    corners = (whole.topleft, whole.topright, whole.bottomleft, whole.bottomright)
    return all(
        layout.fast.beyond(corner) < -ROAD / 2 - 24 and layout.ring.beyond(corner) > ROAD / 2 + 30
        for corner in corners
    )


def _park(scenery: Scenery, layout: CityLayout, luck: Random) -> None:
    _band(scenery, layout.ring, -ROAD / 2 - 32, -ROAD / 2 - 8, LAWN)
    _fill(scenery, layout.ring, -ROAD / 2 - 30, mix(LAWN, CREAM, 0.14))
    for _ in range(70):
        at = layout.ring.at(luck.random(), -ROAD / 2 - luck.uniform(18, 90))
        scenery.circle(luck.choice((CREAM, GOLD, "#ff9dbb")), at, 3.5)
    for across in (-520, -440, -350, -215, 215, 350, 440, 520):
        tree(scenery, layout.centre + Vector2(across, -78 + abs(across) // 12), 52)
    hub = layout.wheel
    scenery.ellipse("#d9c79a", FRect(0, 0, 372, 86).move_to(center=hub + Vector2(0, WHEEL + 12)))
    scenery.ellipse("#f1e4bf", FRect(0, 0, 352, 72).move_to(center=hub + Vector2(0, WHEEL + 10)))
    for way in (-1, 1):
        scenery.road("#59628a", (hub, hub + Vector2(way * 104, WHEEL + 18)), 18)
    for radius, colour in (
        (WHEEL + 5, NIGHT),
        (WHEEL, "#e2574c"),
        (WHEEL - 14, NIGHT),
        (WHEEL - 18, "#d6efff"),
    ):
        scenery.circle(colour, hub, radius)


def _arrows(scenery: Scenery, loop: Loop, length: int, first: float, colour: str) -> None:
    for number in range(length):
        share = first + (number + 0.5) / length
        at = loop.at(share)
        ahead = (loop.at(share + 0.001) - at).normalize()
        side = ahead.rotate(90) * 11
        # On a bend, the corners of square spaces leave no room.
        if abs(ahead.x * ahead.y) < 0.3:
            scenery.polygon(colour, (at + ahead * 7, at - ahead * 5 + side, at - ahead * 5 - side))


def _space(scenery: Scenery, space: Space, spot: Vector2) -> None:
    """Kinds differ in outline as well as in colour: pay days are stars, setbacks are stop signs."""
    tint = TINTS.get(space.kind, CREAM)
    size = 64 if space.zone == "fast" else 55

    def plate(colour: Colour, at: Vector2, radius: float) -> None:
        if space.kind in ("paycheck", "payday"):
            scenery.polygon(colour, spokes(at, [radius * 1.26, radius * 1.06] * 12))
        elif space.kind in ("downsized", "loss"):
            scenery.polygon(colour, spokes(at, [radius * 1.14] * 8, 22.5))
        elif space.kind == "venture":
            scenery.polygon(colour, spokes(at, [radius * 1.16] * 6))
        elif space.kind in ("opportunity", "dream", "start", "gate"):
            scenery.circle(colour, at, radius * 1.04)
        else:
            scenery.box(colour, FRect(0, 0, 2 * radius, 2 * radius).move_to(center=at), 22)

    plate(mix(NIGHT, _TARMAC, 0.3), spot + Vector2(0, 10), size)
    plate(mix(tint, NIGHT, 0.35), spot + Vector2(0, 5), size)
    plate(mix(tint, "#ffffff", 0.6), spot - Vector2(0, 2), size)
    plate(tint, spot - Vector2(0, 2), size - 5)
    scenery.picture(space.icon, spot - Vector2(0, 2), 100 if space.zone == "fast" else 84)

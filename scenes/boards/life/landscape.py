"""The land that the road winds through: ground, water, fields, and all that stands on them."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random

from msgspec import Struct
from pygame import Color, FRect, Vector2

from art.motion import ease_in_out
from art.palettes import CREAM, NIGHT, mix
from art.scenery import Colour, Scenery
from scenes.boards.life import props, skyline
from scenes.boards.life.layout import STRIP, RoadLayout, Street
from scenes.boards.life.props import Prop, pictured


class Land(Struct, frozen=True):
    ground: str
    backdrop: Prop | None
    common: tuple[Prop, ...]
    # Each of these is seen now and then.
    sights: str


_LANDS = {
    "town": Land(
        "#8cc873", skyline.towers, (props.shop, props.shop, props.tree, props.flowers), "⛲ 🐕 🚲 🌭 🐈"
    ),
    "campus": Land("#74bd78", skyline.hills, (props.hall, props.tree, props.autumn_tree), "🔭 🦉 📚 🏈"),
    "meadow": Land(
        "#93d06c", skyline.hills, (props.blossom, props.flowers, props.flowers, props.tree), "🐇 🧺 🦔 🦋"
    ),
    "suburb": Land(
        "#82c56a", skyline.hills, (props.cottage, props.cottage, props.tree, props.flowers), "🐩 📫 🛝 🦩"
    ),
    "lake": Land("#76c274", skyline.hills, (props.tree, props.pine, props.flowers), "🐸 ⛺ 🦌 🐢"),
    "desert": Land("#edbf7c", skyline.mesas, (props.cactus, props.red_rock, props.red_rock), "🐍 🦂 🐪 🦎 🏍️"),
    "farm": Land("#a5cd62", skyline.golden_hills, (props.haystack, props.tree, props.barn), "🐄 🐖 🚜 🐓 🐑"),
    "snow": Land("#eef5fd", skyline.peaks, (props.snowy_pine, props.snowy_pine, props.rock), "⛄ 🐧 🛷 🦣"),
    "orchard": Land(
        "#a2c45e", skyline.golden_hills, (props.apple_tree, props.apple_tree, props.autumn_tree), "🐿️ 🧺 🐝"
    ),
    "volcano": Land("#7a6273", skyline.volcanoes, (props.cinder, props.lava, props.cinder), "🦖 🔥 🐉"),
    "beach": Land("#f5dc9e", None, (props.palm, props.palm, props.rock), "⛱️ 🦀 🐚 🏐 🦩"),
}
_WATER, _SHALLOWS = "#3fa3d8", "#7fd0ee"
_CROPS = ("#e9c95a", "#6fae4a", "#b98a56", "#d5df72")

Edge = Callable[[float], float]


class Drifter(Struct, frozen=True):
    """A picture that sways about its spot."""

    emoji: str
    spot: Vector2
    size: int
    sway: Vector2


class Landscape:
    def __init__(self, layout: RoadLayout, kept_clear: list[FRect]) -> None:
        self.layout = layout
        self.drifters: list[Drifter] = []
        self._kept_clear = list(kept_clear)
        # The same board always gets the same scenery.
        self._luck = Random(len(layout.spots))
        self._north = [street for street in layout.streets if street.lane < 0]
        grounds = [Color(_land(layout.street_at(x, north=False)).ground) for x in layout.strips]
        self._grounds = [_blend(grounds[max(0, strip - 4) : strip + 5]) for strip in range(len(grounds))]

    def paint_ground(self, on: Scenery) -> None:
        layout, luck = self.layout, self._luck
        skyline.paint_sky(on, layout)
        shores = [street for street in layout.streets if street.landscape == "beach"]
        for street in shores:
            self._paint_sea(on, street)
        for size, gap in ((1.0, 300), (0.72, 230)):
            for x in range(0, int(layout.size.x), gap):
                foot = Vector2(x + luck.uniform(-60, 60), layout.horizon(x) + 20)
                if backdrop := _land(layout.street_at(x, north=True)).backdrop:
                    backdrop(on, foot, size, luck)
        for x, ground in zip(layout.strips, self._grounds, strict=True):
            _band(on, mix(ground, CREAM, 0.3), x, x + STRIP, layout.horizon, lambda x: layout.horizon(x) + 30)
            _band(on, ground, x, x + STRIP, lambda x: layout.horizon(x) + 12, lambda _: layout.size.y + 2)
        for street in self._north:
            self._paint_highland(on, street)
        self._mottle(on)
        for street in layout.streets:
            if street.landscape == "lake":
                self._paint_lake(on, street)
            elif street.landscape == "farm":
                self._paint_fields(on, street)

    def paint_props(self, on: Scenery) -> None:
        """From back to front, so that nearer things hide those behind them."""
        layout, luck, feet = self.layout, self._luck, []
        for row, y in enumerate(range(0, int(layout.size.y) + 60, 92)):
            for x in range(row % 2 * 85, int(layout.size.x), 170):
                foot = Vector2(x + luck.uniform(-34, 34), y + luck.uniform(-22, 22))
                if luck.random() < 0.56 and self._has_room(foot):
                    feet.append(foot)
        # The camera sees most of the strip between road and horizon, so that gets a row of its own.
        verge = (
            Vector2(x, layout.horizon(x) + luck.uniform(36, 64)) for x in range(40, int(layout.size.x), 150)
        )
        feet += [
            foot
            for foot in verge
            if self._has_room(foot) and all(abs(foot.x - f.x) > 90 or abs(foot.y - f.y) > 50 for f in feet)
        ]
        for number, foot in enumerate(sorted(feet, key=lambda foot: foot.y)):
            land = self._land_at(foot)
            prop = pictured(luck.choice(land.sights.split())) if number % 7 == 0 else luck.choice(land.common)
            size = luck.uniform(0.8, 1.05)
            if prop not in (props.flowers, props.lava):
                shade = mix(self.ground_at(foot), NIGHT, 0.14)
                on.ellipse(shade, FRect(0, 0, 112 * size, 24 * size).move_to(center=foot + Vector2(8, 0)))
            prop(on, foot, size, luck)

    def ground_at(self, point: Vector2) -> Color:
        if street := self._highland_at(point):
            return Color(_land(street).ground)
        return self._grounds[min(max(0, int(point.x // STRIP)), len(self._grounds) - 1)]

    def _land_at(self, point: Vector2) -> Land:
        return _land(self._highland_at(point) or self.layout.street_at(point.x, north=False))

    def _highland_at(self, point: Vector2) -> Street | None:
        if point.y < self.layout.middle(point.x):
            for street in self._north:
                if point.x < street.east + 160 and point.y < self._foothills(street, point.x):
                    return street
        return None

    def _foothills(self, street: Street, x: float) -> float:
        """The southern edge of the land round a northern road, which tapers to the horizon at both ends."""
        west = street.west - 160 if street.before else -1000
        depth = ease_in_out(min(x - west, street.east + 160 - x) / 480)
        horizon = self.layout.horizon(x)
        return horizon + (self.layout.middle(x) - 52 + 12 * math.sin(x / 70) - horizon) * depth

    def _has_room(self, foot: Vector2) -> bool:
        layout = self.layout
        if (
            foot.y < layout.horizon(foot.x) + 34
            or FRect(foot.x - 50, foot.y - 70, 100, 80).collidelist(self._kept_clear) >= 0
        ):
            return False
        return layout.is_clear(foot, 34) and layout.is_clear(foot - Vector2(0, 80), 46)

    def _paint_highland(self, on: Scenery, street: Street) -> None:
        ground, layout = _land(street).ground, self.layout
        west, east = street.west - 160 if street.before else 0, street.east + 160

        def edge(drop: float) -> Edge:
            def at(x: float) -> float:
                south = self._foothills(street, x)
                return south + min(drop, south - layout.horizon(x))

            return at

        _band(on, mix(ground, NIGHT, 0.22), west, east, edge(0), edge(16), 20)
        _band(on, ground, west, east, layout.horizon, edge(0), 20)

    def _mottle(self, on: Scenery) -> None:
        layout, luck = self.layout, self._luck
        for _ in range(int(layout.size.x // 22)):
            at = Vector2(luck.uniform(0, layout.size.x), luck.uniform(0, layout.size.y))
            patch = FRect(0, 0, luck.uniform(120, 260), luck.uniform(26, 54)).move_to(center=at)
            lands = {
                self._highland_at(Vector2(corner))
                for corner in (patch.topleft, patch.bottomright, patch.topright, patch.bottomleft)
            }
            if patch.top > layout.horizon(at.x) + 50 and len(lands) == 1:
                on.ellipse(mix(self.ground_at(at), luck.choice((NIGHT, CREAM, CREAM)), 0.07), patch)

    def _hollow(self, street: Street, x: float) -> float:
        """The middle of the open ground beside a road, on the side that the camera sees best."""
        return self.layout.middle(x) + (88 if street.lane > 0 else 230 if street.lane == 0 else -40)

    def _paint_lake(self, on: Scenery, street: Street) -> None:
        west, east = street.west + 330, street.east - 330
        if east - west < 300:
            return

        def shore(half: float) -> Edge:
            def at(x: float) -> float:
                along = 2 * (x - west) / (east - west) - 1
                return self._hollow(street, x) + half * math.sqrt(max(0.0, 1 - along**4))

            return at

        for colour, half in (("#efe0a8", 98), (_SHALLOWS, 84), (_WATER, 60)):
            _band(on, colour, west, east, shore(-half), shore(half), 12)
        for x in range(int(west), int(east), STRIP):
            self._kept_clear.append(FRect(x, self._hollow(street, x) - 90, STRIP, 170))
        for share, emoji, size in ((0.2, "🦆", 64), (0.48, "⛵", 120), (0.68, "🦢", 80), (0.84, "🦆", 64)):
            along = west + (east - west) * share
            self.drifters.append(
                Drifter(emoji, Vector2(along, self._hollow(street, along) - size / 5), size, Vector2(26, 4))
            )

    def _paint_fields(self, on: Scenery, street: Street) -> None:
        for number, x in enumerate(range(int(street.west) + 380, int(street.east) - 600, 290)):
            crop = _CROPS[number % len(_CROPS)]
            for furrow in range(8):
                top, slant = furrow * 19 - 78, -furrow * 4

                def edge(drop: float) -> Edge:
                    return lambda along: self._hollow(street, along) + drop

                colour = mix(crop, NIGHT, 0.12 * (furrow % 2))
                _band(on, colour, x + slant, x + slant + 264, edge(top), edge(top + 20), 33)
            self._kept_clear.append(FRect(x - 30, self._hollow(street, x + 130) - 100, 300, 170))

    def _paint_sea(self, on: Scenery, street: Street) -> None:
        layout = self.layout
        west, east = street.west - 200, street.east + 200 if street.after else layout.size.x
        level = min(layout.horizon(x) for x in range(int(west) + 400, int(east) + 401, STRIP)) - 56
        on.box(_WATER, (west, level, east - west, 500))
        _band(on, _SHALLOWS, west, east, lambda x: layout.horizon(x) - 20, lambda x: layout.horizon(x) + 9)
        _band(
            on,
            "#ffffff",
            west,
            east,
            lambda x: layout.horizon(x) - 6 + 3 * math.sin(x / 19),
            layout.horizon,
            15,
        )
        for number, x in enumerate(range(int(west) + 520, int(east), 560)):
            boat = ("⛵", "🐳", "🛳️", "🐬")[number % 4]
            self.drifters.append(Drifter(boat, Vector2(x, level - 6), 92, Vector2(40, 4)))


def _land(street: Street) -> Land:
    return _LANDS.get(street.landscape, _LANDS["meadow"])


def _blend(colours: list[Color]) -> Color:
    return Color([sum(colour[part] for colour in colours) // len(colours) for part in range(3)])


def _band(
    on: Scenery, colour: Colour, west: float, east: float, top: Edge, bottom: Edge, step: int = STRIP
) -> None:
    """Fills between two edges in narrow pieces, so that a tile paints only those that it touches."""
    for left, right in pairwise([*range(int(west), int(east), step), east]):
        on.polygon(
            colour,
            ((left, top(left)), (right + 1, top(right)), (right + 1, bottom(right)), (left, bottom(left))),
        )

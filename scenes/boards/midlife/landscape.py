"""The still picture of the suburb: three seasons of lawn, the street, its homes and its spaces."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from pygame import FRect, Vector2

from art.palettes import CREAM, GOLD, NIGHT, mix
from art.scenery import Scenery
from art.shapes import spokes
from game.core.reports import Space
from game.midlife.visible import (
    SpaceData,
)
from scenes.boards.midlife.houses import SEASONS, draw_home, draw_prop, draw_tree
from scenes.boards.midlife.layout import RETREAT_WIDTH, ROWS, StreetLayout
from scenes.boards.midlife.pen import Pen
from scenes.boards.midlife.retreats import draw_city, draw_gulch, draw_ranch
from scenes.stage.reading import read

CRISIS, ZAP = "#b79cff", "#ffd23e"

_SEASON_STARTS = (0, 1030, 1800)
_LOT = 470
_TARMAC = ("#46506f", "#4c5168", "#575463")


class Landscape:
    def __init__(self, layout: StreetLayout, board: Sequence[Space]) -> None:
        self.layout = layout
        self.scenery = Scenery(SEASONS[0].grass)
        # Where smoke rises, and where ducks swim.
        self.chimneys: list[Vector2] = []
        self.ponds: list[Vector2] = []
        self._luck = Random(60)
        self._taken = [
            FRect(0, 0, RETREAT_WIDTH + 40, 560).move_to(center=spot - Vector2(0, 90))
            for spot in layout.retreats.values()
        ]
        self._parties = [
            spot for space, spot in zip(board, layout.spots, strict=True) if space.kind == "passage"
        ]
        # What stands up is drawn last, from the back to the front.
        self._standing: list[tuple[float, Callable[[], None]]] = []
        self._lawns()
        self._lake()
        for decade in range(len(SEASONS)):
            self._homes(decade)
            self._pastimes(decade)
        self._corner_homes()
        self._woods()
        for draw, spot in zip((draw_ranch, draw_gulch, draw_city), layout.retreats.values(), strict=True):
            self._standing.append((spot.y, partial(draw, Pen(self.scenery, spot))))
        for _, stand in sorted(self._standing, key=lambda thing: thing[0]):
            stand()
        paint_street(self.scenery, layout, board)

    def _lawns(self) -> None:
        size, luck = self.layout.size, self._luck
        # Past the edges too, for a window that is wider than the world.
        across = range(-1200, round(size.x) + 1300, 60)
        for season, top in zip(SEASONS[1:], _SEASON_STARTS[1:], strict=True):
            for lift, colour in ((16, mix(season.grass, NIGHT, 0.12)), (0, season.grass)):
                edge = [(x, top - lift + 36 * math.sin(x / 210)) for x in across]
                self.scenery.polygon(colour, [*edge, (across[-1], top + 50), (across[0], top + 50)])
            # A box, as a tall polygon would be slow in every tile that it covers.
            self.scenery.box(season.grass, (across[0], top + 40, across[-1] - across[0], size.y))
        for _ in range(round(size.x * size.y / 42_000)):
            at = Vector2(luck.uniform(0, size.x), luck.uniform(0, size.y))
            if any(abs(at.y - top) < 100 for top in _SEASON_STARTS[1:]):
                continue
            season, pen = SEASONS[decade_at(at.y)], Pen(self.scenery, at)
            if luck.random() < 0.4:
                pen.oval(mix(season.grass, CREAM, 0.13), 0, 0, (luck.uniform(160, 380), luck.uniform(40, 80)))
            elif luck.random() < 0.5:
                pen.picture(luck.choice(season.litter.split()), 0, 0, 44)
            else:
                pen.line(mix(season.grass, NIGHT, 0.2), [(-11, 12), (-5, 0), (0, 17), (5, 0), (11, 12)], 3)

    def _lake(self) -> None:
        """Sixty is a deckchair by the water."""
        pen = Pen(self.scenery, self.layout.road[-1] + Vector2(620, 0))
        for colour, size in (("#f6e3b0", (1060, 640)), (CREAM, (800, 500)), ("#4fb2e0", (776, 478))):
            pen.oval(colour, 0 if size[0] > 1000 else 80, 0, size)
        pen.oval("#79cbee", 90, 10, (560, 300))
        for number, width in enumerate((190, 140, 100, 60)):
            pen.box("#ffe9a0", 120, 90 - 30 * number, (width, 10), 5, lined=False)
        for emoji, x, up in (("⛱️", -370, 90), ("🍹", -400, -130), ("⛵", 170, 110)):
            pen.picture(emoji, x, up, 104 if emoji == "🍹" else 150)
        self.ponds.append(pen.at(60, -70))
        self._taken.append(FRect(0, 0, 1060, 640).move_to(center=pen.foot))

    def _homes(self, decade: int) -> None:
        left, right = self.layout.spans[decade]
        for number, x in enumerate(range(round(left) + 190, round(right) - 130, _LOT)):
            foot = Vector2(x, self.layout.height_at(decade, x) - 152)
            if all(foot.distance_to(party) > 330 for party in self._parties):
                self._build(foot, decade, number)
            self._plant(foot + Vector2(-200, -46))

    def _build(self, foot: Vector2, decade: int, number: int) -> None:
        pen = Pen(self.scenery, foot)
        self._taken.append(_lot(foot))
        self._standing.append((foot.y, partial(draw_home, pen, decade, number, self._luck)))
        self.chimneys += [pen.at(-52, 250 if decade else 182)] if number % 2 else []

    def _corner_homes(self) -> None:
        """Homes on both sides of each bend, wherever one fits."""
        bends = [point for point in self.layout.road[::3] if min(abs(point.y - row) for row in ROWS) > 150]
        for number, point in enumerate(bends):
            for across in (-400, 380):
                foot = point + Vector2(across, 90)
                if self._is_free(_lot(foot)):
                    self._build(foot, decade_at(foot.y), number)

    def _is_free(self, room: FRect) -> bool:
        clear = room.inflate(230, 230)
        return room.collidelist(self._taken) < 0 and not any(map(clear.collidepoint, self.layout.road[::2]))

    def _pastimes(self, decade: int) -> None:
        (left, right), season = self.layout.spans[decade], SEASONS[decade]
        pastimes = season.pastimes.split()
        for number, x in enumerate(range(round(left) + 60, round(right) - 100, 330)):
            pen = Pen(self.scenery, (x, self.layout.height_at(decade, x) + 208))
            self._taken.append(FRect(x - 130, pen.foot.y - 90, 260, 150))
            if number % 4 == 2:
                self._pond(pen, tiled=decade == 1)
            else:
                pen.oval(mix(season.grass, NIGHT, 0.14), 0, 2, (96, 20))
                emoji = pastimes[(number - (number + 1) // 4) % len(pastimes)]
                self._standing.append((pen.foot.y, partial(draw_prop, pen, emoji)))

    def _pond(self, pen: Pen, tiled: bool) -> None:
        """In the 40s it is a swimming pool."""
        if tiled:
            pen.box(CREAM, 0, -34, (290, 112), 14)
            pen.box("#4fb2e0", 0, -22, (264, 88), 8, lined=False)
            pen.box("#ff7a6b", 130, 14, (80, 18), 4)
        else:
            pen.oval("#e6d3a0", 0, 16, (320, 124))
            pen.oval("#4fb2e0", 0, 20, (280, 96), lined=True)
            for x, tall in ((-136, 58), (-120, 76), (-104, 50)):
                pen.line("#2f7a45", [(x + 4, 10), (x, tall)], 4)
                pen.box("#7a5548", x, tall, (6, 18), 3)
            pen.oval("#5fbf62", 96, 10, (36, 16), lined=True)
        pen.oval("#79cbee", -10, 18, (170, 50))
        self.ponds.append(pen.at(0, 30))

    def _woods(self) -> None:
        size, luck = self.layout.size, self._luck
        for y in range(150, round(size.y) + 100, 170):
            for x in range(0, round(size.x) + 100, 210):
                foot = Vector2(x + luck.uniform(-70, 70), y + luck.uniform(-50, 50))
                if luck.random() < 0.7 and self._is_free(FRect(foot.x - 70, foot.y - 170, 140, 180)):
                    self._plant(foot)

    def _plant(self, foot: Vector2) -> None:
        season = SEASONS[decade_at(foot.y)]
        self._standing.append((foot.y, partial(draw_tree, Pen(self.scenery, foot), season, self._luck)))


def paint_street(scenery: Scenery, layout: StreetLayout, board: Sequence[Space]) -> None:
    road = [*layout.road[::2], layout.road[-1]]
    scenery.road("#6b6a58", [point + Vector2(0, 9) for point in road], 216)
    scenery.road("#eadfc8", road, 216)
    for before, after in pairwise(road):
        if before != after:
            across = (after - before).normalize().rotate(90) * 106
            scenery.road("#cdbf9f", (before + across, before - across), 2.5)
    scenery.road("#a79c86", road, 174)
    for tarmac, stretch in zip(_TARMAC, layout.roads, strict=True):
        scenery.road(tarmac, [*stretch[::2], stretch[-1]], 164)
    for space, spot in zip(board, layout.spots, strict=True):
        _draw_space(Pen(scenery, spot), space)


def decade_at(y: float) -> int:
    return sum(y > top for top in _SEASON_STARTS[1:])


def _lot(foot: Vector2) -> FRect:
    return FRect(foot.x - 180, foot.y - 260, 400, 330)


def _draw_space(pen: Pen, space: Space) -> None:
    """Each kind has its own outline as well as its colour and picture."""
    size = 92
    match space.kind:
        case "crisis":
            _slab(pen, CRISIS, [72, 59] * 10)
        case "zap":
            _slab(pen, ZAP, [68] * 6, 30)
        case "career":
            _disc(pen, "#9fd8ff", 126)
        case "instruction":
            adds = read(SpaceData, space.data)
            welcome = (adds.cash or 0) > 0 or (adds.stress or 0) < 0 or (adds.divorce or 0) < 0
            colour = "#b5f0bd" if welcome else CREAM
            pen.box(mix(colour, NIGHT, 0.35), 0, -63, (116, 120), 24)
            pen.box(colour, 0, -55, (116, 112), 24, lined=False)
            if welcome:
                pen.oval(CREAM, 50, 50, (38, 38), lined=True)
                pen.picture("👍", 50, 34, 44)
        case "passage":
            _bunting(pen)
            _slab(pen, "#ff9ec4", [92] * 8, 22.5)
            pen.oval(CREAM, 0, 0, (136, 136))
            size = 116
        case _:
            _disc(pen, GOLD, 176)
            pen.oval(CREAM, 0, 0, (146, 146))
            size = 116
    pen.scenery.picture(space.icon, pen.foot, size)


def _slab(pen: Pen, colour: str, radii: Sequence[float], turn: float = 0) -> None:
    corners = spokes((0, 0), list(radii), turn)
    pen.shape(mix(colour, NIGHT, 0.35), [corner - Vector2(0, 7) for corner in corners])
    pen.shape(colour, corners)


def _disc(pen: Pen, colour: str, width: float) -> None:
    pen.oval(mix(colour, NIGHT, 0.35), 0, -7, (width, width), lined=True)
    pen.oval(colour, 0, 0, (width, width), lined=True)


def _bunting(pen: Pen) -> None:
    string = [(x, 214 + x * x / 420) for x in range(-120, 121, 30)]
    for x in (-120, 120):
        pen.box(CREAM, x, 70, (7, 180))
        pen.picture("🎈", x, 244, 104)
    for number, ((x, up), (next_x, next_up)) in enumerate(pairwise(string)):
        colour = ("#ff7aa8", GOLD, "#6cc7ff")[number % 3]
        pen.shape(colour, [(x + 3, up), (next_x - 3, next_up), ((x + next_x) / 2, up - 36)])

"""The still picture of the campus: sky, districts, road and squares."""

import math
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from art.palettes import CREAM, mix
from game.core.reports import Space
from game.startup.visible import (
    SquareData,
)
from scenes.boards.startup import buildings
from scenes.boards.startup.neon import CYAN, DUSK, INK, LAMP, NEONS, PINK, SQUARE_COLOURS, NeonScenery
from scenes.stage.reading import read

HEIGHT = 1500
HORIZON = 560
ROAD = 790
MARGIN = 620
_SWING = 92
_BEND = 1380
_APART = 148
_SQUARE = 116


class District(NamedTuple):
    build: buildings.Builder
    signs: tuple[str, ...]
    pastimes: tuple[str, ...]


_DISTRICTS = (
    District(buildings.garage, ("🧑‍💻", "🖥️", "🍕", "💡", "👩‍💻", "📦"), ("🛹", "🐕", "⛺")),
    District(buildings.cafe, ("☕", "🍩", "🥑", "🧋", "🥐", "🌮"), ("🧘", "🏓", "🛴")),
    District(buildings.rack, ("📡", "💾", "🔋", "🐹", "🔌", "☁️"), ("🐐", "🤖", "🐿️")),
    District(buildings.billboard, ("🤩", "🐈", "📱", "👍", "🎈", "🤳"), ("🕺", "🎸", "💃")),
    District(buildings.tower, ("🦄", "💎", "👑", "🚁", "🏆", "🦄"), ("🏌️", "🦄", "🦚")),
)
_SWIMMERS = (("🦆", "🐢", "🦩"), ("🛟", "🦈", "⛵"), ("🦢", "🏄", "🐬"))


def road_at(x: float) -> Vector2:
    return Vector2(x, ROAD + _SWING * math.sin((x - MARGIN) * math.tau / _BEND + 1.2))


def lay_out(squares: int) -> list[Vector2]:
    """Evenly along the road, however it bends."""
    spots = [road_at(MARGIN)]
    while len(spots) < squares:
        x = spots[-1].x
        while road_at(x).distance_to(spots[-1]) < _APART:
            x += 2
        spots.append(road_at(x))
    return spots


def first_squares(board: Sequence[Space]) -> list[int]:
    """Where each district begins."""
    return [next(run) for _, run in groupby(range(len(board)), key=lambda space: board[space].zone)]


def plinth_of(spot: Vector2) -> Vector2:
    """Where the pot is piled, behind a CEO Bonus square."""
    return spot + Vector2(0, -112)


class Landscape:
    def __init__(
        self, board: Sequence[Space], spots: list[Vector2], width: int, plain_ground: str = ""
    ) -> None:
        """On a `plain_ground` it is only the road and its squares, and nothing glows."""
        self.board, self.spots, self.width = board, spots, width
        self.land = NeonScenery(plain_ground or DUSK)
        self._plain = bool(plain_ground)
        self._luck = Random(11)
        self._borders = [spots[space].x - _APART / 2 for space in first_squares(board)[1:]]
        if not self._plain:
            self._sky()
            self._floor()
            self._streets()
        self._road()
        for space, spot in zip(board, spots, strict=True):
            self._square(space, spot)

    def _district(self, x: float) -> int:
        return sum(border <= x for border in self._borders) % len(_DISTRICTS)

    def _sky(self) -> None:
        land, luck = self.land, self._luck
        for top in range(0, HORIZON, 8):
            land.box(_sky_at(top), (0, top, self.width, 10))
        for _ in range(self.width // 26):
            star = (luck.uniform(0, self.width), luck.uniform(0, 380))
            land.circle(mix(_sky_at(star[1]), CREAM, luck.uniform(0.3, 0.9)), star, luck.uniform(1.2, 2.8))
        for x in (MARGIN + 330, self.width - MARGIN - 1100):
            self._sun(Vector2(x, HORIZON - 70))
        for colour, tallest, lit in (("#6a2a86", 190, False), ("#34196a", 130, True)):
            left = -20
            while left < self.width:
                block = FRect(left, 0, luck.randrange(50, 110), luck.randrange(36, tallest)).move_to(
                    bottom=HORIZON
                )
                land.box(colour, block)
                for _ in range(int(block.height // 16) * lit):
                    pane = Vector2(
                        luck.randrange(8, int(block.width) - 12, 13),
                        luck.randrange(8, int(block.height) - 8, 15),
                    )
                    land.box(
                        mix(colour, luck.choice((LAMP, CYAN, PINK)), 0.7), FRect(block.topleft + pane, (6, 8))
                    )
                left += int(block.width) + luck.randrange(-6, 22)

    def _sun(self, centre: Vector2) -> None:
        for rise in range(-170, 70):
            if rise < -110 or rise % 24 > (rise + 110) / 20:
                half = math.sqrt(170**2 - rise**2)
                colour = mix("#fff08a", "#ff4fa8", (rise + 170) / 220)
                self.land.box(colour, (centre.x - half, centre.y + rise, 2 * half, 2))

    def _floor(self) -> None:
        land = self.land
        for depth in range(0, 160, 8):
            land.box(mix("#3a1a70", DUSK, depth / 160), (0, HORIZON + depth, self.width, 10))
        for left in range(-480, self.width, 120):
            line = mix(DUSK, NEONS[self._district(left + 240)], 0.2)
            land.road(line, [(left + 420, HORIZON), (left, HEIGHT)], 2.5)
            for row in range(1, 13):
                land.box(line, (left + 240, HORIZON + 14 * row + 5 * row * row, 121, 2.5))
        land.box(mix(PINK, DUSK, 0.3), (0, HORIZON - 2, self.width, 4))

    def _streets(self) -> None:
        land, luck = self.land, self._luck
        finish = self.spots[-1]
        buildings.rainbow(land, finish + Vector2(30, -90))
        plinths = [
            spot.x for space, spot in zip(self.board, self.spots, strict=True) if space.kind == "bonus"
        ]
        for number, x in enumerate(range(150, self.width, 290)):
            index = self._district(x)
            district, neon = _DISTRICTS[index], NEONS[index]
            foot = Vector2(x, min(road_at(x + side).y for side in (-110, 0, 110)) - 104)
            if all(abs(x - plinth) > 170 for plinth in plinths) and abs(x - finish.x) > 330:
                district.build(land, foot, neon, district.signs[number % len(district.signs)], luck)
            if number % 2:
                buildings.palm(land, road_at(x + 150) + Vector2(0, -96), NEONS[(index + 2) % len(NEONS)])
        crests = range(round(MARGIN + _BEND * (0.75 - 1.2 / math.tau)) - _BEND, self.width, _BEND)
        for number, x in enumerate(crests):
            index = self._district(x)
            pool = number > 0 and index == self._district(x - _BEND)
            emojis = _SWIMMERS[index % len(_SWIMMERS)] if pool else _DISTRICTS[index].pastimes
            buildings.lawn(land, Vector2(x, ROAD + 190), NEONS[index], emojis, pool)
            for side in (-290, 290):
                buildings.palm(land, Vector2(x + side, ROAD + 300), NEONS[(index + 3) % len(NEONS)])

    def _road(self) -> None:
        land = self.land
        xs = range(round(self.spots[0].x), round(self.spots[-1].x) + 1, 24)
        runs = [(index, list(run)) for index, run in groupby(xs, key=self._district)]
        land.road(INK, [road_at(x) + Vector2(0, 18) for x in xs], 184)
        for width, colour, share in (
            (196, DUSK, 0.82),
            (180, DUSK, 0.55),
            (168, CREAM, 0.1),
            (156, INK, 0.84),
        ):
            for index, run in runs:
                land.road(mix(NEONS[index], colour, share), [road_at(x) for x in (*run, run[-1] + 24)], width)
        for spot, onward in zip(self.spots, self.spots[1:], strict=False):
            middle, along = spot.lerp(onward, 0.5), (onward - spot).normalize() * 7
            across = along.rotate(90) * 1.5
            land.road(
                CREAM, [middle - along / 2 + across, middle + along / 2, middle - along / 2 - across], 4
            )

    def _square(self, space: Space, spot: Vector2) -> None:
        land, colour = self.land, SQUARE_COLOURS.get(space.kind, CREAM)
        face = FRect(0, 0, _SQUARE, _SQUARE - 8).move_to(center=spot + Vector2(0, -4))
        corner = 54 if space.kind in ("payday", "marketing", "bonus") else 22
        if space.kind == "bonus":
            plinth = FRect(0, 0, 190, 52).move_to(center=plinth_of(spot))
            if not self._plain:
                land.glow(colour, plinth.midtop, 190)
            land.ellipse(mix(colour, INK, 0.5), plinth.move(0, 10))
            land.ellipse(colour, plinth)
            land.ellipse(mix(colour, INK, 0.75), plinth.inflate(-16, -12))
        if not self._plain:
            land.glow(colour, spot)
        land.box(INK, face.inflate(8, 18).move(0, 5), corner + 4)
        land.box(mix(colour, INK, 0.45), face.move(0, 10), corner)
        land.box(mix(colour, "#ffffff", 0.6), face, corner)
        land.box(colour, face.inflate(-10, -10), corner - 4)
        if space.kind != "visitors":
            land.picture(space.icon, face.center, 96)
            return
        # One face for each thousand, as the scenery holds no text.
        faces = min(4, (read(SquareData, space.data).visitors or 0) // 1000)
        for place in range(faces):
            offset = Vector2(place % 2 * 48 - 24 * (faces > 1), (place // 2 * 46 - 23) * (faces > 2))
            land.picture(("🧑", "👩🏾", "👵🏽", "👦🏻")[place], face.center + offset, 64)


def _sky_at(y: float) -> str:
    share = y / HORIZON
    colour = (
        mix("#120a38", "#55208c", share / 0.6)
        if share < 0.6
        else mix("#55208c", "#ff6a9a", (share - 0.6) / 0.4)
    )
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"

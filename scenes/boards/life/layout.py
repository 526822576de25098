"""Where everything goes: the stretches of road are laid from west to east, and forks bow apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import groupby

from pygame import Vector2

from art.motion import ease_out
from art.scenery import points_along
from game.core.reports import Space
from game.life.visible import SpaceData
from scenes.stage.reading import read

# The width of one space's share of the journey, and the step at which outlines are sampled.
COLUMN, STRIP = 142, 60
ROAD_WIDTH = 156

_WEST, _EAST, _SKY, _SOUTH = 620, 1150, 620, 640
# How far a road bows to the north and to the south of the middle.
_NORTH_LANE, _SOUTH_LANE = 240, 290
_LANES = {"college": -1, "career": 1, "extreme": -1, "safe": 1}


@dataclass(eq=False)
class Street:
    """One stretch of road."""

    spaces: list[int]
    zone: str
    landscape: str
    before: list["Street"] = field(default_factory=list)
    after: list["Street"] = field(default_factory=list)
    column: int = 0
    # Below 0 is north of the middle.
    lane: float = 0.0
    line: list[Vector2] = field(default_factory=list)

    @property
    def west(self) -> float:
        return self.line[0].x

    @property
    def east(self) -> float:
        return self.line[-1].x


class RoadLayout:
    def __init__(self, board: Sequence[Space]) -> None:
        self.streets = _streets(board)
        self._middle = _SKY + 200 - min(0.0, *(street.lane for street in self.streets)) * _NORTH_LANE
        self.spots = [Vector2() for _ in board]
        for street in self.streets:
            self._lay(street)
        points = [point for street in self.streets for point in street.line]
        self.size = Vector2(max(p.x for p in points) + _EAST, max(p.y for p in points) + _SOUTH)
        self.strips = range(0, int(self.size.x) + STRIP, STRIP)
        self._road_at: list[list[Vector2]] = [[] for _ in self.strips]
        for point in points:
            self._road_at[int(point.x // STRIP)].append(point)
        self._horizon = self._find_horizon()

    def middle(self, x: float) -> float:
        """The line that the main road follows, and that forks bow away from."""
        return self._middle + 78 * math.sin(x / 235) + 70 * math.sin(x / 870 + 1)

    def horizon(self, x: float) -> float:
        strip = min(max(x / STRIP, 0), len(self._horizon) - 1.001)
        west, east = self._horizon[int(strip) : int(strip) + 2]
        return west + (east - west) * (strip % 1)

    def is_clear(self, point: Vector2, margin: float) -> bool:
        """Whether the road's edge is at least `margin` away."""
        reach = margin + ROAD_WIDTH / 2
        near = self._road_at[max(0, int((point.x - reach) // STRIP)) : int((point.x + reach) // STRIP) + 1]
        return all(point.distance_squared_to(road) > reach * reach for strip in near for road in strip)

    def street_at(self, x: float, north: bool) -> Street:
        """The northmost or southmost street at this point of the journey."""
        return min(
            self.streets,
            key=lambda street: (max(0, street.west - x, x - street.east), street.lane * (1 if north else -1)),
        )

    def _lay(self, street: Street) -> None:
        # A main road owns its junctions, and the roads that meet it reach over to them.
        own = len(street.spaces)
        leads_in = bool(street.before) and len(street.before) == 1
        leads_out = len(street.after) == 1 and len(street.after[0].before) > 1
        first = street.column - leads_in
        last = street.after[0].column if leads_out else street.column + own - 1
        lane_in = street.before[0].lane if leads_in else street.lane
        lane_out = street.after[0].lane if leads_out else street.lane
        for sample in range((last - first) * 5 + 1):
            gone, left = sample / 5, last - first - sample / 5
            parted, apart = ease_out(gone / 2.6, 2), ease_out(left / 2.6, 2)
            lane = lane_out + (lane_in + (street.lane - lane_in) * parted - lane_out) * apart
            x = _WEST + (first + gone) * COLUMN
            swerve = math.sin(gone * 1.45) * 34 * parted * apart if street.zone == "extreme" else 0
            bow = lane * (_NORTH_LANE if lane < 0 else _SOUTH_LANE)
            street.line.append(Vector2(x, self.middle(x) + bow + swerve))
        gaps = max(1, own - 1 + leads_in + leads_out)
        shares = (number / gaps for number, _ in enumerate(street.spaces, leads_in))
        for space, spot in zip(street.spaces, points_along(street.line, shares), strict=True):
            self.spots[space] = spot

    def _find_horizon(self) -> list[float]:
        """It keeps just north of the road, so that the skyline is in view wherever a car is."""
        tops = [min((point.y for point in strip), default=math.inf) for strip in self._road_at]
        known = [strip for strip, top in enumerate(tops) if top < math.inf]
        tops = [tops[min(max(strip, known[0]), known[-1])] for strip in range(len(tops))]
        line = [min(tops[max(0, strip - 6) : strip + 7]) - 215 for strip in range(len(tops))]
        for _ in range(2):
            windows = (line[max(0, strip - 4) : strip + 5] for strip in range(len(line)))
            line = [sum(window) / len(window) for window in windows]
        return line


def _streets(board: Sequence[Space]) -> list[Street]:
    """In driving order, each with its column and lane."""
    streets, data = [], [read(SpaceData, space.data) for space in board]
    for _, run in groupby(range(len(board)), key=lambda space: data[space].stretch):
        spaces = list(run)
        streets.append(Street(spaces, board[spaces[0]].zone, data[spaces[0]].landscape))
    by_head = {street.spaces[0]: street for street in streets}
    for street in streets:
        street.after = [by_head[onward] for onward in board[street.spaces[-1]].exits if onward in by_head]
        for onward in street.after:
            onward.before.append(street)
    ordered = list(TopologicalSorter({street: street.before for street in streets}).static_order())
    for street in ordered:
        street.column = max((each.column + len(each.spaces) for each in street.before), default=0)
        street.lane = sum(each.lane for each in street.before) / max(1, len(street.before))
        if not street.before or len(street.before[0].after) > 1:
            street.lane += _LANES.get(street.zone, 0)
    return ordered

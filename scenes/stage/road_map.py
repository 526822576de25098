"""Any board as a diagram from left to right: a road with its forks, or loops side by side."""

import math
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import groupby

from pygame import Vector2

from game.core.boards import Track
from game.core.reports import Space

# Shares of the width: for each space that lies off the road, before each loop, and for a loop's bend.
_ASIDE, _LEAD_IN, _BEND = 0.036, 0.045, 0.012


class RoadMap:
    def __init__(self, board: Sequence[Space], spots: Sequence[Vector2]) -> None:
        self.board = board
        self.links = [(index, onward) for index, space in enumerate(board) for onward in space.exits]
        self._track = Track([space.exits for space in board])
        # Where each space lies: x from 0 to 1, and y from -1 to 1.
        self.places = [Vector2() for _ in board]
        reached = {onward for _, onward in self.links}
        self.starts = [index for index, space in enumerate(board) if space.exits and index not in reached]
        self.ends = [index for index, space in enumerate(board) if not space.exits and index in reached]
        self.asides = [index for index, space in enumerate(board) if not space.exits and index not in reached]
        try:
            order = list(TopologicalSorter(dict(enumerate(self._track.exits))).static_order())
        except CycleError:
            self._lay_loops()
        else:
            self._lay_road(order, spots)

    def to_go(self, space: int) -> int | None:
        """The spaces to the end by the shortest way. None on a loop, or off the road."""
        routes = (self._track.route(space, end) for end in self.ends)
        return min((len(route) for route in routes if route is not None), default=None)

    def lead(self, space: int, over: int) -> int | None:
        """How many spaces ahead of another one is, or behind if negative. None on different loops."""
        here, there = self.to_go(space), self.to_go(over)
        if here is not None and there is not None:
            return there - here
        ahead, behind = self._track.route(over, space), self._track.route(space, over)
        ways = [sign * len(way) for sign, way in ((1, ahead), (-1, behind)) if way is not None]
        return min(ways, key=abs, default=None)

    def _lay_road(self, last_first: list[int], spots: Sequence[Vector2]) -> None:
        board, places = self.board, self.places
        gone, left = [0] * len(board), [0] * len(board)
        for index in last_first:
            left[index] = max((left[onward] + 1 for onward in board[index].exits), default=0)
        for index in reversed(last_first):
            for onward in board[index].exits:
                gone[onward] = max(gone[onward], gone[index] + 1)
        length = 1 - _ASIDE * min(len(self.asides), 8)
        for index, place in enumerate(places):
            place.x = length * gone[index] / max(1, gone[index] + left[index])
        for number, index in enumerate(self.asides, 1):
            places[index].x = length + (1 - length) * number / len(self.asides)
        # How far south of the road beside it each space lies, on the real board.
        south = [
            sum(
                spots[index].y - spots[start].y + spots[index].y - spots[end].y
                for start, end in self.links
                if index not in (start, end) and places[start].x <= place.x < places[end].x
            )
            for index, place in enumerate(places)
        ]
        for (is_branch, _), run in groupby(range(len(board)), lambda n: (bool(south[n]), board[n].zone)):
            spaces = list(run)
            for index in spaces if is_branch else ():
                places[index].y = math.copysign(1, sum(south[each] for each in spaces))

    def _lay_loops(self) -> None:
        """Each runs clockwise from its left end, where its own start leads in."""
        loops = [list(dict.fromkeys(self._track.walk(start, len(self.board)))) for start in self.starts]
        left, spare = 0.0, 1 - _LEAD_IN * (2 * len(loops) - 1)
        for start, loop in zip(self.starts, loops, strict=True):
            self.places[start].x = left
            left, width = left + _LEAD_IN, spare * len(loop) / sum(map(len, loops))
            for number, index in enumerate(loop):
                lap = number / len(loop)
                along = (1 - abs(1 - 2 * lap)) * width
                rounding = min(1.0, min(along, width - along) / _BEND)
                self.places[index] = Vector2(left + along, math.copysign(rounding, lap - 0.5))
            left += width + _LEAD_IN

"""A world's scenery at one scale, kept as tiles that are painted before the camera reaches them."""

import math
import time
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from itertools import islice

from pygame import Rect, Surface

from art.backends.base import Backend, Image
from art.painter import Painter
from art.scenery import Cell, Scenery, cells_of

MOST = 126
# A pan uncovers a row or a column at a time, and a tile takes a few milliseconds.
_MOST_A_FRAME = 9
# How many tiles before its own a picture starts to load.
_PREFETCH = 5


class TileCache:
    def __init__(self, backend: Backend, scenery: Scenery, scale: float, side: int) -> None:
        self.backend = backend
        self.scenery = scenery
        self.scale = scale
        self._side = side
        # How many are kept, unless more than that are in view.
        self.most = MOST
        # How many have made way for others.
        self.dropped = 0
        # The one that was wanted longest ago comes first.
        self._made: OrderedDict[Cell, Image] = OrderedDict()
        # What is left to do of the tile that is partly painted.
        self._unfinished: Iterator[None] | None = None
        self._scratch = Surface((side, side))
        self._sheet = scenery.scratch_surface((side, side), scale)
        self._in_view: tuple[Rect, list[tuple[Image, tuple[int, int]]]] = (Rect(), [])
        self._shown: list[Cell] = []

    def draw(self, painter: Painter, corner: tuple[int, int]) -> None:
        """`corner` is the pixel of the world that falls on the top left."""
        seen, side = painter.rect.move_to(topleft=corner), self._side
        if seen != self._in_view[0]:
            self._shown = cells = cells_of(seen, side)
            for cell in cells:
                if cell not in self._made:
                    deque(self._paint(cell), 0)
            left, top = corner
            self._in_view = seen, [(self._made[x, y], (x * side - left, y * side - top)) for x, y in cells]
        painter.blit_ground(self._in_view[1])

    def reach(self, seen: Rect, seconds: float = math.inf) -> Rect:
        """Paints a frame's share of what `seen` lacks. Until it is whole, returns the last view instead."""
        last = self._in_view[0]
        if seen == last or seen.size != last.size:
            return seen
        return seen if self.fill(seen, _MOST_A_FRAME, seconds) else last

    def fill(self, seen: Rect, most: int, seconds: float = math.inf) -> bool:
        """Paints up to so many of the tiles that `seen` lacks, within so long. Says if it is then whole."""
        until = time.perf_counter() + seconds
        cells = cells_of(seen, self._side)
        if missing := [cell for cell in cells if cell not in self._made]:
            self._shown = list(dict.fromkeys([*cells, *cells_of(self._in_view[0], self._side)]))
        for cell in missing[:most]:
            if any(time.perf_counter() > until for _ in self._paint(cell)):
                return False
        return len(missing) <= most

    def shrink(self, most: int) -> None:
        """Keeps no more than this many from now on."""
        self.most = most
        spare = [cell for cell in self._made if cell not in self._shown]
        for cell in spare[: max(0, len(self._made) - most)]:
            del self._made[cell]

    def prepare(self, areas: Iterable[Rect]) -> Iterator[None]:
        """Paints these areas a stroke at a time, first things first, as far as there is room to keep them."""
        wanted = dict.fromkeys(self._shown)
        for area in areas:
            wanted |= dict.fromkeys(cells_of(area, self._side))
            yield
        cells = list(islice(wanted, self.most))
        for cell in reversed(cells):
            if cell in self._made:
                self._made.move_to_end(cell)
        missing = [cell for cell in cells if cell not in self._made]
        for number, cell in enumerate(missing):
            for later in missing[number + _PREFETCH if number else 0 : number + _PREFETCH + 1]:
                self.scenery.prefetch_pictures(self._area(later), self.scale)
            yield from self._paint(cell)

    def clear(self) -> None:
        """Frees the tiles now. An unfinished tile refers back here, so they would wait for the collector."""
        self._made.clear()
        self._unfinished, self._in_view = None, (Rect(), [])

    def _paint(self, cell: Cell) -> Iterator[None]:
        """Finishes the unfinished tile first. Whoever stops midway leaves the rest to the next caller."""
        while cell not in self._made:
            self._unfinished = self._unfinished or self._painting(cell)
            if next(self._unfinished, False) is False:
                self._unfinished = None
            yield

    def _painting(self, cell: Cell) -> Iterator[None]:
        yield from self.scenery.painting(self._scratch, self._area(cell), self.scale, self._sheet)
        spare = (each for each in self._made if each not in self._shown)
        stalest = next(spare, None) if len(self._made) >= self.most else None
        self.dropped += stalest is not None
        self._made[cell] = self.backend.store(self._scratch, self._made.pop(stalest) if stalest else None)

    def _area(self, cell: Cell) -> Rect:
        return Rect(cell[0] * self._side, cell[1] * self._side, self._side, self._side)

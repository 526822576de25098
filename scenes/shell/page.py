"""A heading, items and hints laid out on one panel. It scrolls by whole rows, so nothing is ever cut."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pygame import Rect

from art import shapes
from art.canvas import LEAST_TARGET, Canvas, Weight
from art.palettes import Skin
from scenes.shell.hints import hints_height
from scenes.shell.items import Item, Role
from scenes.shell.tiles import Tile

# The heights that posters try in turn, at 1080p.
_POSTERS = (340, 290, 240, 190, 140, 0)


@dataclass(frozen=True)
class Heading:
    text: str
    icon: str = ""
    piece: int | None = None


class Page:
    """Measured for a width and a greatest height; its frame then moves `rect` into place."""

    def __init__(
        self,
        canvas: Canvas,
        heading: Heading,
        items: Sequence[Item],
        size: tuple[int, int],
        beside: bool = False,
        only_full: int | None = None,
        least_height: int = 0,
    ) -> None:
        """`beside` puts the items next to the heading. With `only_full`, all other buttons are brief."""
        self.canvas = canvas
        self.heading = heading
        self.items = items
        self.only_full = only_full
        self._pad = canvas.px(16 if canvas.tight else 26)
        self._beside = beside and bool(items)
        inside = size[0] - 2 * self._pad
        # One short button, or one outcome, leaves more of the width to the heading.
        lone = len(items) == 1 and (items[0].is_reading or (items[0].go and len(items[0].line) < 28))
        self._head_width = inside * (64 if lone else 43) // 100 if self._beside else inside
        self._measure_heading()
        fixed = self._head_height + hints_height(canvas) + canvas.px(4)
        gaps = 2 * self._gap(False) if items else 0
        self._room = size[1] - 2 * self._pad + (0 if self._beside else canvas.px(8) - fixed - gaps)
        self._list_width = inside - self._head_width - self._pad if self._beside else inside
        has_posters = not canvas.tight and any(item.poster for item in items)
        for height in _POSTERS if has_posters else (0,):
            self._poster_height = height
            self._measure_rows()
            paged = any(len(tile.pages) > 1 for tile in self.tiles)
            self.scrolls = paged or self._span(0, len(self.rows)) > self._room
            if not self.scrolls:
                break
        if self.scrolls:
            self._list_width -= canvas.px(LEAST_TARGET + 4)
            self._measure_rows()
        self._list_height = self._room if self.scrolls else self._span(0, len(self.rows))
        body = (
            max(fixed, self._list_height) if self._beside else fixed + gaps + self._list_height - canvas.px(8)
        )
        self.rect = Rect(0, 0, size[0], max(least_height, body + 2 * self._pad))

    @property
    def hints_row(self) -> Rect:
        row = Rect(
            self.rect.left + self._pad + self.canvas.px(4), 0, self._head_width, hints_height(self.canvas)
        )
        return row.move_to(bottom=self.rect.bottom - self._pad + self.canvas.px(10))

    @property
    def gutter(self) -> Rect:
        """Where the scroll bar lies; its halves can be clicked."""
        area = self._list_area
        return Rect(area.right + self.canvas.px(4), area.top, self.canvas.px(LEAST_TARGET), area.height)

    def row_of(self, index: int) -> int:
        return next((number for number, row in enumerate(self.rows) if index in row), 0)

    def scrolled(self, top: int, focus: int | None) -> int:
        """The first row to show, moving as little as will bring the focus into view."""
        if focus is not None:
            row = self.row_of(focus)
            named = row > 0 and self.items[self.rows[row - 1][0]].role is Role.HEADING
            top = min(top, row - named)
            while top < row and self._span(top, row + 1) > self._room:
                top += 1
        while top > 0 and self._span(top - 1, len(self.rows)) <= self._room:
            top -= 1
        return top

    def placed(self, top: int) -> dict[int, Rect]:
        """Where each item in view lies."""
        area, places = self._list_area, {}
        for number in range(top, len(self.rows)):
            bottom = self._span(top, number + 1)
            # A heading is not left at the foot without its first line.
            kept = self.scrolls and self.items[self.rows[number][0]].role is Role.HEADING
            if number > top and self._span(top, number + 1 + kept) > self._room:
                break
            row, height = self.rows[number], self._heights[number]
            stride = self.tiles[row[0]].width + self._gap(False)
            left = area.centerx - (stride * len(row) - self._gap(False)) // 2
            left = area.left if self.items[row[0]].is_reading else left
            for column, index in enumerate(row):
                places[index] = Rect(
                    left + column * stride, area.top + bottom - height, self.tiles[index].width, height
                )
        return places

    def draw(self, skin: Skin, top: int, focus: int | None, leaf: int) -> dict[int, Rect]:
        """Returns where the left arrows of the choices lie."""
        self.canvas.panel(self.rect, skin, lifted=True)
        self._draw_heading(skin)
        places, arrows = self.placed(top), {}
        for index in sorted(places, key=lambda index: index == focus):
            focused = index == focus
            if arrow := self.tiles[index].draw(places[index], skin, focused, leaf if focused else 0):
                arrows[index] = arrow
        if self.scrolls:
            self._draw_gutter(skin, places, focus, leaf)
        return arrows

    def draw_actors(self, top: int, focus: int | None, time: float) -> None:
        """What stands on the posters, which is apart from `draw` as it changes with every frame."""
        if not any(item.poster for item in self.items):
            return
        for index, rect in self.placed(top).items():
            poster, area = self.items[index].poster, self.tiles[index].poster_area(rect)
            if poster and area:
                with self.canvas.within(area):
                    poster.act(self.canvas, area, time if index == focus else 0.0)

    @property
    def _list_area(self) -> Rect:
        area = Rect(
            self.rect.left + self._pad, self.rect.top + self._pad, self._list_width, self._list_height
        )
        if self._beside:
            return area.move(self._head_width + self._pad, 0).move_to(centery=self.rect.centery)
        return area.move(0, self._head_height + self._gap(False))

    def _gap(self, reading: bool) -> int:
        return self.canvas.px(7 if reading else 10 if self.canvas.tight else 14)

    def _span(self, first: int, end: int) -> int:
        return sum(self._heights[first:end]) + sum(self._gaps[first + 1 : end])

    def _measure_heading(self) -> None:
        canvas, heading = self.canvas, self.heading
        marked = heading.icon or heading.piece is not None
        self._emblem = max(canvas.px(68), canvas.face().height - canvas.px(6)) if marked else 0
        self._indent = canvas.px(4) + (self._emblem + canvas.px(16) if marked else 0)
        self._weight: Weight = "heading"
        self._lines = canvas.face("heading").wrap(heading.text, self._head_width - self._indent)
        sentences = re.split(r"(?<=[.!?]) ", heading.text)
        wrap = partial(canvas.face("heading").wrap, width=self._head_width - self._indent)
        if len(self._lines) == len(sentences) == 2 and all(len(wrap(each)) == 1 for each in sentences):
            # "Ann wins!" reads better on a line of its own than broken across two.
            self._lines = sentences
        if len(self._lines) > 2 and not canvas.tight:
            self._weight = "story"
            self._lines = canvas.face("story").wrap(heading.text, self._head_width - self._indent)
        if len(self._lines) > 3 or (len(self._lines) > 1 and canvas.tight):
            self._weight = "bold"
            self._lines = canvas.face("bold").wrap(heading.text, self._head_width - self._indent)
        self._head_height = max(self._emblem, len(self._lines) * canvas.face(self._weight).height)

    def _measure_rows(self) -> None:
        self.tiles: list[Tile] = []
        self.rows: list[range] = []
        for _, run in groupby(self.items, key=lambda item: (item.across, item.group)):
            first, items = len(self.tiles), list(run)
            across = self._most_across(items)
            tiles = self._tiles(items, first, across)
            least = max(tile.least_width for tile in tiles) + self._gap(False)
            if across > (fit := max(1, (self._list_width + self._gap(False)) // least)):
                # Rows of even length look better than a full one and a straggler.
                across = -(-len(items) // -(-len(items) // fit))
                tiles = self._tiles(items, first, across)
            if items[0].role is Role.BUTTON and (last := len(items) % across):
                tiles[-last:] = self._tiles(items[-last:], first + len(items) - last, last)
            self.tiles += tiles
            self.rows += [
                range(n, min(n + across, len(self.tiles))) for n in range(first, len(self.tiles), across)
            ]
        self._heights = [max(self.tiles[index].height for index in row) for row in self.rows]
        reading = [self.items[row[0]].is_reading for row in self.rows]
        self._gaps = [
            self._gap(this and before) for this, before in zip(reading, [True, *reading], strict=False)
        ]

    def _most_across(self, items: list[Item]) -> int:
        item, tight = items[0], self.canvas.tight
        is_seat = item.poster and item.piece is not None
        if tight and self.only_full is not None and item.role is Role.CARD and not is_seat:
            # One tall card would stretch its brief neighbours.
            return 1
        # Where there is room, lines to read keep to their columns; buttons spread out.
        return item.across if item.is_reading and not tight else min(item.across, len(items))

    def _tiles(self, items: list[Item], first: int, across: int) -> list[Tile]:
        width = (self._list_width - self._gap(False) * (across - 1)) // across
        return [
            Tile(
                self.canvas,
                item,
                width,
                self._room,
                index,
                self.only_full not in (None, index) and not item.is_reading,
                self._poster_height,
            )
            for index, item in enumerate(items, first)
        ]

    def _draw_heading(self, skin: Skin) -> None:
        canvas, heading = self.canvas, self.heading
        area = Rect(
            self.rect.left + self._pad, self.rect.top + self._pad, self._head_width, self._head_height
        )
        if self._beside or not self.items:
            area.centery = (self.rect.top + self._pad + self.hints_row.top) // 2
        if heading.piece is not None:
            canvas.badge(heading.piece, self._emblem, midleft=area.midleft)
        elif heading.icon:
            canvas.icon(heading.icon, self._emblem, midleft=area.midleft)
        height = canvas.face(self._weight).height
        top = area.centery - len(self._lines) * height // 2
        for number, line in enumerate(self._lines):
            canvas.text(
                line, self._weight, skin.ink, topleft=(area.left + self._indent, top + number * height)
            )

    def _draw_gutter(self, skin: Skin, places: dict[int, Rect], focus: int | None, leaf: int) -> None:
        canvas, gutter = self.canvas, self.gutter
        leaves = len(self.tiles[focus].pages) if focus is not None else 1
        size = canvas.px(34)
        if min(places) > 0 or leaf > 0:
            canvas.blit(shapes.arrow(size, skin.accent, 0), midtop=gutter.midtop)
        if max(places) < len(self.items) - 1 or leaf < leaves - 1:
            canvas.blit(shapes.arrow(size, skin.accent, 180), midbottom=gutter.midbottom)
        rail = Rect(0, 0, canvas.px(4), max(0, gutter.height - 2 * size - canvas.px(12))).move_to(
            center=gutter.center
        )
        canvas.fill(skin.edge, rail)
        share = rail.height / len(self.items)
        start, length = share * (min(places) + leaf / leaves), share * len(places) / leaves
        canvas.fill(
            skin.muted, Rect(rail.left, rail.top + start, rail.width, max(2, length)).inflate(canvas.px(6), 0)
        )

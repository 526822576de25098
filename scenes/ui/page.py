"""A heading, items and hints laid out on one panel. Whatever is too long scrolls or is paged, never cut."""

from collections.abc import Sequence
from itertools import groupby

from pygame import Rect

from art.canvas import LEAST_TARGET, Canvas
from art.palettes import Skin
from scenes.ui.button_hints import hints_height
from scenes.ui.header import Header
from scenes.ui.item_box import ItemBox
from scenes.ui.items import Heading, Item, Role
from scenes.ui.scroll_bar import draw_scroll_bar

# The heights that posters try in turn, at 1080p.
_POSTER_HEIGHTS = (340, 290, 240, 190, 140, 0)
# Up to this many answers of a question are kept in view together.
_FEW_ANSWERS = 4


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
        most_height: int = 0,
        abreast: bool = False,
    ) -> None:
        """`beside` puts the items next to the heading. With `only_full`, all other buttons are brief.

        A long heading may stretch it beyond its `size`, up to `most_height`, before it is paged.
        With `abreast`, buttons share a row whenever their labels fit, though a detail may then wrap.
        """
        self.canvas = canvas
        self.heading = heading
        self.items = items
        self.only_full = only_full
        self._abreast = abreast
        answers = [index for index, item in enumerate(items) if item.is_answer]
        self._answers = answers if len(answers) <= _FEW_ANSWERS else []
        self._pad = canvas.px(16 if canvas.tight else 26)
        self._beside = beside and bool(items)
        inside = size[0] - 2 * self._pad
        # One short button, or one outcome, leaves more of the width to the heading.
        lone = len(items) == 1 and (items[0].is_reading or (items[0].go and len(items[0].line) < 28))
        most = inside * 64 // 100
        # The first two hints lie under the heading, and need their room.
        share = most if lone else min(most, max(inside * 43 // 100, 13 * canvas.font().size))
        self.header = Header(canvas, heading, share if self._beside else inside)
        self._full_width = inside - self.header.width - self._pad if self._beside else inside
        # The height that is neither heading nor list.
        self._chrome = 2 * self._pad + hints_height(canvas) + canvas.px(4 if self._beside else -4)
        self._chrome += 2 * self._gap(False) if items and not self._beside else 0
        self._fit(size[1], max(size[1], most_height))
        head, listed = self._chrome + self.header.height, self._list_height
        height = max(head, listed + 2 * self._pad) if self._beside else head + listed
        self.rect = Rect(0, 0, size[0], max(least_height, height))

    @property
    def shows_all(self) -> bool:
        return not (self.scrolls or self.header.is_paged)

    @property
    def shows_answers(self) -> bool:
        """Whether a question's few answers can all be in view at once."""
        return self._answers_height <= self._room

    @property
    def lone_headings(self) -> list[int]:
        """Those among the items that are too tall to be seen with their first line."""
        rows = range(len(self.rows)) if self.scrolls else ()
        lone = (row for row in rows if self._is_heading(row) and not self._is_seen_with_next(row))
        return [index for row in lone for index in self.rows[row]]

    @property
    def hints_row(self) -> Rect:
        row = Rect(
            self.rect.left + self._pad + self.canvas.px(4), 0, self.header.width, hints_height(self.canvas)
        )
        return row.move_to(bottom=self.rect.bottom - self._pad + self.canvas.px(10))

    @property
    def header_area(self) -> Rect:
        area = Rect(
            self.rect.left + self._pad, self.rect.top + self._pad, self.header.width, self.header.height
        )
        if self._beside or not self.items:
            area.centery = (self.rect.top + self._pad + self.hints_row.top) // 2
        return area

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
            named = row > 0 and self._is_heading(row - 1)
            top = min(top, row - named)
            if focus in self._answers and self.shows_answers:
                top, row = min(top, self.row_of(self._answers[0])), self.row_of(self._answers[-1])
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
            kept = self.scrolls and self._is_heading(number) and self._is_seen_with_next(number)
            if number > top and self._span(top, number + 1 + kept) > self._room:
                break
            row, height = self.rows[number], self._heights[number]
            stride = self.boxes[row[0]].width + self._gap(False)
            left = area.centerx - (stride * len(row) - self._gap(False)) // 2
            left = area.left if self.items[row[0]].is_reading else left
            for column, index in enumerate(row):
                places[index] = Rect(
                    left + column * stride, area.top + bottom - height, self.boxes[index].width, height
                )
        return places

    def draw(
        self, skin: Skin, top: int, focus: int | None, item_page: int, heading_page: int
    ) -> dict[int, Rect]:
        """Returns where the left arrows of the choices lie."""
        self.canvas.panel(self.rect, skin, lifted=True)
        self.header.draw(self.header_area, skin, heading_page)
        places, arrows = self.placed(top), {}
        for index in sorted(places, key=lambda index: index == focus):
            focused = index == focus
            if arrow := self.boxes[index].draw(places[index], skin, focused, item_page if focused else 0):
                arrows[index] = arrow
        if self.scrolls:
            self._draw_scroll_bar(skin, places, focus, item_page)
        return arrows

    def draw_actors(self, top: int, focus: int | None, time: float) -> None:
        """The posters' moving sprites, which are apart from `draw` as they change with every frame."""
        if not any(item.poster for item in self.items):
            return
        for index, rect in self.placed(top).items():
            poster, area = self.items[index].poster, self.boxes[index].poster_area(rect)
            if poster and area:
                with self.canvas.within(area):
                    poster.act(self.canvas, area, time if index == focus else 0.0)

    @property
    def _list_area(self) -> Rect:
        area = Rect(
            self.rect.left + self._pad, self.rect.top + self._pad, self._list_width, self._list_height
        )
        if self._beside:
            return area.move(self.header.width + self._pad, 0).move_to(centery=self.rect.centery)
        return area.move(0, self.header.height + self._gap(False))

    @property
    def _answers_height(self) -> int:
        answers = self._answers
        return self._span(self.row_of(answers[0]), self.row_of(answers[-1]) + 1) if answers else 0

    def _gap(self, reading: bool) -> int:
        return self.canvas.px(7 if reading else 10 if self.canvas.tight else 14)

    def _span(self, first: int, end: int) -> int:
        return sum(self._heights[first:end]) + sum(self._gaps[first + 1 : end])

    def _is_heading(self, row: int) -> bool:
        return self.items[self.rows[row][0]].role is Role.HEADING

    def _is_seen_with_next(self, row: int) -> bool:
        followed = row + 1 < len(self.rows) and not self._is_heading(row + 1)
        whole = all(len(self.boxes[index].pages) == 1 for index in self.rows[row])
        return followed and whole and self._span(row, row + 2) <= self._room

    def _fit(self, height: int, most_height: int) -> None:
        """Shares the height out. A heading is paged only if it would leave the list next to nothing."""
        header, shared = self.header, most_height - self._chrome
        if self._beside or not self.items:
            if header.height > shared:
                header.limit(shared)
            self._measure_list(height - 2 * self._pad)
            return
        self._measure_list(height - self._chrome - header.height)
        if header.height + self._list_height > shared:
            self._measure_list(shared - max(shared // 2, self.canvas.font("bold").height))
            header.limit(shared - self._list_height)
            if self.scrolls:
                self._measure_list(shared - header.height)

    def _measure_list(self, room: int) -> None:
        canvas = self.canvas
        self._room = max(room, canvas.font().height + canvas.pitch() + canvas.px(24))
        self._list_width, self._answer_room = self._full_width, self._room
        has_posters = not canvas.tight and any(item.poster for item in self.items)
        for height in _POSTER_HEIGHTS if has_posters else (0,):
            self._poster_height = height
            self._measure_rows()
            paged = any(len(box.pages) > 1 for box in self.boxes)
            self.scrolls = paged or self._span(0, len(self.rows)) > max(0, room)
            if not self.scrolls:
                break
        if self.scrolls:
            self._list_width -= canvas.px(LEAST_TARGET + 4)
            self._measure_rows()
        if self.only_full in self._answers and not self.shows_answers:
            # The focused answer is paged, to leave room for the others.
            self._answer_room = self.boxes[self.only_full].height - (self._answers_height - self._room)
            self._answer_room = max(self._answer_room, canvas.font("heading").height + canvas.px(24))
            self._measure_rows()
        self._list_height = self._room if self.scrolls else self._span(0, len(self.rows))

    def _measure_rows(self) -> None:
        self.boxes: list[ItemBox] = []
        self.rows: list[range] = []
        for _, run in groupby(self.items, key=lambda item: (item.across, item.group)):
            first, items = len(self.boxes), list(run)
            across = self._most_across(items)
            boxes = self._measure_boxes(items, first, across)
            by_label = self._abreast and not items[0].is_reading
            least = max(box.label_width if by_label else box.least_width for box in boxes) + self._gap(False)
            if across > (fit := max(1, (self._list_width + self._gap(False)) // least)):
                # Rows of even length look better than a full one and a short one.
                across = -(-len(items) // -(-len(items) // fit))
                boxes = self._measure_boxes(items, first, across)
            if items[0].role is Role.BUTTON and (last := len(items) % across):
                boxes[-last:] = self._measure_boxes(items[-last:], first + len(items) - last, last)
            self.boxes += boxes
            self.rows += [
                range(n, min(n + across, len(self.boxes))) for n in range(first, len(self.boxes), across)
            ]
        self._heights = [max(self.boxes[index].height for index in row) for row in self.rows]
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

    def _measure_boxes(self, items: list[Item], first: int, across: int) -> list[ItemBox]:
        width = (self._list_width - self._gap(False) * (across - 1)) // across
        return [
            ItemBox(
                self.canvas,
                item,
                width,
                self._answer_room if index == self.only_full else self._room,
                index,
                self.only_full not in (None, index) and not item.is_reading,
                self._poster_height,
            )
            for index, item in enumerate(items, first)
        ]

    def _draw_scroll_bar(
        self, skin: Skin, places: dict[int, Rect], focus: int | None, item_page: int
    ) -> None:
        counts = [len(box.pages) for box in self.boxes]
        first, shown = sum(counts[: min(places)]), sum(counts[index] for index in places)
        if focus is not None and counts[focus] > 1:
            first, shown = sum(counts[:focus]) + item_page, 1
        elif counts[max(places)] > 1:
            shown -= 1
        draw_scroll_bar(self.canvas, self.gutter, skin, first, shown, sum(counts))

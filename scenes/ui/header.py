"""A page's heading as it is drawn: measured for a width, and split into pages if it is too tall."""

import re

from pygame import Rect

from art.canvas import LEAST_TARGET, Canvas, Weight
from art.direction import is_right_to_left
from art.palettes import Skin
from scenes.ui.items import Heading
from scenes.ui.scroll_bar import draw_scroll_bar


class Header:
    def __init__(self, canvas: Canvas, heading: Heading, width: int) -> None:
        self.canvas = canvas
        self.heading = heading
        self.width = width
        has_icon = heading.icon or heading.piece is not None
        self._icon_size = max(canvas.px(68), canvas.font().height - canvas.px(6)) if has_icon else 0
        self._indent = canvas.px(4) + (self._icon_size + canvas.px(16) if has_icon else 0)
        self._weight, lines = self._wrap(width - self._indent)
        self.pages = [lines]

    @property
    def height(self) -> int:
        return max(self._icon_size, len(self.pages[0]) * self.canvas.font(self._weight).height)

    @property
    def is_paged(self) -> bool:
        return len(self.pages) > 1

    def limit(self, height: int) -> None:
        """Splits it into pages of this height, or of one line, beside a scroll bar."""
        self._weight = "bold"
        font = self.canvas.font(self._weight)
        lines = font.wrap(self.heading.text, self.width - self._indent - self.canvas.px(LEAST_TARGET + 4))
        per_page = max(1, height // font.height)
        self.pages = [lines[first : first + per_page] for first in range(0, len(lines), per_page)] or [[]]

    def gutter(self, area: Rect) -> Rect:
        return area.move_to(width=self.canvas.px(LEAST_TARGET)).move_to(right=area.right)

    def draw(self, area: Rect, skin: Skin, page: int) -> None:
        canvas, heading, lines = self.canvas, self.heading, self.pages[page]
        if heading.piece is not None:
            canvas.badge(heading.piece, self._icon_size, midleft=area.midleft)
        elif heading.icon:
            canvas.icon(heading.icon, self._icon_size, midleft=area.midleft)
        height = canvas.font(self._weight).height
        top = area.centery - len(lines) * height // 2
        widths = [canvas.font(self._weight).width(line) for line in lines]
        for number, line in enumerate(lines):
            inset = max(widths) - widths[number] if is_right_to_left(line) else 0
            left = area.left + self._indent + inset
            canvas.text(line, self._weight, skin.ink, topleft=(left, top + number * height))
        if self.is_paged:
            count = len(self.pages)
            draw_scroll_bar(canvas, self.gutter(area), skin, page, 1, count)

    def _wrap(self, width: int) -> tuple[Weight, list[str]]:
        """The longer it is, the smaller its font."""
        canvas, text = self.canvas, self.heading.text
        weight: Weight = "heading"
        large = canvas.font(weight)
        lines, sentences = large.wrap(text, width), re.split(r"(?<=[.!?]) ", text)
        if len(lines) == len(sentences) == 2:
            # "Ann wins!" reads better on a line of its own than broken across two.
            apart = [line for each in sentences for line in large.wrap(each, width)]
            lines = apart if len(apart) == 2 else lines
        if len(lines) > 2 and not canvas.tight:
            weight, lines = "story", canvas.font("story").wrap(text, width)
        if len(lines) > 3 or (len(lines) > 1 and canvas.tight):
            weight, lines = "bold", canvas.font("bold").wrap(text, width)
        return weight, lines

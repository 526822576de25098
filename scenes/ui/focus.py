"""Which item has the focus, and how it moves through a list that may scroll and page."""

from collections.abc import Sequence

from scenes.ui.items import Item, Role
from scenes.ui.page import Page


class Focus:
    def __init__(self) -> None:
        self.index: int | None = None
        # The page of the focused item, when it is too tall to show at once.
        self.leaf = 0
        # The first row in view.
        self.top = 0
        # A heading that is too tall to show at once, and the page of it that has been reached.
        self._heading_read = ("", 0)

    def go(self, index: int | None) -> None:
        self.index, self.leaf = index, 0

    def heading_leaf(self, page: Page) -> int:
        text, leaf = self._heading_read
        return min(leaf, len(page.header.pages) - 1) if text == page.heading.text else 0

    def rewind_heading(self) -> None:
        self._heading_read = ("", 0)

    def has_leaf_left(self, page: Page) -> bool:
        in_item = self.index is not None and self.leaf < len(page.boxes[self.index].pages) - 1
        return in_item or self.heading_leaf(page) < len(page.header.pages) - 1

    def turn_leaf(self, page: Page, way: int) -> bool:
        """Down reads to the end of the heading first. Up goes back into it from the top of the list."""
        leaf, last = self.heading_leaf(page), len(page.header.pages) - 1
        at_top = leaf > 0 and not self.leaf and self.index in (None, *stops_on(page)[:1])
        if (leaf < last or (way < 0 and at_top)) and leaf + way >= 0:
            self._heading_read = (page.heading.text, leaf + way)
        elif self.index is not None and 0 <= self.leaf + way < len(page.boxes[self.index].pages):
            self.leaf += way
        else:
            return False
        return True

    def along(self, page: Page, way: int) -> int | None:
        """The next stop in the list, going round at its ends."""
        listed = stops_on(page)
        if not listed:
            return None
        if self.index not in listed:
            return listed[0]
        return listed[(listed.index(self.index) + way) % len(listed)]

    def over(self, page: Page, way: int, grids: bool) -> int | None:
        """The stop above or below. Without `grids`, only keys are skipped, so a listener misses nothing."""
        item = None if self.index is None else page.items[self.index]
        # Left and right change a choice, so up and down must reach its neighbours.
        if self.index is None or item is None or item.adjust or not (item.role is Role.KEY or grids):
            return self.along(page, way)
        listed = stops_on(page)
        rows = [row for row in page.rows if row[0] in listed]
        here = next((number for number, row in enumerate(rows) if self.index in row), None)
        if here is None or len(rows) == 1:
            return self.along(page, way)
        row, onward = rows[here], rows[(here + way) % len(rows)]
        middle = (row.index(self.index) + 0.5) / len(row) if len(row) > 1 else 0
        return onward[int(middle * len(onward))]


def stops_on(page: Page) -> list[int]:
    """The stops, and whatever else could not be read without a visit."""
    return sorted(stops(page.items, page.scrolls) + page.lone_headings)


def stops(items: Sequence[Item], scrolls: bool = False) -> list[int]:
    """The items that the focus visits."""
    passed = (Role.HEADING,) if scrolls else (Role.HEADING, Role.NOTE)
    return [index for index, item in enumerate(items) if item.role not in passed]

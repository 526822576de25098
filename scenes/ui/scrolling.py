"""Moves through a list that go further than one item: by a row of the view, by a page, or to an end."""

from typing import Protocol

from scenes.input.signals import Jump
from scenes.ui.focus import Focus, stops
from scenes.ui.frames import Arrangement


class ListView(Protocol):
    focus: Focus

    def arranged(self) -> Arrangement: ...

    def focus_on(self, index: int | None) -> None: ...


def jump(view: ListView, where: Jump) -> None:
    page, focus = view.arranged().page, view.focus
    listed = stops(page.items, page.scrolls)
    way = 1 if where in (Jump.NEXT, Jump.LAST, Jump.PAGE_DOWN) else -1
    if not listed:
        return
    onward = listed[::way]
    if where in (Jump.FIRST, Jump.LAST):
        view.focus_on(onward[-1])
    elif focus.turn_leaf(page, way):
        return
    elif where in (Jump.NEXT, Jump.PREVIOUS):
        view.focus_on(focus.along(page, way))
    else:
        # As in a desktop's list: first to the edge of the view, then on by a view's length.
        shown = [index for index in onward if index in page.placed(focus.top)] or onward
        further = onward[min(onward.index(shown[-1]) + max(1, len(shown) - 1), len(onward) - 1)]
        view.focus_on(further if focus.index == shown[-1] else shown[-1])


def scroll(view: ListView, way: int) -> int:
    """Moves the view by a row, and the focus only if it would leave. Returns how far, or 0 at the end."""
    page, focus = view.arranged().page, view.focus
    shown, before = page.placed(focus.top), (focus.top, focus.index, focus.leaf)
    if focus.turn_leaf(page, way):
        return page.gutter.height // 2
    listed = stops(page.items, True)[::way]
    for top in range(focus.top + way, len(page.rows) if way > 0 else -1, way):
        if held := [index for index in listed if page.scrolled(top, index) == top]:
            if focus.index not in held:
                view.focus_on(held[0])
            focus.top = page.scrolled(top, focus.index)
            break
    else:
        # The view is at its end, but an item in it may still have pages.
        later = listed[listed.index(focus.index) + 1 :] if focus.index in listed else []
        view.focus_on(next((index for index in later if len(page.boxes[index].pages) > 1), None))
    if before == (focus.top, focus.index, focus.leaf):
        return 0
    now = page.placed(focus.top)
    kept = next(iter(now.keys() & shown.keys()), None)
    return (kept is not None and abs(now[kept].top - shown[kept].top)) or page.gutter.height // 2

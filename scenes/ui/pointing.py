"""What the mouse or a finger does on a page: it points, clicks and drags."""

from pygame import Rect

from scenes.input.signals import Action, Point
from scenes.ui.focus import stops
from scenes.ui.items import ButtonHint
from scenes.ui.scrolling import ListView, scroll


class Pointing:
    def __init__(self) -> None:
        # Where the prompts, and the left arrows of the choices, were last drawn.
        self.hints: list[tuple[Rect, ButtonHint]] = []
        self.arrows: dict[int, Rect] = {}
        # How far the present drag has moved the list, in pixels.
        self._scrolled = 0

    def take(self, view: ListView, point: Point, is_theirs: bool) -> Action | None:
        """Returns the action that a click or the wheel stands for. It moves only a list that `is_theirs`."""
        if point.wheel:
            return Action.UP if point.wheel > 0 else Action.DOWN
        if point.down:
            self._scrolled = 0
        elif not point.dragged_from:
            return self._hover_or_click(view, point, is_theirs)
        elif is_theirs:
            self._drag(view, point.dragged_from, point.pos)
        return None

    def _drag(self, view: ListView, start: tuple[int, int], now: tuple[int, int]) -> None:
        page = view.arranged().page
        if not page.scrolls:
            return
        wanted, shown = start[1] - now[1], page.placed(view.focus.top)
        if page.gutter.collidepoint(start):
            # The bar goes with the hand, and its length stands for the whole list.
            wanted = -wanted * len(page.items) // len(shown)
        row = min(page.gutter.height // 2, *(rect.height for rect in shown.values()))
        way = 1 if wanted > self._scrolled else -1
        # A slight move back does not undo a step, or a trembling hand would shake the list.
        while (wanted - self._scrolled) * way > row * 0.7:
            moved = scroll(view, way)
            self._scrolled = self._scrolled + way * moved if moved else wanted
            if (self._scrolled - wanted) * way > row // 2:
                self._scrolled = wanted + way * (row // 2)

    def _hover_or_click(self, view: ListView, point: Point, is_theirs: bool) -> Action | None:
        page, focus = view.arranged().page, view.focus
        if point.click:
            for rect, hint in self.hints:
                if rect.collidepoint(point.pos):
                    return hint.action
            if page.scrolls and page.gutter.collidepoint(point.pos):
                return Action.UP if point.pos[1] < page.gutter.centery else Action.DOWN
        listed = stops(page.items, page.scrolls)
        places = page.placed(focus.top).items()
        index = next(
            (index for index, rect in places if index in listed and rect.collidepoint(point.pos)), None
        )
        if index is None:
            return Action.CONFIRM if point.click and len(listed) < 2 else None
        if not is_theirs:
            return Action.CONFIRM if point.click else None
        if index != focus.index:
            # Brief buttons grow when focused, so there a first click only shows the whole of one.
            if point.click or page.only_full is None:
                view.focus_on(index)
            if page.only_full is not None:
                return None
        if point.click and index in self.arrows and point.pos[0] >= self.arrows[index].left:
            return Action.LEFT if self.arrows[index].collidepoint(point.pos) else Action.RIGHT
        return Action.CONFIRM if point.click else None

"""What the mouse or a finger does on a page: it points, clicks and drags."""

from typing import TYPE_CHECKING

from pygame import Rect

from scenes.shell.focus import stops
from scenes.shell.input.signals import Action, Point
from scenes.shell.items import Hint
from scenes.shell.scrolling import scroll

if TYPE_CHECKING:
    from scenes.shell.scene import Scene


class Pointing:
    def __init__(self) -> None:
        # Where the prompts, and the left arrows of the choices, were last drawn.
        self.hints: list[tuple[Rect, Hint]] = []
        self.arrows: dict[int, Rect] = {}
        # How far the present drag has moved the list, in pixels.
        self._scrolled = 0

    def take(self, scene: "Scene", point: Point) -> Action | None:
        """Returns the action that a click or the wheel stands for."""
        if point.wheel:
            return Action.UP if point.wheel > 0 else Action.DOWN
        if point.down:
            self._scrolled = 0
        elif point.dragged_from:
            self._drag(scene, point.dragged_from, point.pos)
        else:
            return self._hover_or_click(scene, point)
        return None

    def _drag(self, scene: "Scene", start: tuple[int, int], now: tuple[int, int]) -> None:
        page = scene.arranged().page
        if not (page.scrolls and scene.accepts(scene.app.device)):
            return
        wanted, shown = start[1] - now[1], page.placed(scene.focus.top)
        if page.gutter.collidepoint(start):
            # The bar goes with the hand, and its length stands for the whole list.
            wanted = -wanted * len(page.items) // len(shown)
        row = min(page.gutter.height // 2, *(rect.height for rect in shown.values()))
        way = 1 if wanted > self._scrolled else -1
        # A slight move back does not undo a step, or a trembling hand would shake the list.
        while (wanted - self._scrolled) * way > row * 0.7:
            moved = scroll(scene, way)
            self._scrolled = self._scrolled + way * moved if moved else wanted
            if (self._scrolled - wanted) * way > row // 2:
                self._scrolled = wanted + way * (row // 2)

    def _hover_or_click(self, scene: "Scene", point: Point) -> Action | None:
        page, focus = scene.arranged().page, scene.focus
        if point.click:
            for rect, hint in self.hints:
                if rect.collidepoint(point.pos):
                    return hint.action
            if page.scrolls and page.gutter.collidepoint(point.pos):
                return Action.UP if point.pos[1] < page.gutter.centery else Action.DOWN
        listed = stops(scene.listed, page.scrolls)
        places = page.placed(focus.top).items()
        index = next(
            (index for index, rect in places if index in listed and rect.collidepoint(point.pos)), None
        )
        if index is None:
            return Action.CONFIRM if point.click and len(listed) < 2 else None
        if not scene.accepts(scene.app.device):
            return Action.CONFIRM if point.click else None
        if index != focus.index:
            # Brief buttons grow when focused, so there a first click only shows the whole of one.
            if point.click or page.only_full is None:
                scene.focus_on(index)
            if page.only_full is not None:
                return None
        if point.click and index in self.arrows and point.pos[0] >= self.arrows[index].left:
            return Action.LEFT if self.arrows[index].collidepoint(point.pos) else Action.RIGHT
        return Action.CONFIRM if point.click else None

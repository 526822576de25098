"""How a page comes into place: a new one slides in, and one that follows another of its width glides."""

from collections.abc import Callable
from weakref import ref

from pygame import Rect

from art.canvas import Canvas
from art.motion import ease_out
from scenes.ui.screen import Screen

_SECONDS = 0.16


class PageSlide:
    def __init__(self) -> None:
        # Weak, or a match's last page would keep the whole match in memory.
        self._screen: Callable[[], Screen | None] = lambda: None
        self._rest = Rect()
        self._top, self._drawn_at = 0, 0.0
        self._drop, self._began = 0, 0.0

    def place(self, canvas: Canvas, screen: Screen, time: float, at_once: bool) -> Rect:
        """Where the page lies in this frame, on its way to rest."""
        rest = screen.arranged().page.rect
        if screen is not self._screen() or rest != self._rest:
            in_line = (rest.left, rest.width) == (self._rest.left, self._rest.width)
            follows = screen.keeps_plates and in_line and time - self._drawn_at < _SECONDS / 2
            enters = screen.slides_in and screen is not self._screen()
            self._drop = self._top - rest.top if follows else canvas.px(36) * enters
            self._began = screen.age if follows else 0.0
            self._screen, self._rest = ref(screen), rest.copy()
        left = 0 if at_once else 1 - ease_out((screen.age - self._began) / _SECONDS)
        drop = round(min(self._drop, canvas.rect.bottom - rest.bottom) * left)
        self._top, self._drawn_at = rest.top + drop, time
        # A dock that shrinks keeps its foot on the ground.
        stretch = max(0, -drop) if screen.frame.is_band else 0
        return Rect(rest.left, self._top, rest.width, rest.height + stretch)

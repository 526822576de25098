"""Dims the board behind an overlay, and keeps a still picture of it that then stands in for it."""

from collections.abc import Callable

from pygame.math import lerp

from art.backends.base import Backend, Image
from art.canvas import Canvas
from art.motion import clamp

_SECONDS = 0.18


class Dimming:
    def __init__(self) -> None:
        # How dim the board is, from 0 to 1.
        self.depth = self._before = 0.0
        # The canvas and the key of which `_still` is a picture.
        self._taken: tuple[Canvas, object] | None = None
        self._still: tuple[Backend, Image] | None = None

    def move(self, down: bool, dt: float) -> None:
        self._before = self.depth
        self.depth = clamp(self.depth + (dt if down else -dt) / _SECONDS)
        if self.depth < 1:
            self.forget()

    def depth_at(self, between: float) -> float:
        """A fade that has ended shows its end, as a still picture may be taken of it."""
        return self.depth if self.depth in (0, 1) else lerp(self._before, self.depth, between)

    def hold(self) -> None:
        self._before = self.depth

    def show_still(self, canvas: Canvas, key: object) -> bool:
        """Says whether there was one with this key."""
        if self._still and self._taken == (canvas, key):
            canvas.blit_ground([(self._still[1], (0, 0))])
        return self._taken == (canvas, key)

    def draw_behind_overlay(
        self, canvas: Canvas, key: object, at_rest: bool, draw_board: Callable[[], None]
    ) -> None:
        """Once the board has come to rest and is fully dimmed, a still picture stands in for it."""
        if self.show_still(canvas, key):
            return
        if self.depth < 1 or not at_rest:
            draw_board()
            return
        # The next page may hide less of it than this one does.
        with canvas.whole_ground():
            draw_board()
        # Fresh memory for a whole screen costs frames.
        last = self._still[1] if self._still and self._still[0] is canvas.backend else None
        self._still, self._taken = (canvas.backend, canvas.backend.store_frame(last)), (canvas, key)

    def forget(self) -> None:
        self._taken = None

    def free_images(self) -> None:
        self._taken, self._still = None, None

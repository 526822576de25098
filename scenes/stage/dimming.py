"""Dims the board behind an overlay, and keeps a still picture of it that then stands in for it."""

from art.backends.base import Backend, Image
from art.canvas import Canvas
from art.motion import clamp

_SECONDS = 0.18


class Dimming:
    def __init__(self) -> None:
        # How dim the board is, from 0 to 1.
        self.depth = 0.0
        # The canvas and the moment of which `_still` is a picture.
        self._taken: tuple[Canvas, object] | None = None
        self._still: tuple[Backend, Image] | None = None

    def move(self, down: bool, dt: float) -> None:
        self.depth = clamp(self.depth + (dt if down else -dt) / _SECONDS)
        if self.depth < 1:
            self.forget()

    def show_still(self, canvas: Canvas, moment: object) -> bool:
        """Says whether there was one of this moment."""
        if self._still and self._taken == (canvas, moment):
            canvas.blit_ground([(self._still[1], (0, 0))])
        return self._taken == (canvas, moment)

    def take_still(self, canvas: Canvas, moment: object) -> None:
        # Fresh memory for a whole screen costs frames.
        last = self._still[1] if self._still and self._still[0] is canvas.backend else None
        self._still = canvas.backend, canvas.backend.store_frame(last)
        self._taken = (canvas, moment)

    def forget(self) -> None:
        self._taken = None

    def put_away(self) -> None:
        self._taken, self._still = None, None

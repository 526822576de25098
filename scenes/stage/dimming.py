"""The veil that dims the board behind an overlay, and the still picture that then stands in for both."""

from pygame import Surface

from art.canvas import Canvas
from art.motion import clamp

_SECONDS = 0.18


class Dimming:
    def __init__(self) -> None:
        # How far it has come down, from 0 to 1.
        self.depth = 0.0
        # The canvas and the moment of which `_still` is a picture.
        self._taken: tuple[Canvas, object] | None = None
        self._still = Surface((0, 0))

    def move(self, down: bool, dt: float) -> None:
        self.depth = clamp(self.depth + (dt if down else -dt) / _SECONDS)
        if self.depth < 1:
            self.forget()

    def show_still(self, canvas: Canvas, moment: object) -> bool:
        """Says whether there was one of this moment."""
        if self._taken == (canvas, moment):
            for area in canvas.uncovered:
                canvas.blit_part(self._still, area, area.topleft)
        return self._taken == (canvas, moment)

    def take_still(self, canvas: Canvas, moment: object) -> None:
        self._still = canvas.snapshot(reuse=self._still)
        self._taken = (canvas, moment)

    def forget(self) -> None:
        self._taken = None

    def put_away(self) -> None:
        self._taken, self._still = None, Surface((0, 0))

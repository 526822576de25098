"""Decides which passes of the loop draw a frame, and how long each lasts."""

import math
from collections.abc import Callable

from scenes.app.engine import STEP, Engine

# A little faster than the screen says that it is, so that vsync sets the rate wherever it is obeyed.
_AHEAD_OF_VSYNC = 0.97
# With no press and no event for this many seconds, frames begin to thin out, one more pass apart at a time.
_WAITING_AFTER = 5.0
_THINNING = 0.4
# While it waits: the share of the time that frames may take, and the fewest and most passes for each.
_WAITING_SHARE = 0.04
_CLOSEST, _FURTHEST = 2, 10


class FramePacer:
    def __init__(self, app: Engine, clock: Callable[[], float]) -> None:
        self._app, self._clock = app, clock
        self._busy_at = clock()
        self._passes = 0
        # The running mean of a frame's seconds.
        self._cost = 0.0
        self._was_moving = False

    @property
    def is_between_frames(self) -> bool:
        """Whether the game is waiting, and this pass will draw nothing."""
        return self._passes + 1 < self._passes_apart()

    def draw_if_due(self, between: float) -> float:
        """Returns the seconds that this pass should last. With no frame it is a step, so no press waits."""
        app = self._app
        if not app.visible:
            return STEP
        moving, apart = app.moving, self._passes_apart()
        self._passes += 1
        # Idle motion slows with the frames, so it looks calm where it would look jerky.
        app.ambient_speed = min(1.0, _CLOSEST / apart)
        if self._passes < apart or not (app.dirty or moving or self._was_moving):
            return STEP
        self._passes, self._was_moving = 0, moving
        # The frame that will stay on screen shows where things came to rest.
        self._draw(min(between, 1.0) if moving else 1.0)
        return STEP if apart > 1 else app.frame_seconds * (_AHEAD_OF_VSYNC if app.accelerated else 1)

    def _passes_apart(self) -> int:
        if self._app.dirty or self._app.playing:
            self._busy_at = self._clock()
        waited = self._clock() - self._busy_at - _WAITING_AFTER
        affordable = max(_CLOSEST, math.ceil(self._cost / (_WAITING_SHARE * STEP)))
        return max(1, min(math.ceil(waited / _THINNING), affordable, _FURTHEST))

    def _draw(self, between: float) -> None:
        app, began = self._app, self._clock()
        app.draw(between)
        drawn = self._clock()
        app.window.show()
        # With a GPU, showing is mostly a wait for vsync.
        ended = drawn if app.accelerated else self._clock()
        self._cost += (ended - began - self._cost) / 20

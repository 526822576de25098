"""How long a frame may go on working ahead, so that such work fills light frames and spares heavy ones."""

import time
from collections.abc import Callable, Iterator

# Against the usual frame, so that it suits any machine and any window.
_ROOM = 1.5
# Of the time between frames.
_MOST = 2 / 3
_DRIFT = 0.002


class FrameBudget:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._began = clock()
        # Creeps towards the median of what frames take before they work ahead.
        self._usual = 0.001
        self._frames = 0

    def begin_frame(self) -> None:
        self._began = self._clock()

    def spend(self, work: Iterator[None], frame_seconds: float) -> None:
        clock = self._clock
        self._frames += 1
        drift = 1 + max(_DRIFT, 1 / self._frames)
        self._usual *= drift if clock() - self._began > self._usual else 1 / drift
        until = self._began + min(self._usual * _ROOM, frame_seconds * _MOST)
        while clock() < until and next(work, False) is not False:
            pass

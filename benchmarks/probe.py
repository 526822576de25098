"""Runs whichever Windfall is on the path, taps Confirm, then lets it wait, and times its loop from outside.

Arguments: the file to write, the seconds of play, the seconds between taps, then Windfall's own.
"""

import importlib
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

_SETTLING = 10
_WAITING = 10


@dataclass
class Recording:
    accelerated: bool = False
    # Seconds from one frame to the next, when all is well.
    period: float = 1 / 60
    # The first frame paints a whole screen of scenery, and is in none of the lists.
    opening: float = 0.0
    # For each frame of play: when it was shown, and its seconds by the clock and on the processor.
    shown_at: list[float] = field(default_factory=list)
    took: list[float] = field(default_factory=list)
    worked: list[float] = field(default_factory=list)
    # Shares of a core, for every thread.
    playing: float = 0.0
    waiting: float = 0.0


class Share:
    """Of a core, since it was made."""

    def __init__(self) -> None:
        self._began, self._used = time.perf_counter(), time.process_time()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    def read(self) -> float:
        return (time.process_time() - self._used) / self.seconds


class Probe:
    def __init__(self, seconds: float, tap: float) -> None:
        self.recording = Recording()
        self._seconds, self._tap = seconds, tap
        self._began = (0.0, 0.0)
        self._drew = False

    def run(self, loop: Callable[..., None], app: Any) -> None:
        pump, draw, script = app.pump, app.draw, self._script(app)

        def pumped() -> None:
            self._began, self._drew = (time.perf_counter(), time.thread_time()), False
            pump()

        def drawn(*given: Any, **named: Any) -> None:
            self._drew = True
            draw(*given, **named)

        def sleep(seconds: float) -> None:
            next(script, None)
            time.sleep(seconds)

        app.pump, app.draw = pumped, drawn
        loop(app, sleep=sleep)

    def _script(self, app: Any) -> Iterator[None]:
        """Goes on once after each pass of the loop."""
        # Only now, so that the program sets SDL up in its own way.
        import pygame

        recording = self.recording
        recording.opening = time.perf_counter() - self._began[0]
        share, taps = Share(), 0
        while share.seconds < self._seconds:
            # A tap on the results would end the program.
            if share.seconds > taps * self._tap and type(app.top).__name__ != "Results":
                taps += 1
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
            yield
            if self._drew:
                recording.shown_at.append(time.perf_counter())
                recording.took.append(time.perf_counter() - self._began[0])
                recording.worked.append(time.thread_time() - self._began[1])
        recording.playing = share.read()
        # The released program has neither of these.
        recording.accelerated = getattr(app, "accelerated", False)
        recording.period = getattr(app, "frame_seconds", recording.period)
        while app.top.moving:
            yield
        for seconds in (_SETTLING, _WAITING):
            share = Share()
            while share.seconds < seconds:
                yield
        recording.waiting = share.read()
        app.quit()


def main() -> int:
    file, seconds, tap, *arguments = sys.argv[1:]
    program = importlib.import_module("main")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    loop: Any = importlib.import_module(
        "scenes.shell.loop" if Path("scenes/shell/loop.py").exists() else "scenes.app.loop"
    )
    probe, run = Probe(float(seconds), float(tap)), loop.run
    loop.run = lambda app: probe.run(run, app)
    status: int = program.main(arguments)
    Path(file).write_text(json.dumps(asdict(probe.recording)))
    return status or int(not probe.recording.waiting)


if __name__ == "__main__":
    sys.exit(main())

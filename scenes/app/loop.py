"""The loop: fixed steps, frames drawn between them, and sleep for the rest."""

import time
from collections.abc import Callable

from scenes.app.engine import STEP, Engine
from scenes.app.frame_pacer import FramePacer

__all__ = ["STEP", "run"]

# After a stall, such as sleep or a dragged window, the rest of the lost time is dropped.
MOST_STEPS = 5


def run(
    app: Engine, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
) -> None:
    pacer = FramePacer(app, clock)
    last = due = clock()
    owed = 0.0
    while app.running:
        began = clock()
        owed, last = min(owed + began - last, MOST_STEPS * STEP), began
        app.pump()
        while owed >= STEP and app.running:
            owed -= STEP
            app.step(STEP)
        if app.running:
            due += pacer.draw_if_due(between=owed / STEP)
        now = clock()
        due = max(due, now)
        sleep(due - now)

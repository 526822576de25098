"""The loop: fixed steps, drawing between them, and sleep when nothing moves."""

import time
from collections.abc import Callable

from scenes.app.engine import Engine

STEP = 1 / 60
# After a stall, such as sleep or a dragged window, the rest of the lost time is dropped.
MOST_STEPS = 5
_NAP = 0.03


def run(
    app: Engine, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
) -> None:
    last, owed = clock(), 0.0
    while app.running:
        began = clock()
        owed, last = min(owed + began - last, MOST_STEPS * STEP), began
        app.pump()
        while owed >= STEP and app.running:
            owed -= STEP
            app.step(STEP)
        awake = app.running and (app.dirty or app.moving)
        if awake:
            app.draw(between=owed / STEP)
            app.window.show()
        sleep(max(0.0, (STEP if awake or app.inputs.holding else _NAP) - (clock() - began)))

"""The loop: fixed steps, frames drawn between them, and sleep for the rest."""

import time
from collections.abc import Callable

from scenes.app.engine import STEP, Engine
from scenes.app.frame_pacer import FramePacer

__all__ = ["STEP", "run"]

# After a stall, such as sleep or a dragged window, the rest of the lost time is dropped.
MOST_STEPS = 5
# While the game waits, so many are taken together, as the first after a sleep costs several times the rest.
_WAITING_STEPS = 4
# While presses are timed: the seconds between two looks for them,
_POLL = 0.002
# and the least share of a frame that is spent so, which vsync would otherwise spend blind.
_POLLED_SHARE = 0.4


def run(
    app: Engine, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
) -> None:
    pacer = FramePacer(app, clock)
    app.real_clock = clock
    last = due = clock()
    owed = 0.0
    while app.running:
        began = clock()
        owed, last = min(owed + began - last, MOST_STEPS * STEP), began
        app.pump()
        can_wait = owed < _WAITING_STEPS * STEP and pacer.is_between_frames
        while owed >= STEP and app.running and not can_wait:
            owed -= STEP
            app.step(STEP)
        if app.running:
            due += pacer.draw_if_due(between=owed / STEP)
        now = clock()
        due = max(due, now)
        if app.poll_hooks and app.accelerated:
            due = max(due, now + _POLLED_SHARE * app.frame_seconds)
        while app.poll_hooks and app.running and due - now > _POLL:
            app.pump()
            sleep(_POLL)
            now = clock()
        sleep(max(0.0, due - now))

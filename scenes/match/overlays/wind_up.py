"""Winding a wheel up and letting it go: by a held button, a pulled stick or a drag.

It is all for show. The answer is the same plain Spin, and the rules draw the number afterwards.
"""

from collections.abc import Callable
from math import dist

from art.motion import clamp
from scenes.app.app import App
from scenes.input.signals import Action, Point, Press, Release

# A press shorter than this is a tap.
_TAP = 0.18
_BUTTON_SECONDS, _STICK_SECONDS = 0.9, 0.25
# It then goes by itself, so that whoever cannot let go of a button still spins.
_SLIPS_AFTER = 3.0
# As a share of the screen's height.
_FULL_DRAG = 0.3
_CLICKS = 8


class WindUp:
    def __init__(self, app: App, let_go: Callable[[float], None]) -> None:
        self._app, self._let_go = app, let_go
        # From 0 to 1.
        self.wound = 0.0
        self._held: Press | None = None
        self._seconds = 0.0
        # Where a drag began that has been called off.
        self._dropped: tuple[int, int] | None = None
        self._dragged_from: tuple[int, int] | None = None

    @property
    def is_winding(self) -> bool:
        return bool(self._held or self._dragged_from)

    def hold(self, press: Press) -> None:
        self._held, self._seconds = press, 0.0

    def update(self, dt: float) -> None:
        if not self._held:
            return
        self._seconds += dt
        if self._held.action is Action.CONFIRM:
            self._wind_to((self._seconds - _TAP) / _BUTTON_SECONDS)
        else:
            self._wind_to(self._seconds / _STICK_SECONDS)
        if self._seconds >= _SLIPS_AFTER:
            self.finish()

    def release(self, release: Release) -> None:
        if self._held and (release.device, release.control) == (self._held.device, self._held.control):
            self.finish()

    def drag(self, point: Point) -> None:
        start = point.dragged_from
        if start is None or start == self._dropped:
            return
        self._dragged_from = start
        self._wind_to(dist(start, point.pos) / (self._app.canvas.rect.height * _FULL_DRAG))
        if point.up:
            self.finish()

    def finish(self) -> None:
        wound = self.wound
        self.cancel()
        self._let_go(wound)

    def cancel(self) -> None:
        self._dropped, self._dragged_from = self._dragged_from, None
        self._held, self.wound = None, 0.0

    def _wind_to(self, share: float) -> None:
        app, before, self.wound = self._app, self.wound, clamp(share)
        app.dirty |= self.wound != before
        if (click := int(self.wound * _CLICKS)) > int(before * _CLICKS):
            app.play("ratchet", click - 1)
            if click == _CLICKS and self._held:
                app.inputs.rumble(self._held.device, app.needs_of(app.seat_at(self._held.device)))

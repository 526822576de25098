"""Notices that a visitor has gone: it warns, waits, and then ends the visit."""

import math
from collections.abc import Callable

from language import tr, trn
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.signals import Action, Arrived, Left, Point, Signal
from scenes.menus.join.screen import JoinScreen
from scenes.ui.items import ButtonHint, Heading, Item, note

LONGEST_WARNING = 20


class IdleWarning(Scene):
    scannable = False

    def __init__(self, app: App, seconds: float) -> None:
        super().__init__(app)
        self.left = seconds
        self._turns_speech_on = not app.needs.speech

    def heading(self) -> Heading:
        return Heading(tr("Are you still there?"), "⏰")

    def items(self) -> list[Item]:
        seconds = math.ceil(self.left)
        when = trn("This visit ends in {count} second.", "This visit ends in {count} seconds.", seconds)
        return [note(tr("Press any button to play on.")), note(when, strong=True)]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("Play on"))]

    def enter(self) -> None:
        if self._turns_speech_on:
            self.app.preview["speech"] = True
            self.app.retune()
        self.app.play("warning")
        super().enter()

    def leave(self) -> None:
        if self._turns_speech_on:
            self.app.preview.pop("speech", None)
            self.app.retune()

    def count_down(self, dt: float) -> None:
        shown, self.left = math.ceil(self.left), self.left - dt
        if math.ceil(self.left) != shown:
            self.refresh()


class IdleTimer:
    def __init__(self, app: App, seconds: float, end_visit: Callable[[], None]) -> None:
        self.app = app
        self.watching = False
        self._seconds = seconds
        self._end_visit = end_visit
        self._idle = 0.0
        app.filters.insert(0, self._on_signal)
        app.step_hooks.append(self._tick)

    @property
    def _warning(self) -> IdleWarning | None:
        return next((scene for scene in self.app.stack if isinstance(scene, IdleWarning)), None)

    def _on_signal(self, signal: Signal) -> bool:
        """The press that puts the warning off answers nothing else."""
        if isinstance(signal, Arrived | Left):
            return False
        self._idle, warning = 0.0, self._warning
        if warning and (not isinstance(signal, Point) or signal.down):
            warning.close()
        return warning is not None

    def _tick(self, dt: float) -> None:
        app = self.app
        if not self.watching:
            self._idle = 0.0
        elif app.narrator.busy:
            return
        elif warning := self._warning:
            warning.count_down(dt)
            if warning.left <= 0:
                self._end_visit()
        elif not (app.scanner.on_first_lap or (isinstance(app.top, JoinScreen) and app.top.on_first_lap)):
            self._idle += dt
            if self._idle >= self._seconds:
                app.push(IdleWarning(app, min(LONGEST_WARNING, self._seconds)))

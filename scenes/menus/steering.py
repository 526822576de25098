"""Notices whether anyone has used more than one key or button, as a player with one switch never will."""

from scenes.shell.app import App
from scenes.shell.input.signals import Point, Press, Signal


class Steering:
    def __init__(self, app: App) -> None:
        self._app = app
        self._used: set[object] = set()

    @property
    def seen(self) -> bool:
        return len(self._used) > 1

    def hear(self, signal: Signal) -> None:
        if isinstance(signal, Press | Point) and not self.seen:
            self._used.add(signal.control if isinstance(signal, Press) else signal.pos)
            if self.seen and self._app.store.settings.one_button:
                self._app.store.settings.one_button = False
                self._app.store.save_settings()

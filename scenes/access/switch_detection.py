"""Notices whether anyone has used more than one key or button, as a player with one switch never will."""

from game.records.store import Store
from scenes.input.signals import Point, Press, Signal


class SwitchDetection:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._used: set[object] = set()

    @property
    def seen(self) -> bool:
        return len(self._used) > 1

    def hear(self, signal: Signal) -> None:
        if isinstance(signal, Press | Point) and not self.seen:
            self._used.add(signal.control if isinstance(signal, Press) else signal.pos)
            if self.seen and self._store.settings.one_button:
                self._store.settings.one_button = False
                self._store.save_settings()

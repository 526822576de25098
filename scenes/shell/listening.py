"""A screen that waits for a key or a button itself, whatever it is bound to."""

from scenes.shell.input.signals import Action, Press, Signal
from scenes.shell.items import Hint
from scenes.shell.scene import Scene


class Listening(Scene):
    scannable = False

    def wants(self, press: Press) -> bool:
        """Any other press does what it always does."""
        return True

    def heard(self, press: Press) -> None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return []

    def enter(self) -> None:
        self.app.controls.filters.insert(0, self.keeps)
        super().enter()

    def leave(self) -> None:
        self.app.controls.filters.remove(self.keeps)

    def keeps(self, signal: Signal) -> bool:
        if self.app.top is not self or not isinstance(signal, Press) or not self.wants(signal):
            return False
        if not signal.repeat and self.app.controls.admits(Action.CONFIRM):
            self.app.device = signal.device
            self.heard(signal)
        return True

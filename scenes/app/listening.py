"""A screen that waits for a key or a button itself, whatever it is bound to."""

from language import tr, tr_later
from scenes.app.scene import Scene
from scenes.input.signals import KEYBOARD, Action, Press, Signal
from scenes.ui.items import ButtonHint

PUT_OFF = tr_later("Back on any other pad or the keyboard puts this off.")


class Listening(Scene):
    scannable = False
    learns_controls = True

    def wants(self, press: Press) -> bool:
        """Any other press does what it always does."""
        return True

    def heard(self, press: Press) -> None:
        raise NotImplementedError

    def hints(self) -> list[ButtonHint]:
        return []

    def enter(self) -> None:
        self.app.filters.insert(0, self.keeps)
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self.keeps)

    def keeps(self, signal: Signal) -> bool:
        if not self.is_on_top or not isinstance(signal, Press) or not self.wants(signal):
            return False
        if not signal.repeat and self.app.admits(Action.CONFIRM):
            self.app.device = signal.device
            self.heard(signal)
        return True


class AskingPads(Listening):
    """A question for some pads that opens unbidden. Any other device can put it off, and so carry on."""

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.BACK, tr("Not now"))]

    def enter(self) -> None:
        self._prompt_for_the_others()
        self.app.play("note")
        super().enter()
        # A press that is already on its way must not answer it.
        self.app.guard.hand_over()

    def keeps(self, signal: Signal) -> bool:
        kept = super().keeps(signal)
        if self.app.stack[-1:] == [self]:
            self._prompt_for_the_others()
        return kept

    def confirm(self) -> None:
        self.back()

    def review(self, action: Action) -> bool:
        self.back()
        return True

    def _prompt_for_the_others(self) -> None:
        """Prompts show the device that was used last, but the pads that are asked have no Back here."""
        if self.wants(Press(self.app.device, None, "")):
            self.app.device = KEYBOARD

"""The short set-up that the first press of a pad opens, when SDL does not know the pad."""

from language import in_a_row, tr, tr_later
from scenes.app.app import App
from scenes.app.listening import PUT_OFF, AskingPads, Listening
from scenes.input.signals import DIRECTIONS, Action, Device, Press, Signal
from scenes.ui.items import Heading, Item, note

_ASKS = {
    Action.CONFIRM: tr_later("Press the button for Confirm"),
    Action.BACK: tr_later("Press the button for Back"),
    Action.UP: tr_later("Press Up"),
    Action.DOWN: tr_later("Press Down"),
    Action.LEFT: tr_later("Press Left"),
    Action.RIGHT: tr_later("Press Right"),
    Action.MENU: tr_later("Press the button for Menu"),
}


def _to_ask(app: App, device: Device) -> list[Action]:
    """Only as much as the device has controls for."""
    guessed = app.inputs.bindings(device).layout.defaults.values()
    return [action for action in _ASKS if action in guessed]


class PadSetup(AskingPads):
    """Nothing changes until the last press, so a set-up that is cut short leaves the guess as it was."""

    def __init__(self, app: App, device: Device, put_off: set[Device]) -> None:
        super().__init__(app)
        self._put_off = put_off
        self.device = device
        self._left = _to_ask(app, device)
        self._chosen: dict[str, Action] = {}

    def heading(self) -> Heading:
        return Heading(tr(_ASKS[self._left[0]]), "🎮")

    def items(self) -> list[Item]:
        return [note(self._advice, strong=True), note(tr(PUT_OFF))]

    def intro(self) -> str:
        ask = self.heading().text
        return in_a_row(ask, self._advice) if self._chosen else in_a_row(self._advice, ask, tr(PUT_OFF))

    @property
    def _advice(self) -> str:
        if not self._chosen:
            return tr("{device} needs a short set-up.", device=self.device.name)
        if len(self._chosen) == 1:
            return tr("If you have only one switch, press it again.")
        return tr("If you have no such button, press Confirm to finish.")

    def wants(self, press: Press) -> bool:
        return press.device == self.device

    def heard(self, press: Press) -> None:
        app, action = self.app, self._left[0]
        if (taken := self._chosen.get(press.control)) and taken is not Action.CONFIRM:
            app.play("refuse")
            app.remark(tr("That button is {action} already.", action=taken.label))
            return
        app.play("confirm")
        self._chosen.setdefault(press.control, action)
        # A stick or a hat that is right about Up is right about the rest.
        steers = action is press.action is Action.UP and press.control.endswith(" up")
        self._left = [each for each in self._left[1:] if not (steers and each in DIRECTIONS)]
        if taken or not self._left:
            self._finish()
            return
        # A switch that bounces must not answer the next question too.
        app.guard.new_screen()
        self.refresh()
        app.say(self.intro() if len(self._chosen) < 3 else self.heading().text, interrupt=True)

    def back(self) -> None:
        self._put_off.add(self.device)
        super().back()

    def update(self, dt: float) -> None:
        if self.device not in self.app.inputs.devices:
            self.close()

    def _finish(self) -> None:
        app = self.app
        for control, action in self._chosen.items():
            app.inputs.bindings(self.device).bind(control, action)
        app.store.save_settings()
        app.say(tr("Done."), interrupt=True)
        app.remark(tr("{device} is ready.", device=self.device.name))
        self.close()


def offers_setup(app: App, signal: Signal) -> bool:
    """Says whether it took the signal."""
    if not isinstance(signal, Press) or not app.inputs.pads.is_guessed(signal.device):
        return False
    # Until the match or the visit ends, so that a pad cannot keep stopping play.
    put_off = app.ground.setups_put_off
    if signal.device in put_off or len(_to_ask(app, signal.device)) < 2:
        return False
    # It waits its turn behind another pad's questions, and must not cancel them.
    if not isinstance(app.top, AskingPads):
        if isinstance(app.top, Listening):
            return False
        app.halt(PadSetup(app, signal.device, put_off))
    return True

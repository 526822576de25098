"""Learning which of two switches chooses and which steps."""

from language import tr
from scenes.access.switches import CLICKED
from scenes.app.listening import Listening
from scenes.input.signals import Action, Point, Press, Signal
from scenes.menus.settings_editor import SettingsEditor
from scenes.ui.items import Heading, Item, note


class TwoSwitchSetup(Listening):
    """Two-switch scanning starts only once both have been seen to work."""

    def __init__(self, editor: SettingsEditor) -> None:
        super().__init__(editor.app)
        self.editor = editor
        self._chooser: Press | None = None

    def heading(self) -> Heading:
        ask = tr("Press the switch that steps") if self._chooser else tr("Press the switch that chooses")
        return Heading(ask, "🕹️")

    def items(self) -> list[Item]:
        return [
            note(
                tr("To cancel, press the same one again.")
                if self._chooser
                else tr("Any key or button will do.")
            )
        ]

    def wants(self, press: Press) -> bool:
        return self.accepts(press.device)

    def keeps(self, signal: Signal) -> bool:
        return super().keeps(CLICKED if isinstance(signal, Point) and signal.down else signal)

    def heard(self, press: Press) -> None:
        app, chooser = self.app, self._chooser
        if chooser is None:
            self._chooser = press
            self.refresh()
            app.say(self.intro(), interrupt=True)
            return
        if press == chooser:
            app.remark(tr("That was the same switch, so nothing has changed."))
        elif self._bind(chooser, press):
            self.editor.change(scanning="two-switch")
            app.store.save_settings()
            app.say(tr("Two switches: on."), interrupt=True)
        else:
            app.remark(tr("Those two cannot be told apart. Use two switches on one device."))
        self.close()

    def _bind(self, chooser: Press, stepper: Press) -> bool:
        bindings = self.app.inputs.bindings(chooser.device)
        if chooser.device != stepper.device:
            return False
        if chooser == CLICKED:
            return all(bindings.unbind(control) for control in bindings.controls(Action.CONFIRM))
        return bindings.bind(chooser.control, Action.CONFIRM)

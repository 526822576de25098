"""Giving each action to a key or a button of the player's own choosing."""

from collections.abc import Sequence
from functools import partial, reduce

from language import in_a_row, tr, trc
from scenes.app.app import App
from scenes.app.listening import Listening
from scenes.app.scene import Scene
from scenes.input.signals import KEYBOARD, POINTER, Action, Device, Press
from scenes.ui.items import ButtonHint, Heading, Item, choice, note


def _either(one: str, other: str) -> str:
    return tr("{one}, or {other}", one=one, other=other)


class Remapping(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.device = app.device if app.device in app.inputs.devices else KEYBOARD

    def heading(self) -> Heading:
        return Heading(tr("Keys and buttons"), "🎮")

    def items(self) -> list[Item]:
        app, device = self.app, self.device
        names = {each: each.name for each in app.inputs.devices}
        items = [self._item(action) for action in Action]
        items.append(Item(tr("Set all in turn"), partial(self._ask, list(Action))))
        items.append(Item(tr("Reset"), self._reset))
        for item in items:
            item.across = 2
        return [choice(tr("Device"), names, device, partial(setattr, self, "device"), "🕹️"), *items]

    def update(self, dt: float) -> None:
        if self.device not in self.app.inputs.devices:
            self.device = KEYBOARD
            self.refresh()

    def _item(self, action: Action) -> Item:
        bindings = self.app.inputs.bindings(self.device)
        glyphs = [glyph for key in bindings.controls(action) if (glyph := bindings.layout.glyph(key))]
        item = Item(action.label, partial(self._ask, [action]), id=action.value)
        if glyphs:
            controls = reduce(_either, (glyph.said for glyph in glyphs))
            item.value = glyphs[0].text
            item.said = tr("{action}: {control}", action=action.label, control=glyphs[0].said)
            item.why = tr("{action}: {controls}.", action=action.label, controls=controls)
        else:
            item.value = trc("button", "None")
            item.said = tr("{action}: none", action=action.label)
            item.why = tr("{action}: no button.", action=action.label)
        return item

    def _ask(self, actions: list[Action]) -> None:
        self.app.push(BindingPrompt(self.app, self.device, actions))

    def _reset(self) -> None:
        self.app.inputs.bindings(self.device).reset()
        self.app.store.save_settings()
        self.app.remark(tr("{device} is back to its usual buttons.", device=self.device.name))


class BindingPrompt(Listening):
    """Asks for a press for each action in turn. It needs no button that works already."""

    def __init__(self, app: App, device: Device, actions: Sequence[Action]) -> None:
        super().__init__(app)
        self.device = device
        self._left = list(actions)
        self._used: list[str] = []

    def heading(self) -> Heading:
        action = self._left[0].label
        if self.device == KEYBOARD:
            return Heading(tr("Press the key for {action}", action=action), "🎮")
        return Heading(tr("Press the button for {action}", action=action), "🎮")

    def items(self) -> list[Item]:
        now = self.app.inputs.glyph(self.device, self._left[0])
        skip = tr("To skip this one, press any that you have just set.") if self._used else ""
        bound = tr("On {device}, it is now {control}.", device=self.device.name, control=now.said)
        return [note(in_a_row(bound, skip))]

    def confirm(self) -> None:
        """Comes only from another device, or from a click."""
        self.back()

    def hints(self) -> list[ButtonHint]:
        if self.app.device != self.device or self.device == POINTER:
            return [ButtonHint(Action.CONFIRM, tr("Cancel"))]
        return [ButtonHint(Action.MENU, tr("Cancel"))] if self._menu_cancels else []

    def wants(self, press: Press) -> bool:
        return press.device == self.device and not (self._menu_cancels and press.action is Action.MENU)

    def review(self, action: Action) -> bool:
        if action is Action.MENU:
            self.back()
        return action is Action.MENU

    def heard(self, press: Press) -> None:
        app, action = self.app, self._left[0]
        bindings = app.inputs.bindings(self.device)
        if press.control in self._used:
            app.say(tr("Skipped."), interrupt=True)
        elif bindings.bind(press.control, action):
            self._used.append(press.control)
            app.store.save_settings()
            app.play("confirm")
            app.say(self._binding_of(action), interrupt=True)
            if press.action and press.action not in self._left:
                app.remark(self._binding_of(press.action))
        else:
            app.play("refuse")
            kept = bindings.actions[press.control]
            app.remark(tr("That is the only button for {action}, so it stays.", action=kept.label))
        if len(self._left) == 1:
            self.close()
        else:
            del self._left[0]
            self.refresh()
            app.say(self.heading().text)

    def update(self, dt: float) -> None:
        if self.device not in self.app.inputs.devices:
            self.close()

    def _binding_of(self, action: Action) -> str:
        control = self.app.inputs.glyph(self.device, action).said
        return tr("{action} is now {control}.", action=action.label, control=control)

    @property
    def _menu_cancels(self) -> bool:
        """Escape backs out, as it does everywhere. A pad's Menu button may be anywhere, so it is taken."""
        return self.device == KEYBOARD and self._left[0] not in (Action.BACK, Action.MENU)

"""Giving each action to a key or a button of the player's own choosing."""

from collections.abc import Sequence
from functools import partial

from scenes.app.app import App
from scenes.app.listening import Listening
from scenes.app.scene import Scene
from scenes.input.signals import KEYBOARD, POINTER, Action, Device, Press
from scenes.ui.items import ButtonHint, Heading, Item, choice, note


class Remapping(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.device = app.device if app.device in app.inputs.devices else KEYBOARD

    def heading(self) -> Heading:
        return Heading("Keys and buttons", "🎮")

    def items(self) -> list[Item]:
        app, device = self.app, self.device
        names = {each: each.name for each in app.inputs.devices}
        bindings = app.inputs.bindings(device)
        items = []
        for action in Action:
            glyphs = [glyph for key in bindings.controls(action) if (glyph := bindings.layout.glyph(key))]
            item = Item(action.title(), partial(self._ask, [action]))
            item.value = glyphs[0].text if glyphs else "None"
            item.said = f"{item.label}: {glyphs[0].said if glyphs else 'none'}"
            item.why = f"{item.label}: {', or '.join(glyph.said for glyph in glyphs) or 'no button'}."
            items.append(item)
        items.append(Item("Set all in turn", partial(self._ask, list(Action))))
        items.append(Item("Reset", self._reset))
        for item in items:
            item.across = 2
        return [choice("Device", names, device, partial(setattr, self, "device"), "🕹️"), *items]

    def update(self, dt: float) -> None:
        if self.device not in self.app.inputs.devices:
            self.device = KEYBOARD
            self.refresh()

    def _ask(self, actions: list[Action]) -> None:
        self.app.push(BindingPrompt(self.app, self.device, actions))

    def _reset(self) -> None:
        self.app.inputs.bindings(self.device).reset()
        self.app.store.save_settings()
        self.app.remark(f"{self.device.name} is back to its usual buttons.")


class BindingPrompt(Listening):
    """Asks for a press for each action in turn. It needs no button that works already."""

    def __init__(self, app: App, device: Device, actions: Sequence[Action]) -> None:
        super().__init__(app)
        self.device = device
        self._left = list(actions)
        self._used: list[str] = []

    def heading(self) -> Heading:
        thing = "key" if self.device == KEYBOARD else "button"
        return Heading(f"Press the {thing} for {self._left[0].title()}", "🎮")

    def items(self) -> list[Item]:
        now = self.app.inputs.glyph(self.device, self._left[0])
        skip = "To skip this one, press any that you have just set." if self._used else ""
        return [note(f"On {self.device.name}, it is now {now.said}. {skip}".strip())]

    def confirm(self) -> None:
        """Comes only from another device, or from a click."""
        self.back()

    def hints(self) -> list[ButtonHint]:
        if self.app.device != self.device or self.device == POINTER:
            return [ButtonHint(Action.CONFIRM, "Cancel")]
        return [ButtonHint(Action.MENU, "Cancel")] if self._menu_cancels else []

    def wants(self, press: Press) -> bool:
        return press.device == self.device and not (self._menu_cancels and press.action is Action.MENU)

    def review(self, action: Action) -> bool:
        if action is Action.MENU:
            self.back()
        return action is Action.MENU

    def heard(self, press: Press) -> None:
        app, action = self.app, self._left[0]
        if press.control in self._used:
            app.say("Skipped.", interrupt=True)
        elif app.inputs.bindings(self.device).bind(press.control, action):
            self._used.append(press.control)
            app.store.save_settings()
            app.play("confirm")
            app.say(self._binding_of(action), interrupt=True)
            if press.action and press.action not in self._left:
                app.remark(self._binding_of(press.action))
        else:
            app.play("refuse")
            app.remark(f"That is the only button for {str(press.action).title()}, so it stays.")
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
        return f"{action.title()} is now {self.app.inputs.glyph(self.device, action).said}."

    @property
    def _menu_cancels(self) -> bool:
        """Escape backs out, as it does everywhere. A pad's Menu button may be anywhere, so it is taken."""
        return self.device == KEYBOARD and self._left[0] not in (Action.BACK, Action.MENU)

"""The one place where SDL's events become signals."""

from collections.abc import Mapping

import pygame

from game.records.settings import Needs
from language import tr
from scenes.input.bindings import Bindings, Stored
from scenes.input.gamepads import Gamepads
from scenes.input.glyphs import Glyph, unbound, worded
from scenes.input.holds import Holds
from scenes.input.key_events import KeyEvents
from scenes.input.keyboard import KEYS
from scenes.input.layouts import MOUSE
from scenes.input.pointer import Pointer
from scenes.input.signals import KEYBOARD, POINTER, Action, Device, FullScreen, Press, Release, Signal


class Inputs:
    """Needs the display to be initialised. Pads plugged in before it is made are in `devices` at once."""

    def __init__(self, bindings: Stored) -> None:
        self._stored = bindings
        self._layouts = {KEYBOARD.kind: KEYS, POINTER.kind: MOUSE}
        self._holds = Holds()
        self.pads = Gamepads(bindings, self._holds)
        self.keys = KeyEvents(self.bindings(KEYBOARD), self._holds)
        self.pointer = Pointer(self.bindings(POINTER))

    @property
    def devices(self) -> list[Device]:
        """The keyboard, the pointer, then each pad in the order that it came."""
        return [KEYBOARD, POINTER, *self.pads.devices]

    def tune(self, dead_zone_percent: int, repeat_ms: int, device: Device | None = None) -> None:
        """With no device, for those that have not been tuned themselves."""
        self.pads.dead_zones[device] = dead_zone_percent / 100
        self._holds.delays[device] = repeat_ms / 1000

    def read(self, event: pygame.Event) -> list[Signal]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._holds.release_all()
        signals = self.keys.read(event) + self.pointer.read(event) + self.pads.read(event)
        if (
            any(isinstance(each, Press) and each.device != POINTER for each in signals)
            or FullScreen() in signals
        ):
            self.pointer.park()
        return signals

    def releases(self) -> list[Release]:
        """Those since the last call."""
        return self._holds.take_releases()

    def tick(self, dt: float) -> list[Press]:
        """Call once a step, with its length in seconds."""
        return self._holds.tick(dt) + self.keys.tick() + self.pads.tick(dt)

    def bindings(self, device: Device) -> Bindings:
        """The device's mapping, to read or to change. A pad that has left keeps its own."""
        layout = self._layouts.get(device.kind)
        return Bindings(self._stored, device.kind, layout) if layout else self.pads.bindings(device)

    def glyph(self, device: Device, action: Action) -> Glyph:
        """What to press for an action. Its text is empty when the device has nothing for it."""
        if device == POINTER and action is Action.CONFIRM:
            return worded(tr("Click"))
        for control, bound in self._actions(device).items():
            if bound is action:
                return (self._layouts | self.pads.layouts)[device.kind].glyph(control) or unbound()
        if device == KEYBOARD and action is Action.BACK:
            # Backspace is busy deleting letters, and Menu leaves a field too.
            return self.glyph(KEYBOARD, Action.MENU)
        return self.glyph(KEYBOARD, action) if device == POINTER else unbound()

    def rumble(self, device: Device, needs: Needs, ms: int = 200) -> None:
        if needs.rumble:
            self.pads.rumble(device, needs.rumble_strength, ms)

    def close(self) -> None:
        self.pads.close()

    def _actions(self, device: Device) -> Mapping[str, Action]:
        return self.keys.actions if device == KEYBOARD else self.bindings(device).actions

"""The one place where SDL's events become signals."""

from collections.abc import Mapping
from math import dist

import pygame

from scenes.shell.input.bindings import Bindings, Stored
from scenes.shell.input.gamepads import Gamepads
from scenes.shell.input.holds import Holds
from scenes.shell.input.keyboard import KEYS, WHILE_TYPING, key_control, one_line, text_of, writes
from scenes.shell.input.layouts import CLICK, MOUSE, UNBOUND, Glyph
from scenes.shell.input.signals import (
    KEYBOARD,
    POINTER,
    Action,
    Device,
    Point,
    Press,
    Signal,
    Typed,
)

# pygame also reports the wheel as buttons 4 and 5, which are left out so that it counts once.
_MOUSE_BUTTONS = {
    pygame.BUTTON_RIGHT: "right button",
    pygame.BUTTON_MIDDLE: "middle button",
    pygame.BUTTON_X1: "side button 1",
    pygame.BUTTON_X2: "side button 2",
}
# A mouse that moves less than this after a key or a pad was used has only been knocked.
_KNOCK = 24


class Inputs:
    """Needs the display to be initialised. Pads plugged in before it is made are in `devices` at once."""

    def __init__(self, bindings: Stored) -> None:
        self.typing = False
        self._stored = bindings
        self._layouts = {KEYBOARD.kind: KEYS, POINTER.kind: MOUSE}
        self._holds = Holds()
        self.pads = Gamepads(bindings, self._holds)
        self._pointer: tuple[int, int] | None = None
        self._parked: tuple[int, int] | None = None
        # The letter or space bar that was last a press: it must not also type into the field it opened.
        self._spent_key = ""

    @property
    def devices(self) -> list[Device]:
        """The keyboard, the pointer, then each pad in the order that it came."""
        return [KEYBOARD, POINTER, *self.pads.devices]

    @property
    def holding(self) -> bool:
        return bool(self._holds) or self.pads.holding

    def tune(self, dead_zone_percent: int, repeat_ms: int) -> None:
        self.pads.dead_zone = dead_zone_percent / 100
        self._holds.delay = repeat_ms / 1000

    def read(self, event: pygame.Event) -> list[Signal]:
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                self._key_up(key_control(event))
            case pygame.TEXTINPUT if self.typing and not self._spent_key:
                return _typed(one_line(event.text))
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEWHEEL:
                # SDL turns touches into these too, so finger events would be second copies.
                return self._point(event)
            case pygame.WINDOWFOCUSLOST:
                self._holds.release_all()
                self._spent_key = ""
            case _:
                signals = self.pads.read(event)
                if any(isinstance(signal, Press) for signal in signals):
                    self._parked = self._pointer
                return signals
        return []

    def tick(self, dt: float) -> list[Press]:
        """Call once a step, with its length in seconds."""
        return self._holds.tick(dt) + self.pads.tick(dt)

    def bindings(self, device: Device) -> Bindings:
        """The device's mapping, to read or to change. A pad that has left keeps its own."""
        layout = self._layouts.get(device.kind)
        return Bindings(self._stored, device.kind, layout) if layout else self.pads.bindings(device)

    def is_guessed(self, device: Device) -> bool:
        return self.pads.is_guessed(device)

    def glyph(self, device: Device, action: Action) -> Glyph:
        """What to press for an action. Its text is empty when the device has nothing for it."""
        if device == POINTER and action is Action.CONFIRM:
            return CLICK
        for control, bound in self._actions(device).items():
            if bound is action:
                return (self._layouts | self.pads.layouts)[device.kind].glyph(control) or UNBOUND
        if device == KEYBOARD and action is Action.BACK:
            # Backspace is busy deleting letters, and Menu leaves a field too.
            return self.glyph(KEYBOARD, Action.MENU)
        return self.glyph(KEYBOARD, action) if device == POINTER else UNBOUND

    def rumble(self, device: Device) -> None:
        self.pads.rumble(device)

    def close(self) -> None:
        self.pads.close()

    def _actions(self, device: Device) -> Mapping[str, Action]:
        actions = self.bindings(device).actions
        if device == KEYBOARD and self.typing:
            return {key: action for key, action in actions.items() if not writes(key)} | WHILE_TYPING
        return actions

    def _press(self, device: Device, control: str) -> Press:
        self._parked = None if device == POINTER else self._pointer
        return Press(device, self._actions(device).get(control), control)

    def _key_down(self, event: pygame.Event) -> list[Signal]:
        control = key_control(event)
        if self.typing and writes(control):
            self._spent_key = ""
            return _typed(text_of(event))
        self._spent_key = control if writes(control) else ""
        press = self._press(KEYBOARD, control)
        self._holds.add(press)
        return [press]

    def _key_up(self, control: str) -> None:
        self._holds.release(KEYBOARD, control)
        if control == self._spent_key:
            self._spent_key = ""

    def _point(self, event: pygame.Event) -> list[Signal]:
        if event.type == pygame.MOUSEWHEEL:
            return [Point(self._pointer or (0, 0), wheel=event.y)] if event.y else []
        first, self._pointer = self._pointer is None, (int(event.pos[0]), int(event.pos[1]))
        if event.type == pygame.MOUSEMOTION:
            # A window that opens under a resting mouse is told of a move of no length.
            if first and getattr(event, "rel", None) == (0, 0):
                self._parked = self._pointer
            if self._parked and dist(self._parked, self._pointer) < _KNOCK:
                return []
            self._parked = None
            return [Point(self._pointer)]
        if event.button == pygame.BUTTON_LEFT:
            return [Point(self._pointer, click=True)]
        control = _MOUSE_BUTTONS.get(event.button)
        return [self._press(POINTER, control)] if control else []


def _typed(text: str) -> list[Signal]:
    return [Typed(text)] if text else []

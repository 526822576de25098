"""The pads that are plugged in, and their SDL events as named controls going down and up."""

import os
from abc import ABC, abstractmethod

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from scenes.input.axes import Axis, DigitalAxis
from scenes.input.layouts import Layout, encoder_layout, family_of, pad_layout

Changes = list[tuple[str, bool]]

# In the order of SDL_GameControllerButton.
_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb", "up", "down", "left", "right"),
    *("share", "paddle 1", "paddle 2", "paddle 3", "paddle 4", "touchpad"),
)
_FULL_TILT = 32767


class Pad(ABC):
    def __init__(self, joystick: JoystickType, model: str, layout: Layout) -> None:
        self.kind = f"{model} {joystick.get_guid()}"
        self.layout = layout
        self.joystick = joystick
        self._axes: list[Axis] = []
        self._digital_axes: list[tuple[DigitalAxis, range]] = []

    @abstractmethod
    def read(self, event: pygame.Event, dead_zone: float) -> Changes: ...

    def close(self) -> None:
        self.joystick.quit()

    def _add(self, digital_axis: DigitalAxis, *axes: Axis) -> None:
        self._digital_axes.append((digital_axis, range(len(self._axes), len(self._axes) + len(axes))))
        self._axes += axes

    def _tilt(self, axis: int, value: float, dead_zone: float) -> Changes:
        for digital_axis, axes in self._digital_axes:
            if axis in axes:
                self._axes[axis].move(value, dead_zone)
                return digital_axis.lean([self._axes[index].value for index in axes], dead_zone)
        return []


class Gamepad(Pad):
    """A pad that SDL knows. Each press also arrives as a raw joystick event, which is left unread."""

    def __init__(self, index: int, joystick: JoystickType) -> None:
        self._controller = controller.Controller(index)
        family = family_of(joystick.get_guid(), f"{joystick.get_name()} {self._controller.name}")
        super().__init__(joystick, "pad", pad_layout(family))
        self._buttons: tuple[str, ...] = _BUTTONS
        # SDL names a Nintendo pad's buttons by their print, unless a launcher has asked for positions.
        labels = os.environ.get("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "1").lower()
        if family in ("nintendo", "left joy-con", "right joy-con") and labels in ("0", "false"):
            self._buttons = ("b", "a", "y", "x", *_BUTTONS[4:])
        axes = [Axis(self._controller.get_axis(n) / _FULL_TILT) for n in range(pygame.CONTROLLER_AXIS_MAX)]
        self._add(DigitalAxis.stick("left stick"), *axes[:2])
        self._add(DigitalAxis.stick("right stick"), *axes[2:4])
        self._add(DigitalAxis(("", "lt")), axes[4])
        self._add(DigitalAxis(("", "rt")), axes[5])

    def read(self, event: pygame.Event, dead_zone: float) -> Changes:
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._tilt(event.axis, event.value / _FULL_TILT, dead_zone)
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return [(self._buttons[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)]
        return []

    def close(self) -> None:
        self._controller.quit()
        super().close()


class Encoder(Pad):
    """An arcade encoder, a switch box or any other joystick that SDL has no names for."""

    def __init__(self, joystick: JoystickType) -> None:
        axes, hats = joystick.get_numaxes(), joystick.get_numhats()
        super().__init__(joystick, "encoder", encoder_layout(joystick.get_numbuttons(), axes, hats))
        self._hats = [DigitalAxis.stick(f"hat {hat + 1}") for hat in range(hats)]
        if axes >= 2:
            self._add(DigitalAxis.stick("stick"), Axis(), Axis())
        for number in range(len(self._axes) + 1, axes + 1):
            self._add(DigitalAxis((f"axis {number} minus", f"axis {number} plus")), Axis(may_be_trigger=True))

    def read(self, event: pygame.Event, dead_zone: float) -> Changes:
        if event.type == pygame.JOYAXISMOTION:
            return self._tilt(event.axis, event.value, dead_zone)
        if event.type == pygame.JOYHATMOTION:
            across, up = event.value
            return self._hats[int(event.hat)].lean((across, -up), dead_zone)
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return [(f"button {event.button + 1}", event.type == pygame.JOYBUTTONDOWN)]
        return []


class Ports:
    """The open pads, by SDL's instance id."""

    def __init__(self) -> None:
        # SDL rumbles a PlayStation pad on Bluetooth only when it may ask for the pad's extended reports.
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1")
        pygame.joystick.init()
        controller.init()
        self.pads: dict[int, Pad] = {}

    def open_new(self) -> list[int]:
        """Looks at every port, as the index in an arrival event is stale once another pad has left."""
        opened = []
        for index in range(pygame.joystick.get_count()):
            try:
                joystick = pygame.joystick.Joystick(index)
                if joystick.get_instance_id() in self.pads:
                    continue
                pad = Gamepad(index, joystick) if controller.is_controller(index) else Encoder(joystick)
            except pygame.error:
                # Pulled out again already, or not ours to open.
                continue
            self.pads[joystick.get_instance_id()] = pad
            opened.append(joystick.get_instance_id())
        return opened

    def remove(self, instance: int) -> Pad | None:
        pad = self.pads.pop(instance, None)
        if pad and pygame.joystick.get_init():
            pad.close()
        return pad

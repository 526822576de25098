"""The pads that are plugged in, and their SDL events as named controls going down and up."""

import os
from abc import ABC, abstractmethod
from itertools import count

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from scenes.shell.input.keyboard import one_line
from scenes.shell.input.layouts import Layout, encoder_layout, family_of, pad_layout
from scenes.shell.input.levers import Axis, Lever
from scenes.shell.input.signals import Device

Changes = list[tuple[str, bool]]

# In the order of SDL_GameControllerButton.
_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb", "up", "down", "left", "right"),
    *("share", "paddle 1", "paddle 2", "paddle 3", "paddle 4", "touchpad"),
)
_FULL_TILT = 32767


class Pad(ABC):
    def __init__(self, joystick: JoystickType, device: Device, layout: Layout) -> None:
        self.device = device
        self.layout = layout
        self.joystick = joystick
        self._axes: list[Axis] = []
        self._levers: list[tuple[Lever, range]] = []

    @abstractmethod
    def read(self, event: pygame.Event, dead_zone: float) -> Changes: ...

    def close(self) -> None:
        self.joystick.quit()

    def _add(self, lever: Lever, *axes: Axis) -> None:
        self._levers.append((lever, range(len(self._axes), len(self._axes) + len(axes))))
        self._axes += axes

    def _tilt(self, axis: int, value: float, dead_zone: float) -> Changes:
        for lever, axes in self._levers:
            if axis in axes:
                self._axes[axis].move(value, dead_zone)
                return lever.lean([self._axes[index].value for index in axes], dead_zone)
        return []


class Gamepad(Pad):
    """A pad that SDL knows. Each press also arrives as a raw joystick event, which is left unread."""

    def __init__(self, index: int, joystick: JoystickType, device: Device) -> None:
        family = family_of(joystick.get_guid(), device.name)
        super().__init__(joystick, device, pad_layout(family))
        self._controller = controller.Controller(index)
        self._buttons: tuple[str, ...] = _BUTTONS
        # SDL names a Nintendo pad's buttons by their print, unless a launcher has asked for positions.
        labels = os.environ.get("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "1").lower()
        if family == "nintendo" and labels in ("0", "false"):
            self._buttons = ("b", "a", "y", "x", *_BUTTONS[4:])
        axes = [Axis(self._controller.get_axis(n) / _FULL_TILT) for n in range(pygame.CONTROLLER_AXIS_MAX)]
        self._add(Lever.stick("left stick"), *axes[:2])
        self._add(Lever.stick("right stick"), *axes[2:4])
        self._add(Lever(("", "lt")), axes[4])
        self._add(Lever(("", "rt")), axes[5])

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

    def __init__(self, joystick: JoystickType, device: Device) -> None:
        axes, hats = joystick.get_numaxes(), joystick.get_numhats()
        super().__init__(joystick, device, encoder_layout(joystick.get_numbuttons(), axes, hats))
        self._hats = [Lever.stick(f"hat {hat + 1}") for hat in range(hats)]
        if axes >= 2:
            self._add(Lever.stick("stick"), Axis(), Axis())
        for number in range(len(self._axes) + 1, axes + 1):
            self._add(Lever((f"axis {number} minus", f"axis {number} plus")), Axis(may_be_trigger=True))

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
        pygame.joystick.init()
        controller.init()
        self.pads: dict[int, Pad] = {}
        self._seen: dict[str, Device] = {}

    def open_new(self) -> list[Pad]:
        """Looks at every port, as the index in an arrival event is stale once another pad has left."""
        opened = []
        for index in range(pygame.joystick.get_count()):
            try:
                joystick = pygame.joystick.Joystick(index)
                if joystick.get_instance_id() in self.pads:
                    continue
                pad = self._open(index, joystick)
            except pygame.error:
                # Pulled out again already, or not ours to open.
                continue
            self.pads[joystick.get_instance_id()] = pad
            opened.append(pad)
        return opened

    def remove(self, instance: int) -> Pad | None:
        pad = self.pads.pop(instance, None)
        if pad and pygame.joystick.get_init():
            pad.close()
        return pad

    def _open(self, index: int, joystick: JoystickType) -> Pad:
        known = controller.is_controller(index)
        kind = f"{'pad' if known else 'encoder'} {joystick.get_guid()}"
        # Identical pads share a GUID. Each takes the lowest free number, so one that returns gets its own.
        taken = {pad.device.id for pad in self.pads.values()}
        id = next(f"{kind} {number}" for number in count(1) if f"{kind} {number}" not in taken)
        device = self._seen.setdefault(id, Device(id, self._free_name(joystick), kind))
        return Gamepad(index, joystick, device) if known else Encoder(joystick, device)

    def _free_name(self, joystick: JoystickType) -> str:
        name = " ".join(one_line(joystick.get_name() or "").split()) or "Pad"
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(each for each in names if all(each != device.name for device in self._seen.values()))

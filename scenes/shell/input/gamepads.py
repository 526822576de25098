"""All the pads together: their arrivals, departures and presses as signals."""

import pygame

from scenes.shell.input.bindings import Bindings, Stored
from scenes.shell.input.echoes import Echoes
from scenes.shell.input.holds import Holds
from scenes.shell.input.layouts import Layout
from scenes.shell.input.pads import Encoder, Pad, Ports
from scenes.shell.input.signals import Arrived, Device, Left, Press, Signal


class Gamepads:
    def __init__(self, stored: Stored, holds: Holds) -> None:
        self.dead_zone = 0.5
        # By kind of device. A pad that has left keeps its own.
        self.layouts: dict[str, Layout] = {}
        self._stored = stored
        self._holds = holds
        self._echoes = Echoes(holds)
        self._ports = Ports()
        self._welcome()

    @property
    def devices(self) -> list[Device]:
        return [pad.device for pad in self._ports.pads.values()]

    @property
    def holding(self) -> bool:
        return bool(self._echoes)

    def read(self, event: pygame.Event) -> list[Signal]:
        if event.type == pygame.JOYDEVICEADDED:
            return self._welcome()
        if event.type == pygame.JOYDEVICEREMOVED:
            return self._part_with(event.instance_id)
        pad = self._ports.pads.get(getattr(event, "instance_id", -1))
        return self._presses(pad, event) if pad else []

    def tick(self, dt: float) -> list[Press]:
        return self._echoes.tick(dt)

    def bindings(self, device: Device) -> Bindings:
        return Bindings(self._stored, device.kind, self.layouts[device.kind])

    def is_guessed(self, device: Device) -> bool:
        """Whether SDL does not know the device, and no player has mapped it yet."""
        unknown = any(pad.device == device and isinstance(pad, Encoder) for pad in self._ports.pads.values())
        return unknown and device.kind not in self._stored

    def rumble(self, device: Device) -> None:
        for pad in self._ports.pads.values():
            if pad.device == device:
                pad.joystick.rumble(0.4, 0.7, 200)

    def close(self) -> None:
        for instance in list(self._ports.pads):
            self._part_with(instance)

    def _presses(self, pad: Pad, event: pygame.Event) -> list[Signal]:
        presses: list[Signal] = []
        for control, down in pad.read(event, self.dead_zone):
            press = Press(pad.device, self.bindings(pad.device).actions.get(control), control)
            if not down:
                self._holds.release(pad.device, control)
            elif self._echoes.admits(press):
                self._holds.add(press)
                presses.append(press)
        return presses

    def _welcome(self) -> list[Signal]:
        pads = self._ports.open_new()
        self.layouts |= {pad.device.kind: pad.layout for pad in pads}
        return [Arrived(pad.device) for pad in pads]

    def _part_with(self, instance: int) -> list[Signal]:
        pad = self._ports.remove(instance)
        if not pad:
            return []
        self._holds.release_all(pad.device)
        self._echoes.forget(pad.device)
        return [Left(pad.device)]

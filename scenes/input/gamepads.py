"""All the pads together: their arrivals, departures and presses as signals."""

from collections.abc import Collection

import pygame

from scenes.input.bindings import Bindings, Stored
from scenes.input.duplicate_presses import DuplicatePresses
from scenes.input.holds import Holds
from scenes.input.identities import Identities
from scenes.input.layouts import Layout
from scenes.input.pads import Encoder, Ports
from scenes.input.signals import Arrived, Device, Left, Press, Signal

# Some encoders report their stick as both a hat and axes, within this many seconds.
_SAME_MOMENT = 0.05


class Gamepads:
    def __init__(self, stored: Stored, holds: Holds) -> None:
        # For each device or, under None, any other.
        self.dead_zones: dict[Device | None, float] = {None: 0.5}
        # By kind of device. A pad that has left keeps its own.
        self.layouts: dict[str, Layout] = {}
        self.identities = Identities(stored)
        self._stored = stored
        self._holds = holds
        self._duplicates = DuplicatePresses()
        self._ports = Ports()
        self._welcome()

    @property
    def devices(self) -> list[Device]:
        return list(self.identities.devices.values())

    def read(self, event: pygame.Event) -> list[Signal]:
        if event.type == pygame.JOYDEVICEADDED:
            return self._welcome()
        if event.type == pygame.JOYDEVICEREMOVED:
            return self._part_with(event.instance_id)
        instance = getattr(event, "instance_id", -1)
        return self._presses(instance, event) if instance in self._ports.pads else []

    def tick(self, dt: float) -> list[Press]:
        return self._duplicates.tick(dt)

    def bindings(self, device: Device) -> Bindings:
        return Bindings(self._stored, device.id, self.layouts[device.kind], device.kind)

    def is_guessed(self, device: Device) -> bool:
        """Whether SDL does not know the device, and no player has mapped it yet."""
        unknown = any(isinstance(self._ports.pads[each], Encoder) for each in self._instances([device]))
        return unknown and not self.bindings(device).entry

    def identify(self, device: Device, really: Device) -> None:
        """The pad that has been taken for `device` is `really` from now on."""
        if device != really:
            self._holds.release_all(device)
            self._holds.release_all(really)
        self.identities.settle(device, really)

    def tell_apart(self, devices: Collection[Device]) -> None:
        """These are in different hands, however closely their presses agree."""
        sure = [device for device in devices if len(self.identities.candidates(device)) == 1]
        self._duplicates.tell_apart(self._instances(sure))

    def rumble(self, device: Device, percent: int, ms: int) -> None:
        for instance in self._instances([device]):
            self._ports.pads[instance].joystick.rumble(0.6 * percent / 100, percent / 100, ms)

    def close(self) -> None:
        for instance in list(self._ports.pads):
            self._part_with(instance)

    def _instances(self, devices: Collection[Device]) -> list[int]:
        return [instance for instance, device in self.identities.devices.items() if device in devices]

    def _presses(self, instance: int, event: pygame.Event) -> list[Signal]:
        device = self.identities.devices[instance]
        analog = event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
        presses: list[Signal] = []
        dead_zone = self.dead_zones.get(device, self.dead_zones[None])
        for control, down in self._ports.pads[instance].read(event, dead_zone):
            press = Press(device, self.bindings(device).actions.get(control), control)
            if not down:
                self._holds.release(device, control)
                self._duplicates.release(instance, control)
            elif not self._is_doubled(press) and self._duplicates.admits(
                instance, press, self._ports.pads, analog
            ):
                self._holds.add(press)
                presses.append(press)
        return presses

    def _is_doubled(self, press: Press) -> bool:
        recent = [(other.device, other.action) for other in self._holds.newer_than(_SAME_MOMENT)]
        return press.action is not None and (press.device, press.action) in recent

    def _welcome(self) -> list[Signal]:
        arrivals: list[Signal] = []
        for instance in self._ports.open_new():
            pad = self._ports.pads[instance]
            self.layouts[pad.kind] = pad.layout
            arrivals.append(Arrived(self.identities.add(instance, pad.kind, pad.joystick.get_name() or "")))
        return arrivals

    def _part_with(self, instance: int) -> list[Signal]:
        if not self._ports.remove(instance):
            return []
        device = self.identities.remove(instance)
        self._holds.release_all(device)
        self._duplicates.forget(instance)
        return [Left(device)]

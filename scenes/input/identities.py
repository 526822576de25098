"""Which device each plugged-in pad is. Pads of one model share a GUID, so they are numbered."""

from collections.abc import Collection
from itertools import count

from language import tr
from scenes.input.keyboard import one_line
from scenes.input.signals import Device


class Identities:
    """A pad takes the lowest free number of its kind, but that is only a guess until it is settled."""

    def __init__(self, mapped: Collection[str]) -> None:
        """`mapped` has the ids of the devices that have stored bindings."""
        # By SDL's instance id.
        self.devices: dict[int, Device] = {}
        self._mapped = mapped
        self._seen: dict[str, Device] = {}
        # For each unsettled pad, the devices that were in other hands while it was plugged in.
        self._ruled_out: dict[int, set[Device]] = {}

    def add(self, instance: int, kind: str, name: str) -> Device:
        taken = {device.id for device in self.devices.values()}
        free = next(f"{kind} {number}" for number in count(1) if f"{kind} {number}" not in taken)
        for id in (free, *sorted(id for id in self._mapped if id.startswith(f"{kind} "))):
            self._seen.setdefault(id, Device(id, self._free_name(name), kind))
        self._ruled_out[instance] = {
            own for other, own in self.devices.items() if other not in self._ruled_out
        }
        self.devices[instance] = self._seen[free]
        return self._seen[free]

    def remove(self, instance: int) -> Device:
        self._ruled_out.pop(instance, None)
        return self.devices.pop(instance)

    def candidates(self, device: Device) -> list[Device]:
        """The devices that this one may really be, itself first."""
        instance = self._instance(device)
        if instance not in self._ruled_out:
            return [device]
        others = [each for each in self._seen.values() if each.kind == device.kind and each != device]
        return [device, *(each for each in others if self._may_trade(device, each))]

    def settle(self, device: Device, really: Device) -> None:
        """A pad that had been taken for `really` gets this one's number in exchange."""
        instance, holder = self._instance(device), self._instance(really)
        if instance not in self._ruled_out:
            return
        if holder is not None:
            self.devices[holder] = device
        self.devices[instance] = really
        del self._ruled_out[instance]
        for ruled_out in self._ruled_out.values():
            ruled_out.add(really)

    def _may_trade(self, one: Device, other: Device) -> bool:
        return self._may_be(self._instance(one), other) and self._may_be(self._instance(other), one)

    def _may_be(self, instance: int | None, device: Device) -> bool:
        return instance is None or (instance in self._ruled_out and device not in self._ruled_out[instance])

    def _instance(self, device: Device) -> int | None:
        return next((instance for instance, own in self.devices.items() if own == device), None)

    def _free_name(self, name: str) -> str:
        name = " ".join(one_line(name).split()) or tr("Pad")
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(each for each in names if all(each != device.name for device in self._seen.values()))

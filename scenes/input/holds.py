"""What is being held down, and the repeats of a held direction or editing key."""

from dataclasses import dataclass, replace

from scenes.input.signals import DIRECTIONS, Device, Press

_FASTEST_REPEAT = 0.1


@dataclass
class Hold:
    press: Press
    seconds: float = 0.0
    since_repeat: float | None = None


class Holds:
    def __init__(self) -> None:
        self.delay = 0.4
        self._held: dict[tuple[Device, str], Hold] = {}

    def __bool__(self) -> bool:
        return bool(self._held)

    def add(self, press: Press) -> None:
        self.release(press.device, press.control)
        self._held[press.device, press.control] = Hold(press)

    def release(self, device: Device, control: str) -> None:
        self._held.pop((device, control), None)

    def release_all(self, device: Device | None = None) -> None:
        self._held = {key: hold for key, hold in self._held.items() if device and key[0] != device}

    def newer_than(self, seconds: float) -> list[Press]:
        return [hold.press for hold in self._held.values() if hold.seconds <= seconds]

    def tick(self, dt: float) -> list[Press]:
        """Only a device's latest direction repeats, and at most once, however long the step."""
        for hold in self._held.values():
            hold.seconds += dt
        latest = {hold.press.device: hold for hold in self._held.values() if _repeats(hold.press)}
        return [replace(hold.press, repeat=True) for hold in latest.values() if self._due(hold, dt)]

    def _due(self, hold: Hold, dt: float) -> bool:
        if not self.delay or hold.seconds < self.delay:
            return False
        if hold.since_repeat is not None and hold.since_repeat + dt < max(_FASTEST_REPEAT, self.delay / 3):
            hold.since_repeat += dt
            return False
        hold.since_repeat = 0.0
        return True


def _repeats(press: Press) -> bool:
    return press.action in DIRECTIONS or bool(press.edit and press.edit.way)

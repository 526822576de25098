"""What is being held down, and the repeats of a held direction or editing key."""

from dataclasses import dataclass, replace

from scenes.input.signals import DIRECTIONS, Device, Press, Release

_FASTEST_REPEAT = 0.1


@dataclass
class Hold:
    press: Press
    seconds: float = 0.0
    since_repeat: float | None = None


class Holds:
    def __init__(self) -> None:
        # Seconds before a held direction repeats, for each device or, under None, any other.
        self.delays: dict[Device | None, float] = {None: 0.4}
        self._released: list[Release] = []
        self._held: dict[tuple[Device, str], Hold] = {}

    def add(self, press: Press) -> None:
        self.release(press.device, press.control)
        self._held[press.device, press.control] = Hold(press)

    def release(self, device: Device, control: str) -> None:
        if hold := self._held.pop((device, control), None):
            self._released.append(Release(device, hold.press.action, control))

    def release_all(self, device: Device | None = None) -> None:
        for key in [key for key in self._held if device in (None, key[0])]:
            self.release(*key)

    def take_releases(self) -> list[Release]:
        released, self._released = self._released, []
        return released

    def newer_than(self, seconds: float) -> list[Press]:
        return [hold.press for hold in self._held.values() if hold.seconds <= seconds]

    def tick(self, dt: float) -> list[Press]:
        """Only a device's latest direction repeats, and at most once, however long the step."""
        for hold in self._held.values():
            hold.seconds += dt
        latest = {hold.press.device: hold for hold in self._held.values() if _repeats(hold.press)}
        return [replace(hold.press, repeat=True) for hold in latest.values() if self._due(hold, dt)]

    def _due(self, hold: Hold, dt: float) -> bool:
        delay = self.delays.get(hold.press.device, self.delays[None])
        if not delay or hold.seconds < delay:
            return False
        if hold.since_repeat is not None and hold.since_repeat + dt < max(_FASTEST_REPEAT, delay / 3):
            hold.since_repeat += dt
            return False
        hold.since_repeat = 0.0
        return True


def _repeats(press: Press) -> bool:
    return press.action in DIRECTIONS or bool(press.edit and press.edit.way)

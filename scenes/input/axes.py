"""Sticks, hats and triggers, read as controls that are either down or up."""

from collections.abc import Sequence

# An axis is released nearer the centre than it is pressed, so trembling on the edge is one push.
_RELEASE = 0.7
# A smaller change than this is a wobble, not a new push.
_WOBBLE = 0.25
_END_STOP = 0.8


class Axis:
    """One axis, from -1 to 1. If `rest` is not given, it is the first report, as with SDL's raw events."""

    def __init__(self, rest: float | None = None, may_be_trigger: bool = False) -> None:
        self.value = 0.0
        self._may_be_trigger = may_be_trigger
        self._rest = rest

    def move(self, value: float, dead_zone: float) -> None:
        if self._rest is None:
            self._rest = value
        if self._may_be_trigger and abs(self._rest) > _END_STOP:
            self.value = (value - self._rest) / 2
            return
        if abs(value) < dead_zone * _RELEASE:
            self._rest = 0.0
        drifting = self._rest != 0 and abs(value - self._rest) < _WOBBLE
        self.value = 0.0 if drifting else value


class DigitalAxis:
    """Holds at most one of its controls, so a diagonal is one step. `ends` pairs them up, minus first."""

    def __init__(self, *ends: tuple[str, str]) -> None:
        self._ends = ends
        self._held = ""

    @classmethod
    def stick(cls, name: str) -> "DigitalAxis":
        return cls((f"{name} left", f"{name} right"), (f"{name} up", f"{name} down"))

    def lean(self, values: Sequence[float], dead_zone: float) -> list[tuple[str, bool]]:
        """The controls that went up (False) or down (True)."""
        pulls: dict[str, float] = {}
        for (minus, plus), value in zip(self._ends, values, strict=True):
            pulls |= {minus: -value, plus: value}
        strongest = max(pulls, key=pulls.__getitem__)
        before = self._held
        if before and pulls[before] >= max(dead_zone * _RELEASE, pulls[strongest] - _WOBBLE):
            return []
        self._held = strongest if pulls[strongest] > dead_zone else ""
        if self._held == before:
            return []
        return [(control, down) for control, down in ((before, False), (self._held, True)) if control]

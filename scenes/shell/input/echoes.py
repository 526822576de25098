"""Drops the second copy of a press that reaches us by two routes.

Some encoders report their stick as both a hat and axes. Some drivers show one pad as two: the real
one, and a stand-in of another make.
"""

from scenes.shell.input.holds import Holds
from scenes.shell.input.signals import KEYBOARD, POINTER, Device, Press

_SAME_MOMENT = 0.05


class Echoes:
    def __init__(self, holds: Holds) -> None:
        self._holds = holds
        self._independent: set[Device] = set()
        self._shadows: dict[Device, Device] = {}
        self._waiting: dict[Press, float] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def admits(self, press: Press) -> bool:
        """Whether a pad's press counts now. A suspected stand-in's press waits to see if it is alone."""
        device = press.device
        alike = [
            other.device
            for other in self._holds.newer_than(_SAME_MOMENT)
            if other.action is press.action and other.device not in (KEYBOARD, POINTER)
        ]
        if press.action and device in alike:
            return False
        if device in self._shadows:
            if self._shadows[device] not in alike:
                self._waiting[press] = 0.0
            return False
        original = next((other for other in alike if other.kind != device.kind), None)
        if original and device not in self._independent:
            self._shadows[device] = original
            return False
        self._independent.add(device)
        self._waiting = {
            early: waited
            for early, waited in self._waiting.items()
            if (self._shadows[early.device], early.action) != (device, press.action)
        }
        return True

    def tick(self, dt: float) -> list[Press]:
        """Presses that nothing echoed: their pads are in other hands after all."""
        self._waiting = {press: waited + dt for press, waited in self._waiting.items()}
        alone = [press for press, waited in self._waiting.items() if waited > _SAME_MOMENT]
        for press in alone:
            self.forget(press.device)
            self._independent.add(press.device)
        return alone

    def forget(self, device: Device) -> None:
        self._independent.discard(device)
        self._shadows = {copy: real for copy, real in self._shadows.items() if device not in (copy, real)}
        self._waiting = {press: age for press, age in self._waiting.items() if press.device in self._shadows}

"""Turns the mouse's events into moves, clicks and drags.

SDL makes the same events of the first finger on a touch screen, so finger events would be second copies.
"""

from math import dist

import pygame

from art import resolution
from scenes.input.bindings import Bindings
from scenes.input.signals import POINTER, Point, Press, Signal

# pygame also reports the wheel as buttons 4 and 5, which are left out so that it counts once.
_BUTTONS = {
    pygame.BUTTON_RIGHT: "right button",
    pygame.BUTTON_MIDDLE: "middle button",
    pygame.BUTTON_X1: "side button 1",
    pygame.BUTTON_X2: "side button 2",
}
# A mouse that moves less than this after a key or a pad was used has only been knocked.
_KNOCK = 24
# How far a tap may slip and still be one, as a share of the window's shorter side, and at the least.
_SLIP, _LEAST_SLIP = 0.03, 10


class Pointer:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._at: tuple[int, int] | None = None
        self._parked: tuple[int, int] | None = None
        self._down_at: tuple[int, int] | None = None
        self._dragging = self._resized = False

    def park(self) -> None:
        """A key or a pad has been used."""
        self._parked = self._at

    def cancel(self) -> None:
        """Whatever is down now will neither click nor drag."""
        self._down_at = None

    def read(self, event: pygame.Event) -> list[Signal]:
        match event.type:
            case pygame.MOUSEWHEEL if event.y:
                return [Point(self._at or (0, 0), wheel=event.y)]
            case pygame.MOUSEMOTION:
                return self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._at = self._down_at = _position(event)
                self._parked, self._dragging = None, False
                return [Point(self._at, down=True)]
            case pygame.MOUSEBUTTONDOWN if control := _BUTTONS.get(event.button):
                self._parked = None
                return [Press(POINTER, self._bindings.actions.get(control), control)]
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT and self._down_at:
                signals = self._drag(self._down_at, _position(event), up=True)
                signals = signals or [Point(self._down_at, click=True)]
                self.cancel()
                return signals
            case pygame.WINDOWSIZECHANGED:
                self._resized = self._parked is not None
            case pygame.WINDOWFOCUSLOST:
                self.cancel()
        return []

    def _move(self, event: pygame.Event) -> list[Signal]:
        first, self._at = self._at is None, _position(event)
        if self._down_at:
            return self._drag(self._down_at, self._at)
        # A finger does not hover: SDL moves the pointer to it as it lands.
        if getattr(event, "touch", False):
            return []
        # A window that opens or changes its size under a resting mouse is told of a move.
        if self._resized or (first and getattr(event, "rel", None) == (0, 0)):
            self._resized = False
            self.park()
        if self._parked and dist(self._parked, self._at) < _KNOCK:
            return []
        self._parked = None
        return [Point(self._at)]

    def _drag(self, start: tuple[int, int], now: tuple[int, int], up: bool = False) -> list[Signal]:
        self._dragging |= dist(start, now) > max(_LEAST_SLIP, _SLIP * min(resolution.window.size))
        return [Point(now, dragged_from=start, up=up)] if self._dragging else []


def _position(event: pygame.Event) -> tuple[int, int]:
    return int(event.pos[0]), int(event.pos[1])

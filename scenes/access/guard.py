"""Keeps a press meant for one screen, or one player, from answering the next."""

from game.core.setup import MOST_SEATS

_NEW_SCREEN = 0.18
_HAND_OVER = 0.55
# While presses keep coming the hand-over waits for a lull, though never for ever.
_LULL = 0.3
_LONGEST = 1.6


class Guard:
    def __init__(self) -> None:
        self._closed = 0.0
        self._patience = 0.0
        self._resting = 0.0

    def new_screen(self) -> None:
        self._closed = max(self._closed, _NEW_SCREEN)

    def hand_over(self) -> None:
        self._closed, self._patience = _HAND_OVER, _LONGEST

    def update(self, dt: float) -> None:
        if any(timers := (self._closed, self._patience, self._resting)):
            self._closed, self._patience, self._resting = (max(0.0, left - dt) for left in timers)

    @property
    def is_open(self) -> bool:
        """Whether the last screen's presses are over."""
        return not self._closed

    def admits(self, answers: bool, pause: float) -> bool:
        """`answers` is whether the press would choose something; `pause` is the player's guard for tremor."""
        if self._resting:
            return False
        if answers and self._closed:
            self._closed = max(self._closed, min(_LULL, self._patience))
            return False
        self._resting = pause
        return True


class Guards:
    """One for each seat, so that nobody's tremor or hammering holds up another's press."""

    def __init__(self) -> None:
        # Devices with no seat share the one under None.
        self._guards = {seat: Guard() for seat in (None, *range(MOST_SEATS))}

    def of(self, seat: int | None) -> Guard:
        return self._guards[seat]

    def new_screen(self) -> None:
        for guard in self._guards.values():
            guard.new_screen()

    def hand_over(self) -> None:
        for guard in self._guards.values():
            guard.hand_over()

    def update(self, dt: float) -> None:
        for guard in self._guards.values():
            guard.update(dt)

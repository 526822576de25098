"""The figures on the plates, which roll to each new amount."""

from collections.abc import Sequence

from art.motion import rounded
from game.core.events import Figures


class Counters:
    def __init__(self, figures: Sequence[Figures]) -> None:
        self.shown = [dict(each) for each in figures]
        self._exact: dict[tuple[int, str], float] = {}

    def roll(self, figures: Sequence[Figures], share: float) -> None:
        """Closes this share of each gap."""
        for seat, (shown, goals) in enumerate(zip(self.shown, figures, strict=True)):
            for name, goal in goals.items():
                was = shown.setdefault(name, goal)
                gap = (goal - self._exact.pop((seat, name), was)) * (1 - share)
                if was != goal and abs(gap) > max(1, abs(goal) / 300):
                    self._exact[seat, name] = goal - gap
                    shown[name] = rounded(goal - gap, was, goal)
                else:
                    shown[name] = goal

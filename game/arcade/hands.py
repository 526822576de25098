"""How each seat presses: its timing setting, its steady delay and its pause after presses."""

from typing import Literal

from msgspec import Struct

Timing = Literal["standard", "wide", "untimed"]

WIDE = 3
LEAST_DELAY, MOST_DELAY = -100, 500


class Hand(Struct, frozen=True, array_like=True):
    timing: Timing = "standard"
    # Both in milliseconds.
    delay: int = 0
    pause: int = 0

    @property
    def stretch(self) -> int:
        return WIDE if self.timing == "wide" else 1


UNTIMED = Hand("untimed")


def steady(delay: float) -> int:
    return min(max(round(delay), LEAST_DELAY), MOST_DELAY)

"""The order of play. It is part of a game's definition, so that other rules can wrap it."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from game.core.decisions import Seat
from game.core.steps import Steps


def not_supplied(*_: Any) -> Any:
    raise NotImplementedError("The game's definition leaves this out.")


class OrderOfPlay(Struct, frozen=True, kw_only=True):
    """Each part gets the state, changes nothing, and returns steps."""

    # All that comes before the first turn.
    opening: Callable[[Any], Steps] = not_supplied
    # A seat's turn; nothing for one who is skipped.
    turn: Callable[[Any, Seat], Steps] = not_supplied
    # The final count, which ends by crowning the winners. It is told whether the rounds ran out.
    closing: Callable[[Any, bool], Steps] = not_supplied
    # For a game whose turn can start over. It is not `turn`, so that what wraps a turn comes only once.
    restart: Callable[[Any, Seat], Steps] = not_supplied

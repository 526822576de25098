"""Typed records of what a scene can see, as far as every game shares them. Each game adds a `visible.py`.

A tableau and a log hold plain dicts. A game fills them from its records, and scenes read them back.
"""

from msgspec import Struct

from game.core.decisions import Seat

# For code that picks out one change from among an event's.
CASH = "cash"
SPACE = "space"


class CashFigures(Struct, frozen=True):
    cash: int


class CommonLooks(Struct, frozen=True):
    """Of any player."""

    # None in a game with no board.
    space: int | None = None
    fortune: int = 0


class CommonTable(Struct, frozen=True):
    turn: Seat = 0
    round: int = 0


class Data(Struct, frozen=True):
    """The facts of an event, question, option or space that a scene reads.

    Every field has a default, as a pack may put any event on any stage. The game's own events may leave out
    only a field that can be None.
    """


class WinData(Data, frozen=True):
    winners: list[Seat] | None = None


class SeatOfferData(Data, frozen=True):
    """The player whom an option names, or who already holds it."""

    player: Seat | None = None
    owner: Seat | None = None

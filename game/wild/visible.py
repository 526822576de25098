"""What the scenes can see of Wild rules."""

from msgspec import Struct

from game.core.decisions import Seat
from game.core.visible import Data

TRICKS = "tricks"


class WildLooks(Struct, frozen=True):
    # The icon of each. None in a Classic match.
    tricks: list[str] | None = None


class LandingData(Data, frozen=True):
    """Of an option that picks where a piece lands."""

    landing: int | None = None
    distance: int | None = None


class TrickData(Data, frozen=True):
    kind: str = ""
    picture: str = ""
    giver: Seat = 0
    victim: Seat = 0


class DilemmaData(Data, frozen=True):
    decider: Seat = 0
    # Of the two answers.
    icons: tuple[str, ...] = ()
    # Which was given.
    way: int | None = None


class MinigameData(Data, frozen=True):
    seats: tuple[Seat, ...] = ()
    # One for each of `seats`, once it has been played.
    places: list[int] | None = None

"""What the scenes can see of the party rounds."""

from msgspec import Struct

from game.core.decisions import Seat
from game.core.visible import CashFigures, WinData

# The picks of the hospital round.
HOME, STAY = 0, 1


class ClaimFigures(CashFigures, frozen=True):
    # Only the hospital round has one.
    claim: int = 0


class PickLooks(Struct, frozen=True):
    pick: int | None = None


class HospitalLooks(PickLooks, frozen=True):
    in_bed: bool = True


class LotteryTable(Struct, frozen=True):
    # Who holds each.
    tickets: list[Seat]


class GuessTable(Struct, frozen=True):
    # For each number of the spinner, the seats that it would pay as the guesses stand.
    nearest: list[list[Seat]]


class BabyometerTable(Struct, frozen=True):
    # For each number of the spinner.
    babies: list[int]


class HeatData(WinData, frozen=True):
    # Every seat's, at the reveal.
    picks: list[int] | None = None


class NightData(HeatData, frozen=True):
    night: int | None = None
    # Those who were caught.
    out: list[Seat] | None = None
    # The doctor's slices. A log of release 0.1.0 has none, and there it is the night's number.
    risk: int | None = None

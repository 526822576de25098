"""What the scenes can see of the party rounds."""

from msgspec import Struct

from game.core.decisions import Seat
from game.core.visible import CashFigures, WinData


class ClaimFigures(CashFigures, frozen=True):
    # Only the hospital round has one.
    claim: int = 0


class PickLooks(Struct, frozen=True):
    pick: int | None


class HospitalLooks(Struct, frozen=True):
    in_bed: bool


class LotteryTable(Struct, frozen=True):
    # Who holds each.
    tickets: list[Seat]


class GuessTable(Struct, frozen=True):
    # For each number of the spinner, the seats that it would pay as the guesses stand.
    nearest: list[list[Seat]]


class BabyometerTable(Struct, frozen=True):
    # For each number of the spinner.
    babies: list[int]


class BabyData(WinData, frozen=True):
    babies: int | None = None


class NightData(WinData, frozen=True):
    night: int | None = None

"""What the scenes can see of Extreme Life."""

from msgspec import Struct

from game.core.decisions import Seat
from game.core.visible import Data


class LifeFigures(Struct, frozen=True):
    cash: int
    loans: int
    salary: int
    promotions: int
    children: int
    tokens: int


class LifeLooks(Struct, frozen=True):
    space: int
    # The emoji of the driver, and of a spouse.
    pegs: list[str]
    # The children who are in the car.
    seated: int
    # Icons; empty for none.
    career: str
    house: str
    plot: int | None
    # On the podium; 0 until they retire.
    place: int


class LifeTable(Struct, frozen=True):
    # For each number of the spinner.
    colours: list[str]
    babies: list[int]
    # The id and the icon of each.
    plots: list[list[str]]


class SpaceData(Data, frozen=True):
    stretch: str = ""
    landscape: str = ""
    amount: int = 0
    # How many spaces ahead it points.
    arrow: int = 0


class StoryData(Data, frozen=True):
    colour: str | None = None


class PlotData(Data, frozen=True):
    plot: str | None = None


class TokenData(Data, frozen=True):
    kind: str | None = None


class SpinData(Data, frozen=True):
    # Given by a loan that a spin forced, which is told before the spin itself.
    spun: int | None = None


class ExamData(SpinData, frozen=True):
    # The least spin that passes.
    least: int = 1


class BabyData(SpinData, frozen=True):
    babies: int | None = None


class HospitalData(SpinData, frozen=True):
    nights: int = 0
    bill: int | None = None


class LotteryData(SpinData, frozen=True):
    # Who holds each number.
    owners: list[Seat | None] | None = None

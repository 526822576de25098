"""What the scenes can see of Startup Mania."""

from msgspec import Struct

from game.core.visible import Data

VISITORS = "visitors"


class StartupFigures(Struct, frozen=True):
    cash: int
    visitors: int


class StartupTableFigures(Struct, frozen=True):
    pot: int


class StartupLooks(Struct, frozen=True):
    space: int
    stuck: bool
    sold: bool


class SquareData(Data, frozen=True):
    visitors: int | None = None


class MarketingData(Data, frozen=True):
    # Those that land on a marketing square.
    rolls: tuple[int, ...] = ()
    visitors: int = 0
    doubled: int = 0
    halved: int = 0


class StuckData(Data, frozen=True):
    # The greatest roll that frees the company.
    most: int = 0


class BonusData(Data, frozen=True):
    bonus: int = 0


class BuyOutData(Data, frozen=True):
    price: int = 0
    visitors: int = 0

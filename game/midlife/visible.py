"""What the scenes can see of Midlife Meltdown."""

from msgspec import UNSET, Struct, UnsetType

from game.core.decisions import Seat
from game.core.visible import Data


class MidlifeFigures(Struct, frozen=True):
    cash: int
    stress: int
    divorce: int
    zaps: int


class MidlifeLooks(Struct, frozen=True):
    space: int
    # The age group, from 0.
    decade: int
    # Icons; the career's is empty for none.
    career: str
    mood: str
    declared: bool
    hypnotised: bool


class MidlifeTable(Struct, frozen=True):
    # Of cash, stress and divorce points.
    limits: list[int]
    start_cash: int


class SpaceData(Data, frozen=True):
    """What an instruction adds to each figure."""

    cash: int | None = None
    stress: int | None = None
    divorce: int | None = None


class BirthdayData(Data, frozen=True):
    birthday: int = 0


class ZapData(Data, frozen=True):
    is_super: bool | None = None
    giver: Seat | None = None


class LifeCrisisData(Data, frozen=True):
    """Whichever is left out is the player whose event it is."""

    victim: Seat | None = None
    giver: Seat | None = None


class HypnosisData(Data, frozen=True):
    victim: Seat | None = None
    # Given only when the victim slips: what they said instead, if anything.
    spoken: str | UnsetType | None = UNSET

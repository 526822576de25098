"""What the scenes read of the minigames' events and questions."""

from game.core.decisions import Seat
from game.core.visible import WinData


class HeatData(WinData, frozen=True):
    subject: list[int] | None = None


class SafesData(WinData, frozen=True):
    # What each holds before anyone opens it.
    safes: list[int] | None = None
    picks: list[int] | None = None


class PiggyData(WinData, frozen=True):
    bank: int | None = None
    missing: int | None = None
    # Those who are shown to have sneaked.
    sneaks: list[Seat] | None = None
    pockets: list[int] | None = None


class VoteData(WinData, frozen=True):
    nominees: list[Seat] | None = None
    picks: list[Seat] | None = None
    chosen: list[Seat] | None = None
    points: int | None = None

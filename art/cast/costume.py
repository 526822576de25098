"""Who is drawn: a character, their hat, and their seat's colour and shape."""

from enum import IntEnum, auto
from typing import Literal, NamedTuple, Protocol

from art.palettes import PIECE_COLOURS

# In the order of `game/core/cast.py`.
CHARACTER_IDS = ("juno", "otto", "mei", "idris", "rosa", "dev", "noor", "pip", "kai", "wren", "freya", "cleo")


class Pose(IntEnum):
    IDLE = auto()
    THINK = auto()
    HOP = auto()
    CHEER = auto()
    SULK = auto()
    FAINT = auto()
    GLOAT = auto()
    RUN = auto()
    # Arms up, to catch or pull.
    REACH = auto()
    SHOCK = auto()
    WAVE = auto()
    SIT = auto()


class Costume(NamedTuple):
    character: str
    piece: int = 0
    hat: str = ""
    # The character, or one of their family.
    role: Literal["self", "partner", "child", "baby"] = "self"
    nth: int = 0

    @property
    def colour(self) -> str:
        return PIECE_COLOURS[self.piece]

    def partner(self) -> "Costume":
        return self._replace(hat="", role="partner", nth=0)

    def child(self, nth: int = 0) -> "Costume":
        return self._replace(hat="", role="child", nth=nth)

    def baby(self, nth: int = 0) -> "Costume":
        return self._replace(hat="", role="baby", nth=nth)


class Wearer(Protocol):
    @property
    def character(self) -> str: ...
    @property
    def hat(self) -> str: ...
    @property
    def piece(self) -> int | None: ...


def costume_of(player: Wearer) -> Costume:
    """Whoever names no character, as in an older log, has the one that goes with their piece."""
    piece = player.piece or 0
    character = player.character if player.character in CHARACTER_IDS else CHARACTER_IDS[piece]
    return Costume(character, piece, player.hat)

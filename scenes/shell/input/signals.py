"""All that a scene ever learns about pads, keys and the mouse."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    WHY = auto()
    STATUS = auto()
    HISTORY = auto()
    REPEAT = auto()


DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
# These alone reach everything, so no mapping may lose one.
ESSENTIAL = (*DIRECTIONS, Action.CONFIRM, Action.BACK)


@dataclass(frozen=True)
class Device:
    """Something a player holds. `id` survives a reconnection; `kind` is the key to its bindings."""

    id: str
    name: str
    kind: str


KEYBOARD = Device("keyboard", "Keyboard", "keyboard")
POINTER = Device("pointer", "Mouse", "pointer")


@dataclass(frozen=True)
class Press:
    """A key or button went down. An unbound one has no action, but can still be a switch."""

    device: Device
    action: Action | None
    control: str
    repeat: bool = False


@dataclass(frozen=True)
class Point:
    """The mouse or a finger moved, clicked or scrolled. A positive `wheel` scrolls up."""

    pos: tuple[int, int]
    click: bool = False
    wheel: int = 0


@dataclass(frozen=True)
class Typed:
    """Text for one line, or `BACKSPACE`."""

    text: str


BACKSPACE = "\b"


@dataclass(frozen=True)
class Arrived:
    device: Device


@dataclass(frozen=True)
class Left:
    device: Device


Signal = Press | Point | Typed | Arrived | Left

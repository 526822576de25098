"""All that a scene ever learns about pads, keys and the mouse."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import ClassVar

from msgspec import Struct

from language import tr, tr_later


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
    WHERE = auto()
    MAP = auto()

    @property
    def label(self) -> str:
        return tr(_LABELS[self])


_LABELS = {
    Action.UP: tr_later("Up"),
    Action.DOWN: tr_later("Down"),
    Action.LEFT: tr_later("Left"),
    Action.RIGHT: tr_later("Right"),
    Action.CONFIRM: tr_later("Confirm"),
    Action.BACK: tr_later("Back"),
    Action.MENU: tr_later("Menu"),
    Action.WHY: tr_later("Why"),
    Action.STATUS: tr_later("Status"),
    Action.HISTORY: tr_later("History"),
    Action.REPEAT: tr_later("Repeat"),
    Action.WHERE: tr_later("Where am I"),
    Action.MAP: tr_later("Whole board"),
}
DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
# These alone reach everything, so no mapping may lose one.
ESSENTIAL = (*DIRECTIONS, Action.CONFIRM, Action.BACK)


class Device(Struct, frozen=True):
    """Something a player holds. `id` survives a reconnection; pads of one model share a `kind`."""

    id: str
    given_name: str
    kind: str

    @property
    def name(self) -> str:
        """A pad keeps the name that its maker gave it."""
        return tr(self.given_name) if self in (KEYBOARD, POINTER) else self.given_name


KEYBOARD = Device("keyboard", tr_later("Keyboard"), "keyboard")
POINTER = Device("pointer", tr_later("Mouse"), "pointer")


class Jump(StrEnum):
    """A move through a list that only a keyboard has."""

    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()


class Verb(StrEnum):
    MOVE = auto()
    SELECT = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    UNDO = auto()
    REDO = auto()


class Span(StrEnum):
    LETTER = auto()
    WORD = auto()
    LINE = auto()


class Edit(Struct, frozen=True):
    """What a key does in a text field. `way` is -1 or 1 for a verb that goes from the caret."""

    verb: Verb
    way: int = 0
    span: Span = Span.LETTER


BACKSPACE = Edit(Verb.DELETE, -1)


@dataclass(frozen=True)
class Press:
    """A key or button went down. An unbound one has no action, but can still be a switch."""

    device: Device
    action: Action | None
    control: str
    repeat: bool = False
    # Takes the place of `action`, which is then the direction that it goes in.
    jump: Jump | None = None
    # Offered to a text field first.
    edit: Edit | None = None
    # The app fills these in: whose it is, if the device has a seat, and the app's time when it was read.
    seat: int | None = field(default=None, compare=False)
    time: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Release:
    """A key or button came up, or its device has gone."""

    device: Device
    action: Action | None
    control: str
    seat: int | None = field(default=None, compare=False)
    time: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Point:
    """The mouse or a finger moved, went down, clicked, dragged or scrolled."""

    device: ClassVar[Device] = POINTER
    pos: tuple[int, int]
    # It came up where it went down.
    click: bool = False
    # Positive scrolls up.
    wheel: int = 0
    # It may yet be a click or a drag, so only a switch acts on this.
    down: bool = False
    dragged_from: tuple[int, int] | None = None
    # The drag ends here.
    up: bool = field(default=False, compare=False)


class Typed(Struct, frozen=True):
    """Text for one line."""

    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far, with its own caret. Empty when it has finished or given up."""

    text: str
    caret: int = 0


class FullScreen(Struct, frozen=True):
    """Asks to go from a window to full screen, or back."""


class Arrived(Struct, frozen=True):
    device: Device


class Left(Struct, frozen=True):
    device: Device


Signal = Press | Release | Point | Typed | Composing | FullScreen | Arrived | Left

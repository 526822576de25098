"""A screen is a list of items. Drawing, focus, speech, scanning and tests all read that one list."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVar

from msgspec import Struct

from art.cast import Costume
from art.palettes import Tone
from art.posters import Poster
from game.core.reports import Row
from language import in_a_row, tr
from scenes.input.signals import Action
from scenes.ui.text_field import TextField

T = TypeVar("T")


class Heading(Struct, frozen=True):
    text: str
    icon: str = ""
    piece: int | None = None


class Role(StrEnum):
    BUTTON = auto()
    # A button with a large picture on top.
    CARD = auto()
    # One key of a grid, such as a letter or a lottery number.
    KEY = auto()
    # Left and right change its value; with a gauge, it is a slider.
    CHOICE = auto()
    # Shows what has been typed.
    FIELD = auto()
    # A line to read, which the focus visits.
    TEXT = auto()
    # Read out as the screen opens. The focus visits it only when it has to be scrolled to.
    NOTE = auto()
    # Names the items below it, which also carry it as their group.
    HEADING = auto()


@dataclass
class Item:
    label: str
    action: Callable[[], object] | None = None
    role: Role = Role.BUTTON
    value: str = ""
    # Gets -1 or 1. Confirm sends 1 where there is no action, so values go round.
    adjust: Callable[[int], object] | None = None
    detail: str = ""
    icon: str = ""
    # A player's badge, in place of an icon.
    piece: int | None = None
    # Their character's face, in place of both.
    costume: Costume | None = None
    # A picture that takes the place of all these, where there is room.
    poster: Poster | None = None
    # The colour behind its icon; if left out, that goes by its place in the list.
    tint: str = ""
    rows: tuple[Row, ...] = ()
    gauge: float | None = None
    # Why it cannot be chosen now.
    blocked: str = ""
    why: str = ""
    # Replaces the line that is made from the label, the value, the detail and the rows.
    said: str = ""
    # Keeps the focus on it when the list changes; the label if left out.
    id: str = ""
    # Neighbours of one group share rows, and a switch scans them as one.
    group: str = ""
    # The most that may stand side by side.
    across: int = 1
    strong: bool = False
    # The one thing to press here, such as Spin or Start.
    go: bool = False
    # It settles a question, as a side action such as the bank does not.
    is_answer: bool = False
    # A tale to read out from across the room.
    story: bool = False
    tone: Tone = "ink"
    # A line that has just changed.
    marked: bool = False
    # The turn, in degrees from up, of an arrow that shows which direction chooses it.
    arrow: int | None = None
    # Keeps its foot clear for the seats' markers.
    has_lane: bool = False
    # What a `FIELD` shows.
    field: TextField | None = None

    @classmethod
    def of_row(cls, row: Row, role: Role = Role.TEXT) -> "Item":
        gauge = row.gauge[0] / max(1, row.gauge[1]) if row.gauge else None
        tone: Tone = "accent" if row.strong else "ink"
        item = cls(
            row.label, role=role, value=row.value, icon=row.icon, gauge=gauge, why=row.why, said=row.said
        )
        item.id, item.group, item.strong, item.tone = row.id, row.section, row.strong, tone
        return item

    @property
    def key(self) -> str:
        return self.id or self.label

    @property
    def is_reading(self) -> bool:
        return self.role in (Role.TEXT, Role.NOTE, Role.HEADING)

    @property
    def line(self) -> str:
        """What a listener hears, apart from its place in the list."""
        named = self.label or self.value
        if self.label and self.value:
            named = tr("{label}: {value}", label=self.label, value=self.value)
        body = self.said or in_a_row(named, self.detail, *(row.said for row in self.rows))
        changed = tr("Just changed") if self.marked else ""
        return in_a_row(body, changed, self.blocked and tr("Not available. {reason}", reason=self.blocked))


def note(text: str, strong: bool = False, said: str = "") -> Item:
    return Item(text, role=Role.NOTE, strong=strong, said=said)


def story(text: str) -> Item:
    return Item(text, role=Role.NOTE, story=True)


def choice(
    label: str, values: Mapping[T, str], now: T, pick: Callable[[T], object], icon: str = "", detail: str = ""
) -> Item:
    """Goes round a few named values. If `now` is none of them, it stands for the first."""
    keys = list(values)
    place = keys.index(now) if now in values else 0

    def adjust(way: int) -> None:
        pick(keys[(place + way) % len(keys)])

    return Item(label, role=Role.CHOICE, value=values[keys[place]], adjust=adjust, icon=icon, detail=detail)


def headed(items: list[Item]) -> list[Item]:
    """The items, with a heading before each new group."""
    listed: list[Item] = []
    for item in items:
        if item.group and (not listed or listed[-1].group != item.group):
            listed.append(Item(item.group, role=Role.HEADING, group=item.group, id=f"heading:{item.group}"))
        listed.append(item)
    return listed


class ButtonHint(Struct, frozen=True):
    """Says what a button does here. It can be clicked, too."""

    action: Action
    label: str

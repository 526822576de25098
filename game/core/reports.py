"""Events, decisions, sheets and boards once they are put into words. Scenes see only these."""

from typing import Any

from msgspec import Struct, field

from game.core.decisions import Decision, Option, Seat
from game.core.events import Change, Show
from language import each_form


class Row(Struct, frozen=True, omit_defaults=True):
    label: str
    value: str = ""
    said: str = ""
    why: str = ""
    icon: str = ""
    section: str = ""
    strong: bool = False
    id: str = ""
    gauge: tuple[int, int] | None = None
    # On a sheet, the sum of money that `value` writes, if it is one.
    amount: int | None = None


class Report(Struct, frozen=True, omit_defaults=True, tag="event"):
    """An event as the log, the history and the screen have it."""

    rule: str
    player: Seat | None
    chance: tuple[int, ...]
    text: str
    said: str
    changes: tuple[Change, ...]
    line: str = ""
    round: int = 0
    space: int | None = None
    shows: tuple[Show, ...] = ()
    brief: str = ""
    why: str = ""
    title: str = ""
    icon: str = ""
    # `text` begins with this.
    card: str = ""
    rows: tuple[Row, ...] = ()
    beat: str = ""
    stage: str = ""
    # The id of the minigame whose outcome it is, inside a board game.
    minigame: str = ""
    # The event's facts that are plain values, and the id of each that is a record.
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def outcome(self) -> str:
        return each_form(lambda text, card: text.removeprefix(card).strip(), self.text, self.card)

    def change_in(self, seat: Seat | None, figure: str) -> int:
        return sum(change.by for change in self.changes if (change.player, change.figure) == (seat, figure))


class Remark(Report, frozen=True, tag="remark"):
    """Told like an event, but its rule did not act: an offer was declined, say, or a turn was sat out."""


class Offer(Struct, frozen=True, kw_only=True):
    """An option in words, at one amount."""

    option: Option
    label: str
    detail: str
    said: str
    why: str
    hint: str
    icon: str
    rows: tuple[Row, ...]
    # Why it is out of reach; empty when it can be chosen.
    reason: str
    amount: int
    amount_text: str
    amount_said: str
    data: dict[str, Any]


class Prompt(Struct, frozen=True, kw_only=True):
    """A decision in words."""

    decision: Decision
    text: str
    said: str
    why: str
    title: str
    icon: str
    card: str
    rows: tuple[Row, ...]
    stage: str
    offers: tuple[Offer, ...]
    data: dict[str, Any]
    # The option that the focus opens on, and that Enter takes. Empty under "think first".
    opens_on: str = ""


class Space(Struct, frozen=True, omit_defaults=True):
    kind: str
    label: str
    icon: str
    exits: tuple[int, ...]
    detail: str = ""
    said: str = ""
    zone: str = ""
    data: dict[str, Any] = field(default_factory=dict)

"""What the rules tell as they act, and the recorder that works out what each telling changed."""

from typing import Any

from msgspec import Struct

from game.core.decisions import Seat
from game.core.steps import Facts

Figures = dict[str, int]
# What anyone can see of a player or the table besides figures, as plain JSON values.
Looks = dict[str, Any]


class Change(Struct, frozen=True):
    player: Seat | None
    figure: str
    by: int


class Show(Struct, frozen=True):
    player: Seat | None
    look: str
    value: Any


class Tableau(Struct):
    """All that lies face up. Scenes draw from one, so a replay looks the same as the match did."""

    figures: list[Figures]
    looks: list[Looks]
    table_figures: Figures
    table_looks: Looks

    def figures_of(self, seat: Seat | None) -> Figures:
        return self.table_figures if seat is None else self.figures[seat]

    def looks_of(self, seat: Seat | None) -> Looks:
        return self.table_looks if seat is None else self.looks[seat]

    def copy(self) -> "Tableau":
        return Tableau(
            [dict(figures) for figures in self.figures],
            [dict(looks) for looks in self.looks],
            dict(self.table_figures),
            dict(self.table_looks),
        )

    def apply(self, changes: tuple[Change, ...], shows: tuple[Show, ...]) -> None:
        for change in changes:
            figures = self.figures_of(change.player)
            figures[change.figure] = figures.get(change.figure, 0) + change.by
        for show in shows:
            self.looks_of(show.player)[show.look] = show.value

    def towards(self, later: "Tableau") -> tuple[tuple[Change, ...], tuple[Show, ...]]:
        owners = [*range(len(self.figures)), None]
        changes = tuple(
            Change(owner, figure, value - self.figures_of(owner)[figure])
            for owner in owners
            for figure, value in later.figures_of(owner).items()
            if value != self.figures_of(owner)[figure]
        )
        shows = tuple(
            Show(owner, look, value)
            for owner in owners
            for look, value in later.looks_of(owner).items()
            if look not in self.looks_of(owner) or value != self.looks_of(owner)[look]
        )
        return changes, shows


class Event(Struct, frozen=True):
    rule: str
    seat: Seat | None
    # Which of the rule's sentences tells it, where the rule has several.
    line: str
    chance: tuple[int, ...]
    facts: Facts
    changes: tuple[Change, ...]
    shows: tuple[Show, ...]
    after: Tableau


class Recorder:
    """Each event holds all that changed since the one before, so no rule has to list its changes."""

    def __init__(self, tableau: Tableau) -> None:
        self.told = tableau
        self._events: list[Event] = []

    def note(
        self, now: Tableau, rule: str, seat: Seat | None, line: str, chance: tuple[int, ...], facts: Facts
    ) -> None:
        self._events.append(Event(rule, seat, line, chance, facts, *self.told.towards(now), now))
        self.told = now

    def take(self) -> list[Event]:
        events, self._events = self._events, []
        return events

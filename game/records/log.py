"""The lines of the match log. An event's line is its `Report`. See docs/command-line.md."""

from typing import Any

from msgspec import Struct, field

from game.core.decisions import Seat
from game.core.events import Figures, Looks, Tableau
from game.core.reports import Report, Space

FORMAT = 1


class Entrant(Struct, frozen=True):
    name: str
    seat: str
    figures: Figures
    looks: Looks = field(default_factory=dict)
    piece: int = 0
    logo: str = ""
    choices: dict[str, str] = field(default_factory=dict)


class Start(Struct, frozen=True, omit_defaults=True, tag="start"):
    format: int
    game: str
    seed: int
    players: tuple[Entrant, ...]
    table: Figures
    match: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    looks: Looks = field(default_factory=dict)
    board: tuple[Space, ...] = ()
    resumed: bool = False

    def tableau(self) -> Tableau:
        players = self.players
        return Tableau(
            [p.figures for p in players], [p.looks for p in players], self.table, self.looks
        ).copy()


class Choice(Struct, frozen=True, omit_defaults=True, tag="choice"):
    player: Seat
    options: tuple[str, ...] | None = None
    chose: str | None = None
    amount: int | None = None
    typed: str | None = None
    private: bool = False


class End(Struct, frozen=True, omit_defaults=True, tag="end"):
    winners: tuple[Seat, ...]
    figures: tuple[Figures, ...]
    table: Figures
    ranks: tuple[int, ...] = ()
    ending: str = ""


LogLine = Start | Choice | Report | End

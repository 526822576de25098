"""The shape of the finale.toml files. A game's own lies over the one that all games share."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import field
from msgspec.structs import replace

from game import catalog, wild
from game.core.content import read_tables
from game.core.decisions import Seat
from game.core.fields import Record
from game.core.prose import part_of, translated
from game.core.reports import Report
from language.current import cached_by_language


def is_among(report: Report, events: tuple[str, ...]) -> bool:
    """A rule's slug names all its lines, "slug/line" one of them, and "slug/" its plain line alone."""
    return report.rule in events or f"{report.rule}/{report.line}" in events


class AboutEvents(Record, frozen=True, kw_only=True):
    text: str
    events: tuple[str, ...] = ()
    # The fact that names the seat, where that is not the seat that the event happens to.
    by: str = ""

    def counts(self, report: Report, seat: Seat) -> bool:
        whose = report.data.get(self.by) if self.by else report.player
        return whose == seat and is_among(report, self.events)


class Award(AboutEvents, frozen=True, kw_only=True):
    """It goes by a measure, or by a count of events. With neither, anyone may have it."""

    title: str
    icon: str
    measure: str = ""
    least: int = 1
    # A figure that is worth talking about. Left out, it is the table's best.
    notable: int = 0


class Chapter(AboutEvents, frozen=True, kw_only=True):
    """One line of a player's story, told from one of their events."""

    # Left out, it is the event's own.
    icon: str = ""
    pick: Literal["first", "last", "best", "worst"] = "first"
    # Other wordings, so that the players' stories do not all sound alike.
    variants: tuple[str, ...] = ()
    # A fact that holds an id -> the lists of content in which to find it.
    records: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Script(Record, frozen=True, kw_only=True):
    places: tuple[str, ...]
    short_places: tuple[str, ...]
    phrases: dict[str, str]
    awards: dict[str, Award]
    # Events that are turning points, however little they move a fortune.
    landmarks: tuple[str, ...] = ()
    # Where a score has several parts: for each value of the first, a template for each part.
    tie_breaks: tuple[tuple[str, ...], ...] = ()
    # Those that most deserve telling come first.
    chapters: tuple[Chapter, ...] = ()


@cached_by_language
def script_of(game: str) -> Script:
    return translated(_as_written(game), part_of(catalog.find(game).folder))


def _as_written(game: str) -> Script:
    paths = (Path(__file__).with_name("finale.toml"), catalog.find(game).folder.with_name("finale.toml"))
    script = msgspec.convert(read_tables(filter(Path.exists, paths)), Script)
    if game not in catalog.GAMES:
        return script
    more = msgspec.convert(read_tables([paths[0], Path(wild.__file__).with_name("finale.toml")]), Script)
    # A game's own first three chapters keep their place, and those of Wild rules come next.
    chapters = script.chapters[:3] + more.chapters + script.chapters[3:]
    return replace(script, awards=script.awards | more.awards, chapters=chapters)

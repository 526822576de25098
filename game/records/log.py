"""The match log: its lines, its writer and its reader. An event's line is its `Report`."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from game.core.decisions import Seat
from game.core.events import Figures, Looks, Tableau
from game.core.reports import Remark, Report, Row, Space
from game.core.setup import MOST_SEATS
from game.records.faults import CutShort, Fault, Unreadable, at_line, converted
from game.records.reading import LARGE_FILE, Format, parse_json, read_text, reason
from game.records.retry import retried
from language import tr

LOG = Format("log")
FORMAT = LOG.number


class Entrant(Struct, frozen=True):
    name: str
    seat: str
    figures: Figures
    looks: Looks = field(default_factory=dict)
    piece: int = 0
    logo: str = ""
    choices: dict[str, str] = field(default_factory=dict)
    character: str = ""
    hat: str = ""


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
    # How many of the match's events stand. Any that were logged beyond them were undone, or lost in a crash.
    told: int | None = None
    # The same for its real decisions. Release 0.1.0 put none into words, and wrote no count.
    chosen: int | None = None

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
    together: bool = False
    # The rest is written only for a decision with more than one answer.
    round: int | None = None
    question: str = ""
    answer: str = ""
    rows: tuple[Row, ...] = ()


class End(Struct, frozen=True, omit_defaults=True, tag="end"):
    winners: tuple[Seat, ...]
    figures: tuple[Figures, ...]
    table: Figures
    ranks: tuple[int, ...] = ()
    ending: str = ""
    # One for each seat, in a board game.
    sheets: tuple[tuple[Row, ...], ...] = ()
    debriefs: tuple[tuple[Row, ...], ...] = ()


LogLine = Start | Choice | Report | Remark | End

_LINES: dict[str, type[LogLine]] = {
    "start": Start,
    "choice": Choice,
    "event": Report,
    "remark": Remark,
    "end": End,
}
_LARGEST = 10**100
# Logs are passed around, and a control character would command a terminal. Other escapes are kept.
_CONTROL = re.compile(r"\\u00[0189][0-9a-fA-F]|(\\.)")


class LogWriter:
    """A sitting's listener. Raises `Unreadable` for a file that cannot be opened, but never during play."""

    def __init__(self, path: Path, warn: Callable[[str], object] = warnings.warn) -> None:
        self._path, self._warn = path, warn
        self._warned = False
        try:
            self._file = retried(lambda: path.open("ab", buffering=0))
        except OSError as error:
            raise Unreadable(
                tr("{path}: The log cannot be written there. {reason}.", path=path, reason=reason(error))
            ) from None
        # A crash may have left half a line.
        self._mid_line = False
        with suppress(OSError):
            if path.is_file():
                with path.open("rb") as file:
                    file.seek(-1, 2)
                    self._mid_line = file.read() != b"\n"

    def __call__(self, line: LogLine) -> None:
        encoded = b"\n" * self._mid_line + msgspec.json.encode(line, enc_hook=str) + b"\n"
        try:
            self._mid_line = self._file.write(encoded) < len(encoded)
        except OSError as error:
            if not self._warned:
                self._warn(
                    tr(
                        "Cannot write the log {path}. {reason}. You can play on.",
                        path=self._path,
                        reason=reason(error),
                    )
                )
            self._warned = True

    def close(self) -> None:
        self._file.close()


class LoggedMatch(Struct):
    start: Start
    reports: list[Report] = field(default_factory=list)
    # None where the log stops before the match did.
    end: End | None = None
    # Its real decisions.
    choices: list[Choice] = field(default_factory=list)


def read_log(path: Path) -> list[LoggedMatch]:
    """The matches in a log, at least one, without what was undone. Raises `Unreadable`."""
    matches: list[LoggedMatch] = []
    latest: dict[str, LoggedMatch] = {}
    match = None
    for where, line in _lines(path):
        if isinstance(line, Start):
            match = latest.get(line.match) if line.resumed else None
            if match is None or not _rewind(match, line):
                match = latest[line.match] = LoggedMatch(line)
                matches.append(match)
        elif match is None:
            raise Unreadable(tr("{path}: No start line comes before it. Use the whole log.", path=where))
        elif isinstance(line, End):
            match.end = line
        elif isinstance(line, Choice):
            match.choices += _if_real(line, match)
        else:
            match.reports.append(line)
        for fault in _misfits(line, match.start):
            raise Unreadable(fault.at(where))
    if not matches:
        raise Unreadable(tr("{path}: It holds no match. Record one with --log.", path=path))
    return matches


def _if_real(choice: Choice, match: LoggedMatch) -> list[Choice]:
    if match.start.chosen is None and choice.round is None and len(choice.options or ()) > 1:
        return [replace(choice, round=match.reports[-1].round if match.reports else 0)]
    return [choice] if choice.round is not None else []


def _lines(path: Path) -> Iterator[tuple[str, LogLine]]:
    # A crash may cut a letter in two, which must spoil only its own line.
    # Only a line feed ends a line: a name may hold the other characters that `splitlines` breaks at.
    texts = [
        (number, text)
        for number, text in enumerate(read_text(path, LARGE_FILE, "surrogateescape").split("\n"), 1)
        if text.strip()
    ]
    written: object = FORMAT
    for at, (number, text) in enumerate(texts):
        where = at_line(path, number)
        try:
            tables = parse_json(_CONTROL.sub(r"\1", text.lstrip("\ufeff")), str(path), number)
        except Unreadable as fault:
            last_of_a_run = at + 1 == len(texts) or '"start"' in texts[at + 1][1][:20]
            if at and last_of_a_run and (text[-1] != "}" or isinstance(fault, CutShort)):
                continue
            raise
        if tables.get("type") == "start":
            written = tables.get("format")
        if kind := _LINES.get(str(tables.get("type"))):
            yield where, converted(LOG.updated(tables, written, where), kind, where)


def _rewind(match: LoggedMatch, resumed: Start) -> bool:
    """Drops the events after the moment resumed. False if the log never reached that moment."""
    if (resumed.game, len(resumed.players)) != (match.start.game, len(match.start.players)):
        return False
    kept = len(match.reports) if resumed.told is None else resumed.told - (match.start.told or 0)
    then, now = match.start.tableau(), resumed.tableau()
    for report in match.reports[:kept]:
        then.apply(report.changes, ())
    if not 0 <= kept <= len(match.reports) or then.figures != now.figures:
        return False
    del match.reports[kept:]
    if resumed.chosen is not None and match.start.chosen is not None:
        del match.choices[max(0, resumed.chosen - match.start.chosen) :]
    match.end = None
    return True


def _misfits(line: LogLine, start: Start) -> Iterator[Fault]:
    """Numbers of the right type that point at no player, piece or space."""
    count = len(start.players)
    seats: list[Seat | None] = []
    looks: list[tuple[str, Any]] = []
    if isinstance(line, Start):
        if not 1 <= count <= MOST_SEATS or any(not 0 <= each.piece < MOST_SEATS for each in line.players):
            yield Fault(
                ("players",),
                tr("A match has 1 to {most} players, with pieces counted from 0.", most=MOST_SEATS),
            )
        looks += [look for each in line.players for look in each.looks.items()] + [*line.looks.items()]
        looks += [("space", onward) for space in line.board for onward in space.exits]
    elif isinstance(line, End):
        seats += line.winners
        if len(line.figures) != count or len(line.ranks) not in (0, count):
            yield Fault(
                (), tr("It must have figures and a rank for each of the {count} players.", count=count)
            )
        if any(not 1 <= rank <= count for rank in line.ranks):
            yield Fault(("ranks",), tr("Use 1 to {count}.", count=count))
        if any(len(each) not in (0, count) for each in (line.sheets, line.debriefs)):
            yield Fault(
                (), tr("It must have a sheet and a debrief for each of the {count} players.", count=count)
            )
    elif isinstance(line, Choice):
        seats.append(line.player)
    else:
        seats += [line.player, *(each.player for each in line.changes), *(each.player for each in line.shows)]
        looks += [("space", line.space or 0), *((show.look, show.value) for show in line.shows)]
    numbers = [change.by for change in line.changes] if isinstance(line, Report) else []
    numbers += (
        [number for player in start.players for number in player.figures.values()] if line is start else []
    )
    if any(abs(number) > _LARGEST for number in numbers):
        yield Fault((), tr("It holds a figure of more than 100 digits. Correct it."))
    seats += [value for look, value in looks if look == "turn"]
    if any(seat not in (None, *range(count)) for seat in seats):
        yield Fault((), tr("It names a player who is not in the match. Use 0 to {last}.", last=count - 1))
    for look, value in looks:
        if look in ("space", "fortune", "round", "turn") and type(value) is not int:
            yield Fault((look,), tr("It is the wrong kind of value. Write a whole number."))
        elif look == "space" and start.board and not 0 <= value < len(start.board):
            yield Fault((look,), tr("It is not on the board. Use 0 to {last}.", last=len(start.board) - 1))

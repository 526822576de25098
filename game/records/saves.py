"""Saved matches: a snapshot, its content and its history, in one file with a checksum."""

import uuid
import zlib
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from game import catalog
from game.core.content import Tables, in_language, own_words
from game.core.match import Match, Snapshot
from game.core.reports import Remark, Report
from game.core.rulebook import Edition
from game.records.disk import Disk, is_there, names_in, previous
from game.records.faults import Newer, Unreadable, converted, located
from game.records.log import Choice, Start
from game.records.reading import LARGE_FILE, Format, read_text
from game.records.restored_speech import RestoredSpeech
from game.records.retelling import retold
from game.records.saved_speech import packed_speech, with_packed_speech
from game.records.sitting import Sitting
from language import tr
from language.current import ENGLISH, language, using

SAVE = Format("save", [lambda save: save | {"speech": None}])

# Text that knows its spoken forms is stored as it is shown.
_encode = msgspec.json.Encoder(enc_hook=str).encode


class Label(Struct, frozen=True):
    """What a list of saves shows. It stands on a save's first line, so a list reads no further."""

    game: str
    names: tuple[str, ...]
    round: int
    # By a clock that may be wrong, so it is only shown.
    saved: float
    cup: bool = False
    # One more than that of any other save when it was written. Release 0.1.0 wrote none.
    order: int = 0


class SaveInfo(Struct, frozen=True):
    id: str
    # Empty, like the names, where `problem` says why the save cannot be opened.
    game: str
    names: tuple[str, ...]
    date: datetime
    round: int
    cup: bool = False
    problem: str = ""
    order: int = 0


class _Version(Struct):
    format: Any


class _Head(_Version):
    label: Label
    checksum: int


class _File(_Head):
    save: Raw


class _Side(Struct):
    """A minigame inside a board game."""

    opening: Start
    snapshot: Snapshot
    history: list[Report | Remark]
    speech: list[bytes]
    records: list[Tables] = []

    @classmethod
    def of(cls, sitting: Sitting) -> Self:
        told = sitting.spoken_history
        return cls(
            sitting.opening, sitting.match.snapshot(), told, [*map(packed_speech, told)], sitting.records
        )

    def sitting(self, id: str, told_in: tuple[str, str]) -> Sitting:
        history = [with_packed_speech(*each) for each in zip(self.history, self.speech, strict=True)]
        match = Match.restore(catalog.edition(self.opening.game), self.snapshot)
        return _continued(match, id, self, history, told_in)


def _continued(
    match: Match, id: str, saved: "_Side | _Body", history: list[Report], told_in: tuple[str, str]
) -> Sitting:
    told = list(zip(history, saved.records or [{} for _ in history], strict=True))
    is_retold = told_in != (language().code, language().currency)
    if is_retold:
        told = retold(match, saved.opening, told, told_in[0])
    sitting = Sitting(match, id, saved.opening, [report for report, _ in told])
    sitting.records = [records for _, records in told]
    if is_retold:
        sitting.opening = replace(saved.opening, board=sitting.board)
    return sitting


class _Body(Struct, kw_only=True):
    id: str
    game: str
    pack: str
    pack_words: Tables
    translations: dict[str, dict[str, str]] = {}
    # As it was written, in whatever language it is played.
    content: Tables
    # Those of the history.
    language: str = ENGLISH.code
    currency: str = ENGLISH.currency
    opening: Start
    cup: Any
    quips: list[str] = []
    choices: list[Choice] = []
    snapshot: Snapshot
    side: _Side | None = None
    history: list[Report | Remark]
    # One for each report. Format 1 has none, and a migration that changes a report's texts must drop it.
    speech: list[bytes] | None
    records: list[Tables] = []


def _read_head(path: Path) -> _Head:
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.readline(10_000).rstrip(b",\r\n") + b"}", type=_Head)
    except (OSError, ValueError, msgspec.DecodeError, RecursionError):
        return _read_file(path)


def shown_date(seconds: float) -> datetime:
    """The nearest that every system can show. Windows knows only the years from 1970 to 3000."""
    return datetime.fromtimestamp(min(max(seconds, 100_000), 32_500_000_000))


def _read_file(path: Path) -> _File:
    text = read_text(path, LARGE_FILE)
    try:
        SAVE.check(msgspec.json.decode(text, type=_Version).format, str(path))
        file = msgspec.json.decode(text, type=_File)
        if file.checksum == zlib.crc32(msgspec.json.format(bytes(file.save), indent=-1)):
            return file
    except (msgspec.DecodeError, RecursionError):
        pass
    raise Unreadable(tr("{path}: It has been cut short or changed.", path=path))


def _read_sitting(path: Path) -> tuple[Sitting, Label]:
    file, where = _read_file(path), str(path)
    # The checksum is right, so what does not fit was written by another release and is not damage.
    try:
        body = converted(SAVE.updated(msgspec.json.decode(file.save), file.format, where), _Body, where)
        game = catalog.find(body.game)
        content = converted(body.content, game.content, where)
        words = own_words(game, body.pack_words)
        edition = in_language(Edition(game, content, words, body.pack, body.pack_words, body.translations))
        if body.speech is None:
            with using(ENGLISH):
                history = RestoredSpeech(body.opening, words, content).restored(body.history)
        else:
            history = [with_packed_speech(*each) for each in zip(body.history, body.speech, strict=True)]
        told_in = (body.language, body.currency)
        sitting = _continued(Match.restore(edition, body.snapshot), body.id, body, history, told_in)
        sitting.side = body.side.sitting(body.id, told_in) if body.side else None
    except (
        Unreadable,
        msgspec.MsgspecError,
        LookupError,
        ValueError,
        TypeError,
        RecursionError,
        zlib.error,
    ) as fault:
        what = tr("This save is from a different release of Windfall, and is left as it is.")
        cause = str(fault).removeprefix(where).lstrip(",: ")
        raise Newer(located(path, what, tr("Update Windfall to open it."), f"({cause})")) from None
    sitting.cup, sitting.quips, sitting.choices = body.cup, body.quips, body.choices
    return sitting, file.label


class Slot:
    """The file that one match, or one cup, is saved in."""

    def __init__(self, saves: "Saves", name: str, label: Label | None = None) -> None:
        self._saves, self._disk, self.name = saves, saves.disk, name
        # The label of the file as we last read or wrote it.
        self._ours = label
        self._latest: tuple[Label, list[bytes]] | None = None
        self._lasting: tuple[str, bytes] = ("", b"")
        self._told: list[Report] = []
        self._history: list[bytes] = []
        self._speech: list[bytes] = []
        self._records: list[bytes] = []

    def save(self, sitting: Sitting) -> None:
        """Encodes only what has changed, so that a frame is not held up however long the match is."""
        match, edition = sitting.match, sitting.match.edition.original or sitting.match.edition
        if self._lasting[0] != sitting.id:
            lasting = {"id": sitting.id, "game": edition.game.id, "pack": edition.pack}
            rest = {"pack_words": edition.pack_words, "content": edition.content, "opening": sitting.opening}
            told = {
                "translations": edition.translations,
                "language": language().code,
                "currency": language().currency,
            }
            self._lasting = (sitting.id, _encode(lasting | rest | told)[:-1] + b",")
        self._catch_up(sitting.spoken_history, sitting.records)
        now = {
            "cup": sitting.cup,
            "quips": sitting.quips,
            "choices": sitting.choices,
            "snapshot": match.snapshot(),
        }
        if sitting.side:
            now["side"] = _Side.of(sitting.side)
        moment = _encode(now)[1:-1] + b',"history":['
        names = tuple(player.name for player in match.setup.players)
        label = Label(edition.game.id, names, match.state.round, self._saves.clock(), sitting.cup is not None)
        parts = [self._lasting[1], moment, *self._history, b'],"speech":[', *self._speech]
        parts += [b'],"records":[', *self._records, b"]}"]
        self._latest = latest = (label, parts)
        self._disk.later(lambda: self._write(*latest) if latest is self._latest else None)

    def remove(self) -> None:
        """For jobs."""
        if self._is_ours():
            self._disk.remove(self._saves.path(self.name))

    def _catch_up(self, history: list[Report], records: list[Tables]) -> None:
        same = min(len(history), len(self._told))
        while same and self._told[same - 1] is not history[same - 1]:
            same -= 1
        self._told[same:] = history[same:]
        new = [(b"," * bool(at), history[at]) for at in range(same, len(history))]
        self._history[same:] = [comma + _encode(report) for comma, report in new]
        self._speech[same:] = [comma + _encode(packed_speech(report)) for comma, report in new]
        self._records[same:] = [b"," * bool(at) + _encode(records[at]) for at in range(same, len(history))]

    def _is_ours(self) -> bool:
        path = self._saves.path(self.name)
        try:
            return not is_there(path) or _read_head(path).label == self._ours
        except Unreadable:
            return False

    def _write(self, label: Label, parts: list[bytes]) -> None:
        if not self._is_ours():
            # Another copy of the game has played on from this save. Each keeps its own play.
            self.name = uuid.uuid4().hex
        label, body = replace(label, order=self._saves.next_order()), b"".join(parts)
        head = _encode(_Head(SAVE.number, label, zlib.crc32(body)))[:-1]
        self._disk.write(self._saves.path(self.name), (head, b',\n"save":', body, b"}\n"))
        self._ours = label
        self._saves.written.add(self.name)


class Saves:
    def __init__(self, disk: Disk, clock: Callable[[], float]) -> None:
        self.disk, self.clock = disk, clock
        self._folder = disk.folder / "saves"
        # The names of those that this run has written.
        self.written: set[str] = set()

    def path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def list(self) -> list[SaveInfo]:
        self.disk.flush()
        infos = map(self._info, names_in(self._folder))
        return sorted(infos, key=lambda info: (info.order, not info.problem, info.date), reverse=True)

    def next_order(self) -> int:
        """For jobs."""
        return 1 + max((self._info(name).order for name in names_in(self._folder)), default=0)

    def open(self, name: str) -> tuple[Sitting, Slot]:
        self.disk.flush()
        known = name in names_in(self._folder)
        found = self.disk.open(self.path(name), SAVE.kind, _read_sitting) if known else None
        if found is None:
            raise Unreadable(tr("That saved match is no longer there."))
        return found[0], Slot(self, name, found[1])

    def discard(self, name: str) -> None:
        self.disk.later(lambda: self.disk.remove(self.path(name)) if name in names_in(self._folder) else None)

    def _info(self, name: str) -> SaveInfo:
        problems, changed, order = [], 0.0, 0
        for copy in filter(is_there, (self.path(name), previous(self.path(name)))):
            try:
                changed = changed or copy.stat().st_mtime
                head = _read_head(copy)
                label, order = head.label, max(order, head.label.order)
                SAVE.check(head.format, str(copy))
                if label.game not in catalog.EVERY_GAME:
                    raise Unreadable(
                        tr("{path}: It is of a game that this release does not have.", path=copy)
                    )
            except (Unreadable, OSError) as fault:
                problems.append(str(fault))
                if isinstance(fault, Newer):
                    break
            else:
                date = shown_date(label.saved)
                return SaveInfo(name, label.game, label.names, date, label.round, label.cup, order=order)
        problem = next(iter(problems), tr("That saved match is no longer there."))
        return SaveInfo(name, "", (), shown_date(changed), 0, problem=problem, order=order)

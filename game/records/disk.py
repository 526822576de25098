"""The data folder: whole files or none, written off the main thread, with faults turned into notices."""

import errno
import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.core.decisions import plain
from game.records.faults import Fault, Newer, Trail, Unreadable, place_of
from game.records.file_kinds import DAMAGE, VALUES_RESET, FileKind
from game.records.reading import Format, reason
from game.records.retry import retried
from game.records.salvage import salvaged
from language import in_a_row, tr, tr_later

T = TypeVar("T")
R = TypeVar("R", bound=Struct)

# Seconds after which a disk that does not answer is no longer waited for.
PATIENCE = 5
_FAULTS_TOLD = 3
_PLAINLY: dict[int | None, str] = {
    errno.ENOSPC: tr_later("The disk is full."),
    errno.EEXIST: tr_later("A file is where a folder should be."),
}


def previous(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise in a folder that may not be read."""
    return os.path.lexists(path)


def names_in(folder: Path) -> list[str]:
    """The JSON files, without their suffix. One that is being replaced has only its previous copy."""
    try:
        names = {path.name.removesuffix(".previous") for path in folder.iterdir()}
    except OSError:
        return []
    return sorted(name[:-5] for name in names if name.endswith(".json") and not name.startswith("."))


def read_record(path: Path, kind: type[T], format: Format, stand_ins: Mapping[Trail, Any] = {}) -> T:
    return salvaged(path, kind, format, stand_ins)[0]


def encode_record(record: Struct, format: Format) -> bytes:
    return msgspec.json.format(msgspec.json.encode({"format": format.number, **msgspec.to_builtins(record)}))


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._notices: list[str] = []
        self._warned = False
        # The last job failed or is overdue. Until one succeeds, play does not wait for the disk.
        self._failing = False
        # Files that could be neither read nor set aside, and those of a newer release.
        self._untouchable: set[Path] = set()
        self._writer: ThreadPoolExecutor | None = None
        self._last: Future[None] | None = None

    def notice(self, line: str) -> None:
        self._notices.append(line)

    def notices(self) -> list[str]:
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def later(self, job: Callable[[], None]) -> None:
        """Jobs run in order, and never at the same moment as those of another copy of the game."""
        self._writer = self._writer or ThreadPoolExecutor(1, "saver")
        self._last = self._writer.submit(self._run, job)

    def flush(self) -> None:
        if self._last is None or self._failing:
            return
        if wait([self._last], PATIENCE).done:
            self._last.result()
        else:
            self._failing = True

    def is_working(self) -> bool:
        self.flush()
        return not self._failing

    def close(self) -> None:
        self.flush()
        if self._writer:
            self._writer.shutdown()
        self._writer = None

    def open(self, path: Path, kind: FileKind, read: Callable[[Path], T]) -> T | None:
        """The file or else its previous copy; None if neither is there. A damaged file is set aside."""
        faults = []
        for copy in filter(is_there, (path, previous(path))):
            try:
                found = read(copy)
            except Newer:
                self._untouchable.add(path)
                raise
            except Unreadable as fault:
                faults.append(in_a_row(str(fault), self._set_aside(copy, path)))
                continue
            if faults:
                self.notice(in_a_row(tr(DAMAGE[kind].using_previous), faults[0]))
            return found
        if faults:
            raise Unreadable(in_a_row(tr(DAMAGE[kind].not_opened), faults[0]))
        return None

    def open_record(
        self, path: Path, kind: type[R], format: Format, stand_ins: Mapping[Trail, Any] = {}
    ) -> R | None:
        """Like `open`, but every fault is a notice. A file with bad values is copied, then mended."""

        def read(copy: Path) -> tuple[Path, R, list[Fault]]:
            return copy, *salvaged(copy, kind, format, stand_ins)

        def repair() -> None:
            # Read again, as another copy of the game may have written since.
            with suppress(Unreadable):
                _, record, faults = read(copy)
                if faults:
                    aside.write_bytes(retried(copy.read_bytes))
                    self.write(path, [encode_record(record, format)])

        try:
            found = self.open(path, format.kind, read)
        except Unreadable as fault:
            self.notice(str(fault))
            return None
        if found is None:
            return None
        copy, record, faults = found
        if faults:
            aside = _name_aside(path)
            kept = tr("The old file is kept as {path}.", path=aside)
            self.notice(in_a_row(_what_was_reset(faults, format.kind), kept))
            self.later(repair)
        return record

    def write(self, path: Path, parts: Iterable[bytes]) -> None:
        """For jobs. At every moment a whole file lies under the name or as its previous copy."""
        if path in self._untouchable:
            return
        path.parent.mkdir(exist_ok=True)
        # Jobs take turns, so one name serves, and a killed game leaves no heap of drafts.
        draft = self.folder / ".draft"
        try:
            with retried(lambda: draft.open("wb")) as file:
                file.writelines(parts)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                retried(partial(path.replace, previous(path)))
            retried(partial(draft.replace, path))
        finally:
            _delete(draft)
        _sync(path.parent)

    def remove(self, path: Path) -> None:
        """For jobs. The previous copy goes first, or a crash would bring it back."""
        _delete(previous(path))
        _delete(path)

    def _run(self, job: Callable[[], None]) -> None:
        # Imported here, as it is slow to load and the first frame need not wait for it.
        from filelock import FileLock

        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock", timeout=0 if self._failing else PATIENCE):
                job()
            self._failing = False
        except OSError as error:
            if not self._warned:
                what = tr("Cannot save in {folder}.", folder=self.folder)
                why = tr(_PLAINLY[error.errno]) if error.errno in _PLAINLY else reason(error)
                self.notice(in_a_row(what, why, tr("You can play on, but may lose this play.")))
            self._warned = self._failing = True

    def _set_aside(self, copy: Path, path: Path) -> str:
        aside = _name_aside(path)
        try:
            # A file that is only locked or forbidden may be perfectly sound.
            if copy.is_file():
                copy.open("rb").close()
            retried(partial(copy.rename, aside))
        except OSError:
            self._untouchable.add(path)
            return ""
        return tr("It is kept as {name}.", name=aside.name)


def _name_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not is_there(name))


def _what_was_reset(faults: list[Fault], kind: FileKind) -> str:
    told = (
        tr("In {place}: {fault}", place=place_of(fault.trail), fault=fault.cure)
        for fault in faults[:_FAULTS_TOLD]
    )
    return plain(in_a_row(VALUES_RESET[kind](len(faults)), tr("The rest is kept."), *told))


def _delete(path: Path) -> None:
    retried(partial(path.unlink, missing_ok=True))


def _sync(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

"""The last finished matches, each kept as a log of its own."""

import re
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from game.records.disk import Disk
from game.records.log import LoggedMatch, Start, read_log
from game.records.saves import shown_date

MOST_KEPT = 50
# The order in which they ended, which a wrong clock cannot upset, and the match's id.
_NAME = re.compile(r"(\d{1,12})-(\w+)\.jsonl")


class Finished(Struct, frozen=True):
    path: Path
    # Empty, like the names, where the file cannot be read.
    game: str
    names: tuple[str, ...]
    date: datetime

    def open(self) -> LoggedMatch:
        """Raises `Unreadable`."""
        return read_log(self.path)[-1]


class FinishedMatches:
    def __init__(self, disk: Disk) -> None:
        self._disk, self._folder = disk, disk.folder / "matches"

    def keep(self, match: LoggedMatch) -> None:
        self._disk.later(lambda: self._write(match))

    def has_any(self) -> bool:
        self._disk.flush()
        return bool(self._kept())

    def newest_first(self) -> list[Finished]:
        self._disk.flush()
        return [_described(path) for _, _, path in reversed(self._kept())]

    def _kept(self) -> list[tuple[int, str, Path]]:
        try:
            named = [(_NAME.fullmatch(path.name), path) for path in self._folder.iterdir()]
        except OSError:
            return []
        return sorted((int(name[1]), name[2], path) for name, path in named if name)

    def _write(self, match: LoggedMatch) -> None:
        kept, id = self._kept(), re.sub(r"\W", "", match.start.match) or "match"
        if any(id == theirs for _, theirs, _ in kept):
            return
        lines = [match.start, *match.choices, *match.reports, match.end]
        path = self._folder / f"{kept[-1][0] + 1 if kept else 1:06}-{id}.jsonl"
        self._disk.write(path, [msgspec.json.Encoder(enc_hook=str).encode_lines(lines)])
        for _, _, old in kept[: 1 - MOST_KEPT]:
            self._disk.remove(old)


def _described(path: Path) -> Finished:
    try:
        with path.open("rb") as file:
            start = msgspec.json.decode(file.readline(1_000_000), type=Start)
        names = tuple(player.name for player in start.players)
        return Finished(path, start.game, names, shown_date(path.stat().st_mtime))
    except (OSError, ValueError, msgspec.MsgspecError, RecursionError):
        return Finished(path, "", (), shown_date(0))

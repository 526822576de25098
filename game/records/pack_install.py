"""Adds a pack to the data folder, without touching those that are there."""

import os
import uuid
import zipfile
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.core.rulebook import Edition
from game.records.faults import Unreadable
from game.records.pack_source import PackSource, read_source
from game.records.packs import PACK_NAME_LETTERS, load_source, pack_paths
from game.records.reading import reason
from game.records.retry import retried
from language import tr


class Installed(NamedTuple):
    edition: Edition
    path: Path
    # False if the very same pack was there already.
    is_new: bool


def install_pack(path: Path, packs: Path, warn: Callable[[str], object]) -> Installed:
    """Keeps a sound pack as one zip, so that no name from inside it reaches the disk. Raises `Unreadable`."""
    source = read_source(path)
    edition = load_source(source, None, warn)
    for other in pack_paths(packs):
        with suppress(Unreadable):
            if _contents(read_source(other)) == _contents(source):
                return Installed(edition, other, False)
    stem = path.stem if path.suffix.lower() == ".zip" else source.folder.resolve().name
    try:
        return Installed(
            edition, _write(source, packs, stem.lstrip("._ ")[:PACK_NAME_LETTERS] or "pack"), True
        )
    except OSError as error:
        raise Unreadable(
            tr("{path}: The pack cannot be saved there. {reason}.", path=packs, reason=reason(error))
        ) from None


def _contents(source: PackSource) -> dict[str, bytes]:
    return {_stored_name(name): file.data for name, file in source.files.items()}


def _stored_name(name: str) -> str:
    """A zip takes a backslash for a folder, and cannot hold a name that is not Unicode."""
    return name.encode("utf-8", "backslashreplace").decode().replace("\\", "_")


def _write(source: PackSource, packs: Path, stem: str) -> Path:
    packs.mkdir(parents=True, exist_ok=True)
    draft = packs / f".draft-{uuid.uuid4().hex[:8]}"
    try:
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w") as archive:
                for path, data in source.files.values():
                    # With no date given, the clock cannot put the zip out of its format's range.
                    archive.writestr(zipfile.ZipInfo(_stored_name(path.name)), data, zipfile.ZIP_DEFLATED)
            file.flush()
            os.fsync(file.fileno())
        target = _reserve(packs, stem)
        try:
            return retried(lambda: draft.replace(target))
        except OSError:
            retried(target.unlink)
            raise
    finally:
        retried(lambda: draft.unlink(missing_ok=True))


def _reserve(packs: Path, stem: str) -> Path:
    """Makes an empty file under a free name, so that two copies of the game cannot take the same one."""
    numbers, target = count(2), packs / f"{stem}.zip"
    while True:
        try:
            target.touch(exist_ok=False)
        except FileExistsError:
            target = packs / f"{stem} {next(numbers)}.zip"
        else:
            return target

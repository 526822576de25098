"""Finds a pack in a folder or a zip, takes its TOML files within the limits, and names all the others."""

import os
import stat
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.records.faults import Unreadable, located
from game.records.reading import MEGABYTE, SMALL_FILE, read_bytes, reason, too_large
from game.records.retry import retried
from language import in_a_row, tr, tr_later

MANIFEST = "pack.toml"

MOST_FILES = 200
MOST_MEGABYTES = 10
# How far a folder is searched, so that naming a whole disk is answered at once.
_MOST_SEARCHED = 1_000

_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")
_RENAMED = (".toml.txt", ".toml.rtf")
# Flags and fields of the zip format.
_ENCRYPTED, _UTF8_NAME, _UNIX = 0x1, 0x800, 3
# Begins each entry in a zip's list of files.
_LISTED = b"PK\1\2"
# Other methods can unpack to any size in one step, whatever size they declare.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# The zip library raises all of these for damaged data.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)

_GIVE_A_PACK = tr_later("Give a pack's folder, its pack.toml or a zip of it.")
_TOO_MANY = tr_later("It holds more than {most} files, the limit. Remove some.")
_TOO_LARGE = tr_later("The pack is over {most} MB, the limit. Make it smaller.")
_LINK = tr_later("It is a link out of the pack. Put the file itself there.")


class SourceFile(NamedTuple):
    # For messages. The path of a file in a zip leads through the zip.
    path: Path
    data: bytes


class PackSource(NamedTuple):
    folder: Path
    # By name, in lower case.
    files: dict[str, SourceFile]
    # A line for each file that is not read, with the cure.
    unread: list[str]


def is_hidden(name: str) -> bool:
    """Whether it is hidden, or one that a system adds to folders by itself."""
    return name.startswith(".") or name.lower() in _SYSTEM_FILES


def read_source(path: Path) -> PackSource:
    """`path` is a pack's folder, a folder round that, its pack.toml, or a zip. Raises `Unreadable`."""
    try:
        if path.is_dir():
            return _from_folder(path)
        if not path.exists():
            raise Unreadable(located(path, tr("There is no such folder or file."), tr(_GIVE_A_PACK)))
        if path.name.lower() == MANIFEST:
            return _from_folder(path.parent)
        if path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path)):
            return _from_zip(path)
    except (OSError, RuntimeError) as error:
        why = reason(error) if isinstance(error, OSError) else tr("It holds a link that leads to itself.")
        raise Unreadable(located(path, in_a_row(tr("It cannot be opened."), why))) from None
    raise Unreadable(located(path, tr("It is not a pack."), tr(_GIVE_A_PACK)))


def _from_folder(given: Path) -> PackSource:
    paths = list(islice(_walk(given), _MOST_SEARCHED))
    folder = _pack_folder(given, paths)
    own = list(islice((path for path in folder.iterdir() if not is_hidden(path.name)), MOST_FILES + 1))
    if len(own) > MOST_FILES:
        raise Unreadable(located(folder, tr(_TOO_MANY, most=MOST_FILES)))
    wanted, unread = _sort_out(folder, list({*paths, *(path for path in own if not path.is_dir())}))
    if len(paths) == _MOST_SEARCHED:
        unread.append(
            tr("{path}: It holds more files than can be listed here. Keep the pack by itself.", path=given)
        )
    for path in wanted:
        if path.resolve().parent != folder.resolve():
            raise Unreadable(located(path, tr(_LINK)))
    _check_sizes({path: path.stat().st_size for path in wanted})
    return _source(folder, wanted, unread, read_bytes)


def _walk(folder: Path) -> Iterator[Path]:
    """Files, the shallowest first. A link to a folder is not followed, and counts as a file."""
    waiting = deque([folder])
    for _ in range(_MOST_SEARCHED):
        if not waiting:
            return
        here = waiting.popleft()
        try:
            with os.scandir(here) as entries:
                for entry in entries:
                    if _is_ignored([entry.name]):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(here / entry.name)
                    else:
                        yield here / entry.name
        except OSError:
            if here == folder:
                raise
            yield here


def _from_zip(given: Path) -> PackSource:
    # A zip's list of files takes time to read, so the zip is measured first. The list gets a megabyte.
    if given.stat().st_size > (MOST_MEGABYTES + 1) * MEGABYTE:
        raise Unreadable(located(given, tr(_TOO_LARGE, most=MOST_MEGABYTES)))
    with retried(lambda: given.open("rb")) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                return _unpacked(given, archive)
        except (*_DAMAGE, OSError):
            raise Unreadable(
                tr(
                    "{path}: The zip is damaged or cut short. Download it again, or zip the pack again.",
                    path=given,
                )
            ) from None


def _unpacked(given: Path, archive: zipfile.ZipFile) -> PackSource:
    members: dict[Path, zipfile.ZipInfo] = {}
    # A Mac adds a hidden file for each real one.
    if len(archive.infolist()) > _MOST_SEARCHED:
        raise Unreadable(located(given, tr(_TOO_MANY, most=MOST_FILES)))
    for member in archive.infolist():
        _check_listing(archive, member)
        name = _name_of(member)
        parts = PurePosixPath(name).parts
        if name.startswith("/") or ".." in parts or name[1:3] == ":/":
            raise Unreadable(
                tr(
                    '{path}: "{name}" leads out of the zip. Zip the pack\'s folder again.',
                    path=given,
                    name=name,
                )
            )
        if name.endswith("/") or not parts or _is_ignored(parts):
            continue
        if member.flag_bits & _ENCRYPTED:
            raise Unreadable(
                tr("{path}: The zip is encrypted. Zip the pack again, with no password.", path=given)
            )
        if (path := given / name) in members:
            raise Unreadable(tr("{path}: It is in the zip twice. Zip the pack's folder again.", path=path))
        members[path] = member
    if not members:
        raise Unreadable(tr("{path}: The zip is empty. Zip the folder that holds pack.toml.", path=given))
    folder = _pack_folder(given, list(members))
    if len(members) > MOST_FILES:
        raise Unreadable(located(given, tr(_TOO_MANY, most=MOST_FILES)))
    _check_sizes({path: member.file_size for path, member in members.items()})

    def read(path: Path) -> bytes:
        member = members[path]
        if stat.S_IFMT(member.external_attr >> 16 & 0xFFFF) == stat.S_IFLNK:
            raise Unreadable(located(path, tr(_LINK)))
        if member.compress_type not in _METHODS:
            raise Unreadable(
                tr(
                    "{path}: The zip uses an unusual compression. "
                    "Zip the pack again, with the usual Deflate.",
                    path=given,
                )
            )
        with archive.open(member) as file:
            # With a size given, no more than that is unpacked, whatever the data holds.
            return file.read(member.file_size + 1)

    return _source(folder, *_sort_out(folder, list(members)), read)


def _check_listing(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    """The list of files has no checksum, and damage to it could leave a file out in silence."""
    if _LISTED in member.comment:
        raise zipfile.BadZipFile
    if member.compress_type in _METHODS and not member.flag_bits & _ENCRYPTED:
        # Opening compares the listed name with the one that is stored beside the data.
        archive.open(member).close()


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if member.create_system == _UNIX and not member.flag_bits & _UTF8_NAME and not name.isascii():
        # The zip tools of macOS and Linux write UTF-8 names, but do not set the flag that says so.
        name = member.orig_filename.encode("cp437").decode("utf-8", "surrogateescape")
    # Windows PowerShell writes backslashes.
    return name.replace("\\", "/")


def _is_ignored(parts: Sequence[str]) -> bool:
    """A hidden TOML file was written by a person, who should hear that it is not read."""
    *folders, name = parts
    is_theirs = name.lower().endswith(".toml") and not name.startswith(("._", ".#"))
    return any(map(is_hidden, folders)) or (is_hidden(name) and not is_theirs)


def _pack_folder(given: Path, paths: list[Path]) -> Path:
    """The shallowest folder that has a pack.toml."""
    folders = sorted({path.parent for path in paths if path.name.lower() == MANIFEST})
    if not folders:
        _refuse_renamed(paths)
        if zips := [path for path in paths if path.suffix.lower() == ".zip"]:
            raise Unreadable(
                tr(
                    '{path}: It has no pack.toml, but holds "{name}". Use that zip.',
                    path=given,
                    name=zips[0].name,
                )
            )
        raise Unreadable(
            tr(
                "{path}: It has no pack.toml, so it is not a pack. Start one with: windfall pack new",
                path=given,
            )
        )
    depth = min(len(folder.parts) for folder in folders)
    first, *others = (folder for folder in folders if len(folder.parts) == depth)
    if others:
        one, other = first.relative_to(given), others[0].relative_to(given)
        raise Unreadable(
            tr(
                '{path}: It holds several packs, such as "{one}" and "{other}". Use one by itself.',
                path=given,
                one=one,
                other=other,
            )
        )
    return first


def _refuse_renamed(paths: list[Path]) -> None:
    for path in sorted(paths):
        if path.name.lower().endswith(_RENAMED):
            raise Unreadable(
                tr(
                    '{path}: Your editor changed its name. Save it as plain text, "{stem}".',
                    path=path,
                    stem=path.stem,
                )
            )


def _sort_out(folder: Path, paths: list[Path]) -> tuple[list[Path], list[str]]:
    """The files to read, and a line for each of the rest."""
    _refuse_renamed([path for path in paths if path.parent == folder])
    wanted: dict[str, Path] = {}
    cures: dict[Path, str] = {}
    for path in sorted(paths):
        name = path.name.lower()
        if name.endswith((".csv", ".tsv", ".xls", ".xlsx", ".ods", ".numbers")):
            cures[path] = tr("Spreadsheets are not read. Write its entries in a .toml file, then remove it.")
        elif not name.endswith(".toml"):
            cures[path] = tr("Only .toml files are read. Put any content that it has in one, or remove it.")
        elif path.parent != folder:
            cures[path] = tr("It is in another folder, so it is not read. Move it beside pack.toml.")
        elif name.startswith("."):
            cures[path] = tr("It is hidden, so it is not read. Take the dot off the start of its name.")
        else:
            if twin := wanted.get(name):
                cures[twin] = tr(
                    'It is not read, as "{name}" has the same name. Rename one of them.', name=path.name
                )
            wanted[name] = path
    return list(wanted.values()), [located(path, cure) for path, cure in sorted(cures.items())]


def _check_sizes(sizes: dict[Path, int]) -> None:
    largest = max(sizes, key=sizes.__getitem__)
    if sum(sizes.values()) > MOST_MEGABYTES * MEGABYTE:
        raise Unreadable(located(largest, tr(_TOO_LARGE, most=MOST_MEGABYTES)))
    if sizes[largest] > SMALL_FILE:
        raise too_large(largest, SMALL_FILE)


def _source(folder: Path, wanted: list[Path], unread: list[str], read: Callable[[Path], bytes]) -> PackSource:
    return PackSource(folder, {path.name.lower(): SourceFile(path, read(path)) for path in wanted}, unread)

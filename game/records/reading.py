"""Reads files as Unicode, within limits, and brings old formats up to date."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.content import Tables
from game.records.faults import CutShort, Fault, Newer, Unreadable, at_line, located
from game.records.file_kinds import NEWER, FileKind
from game.records.retry import retried
from language import tr, tr_later

MEGABYTE = 1_000_000
SMALL_FILE = 5 * MEGABYTE
LARGE_FILE = 200 * MEGABYTE
DEEPEST = 20

CURLY_QUOTE = re.compile("[“”‘’„]")
STRAIGHTEN = tr_later(
    'It has a curly quote. Put straight quotes, like ", round text, and turn off smart quotes.'
)


class Format(Struct, frozen=True):
    """A kind of file. Migration 1 turns format 1 into format 2, and so on."""

    kind: FileKind
    migrations: Sequence[Callable[[Tables], Tables]] = ()

    @property
    def number(self) -> int:
        return len(self.migrations) + 1

    def check(self, written: object, where: str) -> int:
        if type(written) is not int or written < 1:
            cure = tr("It must be a whole number, such as {number}.", number=self.number)
            raise Unreadable(Fault(("format",), cure).at(where))
        if written > self.number:
            raise Newer(located(where, tr(NEWER[self.kind]), tr("Update Windfall to open it.")))
        return written

    def updated(self, tables: Tables, written: object, where: str) -> Tables:
        for migrate in self.migrations[self.check(written, where) - 1 :]:
            tables = migrate(tables)
        return tables


def reason(error: OSError | ValueError) -> str:
    return (getattr(error, "strerror", None) or str(error)).rstrip(".")


def too_large(path: Path, most: int) -> Unreadable:
    return Unreadable(
        tr(
            "{path}: It is larger than {megabytes} MB, the limit. Make it smaller.",
            path=path,
            megabytes=most // MEGABYTE,
        )
    )


def too_deep(where: Path | str) -> Unreadable:
    cure = tr("It is nested more than {most} levels deep. Take out the extra brackets.", most=DEEPEST)
    return Unreadable(located(where, cure))


def read_bytes(path: Path, most: int = SMALL_FILE) -> bytes:
    try:
        # A pipe or a device would keep the game waiting for ever.
        if not path.is_file():
            what = tr("It is not an ordinary file.") if path.exists() else tr("There is no such file.")
            raise Unreadable(located(path, what, tr("Check the name.")))
        if path.stat().st_size > most:
            raise too_large(path, most)
        return retried(path.read_bytes)
    except (OSError, ValueError) as error:
        raise Unreadable(
            tr("{path}: It cannot be opened. {reason}.", path=path, reason=reason(error))
        ) from None


def read_text(path: Path, most: int = SMALL_FILE, errors: str = "strict") -> str:
    return decoded(read_bytes(path, most), path, errors)


def decoded(data: bytes, path: Path, errors: str = "strict") -> str:
    """Unicode only, as `json.loads` takes it: UTF-8, or the UTF-16 that Windows calls "Unicode"."""
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cure = tr("Open it in your editor, choose Save As, and set the encoding to UTF-8.")
        raise Unreadable(located(at_line(path, line), tr("It is not Unicode text."), cure)) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str, where: str, first_line: int = 1) -> Tables:
    try:
        tables = msgspec.json.decode(text)
    except RecursionError:
        raise too_deep(where) from None
    except (msgspec.DecodeError, UnicodeError):
        raise _json_fault(text, where, first_line) from None
    if not isinstance(tables, dict):
        cure = tr("It must be a table of fields, in curly brackets.")
        raise Unreadable(located(at_line(where, first_line), cure))
    if text.count("[") + text.count("{") > DEEPEST and is_too_deep(tables):
        raise too_deep(where)
    return tables


def _json_fault(text: str, where: str, first_line: int) -> Unreadable:
    """The standard parser is slower, but says on which line it stopped."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        line = at_line(where, first_line + error.lineno - 1)
        if CURLY_QUOTE.search(text.split("\n")[error.lineno - 1]):
            return Unreadable(located(line, tr(STRAIGHTEN)))
        if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            return CutShort(located(line, tr("It is cut short. Restore it from a copy, or complete it.")))
        what = tr("It is not valid JSON near column {column}.", column=str(error.colno))
        return Unreadable(located(line, what, tr("Check the quotes, commas and brackets.")))
    except (ValueError, RecursionError):
        pass
    cure = tr("It holds a number or a character that cannot be read. Correct it.")
    return Unreadable(located(at_line(where, first_line), cure))


def is_too_deep(tables: Tables) -> bool:
    level: list[Any] = [tables]
    for _ in range(DEEPEST):
        inside = (each for one in level for each in (one.values() if isinstance(one, dict) else one))
        if not (level := [each for each in inside if isinstance(each, dict | list)]):
            return False
    return True

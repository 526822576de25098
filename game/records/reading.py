"""Reads files as Unicode, within limits, and brings old formats up to date."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.content import Tables
from game.records.faults import Newer, Unreadable
from game.records.retry import retried

MEGABYTE = 1_000_000
SMALL_FILE = 5 * MEGABYTE
LARGE_FILE = 200 * MEGABYTE
DEEPEST = 20

CURLY_QUOTE = re.compile("[“”‘’„]")
STRAIGHTEN = 'It has a curly quote. Put straight quotes, like ", round text, and turn off smart quotes.'
TOO_DEEP = f"It is nested more than {DEEPEST} levels deep. Take out the extra brackets."


class Format(Struct, frozen=True):
    """A kind of file. Migration 1 turns format 1 into format 2, and so on."""

    noun: str
    migrations: Sequence[Callable[[Tables], Tables]] = ()

    @property
    def number(self) -> int:
        return len(self.migrations) + 1

    def check(self, written: object, where: str) -> int:
        if type(written) is not int or written < 1:
            raise Unreadable(f"{where}, format: It must be a whole number, such as {self.number}.")
        if written > self.number:
            raise Newer(
                f"{where}: This {self.noun} is from a newer release of Windfall, and is left as it is. "
                "Update Windfall to open it."
            )
        return written

    def updated(self, tables: Tables, written: object, where: str) -> Tables:
        for migrate in self.migrations[self.check(written, where) - 1 :]:
            tables = migrate(tables)
        return tables


def reason(error: OSError | ValueError) -> str:
    return (getattr(error, "strerror", None) or str(error)).rstrip(".")


def too_large(path: Path, most: int) -> Unreadable:
    return Unreadable(f"{path}: It is larger than {most // MEGABYTE} MB, the limit. Make it smaller.")


def read_bytes(path: Path, most: int = SMALL_FILE) -> bytes:
    try:
        # A pipe or a device would keep the game waiting for ever.
        if not path.is_file():
            what = "It is not an ordinary file" if path.exists() else "There is no such file"
            raise Unreadable(f"{path}: {what}. Check the name.")
        if path.stat().st_size > most:
            raise too_large(path, most)
        return retried(path.read_bytes)
    except (OSError, ValueError) as error:
        raise Unreadable(f"{path}: It cannot be opened. {reason(error)}.") from None


def read_text(path: Path, most: int = SMALL_FILE, errors: str = "strict") -> str:
    return decoded(read_bytes(path, most), path, errors)


def decoded(data: bytes, path: Path, errors: str = "strict") -> str:
    """Unicode only, as `json.loads` takes it: UTF-8, or the UTF-16 that Windows calls "Unicode"."""
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(
            f"{path}, line {line}: It is not Unicode text. "
            "Open it in your editor, choose Save As, and set the encoding to UTF-8."
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str, where: str, first_line: int = 1) -> Tables:
    try:
        tables = msgspec.json.decode(text)
    except RecursionError:
        raise Unreadable(f"{where}: {TOO_DEEP}") from None
    except (msgspec.DecodeError, UnicodeError):
        raise Unreadable(_json_fault(text, where, first_line)) from None
    if not isinstance(tables, dict):
        raise Unreadable(f"{where}, line {first_line}: It must be a table of fields, in curly brackets.")
    if text.count("[") + text.count("{") > DEEPEST and is_too_deep(tables):
        raise Unreadable(f"{where}: {TOO_DEEP}")
    return tables


def _json_fault(text: str, where: str, first_line: int) -> str:
    """The standard parser is slower, but says on which line it stopped."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        if CURLY_QUOTE.search(text.split("\n")[error.lineno - 1]):
            cure = STRAIGHTEN
        elif not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            cure = "It is cut short. Restore it from a copy, or complete it."
        else:
            cure = f"It is not valid JSON near column {error.colno}. Check the quotes, commas and brackets."
        return f"{where}, line {first_line + error.lineno - 1}: {cure}"
    except (ValueError, RecursionError):
        pass
    return f"{where}, line {first_line}: It holds a number or a character that cannot be read. Correct it."


def is_too_deep(tables: Tables) -> bool:
    level: list[Any] = [tables]
    for _ in range(DEEPEST):
        inside = (each for one in level for each in (one.values() if isinstance(one, dict) else one))
        if not (level := [each for each in inside if isinstance(each, dict | list)]):
            return False
    return True

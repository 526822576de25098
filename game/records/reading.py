"""Reads files as people's editors save them, within limits, and brings old formats up to date."""

import codecs
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.content import Tables
from game.records.faults import Newer, Unreadable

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


def read_text(path: Path, most: int = SMALL_FILE) -> str:
    try:
        # A pipe or a device would keep the game waiting for ever.
        if not path.is_file():
            what = "It is not an ordinary file" if path.exists() else "There is no such file"
            raise Unreadable(f"{path}: {what}. Check the name.")
        if path.stat().st_size > most:
            raise Unreadable(f"{path}: It is larger than {most // MEGABYTE} MB, the limit. Make it smaller.")
        return _decoded(path.read_bytes()).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError:
        raise Unreadable(f"{path}: It is not readable text. Save it as plain text, in UTF-8.") from None
    except (OSError, ValueError) as error:
        raise Unreadable(f"{path}: It cannot be opened. {reason(error)}.") from None


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        # Not final, so that a file cut in the middle of a letter is read up to that letter.
        return codecs.getincrementaldecoder("utf-8-sig")().decode(data, final=False)
    except UnicodeDecodeError:
        # Notepad's "ANSI" and the Mac's old encoding use the same bytes, but only one gives lower-case words.
        return max((data.decode(name, "replace") for name in ("cp1252", "mac-roman")), key=_plausibility)


def _plausibility(text: str) -> int:
    accents = re.findall("[à-öø-ÿß’“”–—…€£]", text)
    return len(accents) - text.count("\ufffd") - len(re.findall("[a-z][À-ÞŽŠŒŸ]", text))


def parse_json(text: str, where: str, first_line: int = 1) -> Tables:
    try:
        tables = msgspec.json.decode(text)
    except RecursionError:
        raise Unreadable(f"{where}: {TOO_DEEP}") from None
    except msgspec.DecodeError:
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

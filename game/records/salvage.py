"""Reads a file that a person may have edited, so that a bad value costs only that value."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core.content import Tables
from game.records.faults import Fault, Trail, Unreadable, converted, faults_in, short
from game.records.reading import Format, parse_json, read_text

T = TypeVar("T")

# With more bad values than this, the file is damaged as a whole.
MOST_FAULTS = 100
# We write one value to a line.
_FIELD = re.compile(r'^([ \t]*"[^"\n]*":)(.*)$', re.MULTILINE)


def salvaged(
    path: Path, kind: type[T], format: Format, stand_ins: Mapping[Trail, Any]
) -> tuple[T, list[Fault]]:
    """The record, and its bad values. Each has given way to its stand-in, or else to its default."""
    where = str(path)
    tables = _parsed(read_text(path), where)
    written = tables.pop("format", 1)
    tables = format.updated(tables, written, where)
    dropped: list[Fault] = []
    # Dropping a value that has no default makes a fault of the table that held it.
    while faults := list(islice(faults_in(tables, kind), MOST_FAULTS + 1)):
        if len(dropped + faults) > MOST_FAULTS or not all(fault.trail for fault in faults):
            raise Unreadable((dropped + faults)[0].at(where))
        # Inner values first, and a list from its end, so that the trails still to be followed stay true.
        trails = dict.fromkeys(fault.trail for fault in reversed(faults))
        for trail in sorted(trails, key=len, reverse=True):
            _drop(tables, trail, stand_ins)
        dropped += [new for new in faults if all(old.trail[:-1] != new.trail for old in dropped)]
    return converted(tables, kind, where), dropped


def _drop(tables: Tables, trail: Trail, stand_ins: Mapping[Trail, Any]) -> None:
    holder: Any = tables
    for key in trail[:-1]:
        holder = holder[key]
    del holder[trail[-1]]
    for (*outer, name), value in stand_ins.items():
        # A close match is the same field, misspelt.
        if tuple(outer) == trail[:-1] and get_close_matches(
            short(str(trail[-1])).lower(), [str(name)], 1, 0.75
        ):
            holder.setdefault(name, value)


def _parsed(text: str, where: str) -> Tables:
    try:
        return parse_json(text, where)
    except Unreadable as fault:
        try:
            return parse_json(_FIELD.sub(_quoted, text), where)
        except Unreadable:
            raise fault from None


def _quoted(line: re.Match[str]) -> str:
    """A value that is not JSON, such as True or “dark”, becomes text, which its field can then judge."""
    rest = line[2].strip()
    value = rest.removesuffix(",")
    try:
        msgspec.json.decode(value)
    except (msgspec.DecodeError, RecursionError):
        if value not in ("[", "{"):
            return f"{line[1]} {msgspec.json.encode(value).decode()}{rest[len(value) :]}"
    return line[0]

"""The one error that stored data raises, and how a wrong field is found and put into plain words."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from game.core.decisions import plain

T = TypeVar("T")

# The keys and list positions that lead to a value.
Trail = tuple[str | int, ...]

_KINDS = {
    "int": "a whole number, with no quotes, commas or signs such as $",
    "float": "a number",
    "str": "text in straight quotes",
    "bool": "true or false",
    "array": "a list in square brackets",
    "object": "a table of fields",
}


class Unreadable(Exception):
    """A file that cannot be used. Its text is one line that names the file, the place and the cure."""

    def __str__(self) -> str:
        return plain(super().__str__())


class Newer(Unreadable):
    """A sound file from a later release, which must be left as it is."""


class Fault(NamedTuple):
    trail: Trail
    cure: str

    def at(self, where: str) -> str:
        return f"{where}, {place_of(self.trail)}: {self.cure}" if self.trail else f"{where}: {self.cure}"


def place_of(trail: Trail) -> str:
    """As a person counts: "stories number 3, amount"."""
    parts = (f" number {part + 1}" if isinstance(part, int) else f", {short(part)}" for part in trail)
    return "".join(parts).lstrip(", ")


def short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."


def suggestion(word: str, known: Iterable[str]) -> str:
    known = sorted(known)
    if close := get_close_matches(short(word).lower(), known, 1):
        return f'Did you mean "{close[0]}"?'
    return f"Choose from {', '.join(known[:20])}." if known else "Remove it."


def converted(value: Any, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise Unreadable(next(faults_in(value, kind), Fault((), str(error))).at(where)) from None


def faults_in(value: Any, kind: Any, trail: Trail = ()) -> Iterator[Fault]:
    """Every fault at its own place; msgspec stops at the first, and does not name a table's keys."""
    try:
        msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError as error:
        bare = _bare(kind, value)
        inner = _faults_within(value, bare, trail)
        yield next(inner, None) or Fault(trail, _cure(str(error), value, bare))
        yield from inner


def _is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Struct)


def _bare(kind: Any, value: Any) -> Any:
    """The type without its bounds, and of a union the member that the value was meant to be."""
    if get_origin(kind) is Annotated:
        return _bare(get_args(kind)[0], value)
    if get_origin(kind) not in (Union, UnionType):
        return kind
    members = [_bare(member, value) for member in get_args(kind) if member is not NoneType]
    for config, member in ((each.__struct_config__, each) for each in members if _is_record(each)):
        if isinstance(value, dict) and value.get(config.tag_field) == config.tag:
            return member
    return members[0] if len(members) == 1 else kind


def _faults_within(value: Any, kind: Any, trail: Trail) -> Iterator[Fault]:
    inner = get_args(kind)
    if isinstance(value, dict) and _is_record(kind):
        yield from _faults_of_record(value, kind, trail)
    elif isinstance(value, dict) and get_origin(kind) is dict:
        for key, each in value.items():
            yield from faults_in(key, inner[0], (*trail, key)) if get_origin(inner[0]) is Literal else ()
            yield from faults_in(each, inner[1], (*trail, key))
    elif isinstance(value, list) and (get_origin(kind) is list or inner[1:] == (...,)):
        for index, each in enumerate(value):
            yield from faults_in(each, inner[0], (*trail, index))


def _faults_of_record(value: dict[str, Any], kind: type[Struct], trail: Trail) -> Iterator[Fault]:
    fields, config = {each.encode_name: each for each in msgspec.structs.fields(kind)}, kind.__struct_config__
    absent = [name for name in fields if name not in value]
    meant: list[str] = []
    for key, each in value.items():
        if key in fields:
            yield from faults_in(each, fields[key].type, (*trail, key))
        elif config.forbid_unknown_fields and key != config.tag_field:
            meant += get_close_matches(short(key).lower(), absent, 1)
            yield Fault((*trail, key), f"There is no such field. {suggestion(key, absent)}")
    for name in absent:
        if fields[name].required and name not in meant:
            yield Fault(trail, f'The field "{name}" is missing. Add it.')


def _cure(error: str, value: Any, kind: Any) -> str:
    error = error.partition(" - at `")[0]
    if get_origin(kind) is Literal:
        return f"{_shown(value)} is not allowed. {suggestion(str(value), map(str, get_args(kind)))}"
    if found := re.match(r"Expected `(\w+)[^`]*`, got", error):
        return f"{_shown(value)} is the wrong kind of value. Write {_KINDS.get(found[1], found[1])}."
    if found := re.match(r"Expected `\w+` (of length )?([<>]=?) (\S+)$", error):
        bound = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}[found[2]]
        if not found[1]:
            return f"{_shown(value)} is out of range. Make it {bound} {found[3]}."
        size = f"It has {len(value):,}" if value else "It is empty"
        one, many = ("character", "characters") if isinstance(value, str) else ("entry", "entries")
        return f"{size}. Give it {bound} {found[3]} {one if found[3] == '1' else many}."
    if found := re.match(r"Expected `\w+` that's a multiple of (\S+)", error):
        return f"{_shown(value)} is not allowed. Make it a multiple of {found[1]}."
    if found := re.match(r"Expected `str` matching regex '\^\(([\w|]+)\)\$'", error):
        return f"{_shown(value)} is not allowed. {suggestion(value, found[1].split('|'))}"
    return f"{error[:400].rstrip('.')}."


def _shown(value: Any) -> str:
    return "This" if isinstance(value, dict | list) else short(msgspec.json.encode(value).decode())

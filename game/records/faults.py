"""The one error that stored data raises, and how a wrong field is found and put into plain words."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from game.core.decisions import plain
from language import in_a_row, joined, tr, tr_later, trn

T = TypeVar("T")

# The keys and list positions that lead to a value.
Trail = tuple[str | int, ...]

# By msgspec's names for types and bounds.
_KINDS = {
    "int": tr_later("Write a whole number, with no quotes, commas or signs such as $."),
    "float": tr_later("Write a number."),
    "str": tr_later("Write text in straight quotes."),
    "bool": tr_later("Write true or false."),
    "array": tr_later("Write a list in square brackets."),
    "object": tr_later("Write a table of fields."),
}
_BOUNDS = {
    ">=": tr_later("Make it at least {bound}."),
    "<=": tr_later("Make it at most {bound}."),
    ">": tr_later("Make it more than {bound}."),
    "<": tr_later("Make it less than {bound}."),
}


class Unreadable(Exception):
    """A file that cannot be used. Its text is one line that names the file, the place and the cure."""

    def __str__(self) -> str:
        return plain(super().__str__())


class Newer(Unreadable):
    """A sound file from a later release, which must be left as it is."""


class CutShort(Unreadable):
    """JSON that stops before its end."""


class Fault(NamedTuple):
    trail: Trail
    cure: str

    def at(self, where: str) -> str:
        return located(f"{where}, {place_of(self.trail)}" if self.trail else where, self.cure)


def located(where: Path | str, *sentences: str) -> str:
    """A fault, after the place that it is in."""
    return tr("{place}: {fault}", place=where, fault=joined(" ", filter(None, sentences)))


def at_line(where: Path | str, line: int) -> str:
    return tr("{file}, line {line}", file=where, line=str(line))


def place_of(trail: Trail) -> str:
    """As a person counts: "stories number 3, amount"."""
    parts: list[str] = []
    for part in trail:
        if isinstance(part, int):
            parts.append(
                tr("{list} number {number}", list=parts.pop() if parts else "", number=str(part + 1))
            )
        else:
            parts.append(short(part))
    return ", ".join(parts).lstrip(", ")


def short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."


def suggestion(word: str, known: Iterable[str]) -> str:
    known = sorted(known)
    if close := get_close_matches(short(word).lower(), known, 1):
        return tr('Did you mean "{word}"?', word=close[0])
    return tr("Choose from {words}.", words=", ".join(known[:20])) if known else tr("Remove it.")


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
            yield Fault((*trail, key), in_a_row(tr("There is no such field."), suggestion(key, absent)))
    for name in absent:
        if fields[name].required and name not in meant:
            yield Fault(trail, tr('The field "{name}" is missing. Add it.', name=name))


def _cure(error: str, value: Any, kind: Any) -> str:
    error = error.partition(" - at `")[0]
    if get_origin(kind) is Literal:
        return _not_allowed(value, suggestion(str(value), map(str, get_args(kind))))
    if found := re.match(r"Expected `(\w+)[^`]*`, got", error):
        cure = tr(_KINDS[found[1]]) if found[1] in _KINDS else tr("Write {example}.", example=found[1])
        if isinstance(value, dict | list):
            return in_a_row(tr("This is the wrong kind of value."), cure)
        return in_a_row(tr("{value} is the wrong kind of value.", value=_shown(value)), cure)
    if found := re.match(r"Expected `\w+` of length ([<>])= (\d+)$", error):
        size = tr("It has {count}.", count=len(value)) if value else tr("It is empty.")
        return in_a_row(size, _length_wanted(isinstance(value, str), found[1] == ">", int(found[2])))
    if found := re.match(r"Expected `\w+` ([<>]=?) (\S+)$", error):
        cure = tr(_BOUNDS[found[1]], bound=found[2])
        return in_a_row(tr("{value} is out of range.", value=_shown(value)), cure)
    if found := re.match(r"Expected `\w+` that's a multiple of (\S+)", error):
        return _not_allowed(value, tr("Make it a multiple of {step}.", step=found[1]))
    if found := re.match(r"Expected `str` matching regex '\^\(([\w|]+)\)\$'", error):
        return _not_allowed(value, suggestion(value, found[1].split("|")))
    return f"{error[:400].rstrip('.')}."


def _not_allowed(value: Any, cure: str) -> str:
    if isinstance(value, dict | list):
        return in_a_row(tr("This is not allowed."), cure)
    return in_a_row(tr("{value} is not allowed.", value=_shown(value)), cure)


def _length_wanted(is_text: bool, at_least: bool, count: int) -> str:
    if is_text and at_least:
        return trn("Give it at least {count} character.", "Give it at least {count} characters.", count)
    if is_text:
        return trn("Give it at most {count} character.", "Give it at most {count} characters.", count)
    if at_least:
        return trn("Give it at least {count} entry.", "Give it at least {count} entries.", count)
    return trn("Give it at most {count} entry.", "Give it at most {count} entries.", count)


def _shown(value: Any) -> str:
    return short(msgspec.json.encode(value).decode())

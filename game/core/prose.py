"""Finds the text for players in a game's tables, and puts it into the present language.

A text is known by its English and by where it stands, so a save or a pack that holds a copy of one of ours
gets its translation, and any other text stays as it is.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from language.current import ENGLISH, language

Trail = tuple[str, ...]
Wording = Callable[[Trail, str], str]
_Record = TypeVar("_Record")

_FIELDS = {
    *("book", "brief", "card", "country", "detail", "district", "down", "gist"),
    *("glance", "goal", "hint", "label", "later", "lost", "name", "near_misses"),
    *("places", "plural", "record", "ruling", "said", "section", "sheet", "short_places"),
    *("tagline", "text", "tie_breaks", "title", "trouble", "unaided", "unit", "up"),
    *("value", "variants", "why", "young", "young_card", "young_label"),
}
# Their keys are text too.
_BY_TITLE = ("glossary", "real_life")
_TABLES = ("endings", "phrases", "reasons", "zones", *_BY_TITLE)
_FACT = re.compile(r"\{[^{}|]*\}")
_WORDED = re.compile(r"[^\W\d_]|[!?]")
_GAME = Path(__file__).parents[1]
# The parts of the catalogue that lie under each game's own.
_SHARED = ("wild", "core")


def part_of(path: Path) -> str:
    """The part of the catalogue for a file or folder under `game`."""
    top = path.relative_to(_GAME).parts[0] if path.is_relative_to(_GAME) else ""
    return "core" if top == "records" else top


def context(part: str, trail: Trail) -> str:
    return f"{part}: {'.'.join(trail)}"


def reworded(value: Any, wording: Wording, trail: Trail = ()) -> Any:
    """A copy of plain tables, with each text passed through `wording`. A trail holds no place in a list."""
    if isinstance(value, dict):
        if trail and trail[0] in _BY_TITLE:
            return {wording(trail, title): wording(trail, text) for title, text in value.items()}
        return {key: reworded(each, wording, (*trail, str(key))) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [reworded(each, wording, trail) for each in value]
    if not isinstance(value, str) or not _WORDED.search(_FACT.sub("", value)):
        return value
    is_prose = trail[-1] in _FIELDS or trail[0] in _TABLES or trail[-2:-1] == ("values",)
    # A chapter's `records` names lists of content, by facts that may be called anything.
    return wording(trail, value) if is_prose and "records" not in trail[:2] else value


def texts_in(record: object) -> list[str]:
    found: list[str] = []

    def note(trail: Trail, text: str) -> str:
        found.append(text)
        return text

    reworded(msgspec.to_builtins(record), note)
    return found


def translated(record: _Record, part: str, own: Mapping[str, str] | None = None) -> _Record:
    """`own` is a pack's translations, by their original. One that the record refuses is left out."""
    catalogue = language().translations

    def wording(trail: Trail, text: str) -> str:
        found = (catalogue.pgettext(context(each, trail), text) for each in (part, *_SHARED))
        return (own or {}).get(text) or next((each for each in found if each != text), text)

    return record if language().code == ENGLISH.code and not own else with_wording(record, wording)[0]


def with_wording(record: _Record, wording: Wording) -> tuple[_Record, list[tuple[Trail, str]]]:
    """The record in other words, and the texts that stay as they were because it would not be valid."""
    tables = msgspec.to_builtins(record)
    changes: dict[tuple[Trail, str], str] = {}
    reworded(tables, lambda trail, text: changes.setdefault((trail, text), wording(trail, text)))
    accepted: dict[tuple[Trail, str], str] = {}
    kind = type(record)

    def accept(keys: Sequence[tuple[Trail, str]]) -> None:
        nonlocal record
        tried = accepted | {key: changes[key] for key in keys}
        try:
            record = msgspec.convert(
                reworded(tables, lambda *key: tried.get(key, key[1])), kind, str_keys=True
            )
        except msgspec.ValidationError:
            for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]) if keys[1:] else ():
                accept(half)
        else:
            accepted.update(tried)

    accept(list(changes))
    return record, [key for key in changes if key not in accepted]

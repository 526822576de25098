"""Fills a template with facts, for the eye and for the ear. See docs/words.md."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.core.steps import Facts
from language import each_form, for_the_ear, joined, listed, money, number, percent, plural_form

# A whole number may stand in place of a fact, so that it too is spoken from its value.
LITERAL = re.compile(r"-?[0-9](?:_?[0-9]){0,14}")
PLACEHOLDER = re.compile(rf"\{{([a-z_][\w.-]*|{LITERAL.pattern})(?::([^{{}}]*))?\}}")
FORMATS = (
    "",
    "money",
    "change",
    "signed",
    "percent",
    "place",
    "seat",
    "seats",
    "list",
    "either",
    "phrase",
    "typed",
)

_PIECE = re.compile(rf"\[\[(?P<optional>.*?)\]\]|{PLACEHOLDER.pattern}", re.DOTALL)
_DEEPEST = 4


class BadTemplate(ValueError):
    """A template names a fact or a format that it cannot have."""


def look_up(facts: Facts, path: str) -> Any:
    """Only the keys of tables and the fields of records can be reached, as templates come from packs too."""
    if LITERAL.fullmatch(path):
        return int(path)
    value: Any = facts
    for name in path.split("."):
        if value is None:
            return None
        if isinstance(value, dict) and name in value:
            value = value[name]
        elif isinstance(value, Struct) and name in value.__struct_fields__:
            value = getattr(value, name)
        else:
            raise BadTemplate(f"{{{path}}} is not known here")
    return value


def _is_given(facts: Facts, placeholder: re.Match[str]) -> bool:
    """Zero counts as nothing, except as a seat."""
    value = look_up(facts, placeholder[1])
    return value is not None if placeholder[2] == "seat" else bool(value)


class Sentences:
    def __init__(self, phrases: Mapping[str, str], names: Sequence[str]) -> None:
        self.phrases = phrases
        self.names = names

    def shown(self, template: str, facts: Facts) -> str:
        """It knows its spoken form too, which `language.spoken` gives."""
        if type(template) is str and "{" not in template and "[[" not in template:
            return template.strip()
        return each_form(str.strip, self._fill(template, facts, 0))

    def spoken(self, template: str, facts: Facts) -> str:
        return for_the_ear(self.shown(template, facts))

    def has_all(self, template: str, facts: Facts) -> bool:
        required = (piece[2] for piece in _PIECE.finditer(template) if piece[2])
        return all(look_up(facts, path) is not None for path in required)

    def _fill(self, template: str, facts: Facts, depth: int) -> str:
        # One pass, so that nothing a player typed is ever read as a template.
        parts, done = [], 0
        for piece in _PIECE.finditer(template):
            parts.append(template[done : piece.start()])
            done = piece.end()
            if piece[2]:
                parts.append(self._fact(piece[2], piece[3] or "", facts, depth))
            elif all(_is_given(facts, inner) for inner in PLACEHOLDER.finditer(piece["optional"])):
                parts.append(self._fill(piece["optional"], facts, depth))
        return joined("", [*parts, template[done:]]) if parts else template

    def _fact(self, path: str, form: str, facts: Facts, depth: int) -> str:
        value = look_up(facts, path)
        if value is None:
            return ""
        try:
            if path == "name" or form == "typed":
                return str(value)
            if form == "place":
                return self.phrases[f"place-{value}"]
            if form == "seat":
                return str(self.names[value])
            if form == "seats":
                return self._joined([self.names[seat] for seat in value])
            if form == "phrase" and depth < _DEEPEST:
                return self._fill(self.phrases[value], facts, depth + 1)
            return self._written(value, form)
        except (TypeError, ValueError, LookupError) as fault:
            raise BadTemplate(f"{{{path}:{form}}} cannot be written that way") from fault

    def _written(self, value: Any, form: str) -> str:
        units = self.phrases
        if form in ("money", "change"):
            return money(value, form == "change", units)
        if form == "signed":
            return number(value, True, units)
        if form == "percent":
            return percent(value, units)
        if form == "list":
            return self._joined([self._written(each, "") for each in value])
        if form == "either":
            return listed([self._written(each, "") for each in value], either=True)
        if "|" in form:
            return joined(" ", (number(value, units=units), plural_form(form.split("|"), value)))
        if form or not isinstance(value, int | float | str):
            raise ValueError(form)
        return value if isinstance(value, str) else number(value, units=units)

    def _joined(self, things: list[str]) -> str:
        if len(things) < 2 or "and" not in self.phrases:
            return listed(things)
        return joined(f" {self.phrases['and']} ", (joined(", ", things[:-1]), things[-1]))

"""Fills a template with facts, once for the eye and once for the ear. See docs/words.md."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.core.steps import Facts

PLACEHOLDER = re.compile(r"\{([a-z_][\w.]*)(?::([^{}]*))?\}")
FORMATS = ("", "money", "change", "signed", "percent", "place", "seat", "seats", "list", "phrase", "typed")
# One for each seat.
PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")

_PIECE = re.compile(rf"\[\[(?P<optional>.*?)\]\]|{PLACEHOLDER.pattern}", re.DOTALL)
_DOLLARS = re.compile(r"(?<!\w)([+-]?)\$(\d{1,3}(?:,\d{3})+|\d{1,15})(?!\.?\d)")
_DEEPEST = 4


class BadTemplate(ValueError):
    """A template names a fact or a format that it cannot have."""


def money(dollars: int, signed: bool = False) -> str:
    sign = "-" if dollars < 0 else "+" if signed and dollars else ""
    return f"{sign}${abs(dollars):,}"


def look_up(facts: Facts, path: str) -> Any:
    """Only the keys of tables and the fields of records can be reached, as templates come from packs too."""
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


class Sentences:
    def __init__(self, phrases: Mapping[str, str], names: Sequence[str]) -> None:
        self.phrases = phrases
        self.names = names

    def shown(self, template: str, facts: Facts) -> str:
        return self._fill(template, facts, False, 0).strip()

    def spoken(self, template: str, facts: Facts) -> str:
        return self._fill(template, facts, True, 0).strip()

    def has_all(self, template: str, facts: Facts) -> bool:
        required = (piece[2] for piece in _PIECE.finditer(template) if piece[2])
        return all(look_up(facts, path) is not None for path in required)

    def aloud(self, text: str) -> str:
        """Amounts as a person says them; a voice would drop the minus in "-$200"."""
        text = _DOLLARS.sub(self._dollars_aloud, text)
        return re.sub(r"(?<=\d)%", f" {self.phrases['percent']}", text)

    def _dollars_aloud(self, found: re.Match[str]) -> str:
        amount = int(found[2].replace(",", ""))
        round_million = amount >= 1_000_000 and amount % 10_000 == 0
        number = f"{amount / 1_000_000:g} {self.phrases['million']}" if round_million else f"{amount:,}"
        return f"{self._sign_aloud(found[1])}{number} {self.phrases['dollar' if amount == 1 else 'dollars']}"

    def _sign_aloud(self, sign: str) -> str:
        return f"{self.phrases['minus' if sign == '-' else 'plus']} " if sign else ""

    def _fill(self, template: str, facts: Facts, aloud: bool, depth: int) -> str:
        # One pass, so that nothing a player typed is ever read as a template.
        parts, done = [], 0
        for piece in _PIECE.finditer(template):
            literal = template[done : piece.start()]
            parts.append(self.aloud(literal) if aloud else literal)
            done = piece.end()
            if piece[2]:
                parts.append(self._fact(piece[2], piece[3] or "", facts, aloud, depth))
            elif all(look_up(facts, inner[1]) for inner in PLACEHOLDER.finditer(piece["optional"])):
                parts.append(self._fill(piece["optional"], facts, aloud, depth))
        parts.append(self.aloud(template[done:]) if aloud else template[done:])
        return "".join(parts)

    def _fact(self, path: str, form: str, facts: Facts, aloud: bool, depth: int) -> str:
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
                return self._fill(self.phrases[value], facts, aloud, depth + 1)
            text = self._written(value, form)
        except (TypeError, ValueError, LookupError) as fault:
            raise BadTemplate(f"{{{path}:{form}}} cannot be written that way") from fault
        if aloud and isinstance(value, int) and text[0] in "+-" and "$" not in text:
            text = self._sign_aloud(text[0]) + text[1:]
        return self.aloud(text) if aloud else text

    def _written(self, value: Any, form: str) -> str:
        if form in ("money", "change"):
            return money(value, signed=form == "change")
        if form == "signed":
            return f"{value:+,}" if value else "0"
        if form == "percent":
            return f"{value:,}%"
        if form == "list":
            return self._joined([self._written(each, "") for each in value])
        if "|" in form:
            one, _, many = form.partition("|")
            return f"{value:,} {one if abs(value) == 1 else many}"
        if form or not isinstance(value, int | float | str):
            raise ValueError(form)
        return value if isinstance(value, str) else f"{value:,}"

    def _joined(self, things: list[str]) -> str:
        if len(things) < 2:
            return "".join(things)
        return f"{', '.join(things[:-1])} {self.phrases['and']} {things[-1]}"


def in_a_row(*sentences: str) -> str:
    """Joins pieces for the ear, with the full stops that make a voice pause."""
    pieces = (sentence.strip() for sentence in sentences)
    return " ".join(
        piece if piece.rstrip('"”’')[-1:] in ".!?:…" else f"{piece}." for piece in pieces if piece
    )

"""The words and numbers that a player types. English words always work, and accents are optional."""

import re
import unicodedata

from language import number, trc
from language.currencies import CURRENCIES
from language.current import language


def keywords() -> dict[str, str]:
    """Each in the present language. A message gets them as values: "Type {help}." """
    return {
        "ahead": trc("one word, typed", "ahead"),
        "all": trc("one word, typed", "all"),
        "back": trc("one word, typed", "back"),
        "board": trc("one word, typed", "board"),
        "event": trc("one word, typed", "event"),
        "glossary": trc("one word, typed", "glossary"),
        "help": trc("one word, typed", "help"),
        "hint": trc("one word, typed", "hint"),
        "history": trc("one word, typed", "history"),
        "learn": trc("one word, typed", "learn"),
        "least": trc("one word, typed", "least"),
        "most": trc("one word, typed", "most"),
        "options": trc("one word, typed", "options"),
        "quit": trc("one word, typed", "quit"),
        "repeat": trc("one word, typed", "repeat"),
        "round": trc("one word, typed", "round"),
        "rules": trc("one word, typed", "rules"),
        "skip": trc("one word, typed", "skip"),
        "standings": trc("one word, typed", "standings"),
        "status": trc("one word, typed", "status"),
        "undo": trc("one word, typed", "undo"),
        "why": trc("one word, typed", "why"),
    }


def folded(text: str) -> str:
    return "".join(
        sign for sign in unicodedata.normalize("NFD", text.casefold()) if not "\u0300" <= sign <= "\u036f"
    )


def keyword(typed: str) -> str:
    """The English for what was typed, or else that itself in small letters."""
    word = folded(typed)
    return next((english for english, own in keywords().items() if folded(own) == word), word)


def number_in(text: str) -> int | None:
    """A whole number as people write one: 5000, 5,000 or $5,000, and in Spanish 5.000 or 5.000 €."""
    mark, sign = re.escape(number(10_000)[2]), re.escape(CURRENCIES[language().currency].sign)
    digits = rf"\d{{1,3}}(?:{mark}\d{{3}}){{1,5}}|\d{{1,18}}"
    found = re.fullmatch(rf"(-?)(?:{sign})?({digits})\s?(?:{sign})?\.?", text.strip())
    return int(found[1] + re.sub(r"\D", "", found[2])) if found else None

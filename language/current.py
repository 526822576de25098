"""The language that text is written in just now."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from gettext import NullTranslations


@dataclass(frozen=True)
class Language:
    translations: NullTranslations
    # Babel's names for whose way of writing lists and dates it follows, and whose numbers and money.
    locale: str
    number_locale: str


# British English would write "US$".
ENGLISH = Language(NullTranslations(), "en_GB", "en_US")

_current = ENGLISH


def language() -> Language:
    return _current


@contextmanager
def using(chosen: Language) -> Iterator[None]:
    global _current
    before, _current = _current, chosen
    try:
        yield
    finally:
        _current = before


def translated(message: str) -> str:
    # gettext would answer the empty message with its catalogue's header.
    return _current.translations.gettext(message) if message else ""


def tr_later(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `tr` where it is used, as the language can change."""
    return message

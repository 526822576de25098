"""The language that text is written in just now, and the currency that money is written in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, wraps
from gettext import NullTranslations
from typing import TypeVar

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Language:
    code: str
    translations: NullTranslations
    # Babel's names for whose way of writing lists and dates it follows, and whose numbers and money.
    locale: str
    number_locale: str
    currency: str = "USD"


ENGLISH = Language("en", NullTranslations(), "en_GB", "en_US")

_current = ENGLISH


def language() -> Language:
    return _current


def use(chosen: Language) -> None:
    global _current
    _current = chosen


@contextmanager
def using(chosen: Language) -> Iterator[None]:
    before = _current
    use(chosen)
    try:
        yield
    finally:
        use(before)


def cached_by_language(load: Callable[[str], _Result]) -> Callable[[str], _Result]:
    """For what holds translated text, but no written amount."""
    kept = cache(lambda key, _: load(key))
    return wraps(load)(lambda key: kept(key, _current.translations))


def translated(message: str) -> str:
    # gettext would answer the empty message with its catalogue's header.
    return _current.translations.gettext(message) if message else ""


def tr_later(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `tr` where it is used, as the language can change."""
    return message


def trn_later(one: str, many: str) -> tuple[str, str]:
    return one, many

"""A made-up language in which every word has an accent, so that plain English shows text that was missed."""

import re
import tomllib
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from unittest.mock import patch

from babel.messages.extract import extract_from_file

from game import catalog
from game.arcade import listing
from game.records import achievements
from game.records.finale import script
from language.current import Language, using

ROOT = Path(__file__).parents[1]
SOURCES = ("game", "language", "scenes", "art", "sounds")
# As docs/words.md gives them to `pybabel extract`.
KEYWORDS = {"tr": None, "tr_later": None, "trn": (1, 2), "trc": ((1, "c"), 2)}

_ACCENTED = str.maketrans("aeiouyAEIOUYcn", "áéíóúýÁÉÍÓÚÝçñ")
_LONGER = _ACCENTED | {ord("a"): "áà", ord("e"): "éè", ord("o"): "óò"}
_WORD_OR_PLACEHOLDER = re.compile(r"(\{[^{}:]*:)([^{}]*\|[^{}]*\})|\{[^{}]*\}|([^\W\d_]+)")
_PLAIN_WORD = re.compile(r"(?<![^\W_])[A-Za-z]{2,}(?![^\W_])")
# In the games' files these hold prose even when it is one small word, as an id would be.
_PROSE_KEYS = {"phrases", "places", "short_places", "tie_breaks", "name", "plural", "label", "value", "unit"}


def made_up(text, letters=_LONGER):
    def accented(found):
        if found[1]:
            return found[1] + made_up(found[2], letters)
        if not found[3]:
            return found[0]
        word = found[3].translate(letters)
        return f"{word[:-1]}ø" if word.isascii() and len(word) > 1 else word

    return _WORD_OR_PLACEHOLDER.sub(accented, text)


def english_in(text, allowed=()):
    """Its words that no translation has touched. `allowed` are names and the like."""
    words = set(_PLAIN_WORD.findall(text))
    return sorted(words - set(_PLAIN_WORD.findall(" ".join(allowed)))) if words else []


@cache
def messages():
    """Those that Babel extracts for translators: each a string, or a tuple of its forms."""
    files = [ROOT / "main.py", *(path for folder in SOURCES for path in (ROOT / folder).rglob("*.py"))]
    marked = (path for path in files if "from language" in path.read_text("utf-8"))
    return {message for path in marked for _, message, *_ in extract_from_file("python", path, KEYWORDS)}


class _Catalogue(NullTranslations):
    """It knows only what a translator would have been given."""

    def gettext(self, message):
        return made_up(message) if message in messages() else message

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        message = one if count == 1 else many
        return made_up(message) if (one, many) in messages() else message


def _translated(value, is_prose=False):
    """A game's own text is accented but no longer, as its length is limited."""
    if isinstance(value, dict):
        table = {
            key: _translated(each, key in _PROSE_KEYS or (is_prose and isinstance(each, str)))
            for key, each in value.items()
        }
        # A glossary's terms are its keys.
        for name in table.keys() & {"glossary", "real_life"}:
            table[name] = {made_up(term, _ACCENTED): text for term, text in table[name].items()}
        return table
    if isinstance(value, list):
        return [_translated(each, is_prose) for each in value]
    if isinstance(value, str) and (is_prose or re.search("[A-Z |]", value)):
        return made_up(value, _ACCENTED)
    return value


def _forget_games():
    for loader in (
        catalog.edition,
        listing.edition,
        catalog.cover,
        achievements._honours,
        achievements._wild_honours,
        script.script_of,
    ):
        loader.cache_clear()


@contextmanager
def speaking_made_up():
    loads = tomllib.loads

    def translating_loads(text):
        tables = loads(text)
        # Credits name their files.
        return tables if "works" in tables else _translated(tables)

    _forget_games()
    try:
        # Ukrainian's lists and dates have no Latin letters.
        with using(Language(_Catalogue(), "uk", "en_US")), patch("tomllib.loads", translating_loads):
            yield
    finally:
        _forget_games()

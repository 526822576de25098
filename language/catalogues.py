"""The languages that we have. Each but English is a compiled catalogue here. See docs/translating.md."""

from collections.abc import Callable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from typing import BinaryIO

from language.current import ENGLISH, Language
from language.placeholders import placeholder_fault

FOLDER = Path(__file__).with_name("compiled")


class Catalogue(GNUTranslations):
    """An entry that could not be filled is answered in English, as a missing one is."""

    plural: Callable[[int], int]

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        self.plurals = 1 + max(map(self.plural, range(200)))

    def gettext(self, message: str) -> str:
        return self._sound(message, super().gettext(message))

    def pgettext(self, context: str, message: str) -> str:
        return self._sound(message, super().pgettext(context, message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        found = super().ngettext(msgid1, msgid2, n)
        is_sound = found and not placeholder_fault(msgid2, found, self.plurals, "count")
        return found if is_sound else (msgid1 if n == 1 else msgid2)

    def _sound(self, english: str, found: str) -> str:
        return english if not found or placeholder_fault(english, found, self.plurals) else found


def codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


def nearest(wanted: str) -> str:
    """Our code for one such as "es-MX" or "ES_es.UTF-8". Empty if we do not have that language."""
    parts = wanted.lower().partition(".")[0].replace("-", "_").split("_")
    ours = {code.lower(): code for code in codes()}
    return ours.get("_".join(parts[:2])) or ours.get(parts[0], "")


def language_called(code: str, currency: str = ENGLISH.currency) -> Language:
    """`code` is one of `codes()`."""
    if code == ENGLISH.code:
        return Language(code, ENGLISH.translations, ENGLISH.locale, ENGLISH.number_locale, currency)
    return Language(code, _catalogue(FOLDER / f"{code}.mo"), code, code, currency)


@cache
def _catalogue(path: Path) -> Catalogue:
    with path.open("rb") as file:
        return Catalogue(file)

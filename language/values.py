"""Numbers, money, dates and lists, each written for the eye and for the ear from its value.

Babel is imported as it is needed, since the title needs none of it and launch would wait 30 ms.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache

from language.catalogues import Catalogue
from language.currencies import CURRENCIES
from language.current import Language, language, tr_later, translated, trn_later
from language.forms import each_form, spoken, with_speech

# A game's phrases. A pack may have its own `_UNITS` among them.
Units = Mapping[str, str]
_OURS: Units = {}
_UNITS = ("dollar", "dollars", "million", "minus", "plus", "percent")

_MINUS, _PLUS, _PERCENT = tr_later("minus"), tr_later("plus"), tr_later("percent")
_MILLIONS = trn_later("{amount} million", "{amount} million")
_MILLIONS_OF = tr_later("{millions} {of_currency}")
_PLACES = (
    tr_later("First"),
    tr_later("Second"),
    tr_later("Third"),
    tr_later("Fourth"),
    tr_later("Fifth"),
    tr_later("Sixth"),
)
# Where the last joint of a list changes with the sound that follows it, which Babel does not know.
_EUPHONY = {"es": ((r" y (?=h?[ií](?![aeoáéó]))", " e "), (r" o (?=h?[oó]|8)", " u "))}


def number(value: float, signed: bool = False, units: Units = _OURS) -> str:
    digits = _digits(abs(value), language().number_locale)
    return _signed(digits, value, signed, units)


def money(dollars: int, signed: bool = False, units: Units = _OURS) -> str:
    if units and not units.keys().isdisjoint(_UNITS):
        return _money(dollars, signed, units)
    return _usual_money(dollars, signed, language())


@lru_cache(1024, typed=True)
def _usual_money(dollars: int, signed: bool, _: Language) -> str:
    """A board writes the same amounts in every frame."""
    return _money(dollars, signed, _OURS)


def _money(dollars: int, signed: bool, units: Units) -> str:
    size, locale = abs(dollars), language().number_locale
    currency = CURRENCIES[language().currency]
    own = units.get("dollar" if size == 1 else "dollars") if language().currency == "USD" else ""
    unit = f"{{amount}} {own}" if own else language().translations.ngettext(*currency.said, size)
    bare = _digits(size, locale)
    said = unit.replace("{amount}", bare)
    if size >= 1_000_000 and size % 10_000 == 0:
        bare = _in_millions(size, units)
        said = translated(_MILLIONS_OF).replace("{millions}", bare)
        said = said.replace("{of_currency}", unit.replace("{amount}", "").strip())
    shown = _with_sign(_digits(size, locale), currency.sign, locale)
    return _signed(with_speech(shown, said, bare), dollars, signed, units)


def decimal(value: float, places: int) -> str:
    """With exactly so many decimal places."""
    from babel.numbers import format_decimal

    # Rounded first, as Babel would round the number as it is printed and not as it is held.
    return format_decimal(round(value, places), f"#,##0.{'0' * places}", language().number_locale)


def short_money(dollars: int) -> str:
    """Such as "$1.5m", or "1,5M€", for a chart's axis or a small plate."""
    locale, sign = language().number_locale, CURRENCIES[language().currency].sign
    for unit, form in ((1_000_000, tr_later("{amount}m")), (1_000, tr_later("{amount}k"))):
        if abs(dollars) >= unit:
            size = translated(form).replace("{amount}", _digits(abs(dollars) / unit, locale))
            shown = "".join(_with_sign(size, sign, locale).split())
            return with_speech("-" * (dollars < 0) + shown, spoken(money(dollars)))
    return money(dollars)


def percent(share: float, units: Units = _OURS, places: int = 0) -> str:
    locale = language().number_locale
    digits = decimal(abs(share), places) if places else _digits(abs(share), locale)
    shown = _pattern("percent", locale).replace("#", digits)
    return _signed(with_speech(shown, f"{digits} {_unit(_PERCENT, units)}"), share, False, units)


def plural_form(forms: Sequence[str], count: float) -> str:
    """`forms` are in the order of the language's catalogue, or else are the two of English."""
    ours = language().translations
    if isinstance(ours, Catalogue) and ours.plurals == len(forms) and isinstance(count, int):
        return forms[ours.plural(abs(count))]
    return forms[0] if abs(count) == 1 else forms[-1]


def place(rank: int) -> str:
    """From "First" to "Sixth"."""
    return translated(_PLACES[rank - 1])


def date(when: datetime) -> str:
    """Such as "5 March 2026"."""
    from babel.dates import format_date

    return format_date(when, "long", language().locale)


def time_of_day(when: datetime) -> str:
    """Such as "09:05"."""
    from babel.dates import format_time

    return format_time(when, "short", locale=language().locale)


def listed(things: Sequence[str], either: bool = False) -> str:
    """Such as "2, 3 and 6", or with `either`, "2, 3 or 6"."""
    from babel.lists import format_list

    def written(*forms: str) -> str:
        text = format_list(forms, "or" if either else "standard", language().locale)
        joint = len(text) - len(forms[-1]) - 3 if forms[1:] else len(text)
        for before, after in _EUPHONY.get(language().locale, ()):
            if re.match(before, text[joint:], re.IGNORECASE):
                return text[:joint] + after + forms[-1]
        return text

    return each_form(written, *things)


def _unit(word: str, units: Units) -> str:
    return units.get(word) or translated(word)


def _in_millions(size: int, units: Units) -> str:
    # Gettext's plurals take only whole numbers, and a fraction is more than one.
    ours = language().translations.ngettext(*_MILLIONS, -(-size // 1_000_000))
    form = f"{{amount}} {units['million']}" if units.get("million") else ours
    return form.replace("{amount}", _digits(size / 1_000_000, language().number_locale))


def _signed(size: str, value: float, signed: bool, units: Units) -> str:
    """A voice would drop the minus in "-$200"."""
    if value == 0 or (value > 0 and not signed):
        return size
    sign, word = ("-", _MINUS) if value < 0 else ("+", _PLUS)
    return each_form(str.__add__, with_speech(sign, f"{_unit(word, units)} "), size)


@lru_cache(1024)
def _digits(value: float, locale: str) -> str:
    if type(value) is int and value < 1000:
        return str(value)
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale)


def _with_sign(digits: str, sign: str, locale: str) -> str:
    return _pattern("currency", locale).replace("¤", sign).replace("#", digits)


@lru_cache(16)
def _pattern(kind: str, locale: str) -> str:
    """Where the sign stands, such as "¤#" or "# %"."""
    from babel import Locale

    formats = Locale.parse(locale)
    pattern = formats.percent_formats[None] if kind == "percent" else formats.currency_formats["standard"]
    return f"{pattern.prefix[0]}#{pattern.suffix[0]}"

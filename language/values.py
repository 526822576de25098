"""Numbers, money, dates and lists, each written for the eye and for the ear from its value.

Babel is imported as it is needed, since the title needs none of it and launch would wait 30 ms.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache

from language.current import language, tr_later, translated
from language.forms import each_form, spoken, with_speech

# Gives one of `UNITS` in the player's language. A game passes its own, as a pack may change them.
Units = Callable[[str], str]
UNITS = (
    tr_later("dollar"),
    tr_later("dollars"),
    tr_later("million"),
    tr_later("minus"),
    tr_later("plus"),
    tr_later("percent"),
)
_PLACES = (
    tr_later("First"),
    tr_later("Second"),
    tr_later("Third"),
    tr_later("Fourth"),
    tr_later("Fifth"),
    tr_later("Sixth"),
)


def number(value: float, signed: bool = False, units: Units = translated) -> str:
    digits = _digits(abs(value), language().number_locale)
    return _signed(digits, value, signed, units)


def money(dollars: int, signed: bool = False, units: Units = translated) -> str:
    size, locale = abs(dollars), language().number_locale
    bare = _digits(size, locale)
    if size >= 1_000_000 and size % 10_000 == 0:
        bare = f"{_digits(size / 1_000_000, locale)} {units('million')}"
    said = f"{bare} {units('dollar' if size == 1 else 'dollars')}"
    return _signed(with_speech(_currency(size, locale), said, bare), dollars, signed, units)


def decimal(value: float, places: int) -> str:
    """With exactly so many decimal places."""
    from babel.numbers import format_decimal

    # Rounded first, as Babel would round the number as it is printed and not as it is held.
    return format_decimal(round(value, places), f"#,##0.{'0' * places}", language().number_locale)


def short_money(dollars: int) -> str:
    """Such as "$1.5m", for a chart's axis."""
    from babel.numbers import format_currency

    for unit, form in ((1_000_000, tr_later("{amount}m")), (1_000, tr_later("{amount}k"))):
        if abs(dollars) >= unit:
            locale = language().number_locale
            amount = format_currency(dollars / unit, "USD", "¤#,##0.###", locale, currency_digits=False)
            return with_speech(translated(form).replace("{amount}", amount), spoken(money(dollars)))
    return money(dollars)


def percent(share: float, units: Units = translated, places: int = 0) -> str:
    digits = decimal(abs(share), places) if places else _digits(abs(share), language().number_locale)
    return _signed(with_speech(f"{digits}%", f"{digits} {units('percent')}"), share, False, units)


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

    return each_form(
        lambda *forms: format_list(forms, "or" if either else "standard", language().locale), *things
    )


def _signed(size: str, value: float, signed: bool, units: Units) -> str:
    """A voice would drop the minus in "-$200"."""
    if value == 0 or (value > 0 and not signed):
        return size
    sign = with_speech("-", f"{units('minus')} ") if value < 0 else with_speech("+", f"{units('plus')} ")
    return each_form(str.__add__, sign, size)


@lru_cache(1024)
def _digits(value: float, locale: str) -> str:
    if type(value) is int and value < 1000:
        return str(value)
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale)


@lru_cache(1024)
def _currency(dollars: int, locale: str) -> str:
    from babel.numbers import format_currency

    return format_currency(dollars, "USD", "¤#,##0", locale, currency_digits=False)

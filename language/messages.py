"""Whole sentences through gettext, filled with values in the formats that the words files use."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from language.current import language, translated
from language.current import tr_later as tr_later
from language.forms import joined
from language.values import date, listed, money, number, percent, place, time_of_day

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
FORMATS: dict[str, Callable[[Any], str]] = {
    "money": money,
    "change": partial(money, signed=True),
    "signed": partial(number, signed=True),
    "percent": percent,
    "place": place,
    "date": date,
    "time": time_of_day,
    "list": listed,
    # With no "and", as in "Players: Ann, Bo".
    "series": lambda things: joined(trc("between the things in a series", ", "), things),
    "either": partial(listed, either=True),
}


def tr(message: str, /, **values: object) -> str:
    """Such as `tr("{name} pays {fee:money}.", name=name, fee=200)`."""
    return _filled(translated(message), values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which the message has as `{count}`."""
    return _filled(language().translations.ngettext(one, many, count), {"count": count, **values})


def trc(context: str, message: str, /, **values: object) -> str:
    """For a short message that another language would word in several ways."""
    return _filled(language().translations.pgettext(context, message), values)


def _filled(message: str, values: Mapping[str, object]) -> str:
    if not values:
        return message
    # One pass, so that nothing a player typed is ever read as a placeholder.
    parts, done = [], 0
    for found in PLACEHOLDER.finditer(message):
        parts += [message[done : found.start()], _written(values[found[1]], found[2])]
        done = found.end()
    return joined("", [*parts, message[done:]])


def _written(value: object, form: str | None) -> str:
    if form:
        return FORMATS[form](value)
    if isinstance(value, int | float):
        return number(value)
    return value if isinstance(value, str) else str(value)

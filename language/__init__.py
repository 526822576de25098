"""Text for players: translated, filled with values, and spoken. See docs/words.md."""

from language.forms import each_form, for_the_ear, in_a_row, joined, lines_of, spoken, with_speech
from language.messages import tr, tr_later, trc, trn
from language.values import decimal, listed, money, number, percent, place, plural_form, short_money

__all__ = [
    "decimal",
    "each_form",
    "for_the_ear",
    "in_a_row",
    "joined",
    "lines_of",
    "listed",
    "money",
    "number",
    "percent",
    "place",
    "plural_form",
    "short_money",
    "spoken",
    "tr",
    "tr_later",
    "trc",
    "trn",
    "with_speech",
]

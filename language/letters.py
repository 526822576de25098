"""Whole letters as a reader counts them (grapheme clusters), such as कि or a flag, and words."""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate

# In code points. The longest real letters have about ten, and a pile of accents must not pass for one.
LONGEST_LETTER = 16
NO_BREAK_SPACES = "\xa0\u2007\u202f"

# Compiled at first use, to keep launch fast.
_MAY_JOIN = "[^\0-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u202f\u20a0-\u20bf]"
_WORD = rf"[\S{NO_BREAK_SPACES}]+"


@cache
def _letter_finder() -> Callable[[str], list[str]]:
    # Slow to import, and Latin, Greek and Cyrillic seldom need it.
    import regex

    # Unicode's own rule cuts through Kannada's and Sinhala's conjuncts, and before three Myanmar signs.
    conjunct = r"(?<=\u0ccd|\u0dca\u200d)(?=\p{L})"
    return regex.compile(rf"\X(?:(?:{conjunct}|(?<=\p{{Myanmar}})(?=\p{{Mc}}))\X)*").findall


def letters(text: str) -> list[str]:
    if text.isascii() or not re.search(_MAY_JOIN, text):
        return list(text)
    return [
        letter[start : start + LONGEST_LETTER]
        for letter in _letter_finder()(text)
        for start in range(0, len(letter), LONGEST_LETTER)
    ]


def letter_count(text: str) -> int:
    return len(text) if text.isascii() else len(letters(text))


def first_letters(text: str, count: int) -> str:
    return "".join(letters(text)[:count])


def letter_ends(text: str) -> list[int]:
    return list(accumulate(map(len, letters(text))))


def words(text: str) -> list[str]:
    """As `str.split`, but a no-break space holds its neighbours together."""
    return (
        text.split() if text.isascii() else [word for word in re.findall(_WORD, text) if not word.isspace()]
    )

"""Breaks a paragraph into lines."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Sequence

from art.direction import as_lines_of, has_right_to_left
from art.line_breaks import is_breakable, may_break
from language.letters import NO_BREAK_SPACES, letter_ends, words

LONGEST_LINE = 80
_CLOSING = ("Pe", "Pf", "Po")


def wrap(text: str, width: int, measure: Callable[[str], int]) -> list[str]:
    """Breaks where the script allows, and elsewhere only in what is wider than a whole line."""
    marked = has_right_to_left(text)
    # A line may gain a mark of its direction.
    longest = LONGEST_LINE - marked

    def fits(line: str) -> bool:
        return len(line) <= longest and measure(line) <= width

    lines: list[str] = []
    line = ""
    parts = words(text)
    for word in parts:
        longer = f"{line} {word}" if line else word
        if fits(longer):
            line = longer
            continue
        breakable = is_breakable(word)
        if line:
            cut = _break(f"{line} ", word, fits) if breakable else 0
            lines.append(f"{line} {word[:cut]}" if cut else line)
            word = word[cut:]
        while word and not fits(word):
            cut = (_break("", word, fits) if breakable else 0) or _cut(word, fits)
            lines.append(word[:cut])
            word = word[cut:]
        line = word
    if line and lines:
        # A word is not left alone on the last line, if the line above can spare another.
        kept, _, spared = lines[-1].rpartition(" ")
        if line == parts[-1] and " " in kept and fits(longer := f"{spared} {line}"):
            lines[-1], line = kept, longer
    lines += [line] if line else []
    return as_lines_of(text, lines) if marked else lines


def _fitting_ends(before: str, word: str, fits: Callable[[str], bool]) -> Sequence[int]:
    ends = letter_ends(word[: LONGEST_LINE + 2])[:-1]
    return ends[: bisect_left(ends, True, key=lambda end: not fits(before + word[:end]))]


def _break(before: str, word: str, fits: Callable[[str], bool]) -> int:
    """How much of a breakable word goes on the line, which may be nothing."""
    return next((end for end in reversed(_fitting_ends(before, word, fits)) if may_break(word, end)), 0)


def _cut(word: str, fits: Callable[[str], bool]) -> int:
    """The same where there is no place to break: at least one letter."""
    ends = _fitting_ends("", word, fits) or letter_ends(word[:LONGEST_LINE])[:1]
    clean = (
        end
        for end in ends[:-4:-1]
        if unicodedata.category(word[end : end + 1] or " ") not in _CLOSING
        and not any(space in word[end - 1 : end + 1] for space in NO_BREAK_SPACES)
    )
    return next(clean, ends[-1])

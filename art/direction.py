"""Which way text runs, by Unicode's bidirectional algorithm."""

import re
from itertools import accumulate, groupby
from unicodedata import bidirectional

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"

_BACKWARDS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_BACKWARD_CLASSES = frozenset(("R", "AL", "RLE", "RLO", "RLI"))
# The last sign of a name, or of a quotation, in a left-to-right sentence.
_LAST_BACKWARDS = rf"[{_BACKWARDS}](?=[^{_BACKWARDS}]*?(?:[^\W\d_{_BACKWARDS}]|[.!?] |$))"


def has_right_to_left(text: str) -> bool:
    return not (text.isascii() or _BACKWARD_CLASSES.isdisjoint(map(bidirectional, text)))


def is_right_to_left(text: str) -> bool:
    """By a mark at its start, or else by most of its words.

    Unicode goes by the first letter, which would turn "שרה pays Bo" round. A capital suggests a name, which
    says less about the sentence than another word does.
    """
    if text.startswith(LEFT_TO_RIGHT) or not has_right_to_left(text):
        return False
    if text.startswith(RIGHT_TO_LEFT):
        return True
    lead = 0
    for word in text.split():
        if first := next(filter(str.isalpha, word), ""):
            lead += 1 if bidirectional(first) != "L" else -2 if first.isupper() else -6
    return lead > 0


def as_lines_of(paragraph: str, lines: list[str]) -> list[str]:
    """Marks each line that would run the other way if it stood alone."""
    backwards = is_right_to_left(paragraph)
    mark = RIGHT_TO_LEFT if backwards else LEFT_TO_RIGHT
    return [line if is_right_to_left(line) == backwards else mark + line for line in lines]


def levels(text: str) -> list[int]:
    """The embedding level of each code point. Odd ones run from right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    # Only right-to-left text needs it.
    from bidi import get_display

    backwards = is_right_to_left(text)
    signs = list(text.encode(errors="replace").decode())
    for last in () if backwards else re.finditer(_LAST_BACKWARDS, text):
        # Or the amount in "Ann pays שרה $500" would come before the name.
        signs[last.start()] += LEFT_TO_RIGHT
    # The library gives its levels only in this report, one for each byte.
    report = str(get_display("".join(signs), base_dir="R" if backwards else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    starts = accumulate((len(sign.encode()) for sign in signs[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts]


def visual_order(run_levels: list[int]) -> list[int]:
    """The indexes of runs, from left to right (rule L2 of the algorithm)."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        deep = {index for index in order if run_levels[index] >= level}
        groups = groupby(order, key=deep.__contains__)
        order = [index for turned, group in groups for index in list(group)[:: -1 if turned else 1]]
    return order

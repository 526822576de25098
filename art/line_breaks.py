"""Where a line may break inside a word, in scripts that put no spaces between their words."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from language.letters import LONGEST_LETTER, NO_BREAK_SPACES, first_letters, letter_count, words

# A word of up to this many letters may well be a name, and is kept whole.
_SHORT_WORD = 6
# How far the rules and the Thai model look to either side.
_REACH = 6

# These patterns take milliseconds to compile, which launch cannot spare.
_THAI_PAIR = "[\u0e01-\u0e3a\u0e40-\u0e4e]{2}"
# From Thai to Myanmar, Ethiopic's word space, Khmer, the zero-width space, Han and kana, and emoji.
_UNSPACED = (
    "[\u0e00-\u109f\u1361-\u1368\u1780-\u17ff\u200b\u2600-\u27bf\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
    "\U0001f000-\U0003ffff]"
)
_SYLLABIC = "[\u0e81-\u0ecd\u1000-\u103f\u1780-\u17d3]{2}"
# Words in these would take a dictionary, so they break where a syllable surely begins.
_SYLLABLE_START = (
    # Lao: a vowel that is written first, or a consonant that carries one.
    "(?<![\u0ec0-\u0ec4\u0eab])(?:[\u0ec0-\u0ec4]|[\u0e81-\u0ea6\u0ea8-\u0eae\u0edc\u0edd][\u0eb0-\u0ebd\u0ec8-\u0ecd])"
    # The same, where the vowel looks like a consonant.
    "|(?<![\u0ec0-\u0ec4\u0eab])[\u0e81-\u0eae]\u0ead[\u0e81\u0e87\u0e8d\u0e94\u0e99\u0e9a\u0ea1]"
    # Myanmar: a consonant that neither closes a syllable nor is stacked.
    "|(?<!\u1039)[\u1000-\u102a](?!\u1037?[\u1039\u103a])"
    # Khmer: a consonant with a vowel, or with another below it.
    "|(?<!\u17d2)[\u1780-\u17a2][\u17b6-\u17ca\u17d2]"
)


def is_breakable(word: str) -> bool:
    if word.isascii() or not re.search(_UNSPACED, word):
        return False
    return letter_count(word[: LONGEST_LETTER * _SHORT_WORD + 1]) > _SHORT_WORD


def unbroken_parts(text: str) -> list[str]:
    """What a line should have room for: each word, or a few letters of one that can be broken."""
    if text.isascii():
        return text.split()
    return [first_letters(word, _SHORT_WORD) if is_breakable(word) else word for word in words(text)]


def may_break(word: str, place: int) -> bool:
    """`place` lies between two whole letters of a breakable word."""
    pair = word[place - 1 : place + 1]
    if any(space in pair for space in NO_BREAK_SPACES):
        return False
    if re.match(_SYLLABIC, pair):
        return bool(re.compile(_SYLLABLE_START).match(word, place))
    start = max(0, place - _REACH)
    return place - start in _breaks(word[start : place + _REACH], bool(re.match(_THAI_PAIR, pair)))


@lru_cache(2048)
def _breaks(text: str, is_thai: bool) -> frozenset[int]:
    """The libraries are slow to import and to run, so they see only the text around the end of a line."""
    if is_thai:
        found = _thai_words()(text)
        return frozenset(len("".join(found[:count])) for count in range(len(found)))
    from uniseg.linebreak import line_break_boundaries

    return frozenset(line_break_boundaries(text))


@cache
def _thai_words() -> Callable[[str], list[str]]:
    from budoux import load_default_thai_parser

    return load_default_thai_parser().parse

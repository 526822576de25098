"""Near misses for a typed phrase: its own words in other orders, which needs no knowledge of its language."""

import unicodedata
from itertools import permutations

from game.core.chance import Chance
from language.letters import letter_count, letter_ends

# Shorter words are mostly articles and the like, which belong with the word that follows.
_FULL_WORD = 4
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


def variants(phrase: str, longest: int, chance: Chance) -> list[str]:
    """Three of the other orders of three parts, so that neither length nor likeness marks out the phrase."""
    opening, body, closing = _without_marks(phrase)
    words, gap = body.split(), " "
    if len(words) == 1 and unicodedata.name(body[0], "").startswith(_UNSPACED_SCRIPTS):
        words, gap = _pairs_of_letters(body), ""
    if words[0].istitle() and len(words[0]) > 1:
        words[0] = words[0].lower()

    def written(parts: tuple[str, ...]) -> str:
        text = gap.join(parts)
        text = text.rstrip(",;:，、") or text
        return opening + (text[0].upper() + text[1:] if body[0].isupper() else text) + closing

    orders = list(permutations(_three_parts(words, gap, chance)))
    chance.shuffle(orders)
    # Too few words to reorder are chanted, and where there is no room for that they are cut short.
    texts = [written(order * times) for times in (1, 2, 3, 4, 5) for order in orders]
    texts += [phrase[:end].strip() for end in reversed(letter_ends(phrase)[:-1])]
    same = {" ".join(phrase.casefold().split()), written(tuple(words)).casefold()}
    misses = [text for text in dict.fromkeys(texts) if text.casefold() not in same]
    return sorted(misses, key=lambda text: letter_count(text) > longest)[:3]


def _three_parts(words: list[str], gap: str, chance: Chance) -> list[str]:
    """Cut after full words where there are enough of those. Fewer words give fewer parts."""
    places = list(range(1, len(words)))
    chance.shuffle(places)
    cuts = sorted(sorted(places, key=lambda place: len(words[place - 1]) < _FULL_WORD)[:2])
    return [gap.join(words[start:end]) for start, end in zip([0, *cuts], [*cuts, len(words)], strict=True)]


def _without_marks(phrase: str) -> tuple[str, str, str]:
    """What comes before the first letter or digit, the phrase itself, and what follows the last."""
    letters = [at for at, sign in enumerate(phrase) if unicodedata.category(sign)[0] in "LMN"]
    start, end = (letters[0], letters[-1] + 1) if letters else (0, len(phrase))
    return phrase[:start], phrase[start:end], phrase[end:]


def _pairs_of_letters(text: str) -> list[str]:
    """These stand in for words, where a script does not show them."""
    starts = [0, *letter_ends(text)[:-1]][::2]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]

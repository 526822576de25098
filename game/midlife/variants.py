"""Near misses for a typed phrase. They use only its own words, so they suit any language."""

import unicodedata
from itertools import product

from game.core.chance import Chance

# Shorter words are mostly articles and the like, on which no phrase ends.
_FULL_WORD = 4
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


def variants(phrase: str, longest: int, chance: Chance) -> list[str]:
    """One changed at the start, one at the end and one at both, so that none of the four is their middle."""
    opening, body, closing = _without_marks(phrase)
    words, gap = body.split(), " "
    if len(words) == 1 and unicodedata.name(body[0], "").startswith(_UNSPACED_SCRIPTS):
        words, gap = _pairs_of_letters(body), ""

    def written(changed: list[str]) -> str:
        text = gap.join(changed)
        return opening + (text[:1].upper() + text[1:] if body[:1].isupper() else text) + closing

    def fits(text: str) -> bool:
        return len(text) <= longest

    trios = []
    if len(words) > 1:
        first, *middle, last = words
        inner = first.lower() if first.istitle() else first
        # Each is what stands before the middle, and what is added after the end.
        starts: list[tuple[list[str], list[str]]] = [([], [])]
        if len(first) >= _FULL_WORD or not (gap and middle):
            starts += [([first, inner], []), ([], [inner])]
        ends = [[last, last]]
        if middle and (len(middle[-1]) >= _FULL_WORD or not gap):
            ends.append([])
        for (start, moved), end in product(starts, ends):
            changed = (
                [*start, *middle, last, *moved],
                [first, *middle, *end],
                [*start, *middle, *end, *moved],
            )
            trio = [written(each) for each in changed]
            if len({text.casefold() for text in (phrase, *trio)}) == 4 and all(map(fits, trio)):
                trios.append(trio)
    if trios:
        return chance.pick(trios)
    # A single word is chanted, and a phrase that leaves no room for that is cut short.
    chants = [written([body] * times) for times in (2, 3, 4)]
    cuts = [text for end in range(len(phrase) - 1, 0, -1) if (text := phrase[:end].strip())]
    return sorted(dict.fromkeys(chants + cuts), key=lambda text: not fits(text))[:3]


def _without_marks(phrase: str) -> tuple[str, str, str]:
    """What comes before the first letter or digit, the phrase itself, and what follows the last."""
    letters = [at for at, sign in enumerate(phrase) if unicodedata.category(sign)[0] in "LMN"]
    start, end = (letters[0], letters[-1] + 1) if letters else (0, len(phrase))
    return phrase[:start], phrase[start:end], phrase[end:]


def _pairs_of_letters(text: str) -> list[str]:
    """These stand in for words, where a script does not show them. A mark stays with its letter."""
    starts = [at for at, sign in enumerate(text) if not at or unicodedata.category(sign)[0] != "M"][::2]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]

"""Marks a piece of a spoken line as being in another language, so that a voice of that language says it."""

import re

from language.forms import spoken, with_speech

# Unicode's language tag and its cancel tag, which no keyboard types.
_OPEN, _CLOSE = "\U000e0001", "\U000e007f"
_MARKED = re.compile(rf"{_OPEN}(\w+) (.*?){_CLOSE}\.?")


def spoken_in(code: str, text: str) -> str:
    return with_speech(text, f"{_OPEN}{code} {spoken(text)}{_CLOSE}")


def unmarked(said: str) -> str:
    return _MARKED.sub(lambda found: found[2] + "." * (found[0][-1] == "." != found[2][-1:]), said)


def by_language(said: str) -> list[tuple[str, str]]:
    """Each piece with its language's code, which is empty for the present one."""
    pieces, done = [], 0
    for found in _MARKED.finditer(said):
        pieces += [("", said[done : found.start()]), (found[1], found[2])]
        done = found.end()
    return [(code, text.strip()) for code, text in (*pieces, ("", said[done:])) if text.strip()]

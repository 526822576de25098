"""The colours that the cast share, and the shade and the light on any colour."""

from functools import cache

from art.palettes import mix

WHITE = "#ffffff"
BRASS = "#ffc93c"
RED = "#ef4b5a"


@cache
def blend(colour: str, other: str, share: float) -> str:
    return mix(colour, other, share).hex[:7]


def darker(colour: str, share: float = 0.2) -> str:
    return blend(colour, "#4a1747", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return blend(colour, "#fff8ec", share)

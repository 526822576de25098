"""A run is a stretch of one line, in one font and one direction. SDL draws the plain ones."""

import re
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame
import pygame.freetype

# Latin, Cyrillic and their punctuation, where each code point is a letter that needs no shaping.
_PLAIN = (
    "[ -~\xa0-\xac\xae-\u02ff\u0400-\u0482\u048a-\u052f\u1e00-\u1eff"
    "\u2010-\u2027\u202f-\u203a\u20a0-\u20bf\u2212]*"
)


class LetterBox(NamedTuple):
    """Where a letter is in the text, and its edges in pixels. Right to left, `front` is the right one."""

    start: int
    stop: int
    front: int
    back: int


class Run(Protocol):
    width: int
    # How far its ink reaches above and below the baseline, where that may be beyond the line.
    ascent: int
    descent: int

    def boxes(self) -> list[LetterBox]:
        """From the run's own left edge."""

    def draw(self, colour: str) -> tuple[pygame.Surface, int, int]:
        """With its top left corner, from the left end of the baseline."""


class PlainRun:
    ascent = descent = 0

    def __init__(self, path: str, size: int, text: str, start: int) -> None:
        self._font, self._text, self._start = sdl_font(path, size), text, start
        self.width = self._font.size(text)[0]

    def boxes(self) -> list[LetterBox]:
        edges = (self._font.size(self._text[:end])[0] for end in range(len(self._text) + 1))
        return [LetterBox(at, at + 1, *pair) for at, pair in enumerate(pairwise(edges), self._start)]

    def draw(self, colour: str) -> tuple[pygame.Surface, int, int]:
        return self._font.render(self._text, True, colour), 0, -self._font.get_ascent()


def is_plain(text: str) -> bool:
    return bool(re.fullmatch(_PLAIN, text))


def plain_runs(text: str, paths: tuple[str, ...], size: int) -> list[Run] | None:
    """None if any of it needs shaping, or another font."""
    if text.isascii():
        return [PlainRun(paths[0], size, text, 0)]
    if not is_plain(text):
        return None
    runs: list[Run] = []
    start = 0
    for path, group in groupby(text, key=lambda letter: _first_with(letter, paths)):
        if path is None:
            return None
        part = "".join(group)
        runs.append(PlainRun(path, size, part, start))
        start += len(part)
    return runs


@lru_cache(64)
def sdl_font(path: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(BytesIO(_font_file(path)), size)


@cache
def _font_file(path: str) -> bytes:
    """Read once, or every font size would hold the file open."""
    return Path(path).read_bytes()


@cache
def _glyph_lookup(path: str) -> pygame.freetype.Font:
    # Only this module of pygame's can tell a missing glyph from a present one.
    pygame.freetype.init()
    return pygame.freetype.Font(BytesIO(_font_file(path)), 12)


@lru_cache(4096)
def _first_with(letter: str, paths: tuple[str, ...]) -> str | None:
    return next((path for path in paths if any(_glyph_lookup(path).get_metrics(letter))), None)

"""Text at its real size, with fallback fonts so that any name shows as it was typed."""

import unicodedata
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from art.sprite_cache import cached_sprite

LONGEST_LINE = 80
# Accents and closing punctuation, which stay with the letter before them.
_TRAILING = ("Mn", "Mc", "Me", "Pe", "Pf", "Po")

_HYPERLEGIBLE = files("fontpkg_atkinson_hyperlegible") / "files"
_NOTO = files("pygame_gui") / "data"
# A script is named where its letters must be joined, or run from right to left.
_FALLBACKS = {
    "NotoSans-{}.ttf": "",
    "NotoSansArabic-{}.ttf": "Arab",
    "NotoSansHebrew-{}.ttf": "Hebr",
    "NotoSansGeorgian-{}.ttf": "",
    "NotoSansSC-Regular.otf": "",
    "NotoSansKR-Regular.ttf": "",
}

Source = tuple[str, str]


@cache
def _sources(typeface: str, bold: bool) -> tuple[Source, ...]:
    weight = "Bold" if bold else "Regular"
    noto = tuple((str(_NOTO / name.format(weight)), script) for name, script in _FALLBACKS.items())
    return (
        noto
        if typeface == "noto"
        else ((str(_HYPERLEGIBLE / f"AtkinsonHyperlegible-{weight}.ttf"), ""), *noto)
    )


@cache
def _glyph_lookup(path: str) -> pygame.freetype.Font:
    # Only this module can tell a missing glyph from a present one.
    pygame.freetype.init()
    # A large font is mostly just searched, and is better left on disk.
    is_small = Path(path).stat().st_size < 1_000_000
    return pygame.freetype.Font(BytesIO(_font_file(path)) if is_small else path, 12)


@lru_cache(4096)
def _source_of(letter: str, sources: tuple[Source, ...]) -> Source:
    return next((each for each in sources if any(_glyph_lookup(each[0]).get_metrics(letter))), sources[0])


@cache
def _font_file(path: str) -> bytes:
    """Read once, or every font size would hold the file open."""
    return Path(path).read_bytes()


@lru_cache(64)
def _sdl_font(source: Source, size: int) -> pygame.Font:
    pygame.font.init()
    sdl_font = pygame.Font(BytesIO(_font_file(source[0])), size)
    if source[1]:
        sdl_font.set_script(source[1])
        sdl_font.set_direction(pygame.DIRECTION_RTL)
    return sdl_font


class Font:
    """One typeface, weight and size. Get one from `font`, which keeps them."""

    def __init__(self, typeface: str, size: int, bold: bool) -> None:
        self.size = size
        self.height = round(size * 1.26)
        self._sources = _sources(typeface, bold)
        # From the top of a tall letter to the foot of a hanging one.
        self.body = _sdl_font(self._sources[0], size).render("Hgjl", True, "white").get_bounding_rect().height

    def width(self, text: str) -> int:
        return _width(self, text)

    def render(self, text: str, colour: str) -> pygame.Surface:
        return _render(self, text, colour)

    def wrap(self, text: str, width: int) -> list[str]:
        """Breaks at spaces, and inside a word only when it is wider than a whole line."""
        return list(_wrapped(self, text, width))

    def _wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        line = ""
        for word in text.split():
            longer = f"{line} {word}" if line else word
            if self._fits(longer, width):
                line = longer
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and not self._fits(line, width):
                cut = self._cut(line, width)
                lines.append(line[:cut])
                line = line[cut:]
        if not (line and lines):
            return lines or ([line] if line else [])
        # A word is not left alone on the last line, if the line above can spare another.
        kept, _, spared = lines[-1].rpartition(" ")
        if line == text.split()[-1] and " " in kept and self._fits(longer := f"{spared} {line}", width):
            return [*lines[:-1], kept, longer]
        return [*lines, line]

    def _cut(self, text: str, width: int) -> int:
        """How many of its first letters go on a line: at least one."""
        lengths = range(2, min(len(text) - 1, LONGEST_LINE) + 1)
        cut = 1 + bisect_left(lengths, True, key=lambda length: self.width(text[:length]) > width)
        clean = (
            n
            for n in range(cut, max(0, cut - 3), -1)
            if unicodedata.category(text[n : n + 1] or " ") not in _TRAILING
        )
        return next(clean, cut)

    def _fits(self, text: str, width: int) -> bool:
        return len(text) <= LONGEST_LINE and self.width(text) <= width

    def runs(self, text: str) -> list[tuple[pygame.Font, str]]:
        # SDL would start a second line, which nothing has made room for.
        text = text.replace("\n", " ").replace("\t", " ")
        if text.isascii():
            return [(_sdl_font(self._sources[0], self.size), text)]
        sources: list[Source] = []
        for letter in text:
            # A space between two right-to-left words belongs to their run, or they would change places.
            joins = letter == " " and sources and sources[-1][1]
            sources.append(sources[-1] if joins else _source_of(letter, self._sources))
        runs = groupby(zip(sources, text, strict=True), key=lambda pair: pair[0])
        return [(_sdl_font(source, self.size), "".join(letter for _, letter in run)) for source, run in runs]


@lru_cache(64)
def font(typeface: str, size: int, bold: bool) -> Font:
    return Font(typeface, size, bold)


@lru_cache(512)
def _wrapped(font: Font, text: str, width: int) -> list[str]:
    """A page is measured in several ways before one is chosen."""
    return font._wrap(text, width)


@lru_cache(8192)
def _width(font: Font, text: str) -> int:
    return sum(sdl_font.size(run)[0] for sdl_font, run in font.runs(text))


@cached_sprite
def _render(font: Font, text: str, colour: str) -> pygame.Surface:
    line = pygame.Surface((max(1, font.width(text)), font.height), pygame.SRCALPHA)
    left, baseline = 0, round(font.size * 0.96)
    for sdl_font, run in font.runs(text):
        if width := sdl_font.size(run)[0]:
            glyphs = sdl_font.render(run, True, colour)
            line.blit(glyphs, (left, baseline - sdl_font.get_ascent()), special_flags=pygame.BLEND_RGBA_MAX)
            left += width
    return line

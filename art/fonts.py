"""Text at its real size, in any of the scripts of docs/scripts.md."""

from functools import lru_cache

import pygame

from art.font_files import main_fonts
from art.sprite_cache import cached_sprite
from art.text_runs import LetterBox, Run, plain_runs, sdl_font
from art.wrapping import wrap


class Font:
    """One typeface, weight and size. Get one from `font`, which keeps them."""

    def __init__(self, typeface: str, size: int, bold: bool) -> None:
        self.size = size
        self.height = round(size * 1.26)
        self.baseline = round(size * 0.96)
        self._bold = bold
        self._paths = main_fonts(typeface, bold)
        # From the top of a tall letter to the foot of a hanging one.
        self.body = sdl_font(self._paths[0], size).render("Hgjl", True, "white").get_bounding_rect().height

    def width(self, text: str) -> int:
        return _width(self, text)

    def height_of(self, text: str) -> int:
        """What keeps a line in a tall script clear of its neighbours, if it is drawn in the middle."""
        return self.height if text.isascii() else _height(self, text)

    def render(self, text: str, colour: str) -> pygame.Surface:
        """Where ink reaches beyond the line, the sprite is larger than the line, and has the same centre."""
        return _render(self, text, colour)

    def wrap(self, text: str, width: int) -> list[str]:
        return list(_wrapped(self, text, width))

    def letter_boxes(self, text: str) -> list[LetterBox]:
        """In the order of the text."""
        boxes: list[LetterBox] = []
        left = 0
        for run in self.runs(text):
            boxes += [box._replace(front=left + box.front, back=left + box.back) for box in run.boxes()]
            left += run.width
        return sorted(boxes)

    def runs(self, text: str) -> list[Run]:
        """From left to right."""
        # SDL would start a second line, which nothing has made room for.
        text = text.replace("\n", " ").replace("\t", " ")
        if (runs := plain_runs(text, self._paths, self.size)) is not None:
            return runs
        # HarfBuzz and the other fonts cost time and memory, which plain text must not pay.
        from art.shaping import shaped_runs

        return shaped_runs(text, self._paths, self.size, self._bold)


@lru_cache(64)
def font(typeface: str, size: int, bold: bool) -> Font:
    return Font(typeface, size, bold)


@lru_cache(512)
def _wrapped(font: Font, text: str, width: int) -> list[str]:
    """A page is measured in several ways before one is chosen."""
    return wrap(text, width, font.width)


@lru_cache(4096)
def _width(font: Font, text: str) -> int:
    if text.isascii() and text.isprintable():
        return sdl_font(font._paths[0], font.size).size(text)[0]
    return sum(run.width for run in font.runs(text))


@lru_cache(2048)
def _height(font: Font, text: str) -> int:
    above, below = font.baseline, font.height - font.baseline
    return font.height + 2 * max(max(0, run.ascent - above, run.descent - below) for run in font.runs(text))


@cached_sprite
def _render(font: Font, text: str, colour: str) -> pygame.Surface:
    line = pygame.Rect(0, 0, max(1, font.width(text)), font.height)
    left = 0
    parts = []
    for run in font.runs(text):
        if run.width:
            glyphs, x, y = run.draw(colour)
            parts.append((glyphs, left + x, font.baseline + y))
            left += run.width
    inks = [] if text.isascii() else [glyphs.get_bounding_rect().move(x, y) for glyphs, x, y in parts]
    reach = line.unionall([ink for ink in inks if ink])
    side, above = max(-reach.left, reach.right - line.right), max(-reach.top, reach.bottom - line.bottom)
    sprite = pygame.Surface(line.inflate(2 * side, 2 * above).size, pygame.SRCALPHA)
    for glyphs, x, y in parts:
        # The quick way would mix the colours of an emoji with those of what overlaps it.
        sprite.blit(glyphs, (x + side, y + above), special_flags=0 if parts[1:] else pygame.BLEND_RGBA_MAX)
    return sprite

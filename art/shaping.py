"""Splits a line in any script into runs, which HarfBuzz shapes and puts in order from left to right."""

from bisect import bisect_right
from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

import pygame
import uharfbuzz as hb

from art import direction
from art.coverage import font_for, is_unseen, opened, script_of
from art.font_files import EMOJI
from art.glyphs import Glyph, draw_emoji, draw_outlines
from art.text_runs import LetterBox, PlainRun, Run, is_plain
from language.letters import letters

# How far ink may reach from the baseline, in ems. That is a little beyond the line, into the gap around it.
_HIGHEST, _LOWEST = 1.08, -0.42


class _Kind(NamedTuple):
    """What the letters of one run share."""

    path: str
    script: str
    level: int
    is_plain: bool


def shaped_runs(text: str, main: tuple[str, ...], size: int, bold: bool) -> list[Run]:
    levels = direction.levels(text)
    kinds: list[tuple[_Kind, int, int]] = []
    last, start = _Kind("", "", 0, False), 0
    for letter in letters(text):
        level = levels[start]
        if is_unseen(letter):
            last = last._replace(path=last.path or main[-1], level=level, is_plain=False)
        else:
            before = "" if last.path in main else last.path
            path = font_for(letter, main, bold, before)
            plain = path in main and level % 2 == 0 and is_plain(letter)
            path = path or font_for(letter[0], main, bold) or main[-1]
            script = "" if plain else script_of(letter) or (last.script if path == last.path else "")
            last = _Kind(path, script, level, plain)
        kinds.append((last, start, start + len(letter)))
        start += len(letter)
    runs: list[Run] = []
    run_levels = []
    for kind, group in groupby(kinds, key=lambda each: each[0]):
        spans = [(start, stop) for _, start, stop in group]
        start, stop = spans[0][0], spans[-1][1]
        # Plain letters go through SDL here too, to look the same as in the lines around.
        plain_run = kind.is_plain and PlainRun(kind.path, size, text[start:stop], start)
        runs.append(plain_run or ShapedRun(kind, size, bold, text, spans))
        run_levels.append(kind.level)
    return [runs[index] for index in direction.visual_order(run_levels)]


@lru_cache(4096)
def _top_and_foot(path: str, glyph: int) -> tuple[int, int]:
    extents = opened(path).get_glyph_extents(glyph)
    return (extents.y_bearing, extents.y_bearing + extents.height) if extents else (0, 0)


class ShapedRun:
    def __init__(self, kind: _Kind, size: int, bold: bool, text: str, spans: list[tuple[int, int]]) -> None:
        """`spans` are its letters. The rest of `text` tells how those at its ends are joined."""
        self._path, self._size, self._spans, self._backwards = kind.path, size, spans, kind.level % 2 == 1
        # The bold weights of the largest fonts are not shipped.
        self._font = font = opened(kind.path, bold and kind.path != EMOJI and "-Bold." not in kind.path)
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, text)], spans[0][0], spans[-1][1] - spans[0][0])
        buffer.direction = "rtl" if self._backwards else "ltr"
        buffer.script = kind.script or "Zyyy"
        hb.shape(font, buffer)
        shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
        reaches = [
            edge + place.y_offset
            for info, place in shaped
            for edge in _top_and_foot(kind.path, info.codepoint)
        ]
        top, foot = max(reaches, default=0), min(reaches, default=0)
        # A stack that is too tall for the line is moved, and if that is not enough, made smaller.
        self._scale = scale = size / max(font.face.upem, (top - foot) / (_HIGHEST - _LOWEST))
        lift = round(min(0, _HIGHEST * size - top * scale) + max(0, _LOWEST * size - foot * scale))
        self.ascent, self.descent = ceil(top * scale + lift), ceil(-foot * scale - lift)
        self._glyphs: list[Glyph] = []
        # The left and right of each group of glyphs, by where its text starts.
        self._clusters: dict[int, tuple[float, float]] = {}
        pen = 0.0
        for info, place in shaped:
            self._glyphs.append(
                Glyph(info.codepoint, pen + place.x_offset * scale, lift + place.y_offset * scale)
            )
            left, _ = self._clusters.get(info.cluster, (pen, pen))
            pen += place.x_advance * scale
            self._clusters[info.cluster] = (left, pen)
        self.width = round(pen)

    def boxes(self) -> list[LetterBox]:
        starts = sorted(self._clusters) or [0]
        boxes = []
        for first, group in groupby(self._spans, key=lambda span: max(1, bisect_right(starts, span[0])) - 1):
            spans = list(group)
            within = starts[first : max(first + 1, bisect_right(starts, spans[-1][1] - 1))]
            edges = [edge for start in within for edge in self._clusters.get(start, (0, 0))]
            front, back = (max(edges), min(edges)) if self._backwards else (min(edges), max(edges))
            # The letters of a ligature share its width.
            share = (back - front) / len(spans)
            boxes += [
                LetterBox(*span, round(front + n * share), round(front + (n + 1) * share))
                for n, span in enumerate(spans)
            ]
        return boxes

    def draw(self, colour: str) -> tuple[pygame.Surface, int, int]:
        if self._path == EMOJI:
            return draw_emoji(self._font, self._glyphs, self._scale, colour, max(1, round(self._size / 28)))
        return draw_outlines(self._font, self._glyphs, self._scale, colour)

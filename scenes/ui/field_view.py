"""Draws a text field: its lines, its caret, its selection, and a line under what is being composed."""

import unicodedata

from pygame import Rect

from art.canvas import Canvas
from art.palettes import Skin
from scenes.ui.text_field import TextField

_MOST_LINES = 3


def field_height(canvas: Canvas, field: TextField, width: int) -> int:
    return len(_lines(canvas, field, width)) * canvas.font("heading").height


def draw_field(canvas: Canvas, field: TextField, area: Rect, ground: Skin) -> None:
    controls = canvas.theme.controls(ground)
    skin, selection = controls.field, controls.selection
    canvas.panel(area.inflate(2 * canvas.px(9), 2 * canvas.px(2)), skin)
    font, text, composing = canvas.font("heading"), field.shown, field.composing.text
    first = field.selection.start
    last = first + len(composing) if composing else field.selection.stop
    field.places = {}
    for number, (start, end) in enumerate(_lines(canvas, field, area.width)):
        line, top = text[start:end], area.top + number * font.height
        ways = {unicodedata.bidirectional(letter) for letter in line}
        backwards = bool(ways & {"R", "AL"}) and "L" not in ways
        for place in range(start, end + 1):
            offset = font.width(text[start:place])
            left = area.left + (font.width(line) - offset if backwards else offset)
            field.places[place] = Rect(left, top, 0, font.height)
        if line:
            canvas.text(line, "heading", skin.ink, topleft=(area.left, top))
        if (begin := max(start, first)) < (stop := min(end, last)):
            edges = (field.places[begin].left, field.places[stop].left)
            mark = Rect(min(edges), top, abs(edges[1] - edges[0]), font.height)
            if composing:
                canvas.box(skin.ink, mark.move_to(height=canvas.px(4)).move_to(bottom=mark.bottom))
            else:
                canvas.box(selection.fill, mark)
                canvas.text(text[begin:stop], "heading", selection.ink, topleft=mark.topleft)
    if composing or first == last:
        canvas.box(skin.ink, field.places[field.shown_caret].inflate(canvas.px(4), -canvas.px(8)))


def _lines(canvas: Canvas, field: TextField, width: int) -> list[tuple[int, int]]:
    """Where each line in view starts and ends. Unlike wrapped prose, it keeps every space."""
    font, text, starts = canvas.font("heading"), field.shown, [0]
    for end in range(2, len(text) + 1):
        if end - starts[-1] > 1 and font.width(text[starts[-1] : end]) > width:
            starts.append(text.rfind(" ", starts[-1], end - 1) + 1 or end - 1)
    lines = list(zip(starts, [*starts[1:], len(text)], strict=True))
    through_caret = sum(start <= field.shown_caret for start in starts)
    return lines[max(0, through_caret - _MOST_LINES) :][:_MOST_LINES]

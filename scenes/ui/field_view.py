"""Draws a text field: its lines, its caret, its selection, and a line under what is being composed."""

from itertools import pairwise

from pygame import Rect

from art.canvas import Canvas
from art.direction import as_lines_of
from art.palettes import Skin
from art.text_runs import LetterBox
from language.letters import letter_ends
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
        [line], top = as_lines_of(text, [text[start:end]]), area.top + number * font.height
        # The line may have gained a mark at its start.
        shift = end - len(line)
        boxes = [
            LetterBox(box.start + shift, box.stop + shift, area.left + box.front, area.left + box.back)
            for box in font.letter_boxes(line)
            if box.stop + shift > start
        ]
        field.places[start] = Rect(boxes[0].front if boxes else area.left, top, 0, font.height)
        field.places |= {box.stop: Rect(box.back, top, 0, font.height) for box in boxes}
        if not line:
            continue
        drawn = canvas.text(line, "heading", skin.ink, topleft=(area.left, top))
        for mark in _marks([box for box in boxes if box.start < last and first < box.stop], drawn):
            if composing:
                canvas.box(skin.ink, mark.move_to(height=canvas.px(4)).move_to(bottom=mark.bottom))
            else:
                canvas.box(selection.fill, mark)
                canvas.text_part(line, "heading", selection.ink, drawn, mark)
    if composing or first == last:
        canvas.box(skin.ink, field.caret_place.inflate(canvas.px(4), -canvas.px(8)))


def _marks(boxes: list[LetterBox], line: Rect) -> list[Rect]:
    """Where the text runs both ways, letters that follow each other may lie apart."""
    marks: list[Rect] = []
    for left, right in sorted(sorted((box.front, box.back)) for box in boxes):
        mark = Rect(left, line.top, right - left, line.height)
        marks.append(marks.pop().union(mark) if marks and marks[-1].right >= left else mark)
    return marks


def _lines(canvas: Canvas, field: TextField, width: int) -> list[tuple[int, int]]:
    """Where each line in view starts and ends. Unlike wrapped prose, it keeps every space."""
    font, text, starts = canvas.font("heading"), field.shown, [0]
    for before, end in pairwise(letter_ends(text)):
        if font.width(text[starts[-1] : end]) > width:
            starts.append(text.rfind(" ", starts[-1], before) + 1 or before)
    lines = list(zip(starts, [*starts[1:], len(text)], strict=True))
    through_caret = sum(start <= field.shown_caret for start in starts)
    return lines[max(0, through_caret - _MOST_LINES) :][:_MOST_LINES]

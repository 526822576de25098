"""The row of players' plates. As room runs short the others shrink, until only their shapes are left."""

from collections.abc import Sequence
from enum import IntEnum

from pygame import Rect

from art.canvas import Canvas
from art.palettes import Skin
from game.records.log import Entrant
from scenes.stage.world import Plate


class _Shows(IntEnum):
    NOTHING = 0
    SHAPE = 1
    FIGURE = 2
    NAME = 3
    ALL = 4


# What the active player and the others show, best first.
_ROOMY = [(4, 4), (4, 3), (3, 3), (3, 2), (4, 1), (3, 1), (2, 1), (2, 0)]
_TIGHT = _ROOMY[4:]
# While it is nobody's turn.
_ALIKE = [(4, 4), (3, 3), (2, 2), (1, 1)]
_WIDEST = str.maketrans("123456789", "0" * 9)


class Plates:
    def __init__(self, canvas: Canvas, players: Sequence[Entrant], plates: Sequence[Plate]) -> None:
        self.canvas = canvas
        self.players = players
        self.plates = plates
        self._pad = canvas.px(8 if canvas.tight else 12)
        self._gap = canvas.px(12)
        self._line = canvas.font().height
        self._text_height = self._line * (1 if canvas.tight else 2)
        self._badge = min(self._text_height, canvas.px(60 if len(players) > 4 and not canvas.tight else 76))
        self._bar = canvas.px(32) if any(plate.gauges for plate in plates) else 0
        self.height = self._text_height + self._bar + 2 * self._pad

    def draw(self, active: int | None, leader: int | None) -> dict[int, Rect]:
        canvas, safe = self.canvas, self.canvas.safe
        for own, others in _ALIKE if active is None else _TIGHT if canvas.tight else _ROOMY:
            shows = {seat: _Shows(own if seat == active else others) for seat in range(len(self.players))}
            widths = {seat: self._width(seat, level) for seat, level in shows.items() if level}
            room = safe.width - self._gap * (len(widths) - 1)
            if sum(widths.values()) <= room:
                break
        even = min(room // max(1, len(widths)), canvas.px(440))
        if others > _Shows.SHAPE and max(widths.values()) <= even:
            widths = dict.fromkeys(widths, even)
        left = safe.centerx - (sum(widths.values()) + self._gap * (len(widths) - 1)) // 2
        rects = {}
        for seat, width in widths.items():
            rects[seat] = rect = Rect(left, safe.top, width, self.height)
            self._draw_plate(seat, rect, shows[seat], seat == active)
            if seat == leader:
                canvas.picture(
                    "👑", canvas.px(46), center=(rect.left + canvas.px(24), rect.top - canvas.px(4))
                )
            left = rect.right + self._gap
        return rects

    def _chip_columns(self, plate: Plate) -> list[tuple[int, Sequence[tuple[str, str]]]]:
        deep = 1 if self.canvas.tight else 2
        columns = [plate.chips[first : first + deep] for first in range(0, len(plate.chips), deep)]
        return [
            (self._line + self._gap + max(self._figure_width(text) for _, text in chips), chips)
            for chips in columns
        ]

    def _figure_width(self, text: str) -> int:
        """The same for any digits, so that a plate holds still while its counter rolls."""
        return self.canvas.font("bold").width(text.translate(_WIDEST))

    def _width(self, seat: int, shows: _Shows) -> int:
        width = self._badge + 2 * self._pad
        if shows is _Shows.SHAPE:
            return width
        main = self._figure_width(self.plates[seat].main)
        name = self.canvas.font().width(self.players[seat].name) if shows >= _Shows.NAME else 0
        width += (
            self._gap
            + (name + 2 * self._gap + main if self.canvas.tight else max(name, main))
            + self._pad // 2
        )
        chips = self._chip_columns(self.plates[seat]) if shows is _Shows.ALL else []
        return width + sum(column for column, _ in chips) + (self._gap if chips and self.canvas.tight else 0)

    def _draw_plate(self, seat: int, rect: Rect, shows: _Shows, active: bool) -> None:
        canvas, plate, skin = self.canvas, self.plates[seat], self.canvas.theme.panel
        if active:
            canvas.ring(rect.inflate(-canvas.px(4), -canvas.px(4)), skin.fill, skin)
        canvas.panel(rect, skin, lifted=not active)
        inside = rect.inflate(-2 * self._pad, -2 * self._pad)
        text = inside.move_to(height=self._text_height)
        middle = inside.centery if shows is _Shows.SHAPE else text.centery
        left = (
            canvas.badge(self.players[seat].piece, self._badge, midleft=(text.left, middle)).right + self._gap
        )
        if shows is _Shows.SHAPE:
            return
        top = text.centery - self._line // 2
        if shows >= _Shows.NAME:
            name = canvas.text(self.players[seat].name, "body", skin.ink, topleft=(left, text.top))
            left, top = (name.right + 2 * self._gap, top) if canvas.tight else (left, name.bottom)
        canvas.text(plate.main, "bold", skin.accent if active else skin.ink, topleft=(left, top))
        if shows is _Shows.ALL:
            self._draw_chips(plate, text, skin)
        for number, (emoji, share) in enumerate(plate.gauges):
            width = inside.width // len(plate.gauges)
            icon = canvas.icon(emoji, canvas.px(28), bottomleft=(inside.left + number * width, inside.bottom))
            bar = Rect(icon.right + canvas.px(4), 0, width - icon.width - canvas.px(10), canvas.px(18))
            canvas.gauge(bar.move_to(centery=icon.centery), share, skin)

    def _draw_chips(self, plate: Plate, text: Rect, skin: Skin) -> None:
        canvas, columns = self.canvas, self._chip_columns(plate)
        left = text.right - sum(width for width, _ in columns) + self._gap // 2
        for width, chips in columns:
            for row, (emoji, words) in enumerate(chips):
                middle = text.top + row * self._line + self._line // 2
                canvas.icon(emoji, self._line - canvas.px(4), midleft=(left, middle))
                canvas.text(words, "bold", skin.ink, midleft=(left + self._line, middle))
            left += width

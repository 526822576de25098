"""The row of players' plates. As room runs short the others shrink, down to a face and a rounded figure."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from pygame import Rect

from art import shapes
from art.canvas import Canvas
from art.cast import Pose, costume_of
from art.palettes import CREAM, NIGHT, Skin
from art.portraits import medallion
from game.records.log import Entrant
from language import short_money
from scenes.stage.world import Plate


class _Shows(IntEnum):
    ROUNDED = 1
    FIGURE = 2
    NAME = 3
    ALL = 4


# What the active player and the others show, best first.
_ROOMY = [(4, 4), (4, 3), (3, 3), (3, 2), (2, 2), (3, 1), (2, 1), (1, 1)]
_TIGHT = [(4, 2), *_ROOMY[3:]]
# While it is nobody's turn.
_ALIKE = [(4, 4), (3, 3), (2, 2), (1, 1)]
_TRICK_SIZE = 60
_WIDEST = str.maketrans("123456789", "0" * 9)


class PlateRects(NamedTuple):
    whole: Rect
    badge: Rect


class Plates:
    def __init__(
        self, canvas: Canvas, players: Sequence[Entrant], plates: Sequence[Plate], cash: Sequence[int] = ()
    ) -> None:
        """`cash` is what each plate shows, rounded, when its main figure has no room."""
        self.canvas = canvas
        self.players = players
        self.plates = plates
        self._cash = cash
        self._pad = canvas.px(8 if canvas.tight else 12)
        self._gap = canvas.px(12)
        self._line = canvas.font().height
        self._text_height = self._line * (1 if canvas.tight else 2)
        self._badge = min(self._text_height, canvas.px(60 if len(players) > 4 and not canvas.tight else 76))
        self._bar = canvas.px(32) if any(plate.gauges for plate in plates) else 0
        self._body = self._text_height + self._bar + 2 * self._pad
        self.height = self._body + (
            canvas.px(_TRICK_SIZE * 0.7) if any(each.tricks is not None for each in plates) else 0
        )

    def draw(
        self, active: int | None, leader: int | None, poses: Sequence[Pose] = (), top: int | None = None
    ) -> dict[int, PlateRects]:
        canvas, safe = self.canvas, self.canvas.safe
        for own, others in _ALIKE if active is None else _TIGHT if canvas.tight else _ROOMY:
            shows = {seat: _Shows(own if seat == active else others) for seat in range(len(self.players))}
            widths = {seat: self._width(seat, level) for seat, level in shows.items()}
            gap = canvas.px(4) if own == _Shows.ROUNDED else self._gap
            room = safe.width - gap * (len(widths) - 1)
            if sum(widths.values()) <= room:
                break
        even = min(room // max(1, len(widths)), canvas.px(440))
        if max(widths.values()) <= even:
            widths = dict.fromkeys(widths, even)
        left = safe.centerx - (sum(widths.values()) + gap * (len(widths) - 1)) // 2
        rects = {}
        for seat, width in widths.items():
            rect = Rect(left, safe.top if top is None else top, width, self._body)
            pose = poses[seat] if poses else Pose.IDLE
            shown = (seat, rect, shows[seat], seat == active, pose)
            # A counter that rolls changes only its own plate.
            key = (shown, self.players[seat], self.plates[seat], self._main(seat, shows[seat]), self._badge)
            rects[seat] = PlateRects(
                rect, canvas.repeat(f"plate {seat}", key, partial(self._draw_plate, *shown))
            )
            if seat == leader:
                canvas.picture("👑", canvas.px(46), center=rects[seat].badge.move(0, -canvas.px(10)).midtop)
            self._draw_tricks(self.plates[seat], rect)
            left = rect.right + gap
        return rects

    def _draw_tricks(self, plate: Plate, rect: Rect) -> None:
        """They hang from its lower edge, so that they show however small it gets."""
        canvas, size = self.canvas, self.canvas.px(_TRICK_SIZE)
        for place, emoji in enumerate(plate.tricks or ()):
            centre = (rect.right - canvas.px(14) - size * (place + 0.5), rect.top + self._body + size * 0.32)
            canvas.blit(shapes.disc(size, CREAM, NIGHT), center=centre)
            canvas.picture(emoji, size * 5 // 6, center=centre)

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

    def _main(self, seat: int, shows: _Shows) -> str:
        if shows is not _Shows.ROUNDED or not self._cash:
            return self.plates[seat].main
        cash = self._cash[seat]
        digits = len(str(abs(cash)))
        # Three digits, or two beside a decimal point. Never up, as nobody can spend what they lack.
        unit = 10 ** max(0, digits - (2 if digits % 3 else 3))
        return short_money(cash // unit * unit)

    def _spacing(self, shows: _Shows) -> tuple[int, int, int]:
        """The size of the badge, the margin at each end, and the gap after the badge."""
        px = self.canvas.px
        if shows is _Shows.ROUNDED:
            return px(46), px(6), px(1)
        return (px(56), self._pad, px(6)) if shows is _Shows.FIGURE else (self._badge, self._pad, self._gap)

    def _width(self, seat: int, shows: _Shows) -> int:
        badge, pad, gap = self._spacing(shows)
        main = self._figure_width(self._main(seat, shows))
        if shows <= _Shows.FIGURE:
            return badge + gap + main + 2 * pad
        width = badge + 2 * pad
        name = self.canvas.font().width(self.players[seat].name)
        width += (
            self._gap
            + (name + 2 * self._gap + main if self.canvas.tight else max(name, main))
            + self._pad // 2
        )
        chips = self._chip_columns(self.plates[seat]) if shows is _Shows.ALL else []
        return width + sum(column for column, _ in chips) + (self._gap if chips and self.canvas.tight else 0)

    def _draw_plate(self, seat: int, rect: Rect, shows: _Shows, active: bool, pose: Pose) -> Rect:
        """Returns where its badge is."""
        canvas, plate, skin = self.canvas, self.plates[seat], self.canvas.theme.panel
        if active:
            canvas.ring(rect.inflate(-canvas.px(4), -canvas.px(4)), skin.fill, skin)
        canvas.panel(rect, skin, lifted=not active)
        size, pad, gap = self._spacing(shows)
        inside = rect.inflate(-2 * pad, -2 * self._pad)
        text = inside.move_to(height=self._text_height)
        # The face takes any room that the words leave, and reaches out over the plate's margin.
        size += max(0, min(self._text_height - size, rect.width - self._width(seat, shows)))
        left = text.left + size + gap
        across = size + pad + canvas.px(4)
        face = medallion(costume_of(self.players[seat]), across, pose)
        badge = canvas.blit(face, midright=(text.left + size, text.centery))
        top = text.centery - self._line // 2
        if shows >= _Shows.NAME:
            name = canvas.text(self.players[seat].name, "body", skin.ink, topleft=(left, text.top))
            left, top = (name.right + 2 * self._gap, top) if canvas.tight else (left, name.bottom)
        canvas.text(self._main(seat, shows), "bold", skin.accent if active else skin.ink, topleft=(left, top))
        if shows is _Shows.ALL:
            self._draw_chips(plate, text, skin)
        for number, (emoji, share) in enumerate(plate.gauges):
            width = inside.width // len(plate.gauges)
            icon = canvas.icon(emoji, canvas.px(28), bottomleft=(inside.left + number * width, inside.bottom))
            bar = Rect(icon.right + canvas.px(4), 0, width - icon.width - canvas.px(10), canvas.px(18))
            canvas.gauge(bar.move_to(centery=icon.centery), share, skin)
        return badge

    def _draw_chips(self, plate: Plate, text: Rect, skin: Skin) -> None:
        canvas, columns = self.canvas, self._chip_columns(plate)
        left = text.right - sum(width for width, _ in columns) + self._gap // 2
        for width, chips in columns:
            for row, (emoji, words) in enumerate(chips):
                middle = text.top + row * self._line + self._line // 2
                canvas.icon(emoji, self._line - canvas.px(4), midleft=(left, middle))
                canvas.text(words, "bold", skin.ink, midleft=(left + self._line, middle))
            left += width

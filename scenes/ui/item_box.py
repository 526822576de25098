"""One item as it is drawn: measured for a width, and split into pages if it is too tall."""

from dataclasses import dataclass, field

from pygame import Rect, Surface, draw, transform

from art import shapes
from art.canvas import LEAST_TARGET, Canvas, Weight
from art.confetti import draw_rays
from art.direction import is_right_to_left
from art.line_breaks import unbroken_parts
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, Skin, Tone, mix
from art.portraits import medallion
from art.sprite_cache import cached_sprite
from art.wrapping import LONGEST_LINE
from scenes.ui.field_view import draw_field, field_height
from scenes.ui.items import Item, Role

_TINTS = ("#6cb8f0", "#f59a7a", "#7fd09a", "#c3a2f5", "#f7c65a", "#f58fb8", "#62cfd0")
_PASTELS = tuple(mix(tint, CREAM, 0.5).hex for tint in _TINTS)


@dataclass
class _TextLine:
    """One line of an item: something on the left, something on the right, or a gauge."""

    height: int
    left: tuple[str, Weight, Tone] | None = None
    right: tuple[str, Weight, Tone] | None = None
    gauge: float | None = None
    arrows: bool = False
    centred: bool = False
    # The room that the line spacing adds above it.
    lead: int = 0
    is_field: bool = False
    # Part of a right-to-left paragraph, whose lines begin at the right.
    backwards: bool = False


@dataclass
class ItemBox:
    canvas: Canvas
    item: Item
    width: int
    # The greatest height that it may have.
    room: int
    # Its place in the list.
    place: int
    # Shows its label and value alone, to leave room for the focused one.
    brief: bool = False
    # The height of a card's poster at 1080p. At 0 the poster stands beside the words.
    poster_height: int = 0
    pages: list[list[_TextLine]] = field(init=False)

    def __post_init__(self) -> None:
        canvas, item = self.canvas, self.item
        self._pad = canvas.px(6 if item.role is Role.KEY else 18)
        self._margin = canvas.px(4 if item.is_reading else 8 if canvas.tight else 12)
        self._on_top = item.role is Role.CARD and not canvas.tight and self.room > canvas.px(420)
        if item.poster:
            self._on_top = self._on_top and bool(self.poster_height)
        # Beside the words, a badge tells players apart better than a small picture does.
        fits_beside = item.piece is None and bool(item.detail)
        self._has_poster = bool(item.poster) and not self.brief and (self._on_top or fits_beside)
        self._icon_size = min(self._choose_icon_size(), self.room - 2 * self._margin)
        self._indent = self._icon_size + canvas.px(14) if self._icon_size and not self._on_top else 0
        self._top_indent = self._icon_size + canvas.px(18) if self._on_top else 0
        self._arrow = max(canvas.px(LEAST_TARGET), canvas.font().height)
        self._text_width = max(1, self.width - 2 * self._pad - self._indent)
        self._lane = canvas.px(38) if item.has_lane else 0
        self.pages = self._paged(self._all_lines())
        text = max(map(_height, self.pages)) + self._top_indent
        least = 0 if item.is_reading else canvas.px(LEAST_TARGET)
        self.height = max(least, max(text, self._icon_size) + 2 * self._margin) + self._lane

    @property
    def label_width(self) -> int:
        """Enough for its label on one line, and its detail on two, whether or not it has the focus."""
        canvas, item = self.canvas, self.item
        icon = canvas.font().height + canvas.px(14) if self._indent else 0
        detail = canvas.font().width(item.detail) * 6 // 10
        return max(canvas.font("bold").width(item.label), detail) + 2 * self._pad + icon

    @property
    def least_width(self) -> int:
        """Any narrower, and it would be a column of single words."""
        item, bold = self.item, self.canvas.font("bold")
        words = unbroken_parts(f"{item.label} {item.value} {item.detail}")
        word = max((bold.width(each[:LONGEST_LINE]) for each in words), default=0)
        wordy = 0 if item.role is Role.KEY else min(bold.width(item.label), bold.size * 9)
        if self._has_poster and self._on_top:
            return max(word + 2 * self._pad, bold.size * 8)
        ems = 10 if self.canvas.tight or item.rows or item.adjust else 9
        full = bold.size * ems if item.rows or item.detail or item.blocked or item.adjust else 0
        full = 0 if (item.go or self.brief) and not self.canvas.tight else full
        # Where lines are few, a value that drops below its label costs more than a column saves.
        pair = (
            bold.width(item.label + item.value) + self.canvas.px(24)
            if self.canvas.tight and item.value
            else 0
        )
        least = max(word, wordy, pair, 0 if item.role is Role.KEY else full) + 2 * self._pad + self._indent
        return max(least, self.canvas.px(LEAST_TARGET))

    def draw(self, rect: Rect, ground: Skin, focused: bool, page: int) -> Rect | None:
        """Returns where to click for the value before, if it has one."""
        canvas, item = self.canvas, self.item
        plain = item.is_reading and not item.marked
        skin = ground if plain and not focused else self._skin(focused)
        if focused:
            canvas.ring(rect, ground.fill, skin)
        if focused or not plain:
            canvas.panel(rect, skin)
        if item.marked:
            size = canvas.px(20)
            canvas.blit(shapes.arrow(size, skin.accent, 90), midleft=(rect.left, rect.centery))
        rect = rect.move_to(height=rect.height - self._lane)
        lines = self.pages[min(page, len(self.pages) - 1)]
        inset = self._inset(lines)
        self._draw_icon(rect.move(inset, 0), focused)
        left = rect.left + self._pad + self._indent + inset
        top = (
            rect.top + self._margin + self._top_indent if self._on_top else rect.centery - _height(lines) // 2
        )
        before = None
        slack = rect.bottom - self._margin - top - _height(lines) if self._on_top else 0
        for line in lines:
            top += line.lead if line is not lines[0] else 0
            if not line.centred:
                # Cards side by side keep their figures on the same lines.
                top, slack = top + slack, 0
            before = self._draw_line(line, Rect(left, top, self._text_width, line.height), skin) or before
            top += line.height
        return before and before.move_to(top=rect.top, height=rect.height)

    def poster_area(self, rect: Rect) -> Rect | None:
        if not self._has_poster:
            return None
        inside = rect.inflate(-2 * self._margin, -2 * self._margin)
        if self._on_top:
            return inside.move_to(height=self._icon_size + self.canvas.px(8))
        width = self._icon_size + self._pad - self._margin
        return inside.move_to(size=(width, min(inside.height, width))).move_to(centery=rect.centery)

    def _skin(self, focused: bool) -> Skin:
        theme, item = self.canvas.theme, self.item
        if focused:
            return theme.go_focus if item.go else theme.focus
        if item.blocked:
            return theme.disabled
        return theme.selected if item.marked else theme.go if item.go else theme.item

    def _inset(self, lines: list[_TextLine]) -> int:
        """Brings the picture and the words of a lone button to its middle."""
        if not self.item.go or any(line.centred or not line.left or line.right for line in lines):
            return 0
        labels = (line.left for line in lines if line.left)
        widest = max((self.canvas.font(weight).width(text) for text, weight, _ in labels), default=0)
        return (self._text_width - widest) // 2

    def _choose_icon_size(self) -> int:
        canvas, item = self.canvas, self.item
        if not item.icon and item.piece is None and item.arrow is None:
            return 0
        if self._has_poster:
            beside = canvas.font().height * (4 if item.rows else 3)
            return canvas.px(self.poster_height) if self._on_top else beside
        if self._on_top:
            return canvas.px(190 if self.room > canvas.px(560) else 140)
        if item.role is Role.KEY and item.label:
            return 0 if item.piece is None else canvas.px(44)
        wordy = (item.detail or item.rows) and not self.brief
        large = wordy or (item.strong and not item.is_reading)
        return max(canvas.px(76 if large else 44 if item.is_reading else 54), canvas.font().height * 9 // 10)

    def _draw_icon(self, rect: Rect, focused: bool) -> None:
        if not self._icon_size:
            return
        if self.item.poster and (area := self.poster_area(rect)):
            self.canvas.blit(
                self.item.poster.backdrop(area.size, self.canvas.px(self.canvas.theme.tile.radius)),
                topleft=area.topleft,
            )
            return
        spot = Rect(rect.left + self._pad, 0, self._icon_size, self._icon_size).move_to(centery=rect.centery)
        if self._on_top:
            self._draw_icon_background(rect, focused)
            spot.midtop = (rect.centerx, rect.top + self._margin + self.canvas.px(4))
        elif self.item.role is Role.KEY and not self.item.label:
            spot.center = rect.center
        if self.item.arrow is not None and not self._on_top:
            self._draw_arrow(spot, self.item.arrow)
        elif self.item.costume:
            self.canvas.blit(medallion(self.item.costume, self._icon_size * 5 // 4), center=spot.center)
        elif self.item.piece is not None:
            self.canvas.badge(self.item.piece, self._icon_size, center=spot.center)
        else:
            plain = self._on_top or self.item.is_reading or self.item.go
            tint = CREAM if plain else self.item.tint or _PASTELS[self.place % len(_PASTELS)]
            self.canvas.icon(self.item.icon, self._icon_size, tint, center=spot.center)
        if self.item.arrow is not None and self._on_top:
            side = self._icon_size * 5 // 9
            across = (rect.width + self._icon_size) // 4 * (-1 if self.item.arrow == 270 else 1)
            self._draw_arrow(
                Rect(0, 0, side, side).move_to(center=spot.move(across, 0).center), self.item.arrow
            )
        if self.item.blocked and self.item.role is not Role.KEY:
            self.canvas.icon("🔒", self._icon_size // 2, bottomright=spot.bottomright)

    def _draw_arrow(self, spot: Rect, turn: int) -> None:
        self.canvas.blit(shapes.disc(spot.width, GOLD, NIGHT), center=spot.center)
        self.canvas.blit(_stemmed_arrow(spot.width * 7 // 10, turn), center=spot.center)

    def _draw_icon_background(self, rect: Rect, focused: bool) -> None:
        canvas, piece = self.canvas, self.item.piece
        tint = self.item.tint or _TINTS[self.place % len(_TINTS)]
        colour = tint if piece is None else PIECE_COLOURS[piece]
        background = rect.inflate(-2 * self._margin, -2 * self._margin).move_to(
            height=self._icon_size + canvas.px(8)
        )
        canvas.panel(background, canvas.theme.tile.tinted(colour, colour))
        if focused:
            draw_rays(canvas, background.inflate(-canvas.px(10), -canvas.px(10)), mix(colour, CREAM, 0.4))

    def _draw_line(self, line: _TextLine, area: Rect, skin: Skin) -> Rect | None:
        canvas = self.canvas
        if line.is_field and self.item.field:
            draw_field(canvas, self.item.field, area, skin)
        if line.gauge is not None:
            canvas.gauge(area.inflate(0, -canvas.px(8)), line.gauge, skin)
        if line.left:
            text, weight, tone = line.left
            anchor = {"center": area.center} if line.centred else {"midleft": area.midleft}
            if line.backwards and not (line.centred or line.right):
                anchor = {"midright": area.midright}
            drawn = canvas.text(text, weight, skin.tone(tone), **anchor)
            if self.item.blocked and self.item.role is Role.KEY and not self._icon_size:
                canvas.box(
                    skin.ink,
                    Rect(drawn.left - self._pad, area.bottom, drawn.width + 2 * self._pad, canvas.px(4)),
                )
        if not line.right:
            return None
        text, weight, tone = line.right
        inset = self._arrow * 2 // 3 if line.arrows else 0
        value = canvas.text(text, weight, skin.tone(tone), midright=(area.right - inset, area.centery))
        if not line.arrows:
            return None
        size = max(canvas.px(28), canvas.font().size * 2 // 3)
        canvas.blit(shapes.arrow(size, skin.accent, 90), midright=area.midright)
        back = canvas.blit(shapes.arrow(size, skin.accent, 270), midleft=(value.left - inset, area.centery))
        return back.inflate(self._arrow - size, 0)

    def _all_lines(self) -> list[_TextLine]:
        item = self.item
        weight: Weight = "body" if item.is_reading and not (item.strong or item.detail) else "bold"
        value_weight: Weight = "bold"
        tone: Tone = "muted" if item.blocked else "ink"
        if item.role is Role.HEADING:
            weight, tone = "bold", "accent"
        elif item.story:
            weight = "story"
        elif item.strong and item.role is Role.NOTE:
            weight, value_weight = ("body", "big") if item.value else ("heading", "bold")
        elif item.strong and not item.is_reading:
            weight = value_weight = "heading"
        text, value = item.label, item.value
        label = (text, weight, tone if value or item.tone == "ink" else item.tone)
        lines = self._pair(label, (value, value_weight, item.tone), bool(item.adjust))
        if (
            self._on_top
            or item.role is Role.KEY
            or not (value or self._icon_size or item.is_reading or item.detail)
        ):
            for line in lines:
                line.centred = not line.right
        if item.field:
            lines = [_TextLine(field_height(self.canvas, item.field, self._text_width), is_field=True)]
        if item.gauge is not None:
            lines.append(_TextLine(self.canvas.px(28), gauge=item.gauge))
        if self.brief or item.role is Role.KEY:
            return lines
        lines += self._wrapped(item.detail, "body", "muted", centred=self._on_top)
        for row in item.rows:
            lines += self._pair(
                (row.label, "body", "muted"), (row.value, "bold", "accent" if row.strong else "ink")
            )
        return lines + self._wrapped(item.blocked, "body", "loss")

    def _wrapped(self, text: str, weight: Weight, tone: Tone, centred: bool = False) -> list[_TextLine]:
        font, lead = self.canvas.font(weight), self.canvas.pitch(weight) - self.canvas.font(weight).height
        texts = font.wrap(text, self._text_width)
        backwards = len(texts) > 1 and is_right_to_left(text)
        return [
            _TextLine(
                font.height_of(each), (each, weight, tone), centred=centred, lead=lead, backwards=backwards
            )
            for each in texts
        ]

    def _pair(
        self, label: tuple[str, Weight, Tone], value: tuple[str, Weight, Tone], arrows: bool = False
    ) -> list[_TextLine]:
        """The value stands beside the label's last line if there is room, and below it if not."""
        lines = self._wrapped(*label)
        font = self.canvas.font(value[1])
        room = self._text_width - (self._arrow * 3 // 2 if arrows else 0)
        texts = font.wrap(value[0], max(1, room))
        last = lines[-1].left if lines else None
        used = self.canvas.font(label[1]).width(last[0]) + self.canvas.px(24) if last else 0
        if last and len(texts) == 1 and used + font.width(texts[0]) <= room:
            lines[-1].right, lines[-1].arrows = (texts[0], *value[1:]), arrows
            lines[-1].height = max(lines[-1].height, font.height)
            return lines
        below = [
            _TextLine(font.height, right=(text, *value[1:]), arrows=arrows and not n)
            for n, text in enumerate(texts)
        ]
        return lines + below

    def _paged(self, lines: list[_TextLine]) -> list[list[_TextLine]]:
        room = self.room - 2 * self._margin - self._top_indent - self._lane
        pages: list[list[_TextLine]] = [[]]
        used = 0
        for line in lines:
            if pages[-1] and used + line.lead + line.height > room:
                pages.append([])
            used = used + line.lead + line.height if pages[-1] else line.height
            pages[-1].append(line)
        return pages


@cached_sprite
def _stemmed_arrow(size: int, turn: int) -> Surface:
    """A plain triangle points three ways."""
    half = ((0.5, 0), (0.96, 0.52), (0.66, 0.52), (0.66, 0.96))
    corners = [*half, *((1 - x, y) for x, y in reversed(half))]

    def paint(large: Surface) -> None:
        draw.polygon(large, NIGHT, [shapes.spot(large.get_rect(), x, y) for x, y in corners])

    return transform.rotate(shapes.smooth((size, size), paint), -turn)


def _height(lines: list[_TextLine]) -> int:
    return sum(line.height + line.lead for line in lines) - (lines[0].lead if lines else 0)

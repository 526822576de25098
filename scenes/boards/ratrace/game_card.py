"""The game card on one screen. A change lights its asset or debt, its monthly figure and then the totals."""

from pygame import Rect

from art.canvas import Canvas
from art.fonts import Font
from art.motion import ease_in_out, part
from art.palettes import Skin, mix
from game.core.reports import Row
from game.ratrace.visible import LINES
from language import money, tr
from language.letters import letter_ends
from scenes.boards.ratrace.ledger import Entry, change_in, entries, tied_to
from scenes.stage.stages import StageState
from scenes.stage.whole_sheet import WholeSheet

_SIDES = (("assets", "income", "#5fd68b"), ("liabilities", "expenses", "#ff8f7a"))
_BAIZE = "#1f8a70"
# The seconds at which a change reaches each place.
_HELD, _MONTHLY, _TOTALS, _BOTTOM = 0.3, 1.0, 1.4, 1.8


class GameCardStage(WholeSheet):
    @property
    def can_draw(self) -> bool:
        return "net_worth:" in self.rows

    def tied_to(self, row: Row) -> Row | None:
        return tied_to(self.rows, row)

    def statement_of(self, row: Row) -> str:
        key = row.id.partition(":")[0]
        if key in LINES["income"] or key in LINES["expenses"]:
            return tr("Income statement")
        return tr("Balance sheet") if key in LINES["assets"] or key in LINES["liabilities"] else ""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        age, gap = _BOTTOM if canvas.still else state.age, canvas.px(12)
        canvas.box(mix(canvas.theme.panel.fill, _BAIZE, 0.5), canvas.rect)
        foot = rect.move_to(height=canvas.font().height + canvas.px(36)).move_to(bottom=rect.bottom)
        half = Rect(rect.topleft, ((rect.width - gap) // 2, foot.top - gap - rect.top))
        self._draw_ledger(canvas, half, *_SIDES[0], age)
        self._draw_ledger(canvas, half.move_to(right=rect.right), *_SIDES[1], age)
        self._draw_bottom_line(canvas, foot, age)

    def _draw_ledger(
        self, canvas: Canvas, rect: Rect, held: str, monthly: str, colour: str, age: float
    ) -> None:
        skin, pitch = canvas.theme.panel, canvas.font().height + canvas.px(4)
        canvas.panel(rect, skin, lifted=True)
        inside = rect.inflate(-canvas.px(44), -canvas.px(32))
        totals = [self.rows[f"total_{name}:"] for name in (held, monthly)]
        _draw_statement_names(canvas, inside.move_to(height=pitch))
        inside = inside.move_to(height=inside.height - pitch).move(0, pitch)
        bold, line = canvas.font("bold"), inside.move_to(height=pitch)
        widths = [max(bold.width(row.section), bold.width(row.value)) + canvas.px(20) for row in totals]
        right = line.move_to(width=widths[1]).move_to(right=line.right)
        cells = (line.move_to(width=widths[0]).move_to(right=right.left - canvas.px(44)), right)
        for cell, row in zip(cells, totals, strict=True):
            canvas.text(row.section, "bold", skin.accent, midright=(cell.right - canvas.px(10), cell.centery))
            canvas.box(colour, cell.move_to(top=cell.bottom, height=canvas.px(5)))
        top = pitch + canvas.px(10)
        most = max(2, (inside.height - top - canvas.px(8)) // pitch - 1)
        for place, entry in enumerate(entries(self.rows, self.earlier, held, monthly, most)):
            down = top + place * pitch
            if place % 2:
                canvas.box(mix(skin.fill, skin.ink, 0.05), line.move(0, down))
            _draw_entry(
                canvas, line.move(0, down), (cells[0].move(0, down), cells[1].move(0, down)), entry, age
            )
        down = inside.height - pitch
        canvas.box(skin.muted, line.move(0, down - canvas.px(5)).move_to(height=max(1, canvas.px(2))))
        canvas.text(tr("Total"), "bold", skin.ink, midleft=line.move(0, down).midleft)
        for cell, row in zip(cells, totals, strict=True):
            is_lit = age >= _TOTALS and bool(change_in(self.rows, self.earlier, row.id))
            _draw_amount(canvas, cell.move(0, down), row.amount, is_lit, is_total=True)

    def _draw_bottom_line(self, canvas: Canvas, rect: Rect, age: float) -> None:
        """The goal, and what the two statements come to."""
        goal = next(iter(self.rows.values()))
        shown = (goal, self.rows["cash_flow:"], self.rows["net_worth:"])
        gap, left = canvas.px(12), rect.left
        for row, share in zip(shown, (0.42, 0.27, 0.31), strict=True):
            plate = Rect(left, rect.top, round((rect.width - 2 * gap) * share), rect.height)
            is_lit = age >= _BOTTOM and row.id in self.earlier and self.earlier[row.id].value != row.value
            skin = _lit(canvas) if is_lit else canvas.theme.panel
            canvas.panel(plate, skin, lifted=True)
            inside, left = plate.inflate(-canvas.px(44), 0), plate.right + gap
            value = canvas.text(row.value, "bold", skin.ink, midright=inside.midright) if row.value else None
            room = inside.move_to(width=(value.left if value else inside.right) - inside.left)
            _draw_label(canvas, room, row.icon, row.label, skin)


def _draw_statement_names(canvas: Canvas, line: Rect) -> None:
    """Over the two columns."""
    right, muted = line.right - canvas.px(10), canvas.theme.panel.muted
    for name in (tr("Income statement"), tr("Balance sheet")):
        shortened = _shortened(canvas.font(), name, line.width // 2 - canvas.px(30))
        right = canvas.text(shortened, "body", muted, midright=(right, line.centery)).left - canvas.px(44)


def _lit(canvas: Canvas) -> Skin:
    return canvas.theme.paper


def _draw_entry(canvas: Canvas, line: Rect, cells: tuple[Rect, Rect], entry: Entry, age: float) -> None:
    skin, (held, monthly) = canvas.theme.panel, cells
    ends = monthly.left if entry.held is None else held.left
    _draw_label(canvas, line.move_to(width=ends - line.left), entry.icon, entry.label, skin)
    _draw_amount(canvas, held, entry.held, entry.is_changed and age >= _HELD)
    _draw_amount(canvas, monthly, entry.monthly, entry.is_changed and age >= _MONTHLY)
    if entry.held is None or entry.monthly is None:
        return
    canvas.pointer(canvas.px(24), 90, center=((held.right + monthly.left) // 2, line.centery))
    if entry.is_changed and _HELD < age < _MONTHLY:
        way = ease_in_out(part(age, _HELD, _MONTHLY))
        canvas.picture(
            "🪙", line.height, center=(held.right + way * (monthly.left - held.right), line.centery)
        )


def _draw_amount(
    canvas: Canvas, cell: Rect, amount: int | None, is_lit: bool, is_total: bool = False
) -> None:
    if amount is None:
        return
    skin = _lit(canvas) if is_lit else canvas.theme.panel
    if is_lit:
        canvas.box(skin.fill, cell, canvas.px(8))
    right = (cell.right - canvas.px(10), cell.centery)
    canvas.text(money(amount), "bold" if is_total else "body", skin.ink, midright=right)


def _draw_label(canvas: Canvas, room: Rect, icon: str, label: str, skin: Skin) -> None:
    size = canvas.font().height - canvas.px(4)
    canvas.icon(icon, size, midleft=room.midleft)
    left = room.left + size + canvas.px(10)
    if shortened := _shortened(canvas.font(), label, room.right - left - canvas.px(6)):
        canvas.text(shortened, "body", skin.ink, midleft=(left, room.centery))


def _shortened(font: Font, label: str, width: int) -> str:
    """Each part has its lines in full."""
    if font.width(label) <= width:
        return label
    starts = (f"{label[:end].rstrip()}…" for end in reversed(letter_ends(label)[:-1]))
    return next((start for start in starts if font.width(start) <= width), "")

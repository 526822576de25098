"""The statement as a picture: passive income climbing towards the line that expenses draw."""

from pygame import Rect

from art.canvas import Canvas
from art.motion import ease_out
from game.core.reports import Offer
from game.ratrace.visible import (
    BankOfferData,
    RatRaceFigures,
    RatRaceLooks,
    RatRaceTable,
)
from language import money, tr, trc
from scenes.stage.reading import DataReader
from scenes.stage.stages import Stage, StageState
from scenes.ui.items import Item

_BLUE, _GREEN, _RED, _YELLOW = "#7fb7f5", "#5fd68b", "#ff8f7a", "#ffd75e"
_SHELF = 76


class StatementStage(Stage):
    """Beside the statement, and at the bank, where it shows what the focused option would do."""

    only_compares = True
    offer_data = DataReader(BankOfferData)

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        if offer.option.blocked:
            item.detail, item.rows = "", ()
        elif offer.option.amount and offer.option.amount.least < offer.option.amount.most:
            item.detail, item.rows, item.across = "", (), 2
        else:
            item.rows = item.rows[1:2]

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        skin, seat = canvas.theme.panel, state.seat or 0
        looks, figures = self.context.looks(RatRaceLooks, seat), self.context.figures(RatRaceFigures, seat)
        rect = rect.move_to(height=min(rect.height, canvas.px(780))).move_to(centery=rect.centery)
        canvas.panel(rect, skin, lifted=True)
        inside = rect.inflate(-canvas.px(56), -canvas.px(48))
        (done, goal), passive, expenses = looks.gauge, figures.passive, figures.expenses
        if state.offer and not state.offer.option.blocked:
            effect = self.offer_data(state.offer)
            expenses = goal = goal + (effect.loan_payment or 0) - (effect.saved or 0)
            passive -= effect.flow or 0
        if looks.escaped:
            owners = self.context.table(RatRaceTable).owners
            owned = [self.context.spaces[int(space)].icon for space in owners if owners[space] == seat]
            columns = [("🚀", trc("income", "Added"), done, _GREEN), ("🏆", tr("To win"), goal, _YELLOW)]
        else:
            owned, words = looks.assets, self.context.words.figures
            bars = (
                (words["salary"], figures.salary, _BLUE),
                (words["passive"], passive, _GREEN),
                (words["expenses"], expenses, _RED),
            )
            columns = [(figure.icon, figure.label, value, colour) for figure, value, colour in bars]
        inside.height -= _draw_shelf(canvas, inside, owned)
        grown = 1.0 if canvas.still or state.source else ease_out(state.age / 0.5)
        _draw_columns(canvas, inside, columns, goal, grown)


def _draw_shelf(canvas: Canvas, area: Rect, owned: list[str]) -> int:
    """The latest things that they own, along the bottom. Returns the height taken."""
    pitch = canvas.px(_SHELF)
    across = max(1, area.width // pitch)
    shown = owned[-across * (1 if canvas.tight else 2) :]
    rows = [shown[first : first + across] for first in range(0, len(shown), across)]
    for depth, row in enumerate(reversed(rows)):
        for place, emoji in enumerate(row):
            x = area.centerx + round((place - (len(row) - 1) / 2) * pitch)
            canvas.icon(emoji, pitch - canvas.px(8), midbottom=(x, area.bottom - depth * pitch))
    return len(rows) * pitch + (canvas.px(10) if rows else 0)


def _draw_columns(
    canvas: Canvas, area: Rect, columns: list[tuple[str, str, int, str]], goal: int, grown: float
) -> None:
    skin, body, bold = canvas.theme.panel, canvas.font(), canvas.font("bold")
    width, icon = area.width // len(columns), canvas.px(64)
    labelled = all(
        body.width(label) <= width and bold.width(money(value)) <= width for _, label, value, _ in columns
    )
    line = body.height if labelled else 0
    floor = area.bottom - icon - line - canvas.px(10)
    values = [value for _, _, value, _ in columns]
    below = -min(0, *values)
    least = canvas.px(14) if below else 0
    room = (floor - area.top - line - canvas.px(10) - least) / (max(1, *values) + below)
    zero = floor - least - round(below * room)
    written = []
    for number, (emoji, label, value, colour) in enumerate(columns):
        x = area.left + number * width + width // 2
        bar = Rect(0, 0, width * 2 // 3, max(canvas.px(14), round(abs(value) * room * grown)))
        bar = bar.move_to(midtop=(x, zero)) if value < 0 else bar.move_to(midbottom=(x, zero))
        canvas.panel(bar, canvas.theme.segment.tinted(_RED if value < 0 else colour, skin.ink))
        canvas.icon(emoji, icon, midtop=(x, floor + canvas.px(8)))
        if labelled:
            canvas.text(label, "body", skin.ink, midbottom=(x, area.bottom))
            written.append(canvas.text(money(value), "bold", skin.ink, midbottom=(x, bar.top - canvas.px(6))))
    if below:
        canvas.box(skin.ink, Rect(area.left, zero - canvas.px(2), area.width, canvas.px(4)))
    for x in range(area.right - 2 * width, area.right - canvas.px(16), canvas.px(28)):
        dash = Rect(x, zero - round(goal * room), canvas.px(16), canvas.px(5))
        if dash.collidelist(written) < 0:
            canvas.box(skin.accent, dash)

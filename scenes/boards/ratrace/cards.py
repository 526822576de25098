"""Rat Race's cards: a colour for each deck, and a meter that shows a bargain from a trap at a glance."""

import math

from msgspec.structs import replace
from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.motion import clamp, ease_out
from art.palettes import CREAM, NIGHT
from game.core.reports import Offer, Report
from game.ratrace.visible import (
    DealData,
)
from scenes.stage.reading import DataReader
from scenes.stage.stages import CardStage, Stage, StageState
from scenes.ui.frames import Frame
from scenes.ui.items import Item

_DECKS = {"small": ("#5cc883", "🏡"), "big": ("#2fa7a0", "🏙️")}
# By the start of a rule's slug, or of an ask's key.
_COLOURS = (
    (("deal", "asset", "haggle", "counter", "quote", "fast.business", "fast-business"), "#4fc47c"),
    (("market", "sale"), "#58aef5"),
    (("splurge",), "#ff7aa2"),
    (("fast.loss",), "#ff7a59"),
    (("fast.dream", "fast-dream", "own-dream", "dream"), "#f58fd0"),
)
# The yearly return, in percent, at which the meter is full.
_BEST_RETURN = 120


class DealCardStage(CardStage):
    data = DataReader(DealData)

    def colour(self, state: StageState) -> str:
        source = state.source
        name = "" if source is None else source.rule if isinstance(source, Report) else source.decision.ask
        found = (colour for starts, colour in _COLOURS if name.removeprefix("ratrace.").startswith(starts))
        return next(found, None) or super().colour(state)

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        """An option with an amount shows its effect as that is chosen, which leaves room for the card."""
        if amount := offer.option.amount:
            item.detail, item.rows = "" if amount.least < amount.most else item.detail, ()
        if not (item.rows or item.detail or item.blocked):
            item.across = 3

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        meter, band = _meter(self.data(state)), canvas.px(104)
        if not meter or rect.width < canvas.px(340):
            super().draw(canvas, rect, state)
            return
        rect = rect.move_to(height=min(rect.height, canvas.px(664) + band)).move_to(centery=rect.centery)
        super().draw(canvas, rect.move_to(height=rect.height - band), state)
        if state.progress >= 1:
            strip = Rect(0, 0, min(rect.width, canvas.px(520)), band - canvas.px(16))
            _draw_meter(canvas, strip.move_to(midbottom=rect.midbottom), *meter, state)


def _meter(deal: DealData) -> tuple[float, str, str] | None:
    """Where the needle points, and the pictures at each end. The rows beside it give the same figures."""
    if deal.low and deal.high and deal.quoted is not None:
        return (deal.quoted - deal.low) / (deal.high - deal.low), "🏷️", "💎"
    if deal.yearly is not None:
        return deal.yearly / _BEST_RETURN, "🐌", "🚀"
    return None


def _draw_meter(canvas: Canvas, rect: Rect, share: float, low: str, high: str, state: StageState) -> None:
    skin, size = canvas.theme.panel, canvas.px(60)
    canvas.panel(rect, skin, lifted=True)
    inside = rect.inflate(-canvas.px(28), 0)
    canvas.icon(low, size, midleft=inside.midleft)
    canvas.icon(high, size, midright=inside.midright)
    bar = inside.inflate(-2 * size - canvas.px(44), 0).move_to(height=canvas.px(26))
    bar.centery = rect.centery + canvas.px(10)
    share = clamp(share) * (1 if canvas.still or state.asking else ease_out(state.age / 0.6))
    canvas.gauge(bar, share, skin, skin.gain)
    canvas.pointer(canvas.px(42), midbottom=(bar.left + bar.width * share, bar.top + canvas.px(4)))


class DreamCardStage(DealCardStage):
    """Shows whichever dream has the focus."""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        if state.offer and state.source:
            state = StageState(replace(state.source, icon=state.offer.icon), state.seat)
        super().draw(canvas, rect, state)

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        item.value, item.detail = item.detail, ""


class DecksStage(Stage):
    """The two decks of deals. The one with the focus rises."""

    frame = Frame.DOCK

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        """The decks carry their own prices, so the dock stays low."""
        item.detail, item.icon = "", ""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        for number, (name, (colour, emoji)) in enumerate(_DECKS.items()):
            width = round(rect.width * (0.38 + 0.1 * number))
            card = Rect(0, 0, width, width * 4 // 3).move_to(bottom=rect.bottom - canvas.px(8))
            card.left = rect.right - width - canvas.px(6) if number else rect.left + canvas.px(6)
            for layer in range(3):
                canvas.panel(card, canvas.theme.prop, lifted=not layer)
                card.y -= canvas.px(7)
            if state.offer and state.offer.option.id == name:
                card.y -= canvas.px(40 + 6 * math.sin(canvas.time * 3))
                canvas.ring(card, NIGHT, canvas.theme.prop)
            canvas.panel(card, canvas.theme.prop.tinted(colour))
            canvas.blit(shapes.disc(round(width * 0.8), CREAM, NIGHT), center=card.center)
            canvas.picture(emoji, round(width * 0.62), center=Vector2(card.center))
        if state.offer and state.offer.detail:
            canvas.tag(state.offer.detail, bottomleft=rect.bottomleft)

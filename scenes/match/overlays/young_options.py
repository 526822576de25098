"""A young player's options: the best two as large pictures, a star on the coach's, the rest behind More."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pygame import Rect, Surface

from art import shapes
from art.canvas import Canvas
from art.confetti import draw_rays
from art.fonts import font
from art.motion import arc
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.posters import with_round_corners
from art.sprite_cache import cached_sprite
from game.bots.shortlist import shortlist
from game.core.reports import Offer
from game.core.short_words import ShortTeller
from game.core.visible import SeatOfferData
from language import in_a_row, tr, tr_later
from scenes.match.live import LiveMatch
from scenes.match.overlays.amounts import has_range
from scenes.stage.reading import read
from scenes.ui.items import Item, Role
from scenes.ui.screen import Screen

MORE = "more"
# Each picture's colour is named with its answer, so that a child knows which is being read.
_TINTS = ("#7fd09a", "#6cb8f0")
_NAMED = (tr_later("Green: {answer}"), tr_later("Or blue: {answer}"))


class AnswerPoster(Struct, frozen=True):
    """An icon, a number or a player's badge, which hops while it has the focus."""

    icon: str
    tint: str
    number: str = ""
    piece: int | None = None

    def backdrop(self, size: tuple[int, int], radius: int) -> Surface:
        return _backdrop(self.tint, size, radius)

    def act(self, canvas: Canvas, rect: Rect, time: float) -> None:
        if time:
            draw_rays(canvas, rect.inflate(-canvas.px(12), -canvas.px(12)), mix(self.tint, CREAM, 0.4))
        size = min(rect.size) * 17 // 20
        centre = (rect.centerx, rect.centery - arc(time * 1.4 % 1) * size / 16)
        canvas.blit(shapes.disc(size, CREAM, NIGHT), center=centre)
        if self.piece is not None:
            canvas.badge(self.piece, size * 4 // 5, center=centre)
        elif self.number:
            numerals = font(canvas.style.typeface, max(8, size // 2), True)
            canvas.blit(numerals.render(self.number, NIGHT), center=centre)
        else:
            canvas.picture(self.icon, size * 4 // 5, center=centre)


@cached_sprite
def _backdrop(tint: str, size: tuple[int, int], radius: int) -> Surface:
    plain = Surface(size)
    plain.fill(tint)
    return with_round_corners(plain, radius)


class YoungOptions:
    """One seat's open decision in short words. Any screen that asks a young player can list its items."""

    def __init__(self, live: LiveMatch, seat: int) -> None:
        self._playback = live.playback
        teller, listed = ShortTeller(live.match), shortlist(live.match, seat)
        self.prompt = teller.prompt(seat)
        self.starred = listed.starred
        option = self.prompt.decision.option
        # Each at the amount that was chosen for it.
        self.best = [teller.offer(option(each.option), each.amount, seat) for each in listed.answers]
        self.has_more = len(self.prompt.decision.legal) > len(self.best) or any(map(has_range, self.best))

    def pictures(self, choose: Callable[[Offer], object], show_more: Callable[[], object]) -> list[Item]:
        """`choose` gets an offer whose amount is settled."""
        items = [self._picture(offer, place, choose) for place, offer in enumerate(self.best)]
        if self.has_more:
            more = Item(tr("More"), show_more, id=MORE, icon="➕", said=tr("More things to pick."))
            more.across = 3 if len(items) == 1 else 1
            items.append(more)
        return items

    def said(self) -> str:
        """Every picture is named, as its label cannot be read."""
        first, *others = self.best
        if not others:
            return "" if first.option.kind in ("roll", "spin", "dice") else first.said
        if len(others) > 1:
            return in_a_row(first.label, *(tr("Or: {answer}", answer=each.label) for each in others))
        named = (tr(colour, answer=each.said) for colour, each in zip(_NAMED, self.best, strict=True))
        return in_a_row(*named, tr("Green has the star!") if self.starred else "")

    def said_of(self, offer: Offer) -> str:
        return in_a_row(offer.said, tr("It has the star!") if offer.option.id == self.starred else "")

    def draw_star(self, canvas: Canvas, screen: Screen) -> None:
        """On the corner of the coach's answer, clear of its words."""
        for index, rect in screen.arranged().page.placed(screen.focus.top).items():
            if screen.listed[index].action and screen.listed[index].id == self.starred:
                size = min(canvas.px(128), rect.height // 2)
                corner = (rect.left + size // 4, rect.top + size * 2 // 5)
                canvas.blit(shapes.disc(size, NIGHT, GOLD), center=corner)
                canvas.picture("⭐", size * 9 // 10, center=corner)

    def _picture(self, offer: Offer, place: int, choose: Callable[[Offer], object]) -> Item:
        item = Item(offer.label, partial(choose, offer), id=offer.option.id, icon=offer.icon, strong=True)
        item.said, item.across = self.said_of(offer), 2
        if len(self.best) == 1:
            item.go, item.across = True, 3
        elif len(self.best) == 2:
            item.role, item.detail, item.tint = Role.CARD, offer.detail, _TINTS[place]
            piece = self._playback.piece_of(read(SeatOfferData, offer.data).player)
            item.poster = AnswerPoster(
                offer.icon, item.tint, offer.label if offer.label.isdigit() else "", piece
            )
        return item

"""A small event as it is shown on the board: a bubble with its picture and amounts, beside the piece."""

import math
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from pygame import Rect, Vector2

from art.canvas import Canvas, Weight
from art.motion import arc, ease_out, overshoot, part
from art.palettes import CREAM, NIGHT, PIECE_COLOURS
from art.pictures import picture
from game.core.events import Change
from game.core.reports import Report
from game.core.visible import CASH
from game.core.words import Words
from language import money, number
from scenes.stage.acting import is_good
from scenes.stage.balloons import Mood, balloon

# At 1080p. It takes the first of these widths that finds room, with so many amounts.
_SIZES = ((280, 2), (220, 2), (160, 1))
# The sides of the piece that it tries, in degrees from up. Most roads run to the right.
_BEARINGS = (-50, 50, -75, 75, -25, 25, 0, -100, 100, -135, 135, 180)
_TAIL = 34
_POP_SECONDS = 0.28
_SPARKS = 6
_GOOD_BEATS = ("gain", "big-gain", "fanfare", "token", "build", "crowd", "baby")
_BAD_BEATS = ("loss", "big-loss", "stuck", "zap", "loan")


class Amount(Struct, frozen=True):
    change: Change
    icon: str
    text: str
    is_good: bool

    @property
    def is_cash(self) -> bool:
        return self.change.figure == CASH


class _Place(Struct, frozen=True):
    canvas: Canvas
    size: int
    amounts: int
    # Of its middle, from the point that it speaks from.
    offset: Vector2


def amounts_of(report: Report, words: Words) -> list[Amount]:
    """What an event does to its own player, cash first."""
    amounts = []
    for change in report.changes:
        if change.player == report.player and (figure := words.figures.get(change.figure)):
            text = (money if figure.money else number)(change.by, signed=True)
            amounts.append(Amount(change, figure.icon, text, is_good(change, words)))
    return sorted(amounts, key=lambda amount: not amount.is_cash)


def mood_of(report: Report, amounts: Sequence[Amount]) -> Mood:
    if report.beat in _GOOD_BEATS + _BAD_BEATS:
        return Mood.GOOD if report.beat in _GOOD_BEATS else Mood.BAD
    return Mood.PLAIN if not amounts else Mood.GOOD if amounts[0].is_good else Mood.BAD


class Bubble:
    def __init__(self, report: Report, words: Words, piece: int, spot: Vector2) -> None:
        """`spot` is the point of the world that it speaks from. It stays there if the piece hops on."""
        self.spot = Vector2(spot)
        self.icon = report.icon or words.icon
        self.amounts = amounts_of(report, words)
        self.mood = mood_of(report, self.amounts)
        self._colour = PIECE_COLOURS[piece]
        self.age = 0.0
        # Seconds since its result was told. Until then only a card is seen in it.
        self.told: float | None = None
        # Draws that card, in place of the picture.
        self.draw_card: Callable[[Canvas, Rect], None] | None = None
        # Where it was last drawn; None if it found no room.
        self.rect: Rect | None = None
        self._place: _Place | None = None

    @property
    def shown_changes(self) -> list[Change]:
        is_shown = self.told is not None
        return [
            amount.change for amount in self.amounts[: self._place.amounts if is_shown and self._place else 0]
        ]

    def update(self, dt: float) -> None:
        self.age += dt
        self.told = None if self.told is None else self.told + dt

    def draw(self, canvas: Canvas, source: Vector2, barred: Sequence[Rect], shunned: Iterable[Rect]) -> None:
        """It never covers what is `barred`, and covers as little as it can of what is `shunned`."""
        place = self._place if self._place and self._place.canvas is canvas else None
        if not (place and self._is_clear(canvas, self._rect_at(canvas, source, place), barred)):
            self._place = place = self._find_place(canvas, source, barred, list(shunned))
        self.rect = rect = self._rect_at(canvas, source, place) if place else None
        if not (place and rect):
            return
        canvas.taken.append(rect)
        age = math.inf if canvas.still else canvas.shown_age(self.age)
        grown = min(1.08, overshoot(age / _POP_SECONDS))
        centre = Vector2(rect.centerx, rect.top + place.size / 2)
        if grown > 0.1:
            self._draw_tail(canvas, source, centre, place.size, barred)
            self._draw_balloon(canvas, centre, place.size, grown)
        if self.told is not None and age > _POP_SECONDS / 2:
            self._draw_amounts(canvas, rect, place)

    def _find_place(
        self, canvas: Canvas, source: Vector2, barred: Sequence[Rect], shunned: Sequence[Rect]
    ) -> _Place | None:
        for width, amounts in _SIZES:
            size, costs = canvas.px(width), []
            for further in (0, 70, 140, 230):
                for order, bearing in enumerate(_BEARINGS):
                    way = Vector2(0, -size / 2 - canvas.px(135 + further)).rotate(bearing)
                    rect = self._rect_at(canvas, source, place := _Place(canvas, size, amounts, way))
                    # With some leeway, or the last of the camera's glide would make it jump.
                    if self._is_clear(canvas, rect.inflate(canvas.px(24), canvas.px(24)), barred):
                        covered = len(rect.inflate(-size // 4, -size // 4).collidelistall(shunned))
                        costs.append((order + further / 9 + 7 * covered, place))
            if costs:
                return min(costs, key=lambda pair: pair[0])[1]
        return None

    @staticmethod
    def _is_clear(canvas: Canvas, rect: Rect, barred: Sequence[Rect]) -> bool:
        return canvas.safe.contains(rect) and rect.collidelist(barred) < 0

    def _rect_at(self, canvas: Canvas, source: Vector2, place: _Place) -> Rect:
        chips = self._chips(canvas, place)
        width = max([place.size, *(chip.width for chip in chips)])
        height = max([place.size, *(chip.bottom for chip in chips)])
        return Rect(0, 0, width, height).move_to(center=source + place.offset)

    def _chips(self, canvas: Canvas, place: _Place) -> list[Rect]:
        """Where the amounts lie, from the top of the balloon. They hang over its foot."""
        chips, top = [], place.size * 4 // 5
        for line, amount in enumerate(self.amounts[: place.amounts]):
            font = canvas.font(_weight(canvas, line))
            height = font.height + canvas.px(6)
            width = font.width(amount.text) + canvas.px(32) + (0 if amount.is_cash else height)
            chips.append(Rect(0, top, width, height))
            top += height + canvas.px(4)
        return chips

    def _draw_tail(
        self, canvas: Canvas, source: Vector2, centre: Vector2, size: int, barred: Sequence[Rect]
    ) -> None:
        """It stops short of the piece."""
        way = (source - centre).normalize()
        root, tip = centre + way * size * 0.28, source - way * canvas.px(70)
        for rect in barred:
            if crossing := rect.clipline(root, tip):
                tip = Vector2(crossing[0]) if root.distance_to(crossing[0]) > size * 0.25 else tip
        tip = root.lerp(tip, 1.0 if canvas.still else ease_out(self.age / _POP_SECONDS))
        side = way.rotate(90) * canvas.px(_TAIL)
        for colour, inset in ((CREAM, 0), (NIGHT, 4), (self._colour, 9)):
            wide = side * (1 - inset / _TAIL)
            canvas.polygon(colour, [root + wide, tip - way * 3 * inset * canvas.unit, root - wide])

    def _draw_balloon(self, canvas: Canvas, centre: Vector2, size: int, grown: float) -> None:
        told = None if self.told is None else math.inf if canvas.still else canvas.shown_age(self.told)
        sprite = balloon(Mood.PLAIN if told is None else self.mood, self._colour, size)
        if grown == 1:
            canvas.blit(sprite, center=centre)
        else:
            canvas.sprite(sprite, centre, scale=grown)
        if told is not None and not canvas.still:
            self._draw_sparks(canvas, centre, size, told)
        if self.draw_card and grown > 0.8:
            area = Rect(0, 0, size, size * 0.96 + canvas.px(24)).move_to(center=centre)
            with canvas.within(area):
                self.draw_card(canvas, area)
        elif not self.draw_card:
            drawing, left = picture(self.icon, size * 3 // 5), 1 - part(told or 0.0, 0.2, 1.1)
            if not left:
                bob = math.sin(canvas.time * 3) * size / 70
                canvas.blit(drawing, center=centre + Vector2(0, bob))
            elif self.mood is Mood.BAD:
                canvas.sprite(drawing, centre, math.sin(self.age * 17) * 14 * left, grown)
            else:
                hop = abs(math.sin(self.age * 8)) * left
                canvas.sprite(drawing, centre - Vector2(0, hop * size / 12), scale=grown * (1 + hop / 8))

    def _draw_sparks(self, canvas: Canvas, centre: Vector2, size: int, told: float) -> None:
        """Coins spray from a gain, and a loss takes wing."""
        if self.mood is Mood.PLAIN:
            return
        emoji = "✨" if self.mood is Mood.GOOD else "💧"
        if self.amounts and self.amounts[0].is_cash:
            emoji = "🪙" if self.amounts[0].is_good else "💸"
        spark = picture(emoji, size // 4)
        for nth in range(_SPARKS):
            if 0 < (share := part(told, 0.08 + nth % 4 * 0.07, 0.85 + nth % 4 * 0.07)) < 1:
                way = Vector2(0, -size).rotate(190 * nth / (_SPARKS - 1) - 95)
                at = centre + way * (0.34 + 0.2 * ease_out(share)) - Vector2(0, arc(share) * size / 14)
                canvas.sprite(spark, at, scale=min(1.0, 4 * (1 - share)))

    def _draw_amounts(self, canvas: Canvas, rect: Rect, place: _Place) -> None:
        skin = canvas.theme.tag
        for line, (amount, chip) in enumerate(zip(self.amounts, self._chips(canvas, place), strict=False)):
            chip = chip.move(0, rect.top).move_to(centerx=rect.centerx)
            colour = canvas.theme.panel.gain if amount.is_good else canvas.theme.panel.loss
            canvas.panel(chip, skin.tinted(skin.fill, colour))
            if not amount.is_cash:
                at = (chip.left + canvas.px(10), chip.centery)
                canvas.icon(amount.icon, chip.height - canvas.px(10), midleft=at)
            right = (chip.right - canvas.px(16), chip.centery)
            canvas.text(amount.text, _weight(canvas, line), colour, midright=right)


def _weight(canvas: Canvas, line: int) -> Weight:
    return "bold" if line or canvas.tight else "heading"

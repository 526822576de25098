"""The wheel of each party round. Its slices show who would win on them."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from art.canvas import Canvas
from art.motion import arc
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.wheel import BLACK, RED, Slice, Wheel
from game.core.reports import Offer
from game.core.visible import CashFigures, CommonTable, WinData
from game.party.visible import (
    BabyData,
    BabyometerTable,
    GuessTable,
    HospitalLooks,
    LotteryTable,
    NightData,
    PickLooks,
)
from language import tr_later
from scenes.boards.party.contestants import draw_contestants
from scenes.stage.context import StageContext
from scenes.stage.reading import DataReader, read_each
from scenes.stage.stages import Stage, StageState
from scenes.ui.items import Item

_BLANKS = ("#2c3a6b", "#1e2b52")
_BABY_COLOURS = ("#c9d2e8", "#9fdcff", "#ffb3d9", GOLD)


class PartyWheelStage(Stage):
    # How much of the height is left beneath the wheel for `draw_floor`.
    floor = 0.25
    doing = tr_later("{name} spins…")
    seconds = 2.6
    data = DataReader(WinData)

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self._wheel = Wheel()

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        raise NotImplementedError

    def draw_floor(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        """The contestants, with the desks lit of those who are choosing or have just won."""
        winners = (self.data(state).winners or []) if state.progress >= 1 else []
        up: Sequence[int | None] = winners if state.chance else [state.seat]
        draw_contestants(canvas, rect, self.context.players, up, is_won=bool(state.chance))

    def begin(self, state: StageState) -> float:
        if not state.chance:
            return 0.0
        self.context.play("spin")
        self._wheel.spin_to(state.chance[0] - 1, len(self.slices(state)))
        return self.seconds

    def update(self, state: StageState, before: float) -> None:
        if self._wheel.ticked(before, state.progress):
            self.context.play("tick")

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        floor = rect.move_to(height=rect.height * self.floor).move_to(bottom=rect.bottom)
        lit = state.chance[0] - 1 if state.chance and state.progress >= 1 else None
        above = rect.move_to(height=rect.height - floor.height)
        self._wheel.draw(canvas, above, self.slices(state), state.progress, self.context.words.icon, lit)
        self.draw_floor(canvas, floor, state)

    def piece(self, seat: int) -> int:
        return self.context.players[seat].piece


class TicketsStage(PartyWheelStage):
    picks_a_player = True
    is_nobodys_turn = True

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        """Those still to choose have a blank slice each, and the focused choice is tried on."""
        holders = list(self.context.table(LotteryTable).tickets)
        if state.offer and state.seat is not None:
            holders += [state.seat] * (state.offer.option.value or 0)
        sold = (
            Slice(PIECE_COLOURS[self.piece(seat)], str(number), _ink_on(self.piece(seat)), self.piece(seat))
            for number, seat in enumerate(holders, 1)
        )
        waiting = len(self.context.players) - len(set(holders))
        return (*sold, *(Slice(_BLANKS[number % 2], mark="🎫") for number in range(waiting)))


def _ink_on(piece: int) -> str:
    return NIGHT if pygame.Color(PIECE_COLOURS[piece]).grayscale().r > 125 else "#ffffff"


class GuessesStage(PartyWheelStage):
    def slices(self, state: StageState) -> tuple[Slice, ...]:
        """A guess is bright, and the numbers to which it is nearest are a shade of it."""
        slices = []
        for number, seats in enumerate(self.context.table(GuessTable).nearest, 1):
            if len(seats) != 1:
                slices.append(Slice(_BLANKS[number % 2], str(number), mark="🤝" if seats else ""))
                continue
            piece, is_guess = self.piece(seats[0]), self.context.looks(PickLooks, seats[0]).pick == number
            fill = mix(PIECE_COLOURS[piece], CREAM if is_guess else NIGHT, 0.45 if is_guess else 0.62)
            slices.append(Slice(fill.hex, str(number), NIGHT if is_guess else "#ffffff", piece))
        return tuple(slices)


class BabyBetsStage(PartyWheelStage):
    """Under the wheel stands a cot for each result, with the badges of those who bet on it."""

    floor = 0.27
    data: DataReader[BabyData] = DataReader(BabyData)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        babies = self.context.table(BabyometerTable).babies
        return tuple(
            Slice(_BABY_COLOURS[count % 4], str(count), NIGHT, "👶" if count else "💤") for count in babies
        )

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        item.across = 2 if offer.detail and tight else item.across

    def draw_floor(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        picks = [looks.pick for looks in read_each(PickLooks, self.context.tableau.looks)]
        results = sorted(set(self.context.table(BabyometerTable).babies))
        chosen = state.offer.option.value if state.offer else self.data(state).babies
        for bay, babies in zip(_bays(rect, len(results)), results, strict=True):
            is_lit = babies == chosen and state.progress >= 1
            _draw_bay(canvas, bay, _BABY_COLOURS[babies % 4], is_lit)
            size = min(bay.width // 3, bay.height // 2)
            for baby in range(max(1, babies)):
                hop = arc((canvas.time * 1.5 + baby * 0.3) % 1) * size / 6 * is_lit
                x = bay.centerx + (baby - (max(1, babies) - 1) / 2) * size * 0.85
                canvas.picture("👶" if babies else "💤", size, center=(x, bay.top + bay.height * 0.3 - hop))
            backers = [seat for seat, pick in enumerate(picks) if pick == babies]
            for place, seat in enumerate(backers):
                x = bay.centerx + (place - (len(backers) - 1) / 2) * min(size, bay.width / (len(backers) + 1))
                canvas.badge(self.piece(seat), size, center=(x, bay.top + bay.height * 0.72))


class WardStage(PartyWheelStage):
    """The doctor takes one more slice each night. Under the wheel, everyone is in bed, at home or caught."""

    seconds = 1.8
    data: DataReader[NightData] = DataReader(NightData)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        night = self.data(state).night or self.context.table(CommonTable).round
        return tuple(
            Slice(RED, str(number), mark="🧑‍⚕️") if number <= night else Slice(BLACK, str(number), mark="💵")
            for number in range(1, 11)
        )

    def draw_floor(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        for seat, bay in enumerate(_bays(rect, len(self.context.players))):
            _draw_bay(canvas, bay, "#d8f3ee", seat == state.seat)
            in_bed, size = self.context.looks(HospitalLooks, seat).in_bed, round(min(bay.size) * 0.8)
            picture = "🛏️" if in_bed else "🏠" if self.context.figures(CashFigures, seat).cash else "🕺"
            sway = math.sin(canvas.time * 5 + seat) * size / 14 * (picture == "🕺")
            drawn = canvas.picture(picture, size, center=bay.center + Vector2(sway, size * 0.06))
            pillow = (
                drawn.center + Vector2(-0.1, -0.2) * size if in_bed else bay.topleft + Vector2(size * 0.28)
            )
            canvas.badge(self.piece(seat), size * 9 // 20, center=pillow)


def _bays(rect: Rect, count: int) -> list[Rect]:
    width = min(rect.width // count, rect.height * 6 // 5)
    height = min(rect.height * 9 // 10, width * 5 // 4)
    left = rect.centerx - width * count // 2
    return [
        Rect(left + place * width, rect.bottom - height, width, height).inflate(-width // 12, 0)
        for place in range(count)
    ]


def _draw_bay(canvas: Canvas, bay: Rect, colour: str, is_lit: bool) -> None:
    rim = canvas.px(9 if is_lit else 3)
    canvas.box(GOLD if is_lit else NIGHT, bay, canvas.px(22))
    for fill, inset in ((NIGHT, rim - canvas.px(3)), (colour, rim)):
        canvas.box(fill, bay.inflate(-2 * inset, -2 * inset), canvas.px(22) - inset)


STAGES: dict[str, type[Stage]] = {
    "tickets": TicketsStage,
    "guesses": GuessesStage,
    "baby-bets": BabyBetsStage,
    "ward": WardStage,
}

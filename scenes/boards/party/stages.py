"""The wheel of each party round, over contestants who turn their cards over together."""

import pygame
from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose
from art.motion import ease_in_out, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.wheel import BLACK, RED, Slice, Wheel
from game.core.reports import Prompt
from game.core.visible import CashFigures, CommonTable
from game.party.visible import (
    HOME,
    BabyometerTable,
    GuessTable,
    HeatData,
    HospitalLooks,
    LotteryTable,
    NightData,
    PickLooks,
)
from language import tr_later
from scenes.boards.party.contestants import Bearing, draw_contestants
from scenes.stage.context import StageContext
from scenes.stage.reading import DataReader
from scenes.stage.stages import Stage, StageState

_BLANKS = ("#2c3a6b", "#1e2b52")
_BABY_COLOURS = ("#c9d2e8", "#9fdcff", "#ffb3d9", GOLD)
# How much of the height is left beneath the wheel for the contestants.
_FLOOR = 0.38
_REVEAL_SECONDS = 1.0
# The cards turn in the last part of a reveal, after a moment of suspense.
_TURN_AT = 0.6


def _is_sealed(state: StageState) -> bool:
    return isinstance(state.source, Prompt) and state.source.decision.sealed


class PartyWheelStage(Stage):
    is_nobodys_turn = True
    shows_the_choice = True
    doing = tr_later("{name} spins…")
    seconds = 2.6
    data: DataReader[HeatData] = DataReader(HeatData)

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self._wheel = Wheel()

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        raise NotImplementedError

    def card(self, seat: int, pick: int | None) -> int | str | None:
        return pick

    def is_out(self, state: StageState, seat: int) -> bool:
        """Whether a pick that is face up cannot win."""
        return False

    def is_hidden(self, state: StageState) -> bool:
        """Until the cards are turned, the tableau still holds the picks of the heat before."""
        return _is_sealed(state) or (self.data(state).picks is not None and state.progress < 1)

    def bearing(self, state: StageState, seat: int) -> Bearing:
        if _is_sealed(state):
            return (
                Bearing(Pose.GLOAT, card="", turned=0)
                if seat in state.ready
                else Bearing(Pose.THINK, is_lit=False)
            )
        told = self.data(state)
        if told.picks is not None and state.progress < 1:
            turned = ease_in_out(part(state.progress, _TURN_AT, 1))
            return Bearing(Pose.REACH, card=self.card(seat, told.picks[seat]), turned=turned)
        card = self.card(seat, self.context.looks(PickLooks, seat).pick)
        if self.is_out(state, seat):
            return Bearing(Pose.SHOCK, is_lit=False, card=card, is_crossed_out=True)
        if state.progress >= 1 and told.winners:
            return (
                Bearing(Pose.CHEER, card=card)
                if seat in told.winners
                else Bearing(Pose.SULK, is_lit=False, card=card)
            )
        return Bearing(Pose.THINK if state.progress < 1 else Pose.IDLE, state.seat in (None, seat), card=card)

    def begin(self, state: StageState) -> float:
        if not state.chance:
            return 0.0 if self.data(state).picks is None else _REVEAL_SECONDS
        self.context.play("spin")
        self._wheel.spin_to(state.chance[0] - 1, len(self.slices(state)))
        return self.seconds

    def update(self, state: StageState, before: float) -> None:
        if not state.chance:
            if before < _TURN_AT <= state.progress:
                self.context.play("card")
        elif self._wheel.ticked(before, state.progress):
            self.context.play("tick")

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        players = self.context.players
        floor = rect.move_to(height=rect.height * _FLOOR).move_to(bottom=rect.bottom)
        lit = state.chance[0] - 1 if state.chance and state.progress >= 1 else None
        above, spun = rect.move_to(height=rect.height - floor.height), state.progress if state.chance else 1.0
        self._wheel.draw(canvas, above, self.slices(state), spun, self.context.words.icon, lit)
        bearings = [self.bearing(state, seat) for seat in range(len(players))]
        draw_contestants(canvas, floor, players, bearings, with_cards=True)

    def piece(self, seat: int) -> int:
        return self.context.players[seat].piece


class TicketsStage(PartyWheelStage):
    picks_a_player = True

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        holders = [] if self.is_hidden(state) else self.context.table(LotteryTable).tickets
        sold = tuple(
            Slice(PIECE_COLOURS[self.piece(seat)], str(number), _ink_on(self.piece(seat)), self.piece(seat))
            for number, seat in enumerate(holders, 1)
        )
        return sold or tuple(Slice(_BLANKS[number % 2], mark="🎫") for number in range(8))

    def is_out(self, state: StageState, seat: int) -> bool:
        has_picked = self.context.looks(PickLooks, seat).pick is not None
        return has_picked and seat not in self.context.table(LotteryTable).tickets


def _ink_on(piece: int) -> str:
    return NIGHT if pygame.Color(PIECE_COLOURS[piece]).grayscale().r > 125 else "#ffffff"


class GuessesStage(PartyWheelStage):
    def slices(self, state: StageState) -> tuple[Slice, ...]:
        """A guess is bright, and the numbers to which it is nearest are a shade of it."""
        nearest = self.context.table(GuessTable).nearest
        if self.is_hidden(state):
            offers = state.source.offers if isinstance(state.source, Prompt) else ()
            offered = [offer.option.value for offer in offers]
            return tuple(
                Slice(GOLD, str(number), NIGHT)
                if number in offered
                else Slice(_BLANKS[number % 2], str(number))
                for number in range(1, len(nearest) + 1)
            )
        slices = []
        for number, seats in enumerate(nearest, 1):
            if len(seats) != 1:
                slices.append(Slice(_BLANKS[number % 2], str(number), mark="🤝" if seats else ""))
                continue
            piece, is_guess = self.piece(seats[0]), self.context.looks(PickLooks, seats[0]).pick == number
            fill = mix(PIECE_COLOURS[piece], CREAM if is_guess else NIGHT, 0.45 if is_guess else 0.62)
            slices.append(Slice(fill.hex, str(number), NIGHT if is_guess else "#ffffff", piece))
        return tuple(slices)

    def is_out(self, state: StageState, seat: int) -> bool:
        pick = self.context.looks(PickLooks, seat).pick
        return pick is not None and seat not in self.context.table(GuessTable).nearest[pick - 1]


class BabyBetsStage(PartyWheelStage):
    def slices(self, state: StageState) -> tuple[Slice, ...]:
        babies = self.context.table(BabyometerTable).babies
        return tuple(
            Slice(_BABY_COLOURS[count % 4], str(count), NIGHT, "👶" if count else "💤") for count in babies
        )


class WardStage(PartyWheelStage):
    """The doctor takes one more slice each night."""

    seconds = 2.2
    data: DataReader[NightData] = DataReader(NightData)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        told = self.data(state)
        risk = told.risk or told.night or self.context.table(CommonTable).round
        return tuple(
            Slice(RED, str(number), mark="🧑‍⚕️") if number <= risk else Slice(BLACK, str(number), mark="💵")
            for number in range(1, 11)
        )

    def card(self, seat: int, pick: int | None) -> int | str | None:
        if pick is not None:
            return "🏠" if pick == HOME else "🛏️"
        if self.context.looks(HospitalLooks, seat).in_bed:
            return None
        # In release 0.1.0, whoever left the ward stayed out.
        return "🏠" if self.context.figures(CashFigures, seat).cash else "🕺"

    def is_out(self, state: StageState, seat: int) -> bool:
        return state.progress >= 1 and seat in (self.data(state).out or ())


STAGES: dict[str, type[Stage]] = {
    "tickets": TicketsStage,
    "guesses": GuessesStage,
    "baby-bets": BabyBetsStage,
    "ward": WardStage,
}

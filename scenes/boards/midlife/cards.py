"""The pictures beside a space, a Crisis card, a Zap and a life crisis."""

import math

from msgspec.structs import replace
from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.motion import ease_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.shapes import patch, spot
from game.core.reports import Offer, Prompt
from game.midlife.visible import (
    LifeCrisisData,
    MidlifeFigures,
    MidlifeLooks,
    ZapData,
)
from language import tr_later
from scenes.boards.midlife.backdrops import CharacterStage, backdrop, square_in
from scenes.boards.midlife.houses import SEASONS
from scenes.boards.midlife.landscape import CRISIS, ZAP
from scenes.stage.reading import DataReader
from scenes.stage.stages import CardStage, StageState
from scenes.ui.frames import Frame
from scenes.ui.items import Item

_SUPER = "#ff5a3c"
_MOST_IN_A_FAN = 5


class SpaceStage(CharacterStage):
    """A page from the family album, which leaves the street in view."""

    frame = Frame.DOCK

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        season = SEASONS[self.context.looks(MidlifeLooks, state.seat or 0).decade]
        with backdrop(canvas, rect, "#a9e0ff") as photo:
            canvas.ellipse(season.grass, patch(photo, -0.3, 0.72, 1.6, 0.7))
            drop = 0 if canvas.still else 1 - overshoot(state.age / 0.4)
            middle, size = spot(photo, 0.64, 0.4 - drop * 0.7), round(photo.width * 0.64)
            canvas.icon(state.icon, size, center=middle)
            self.draw_player(canvas, state.seat, photo.height * 0.62, spot(photo, 0.23, 0.95))


class CareerStage(CharacterStage):
    """The player dreams of whichever career has the focus."""

    only_compares = True

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        with backdrop(canvas, rect, "#58b6e8") as sky:
            canvas.ellipse(SEASONS[0].grass, patch(sky, -0.3, 0.76, 1.6, 0.7))
            self.draw_player(canvas, state.seat, sky.height * 0.66, spot(sky, 0.27, 0.94), Pose.THINK)
            for across, down, size in ((0.47, 0.58, 0.05), (0.55, 0.55, 0.08)):
                canvas.blit(shapes.disc(round(sky.width * size), CREAM, GOLD), center=spot(sky, across, down))
            dream = spot(sky, 0.69, 0.28 + 0.008 * math.sin(canvas.time * 2))
            canvas.icon(state.offer.icon if state.offer else state.icon, round(sky.width * 0.5), center=dream)

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        item.across = 2 if tight else 1


class CrisisCardStage(CardStage):
    def colour(self, state: StageState) -> str:
        return CRISIS


class ZapCardStage(CardStage, CharacterStage):
    """The card, with the bolt that carries it from the giver to the receiver."""

    doing = tr_later("{name} gets a Zap…")
    data = DataReader(ZapData)

    def colour(self, state: StageState) -> str:
        return _SUPER if self.data(state).is_super else ZAP

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        giver = self.data(state).giver
        if giver is None:
            super().draw(canvas, rect, state)
            return
        area = square_in(rect, canvas)
        super().draw(canvas, patch(area, 0, 0, 1, 0.8), state)
        struck, tall = state.progress >= 1, area.height * 0.4
        jolt = math.sin(state.age * 16) * 0.02 * (1 - part(state.age, 0, 0.7)) if not canvas.still else 0
        _draw_bolt(
            canvas, spot(area, 0.24, 0.87), spot(area, 0.76, 0.87), 1 if canvas.still else state.progress
        )
        self.draw_player(canvas, giver, tall, spot(area, 0.15, 0.98), Pose.GLOAT if struck else Pose.IDLE)
        self.draw_player(
            canvas, state.seat, tall, spot(area, 0.83 + jolt, 0.98), Pose.SHOCK if struck else Pose.IDLE
        )


class OpenHandStage(ZapCardStage):
    """In private, the card that has the focus is turned face up."""

    offer_data = DataReader(ZapData)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        if isinstance(state.source, Prompt) and state.offer:
            state = StageState(
                replace(state.source, icon=state.offer.icon, data=state.offer.data), state.seat
            )
        super().draw(canvas, rect, state)


class SecretHandStage(CharacterStage):
    """A card joins a hand, face down."""

    frame = Frame.DOCK

    def begin(self, state: StageState) -> float:
        self.context.play("card")
        return 0.0

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        held = min(_MOST_IN_A_FAN, self.context.figures(MidlifeFigures, state.seat or 0).zaps)
        with backdrop(canvas, rect, "#3b2f7a") as photo:
            self.draw_player(canvas, state.seat, photo.height * 1.05, spot(photo, 0.5, 1.1), Pose.THINK)
            for number in range(held):
                across = number - (held - 1) / 2
                rise = 1 - ease_out(state.age / 0.35) if number == held - 1 and not canvas.still else 0
                card = patch(photo, 0.36 + across * 0.16, 0.58 + abs(across) * 0.03 + rise / 2, 0.28, 0.38)
                canvas.panel(card, canvas.theme.tile)
                canvas.box(NIGHT, card.inflate(-card.width // 6, -card.width // 6))
                canvas.picture("⚡", round(photo.width * 0.24), center=card.center)


class LifeCrisisStage(CharacterStage):
    """A life crisis rains on one person only."""

    data = DataReader(LifeCrisisData)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        with backdrop(canvas, rect, "#8fd3ff") as sky:
            canvas.ellipse(SEASONS[1].grass, patch(sky, -0.3, 0.78, 1.6, 0.6))
            canvas.box("#6f86b5", patch(sky, 0.44, 0.2, 0.44, 0.7))
            canvas.ellipse("#4fb2e0", patch(sky, 0.4, 0.85, 0.52, 0.12))
            for drop in range(26):
                top = spot(
                    sky, 0.46 + drop * 0.618 % 1 * 0.4, 0.24 + (drop * 0.37 + canvas.time * 0.8) % 1 * 0.6
                )
                canvas.line("#dff3ff", top, top + Vector2(0, sky.height * 0.045), canvas.px(4))
            for colour, share in ((NIGHT, 0.27), ("#4a5578", 0.255)):
                for across, down in ((0.49, 0.23), (0.6, 0.16), (0.74, 0.17), (0.84, 0.24), (0.66, 0.24)):
                    canvas.blit(shapes.disc(round(sky.width * share), colour), center=spot(sky, across, down))
            trouble = state.offer.icon if state.offer else state.icon
            data = self.data(state)
            victim, giver = (state.seat if seat is None else seat for seat in (data.victim, data.giver))
            canvas.icon(trouble, round(sky.width * 0.24), center=spot(sky, 0.66, 0.2))
            canvas.picture("🌞", round(sky.width * 0.28), center=spot(sky, 0.17, 0.17))
            self.draw_player(canvas, victim, sky.height * 0.54, spot(sky, 0.66, 0.92))
            self.draw_player(canvas, giver, sky.height * 0.4, spot(sky, 0.18, 0.92), Pose.GLOAT)


def _draw_bolt(canvas: Canvas, start: Vector2, end: Vector2, reach: float) -> None:
    kink = Vector2(0, start.distance_to(end) * 0.07)
    points = [start.lerp(end, step / 7) + kink * (-1) ** step for step in range(2 + round(6 * reach))]
    for colour, width in ((NIGHT, 26), (GOLD, 17), (mix(GOLD, CREAM, 0.8), 6)):
        canvas.lines(colour, points, canvas.px(width))

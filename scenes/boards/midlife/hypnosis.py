"""Hypnosis: a slow spiral, a swinging watch, and the phrases one under another."""

import math

from msgspec import UNSET
from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.palettes import GOLD, NIGHT
from art.shapes import spot
from game.core.reports import Offer
from game.midlife.visible import (
    HypnosisData,
)
from scenes.boards.midlife.backdrops import CharacterStage, backdrop
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState
from scenes.ui.items import Item

# Low in contrast and slow, as bold turning stripes are hard on some eyes.
_DEEP, _PALE = "#43308c", "#5a44ad"
_DEGREES_A_SECOND = 24
_ARMS = 4


class HypnosisStage(CharacterStage):
    data = DataReader(HypnosisData)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        with backdrop(canvas, rect, _DEEP, rays=False) as inside:
            middle, reach = spot(inside, 0.5, 0.6), inside.width * 0.82
            for arm in range(_ARMS):
                turn = arm * 360 / _ARMS - canvas.time * _DEGREES_A_SECOND
                inner, outer = (
                    [
                        middle + Vector2(reach * step / 48, 0).rotate(turn + lag + step * 7)
                        for step in range(49)
                    ]
                    for lag in (0, 180 / _ARMS)
                )
                canvas.polygon(_PALE, inner + outer[::-1])
            data = self.data(state)
            victim, slipped = state.seat if data.victim is None else data.victim, data.spoken is not UNSET
            self.draw_player(
                canvas,
                victim,
                inside.height * 0.56,
                spot(inside, 0.5, 0.97),
                Pose.SHOCK if slipped else Pose.REACH,
            )
            self._draw_watch(canvas, inside)

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        # Near misses are easiest to compare in one column.
        item.across = 1

    def _draw_watch(self, canvas: Canvas, inside: Rect) -> None:
        pivot, size = spot(inside, 0.5, -0.2), round(inside.width * 0.24)
        chain = Vector2(0, inside.height * 0.45).rotate(32 * math.sin(canvas.time * 2.2))
        for link in range(6, 20):
            canvas.blit(shapes.disc(size // 7, GOLD, NIGHT), center=pivot + chain * link / 20)
        canvas.blit(shapes.disc(size, GOLD, NIGHT), center=pivot + chain)
        canvas.picture("🕙", size, center=pivot + chain)

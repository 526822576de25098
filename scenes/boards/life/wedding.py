"""The wedding."""

from pygame import Rect

from art.canvas import Canvas
from scenes.boards.life.postcards import Celebration
from scenes.boards.life.spin_game import SpinGameStage, put
from scenes.stage.stages import StageState


class WeddingStage(SpinGameStage):
    emblem, backdrop = "💍", "#ffe3ef"

    def celebration(self, state: StageState) -> Celebration | None:
        return Celebration("#ffc9e3", ("💒",), "💖")

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        put(canvas, strip, "⛪", 0.15)
        put(canvas, strip, "🎂", 0.87, 0.6, 0.66)
        self.car(canvas, strip, state, 0.52)

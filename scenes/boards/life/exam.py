"""The exam."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.wheel import Slice
from game.life.visible import ExamData
from scenes.boards.life.postcards import Celebration
from scenes.boards.life.spin_game import SpinGameStage, drop, put, result_progress
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState

_UNPICKED = ("#2a3358", "#1c2445")


class ExamStage(SpinGameStage):
    emblem, backdrop = "📝", "#dff0e4"
    data: DataReader[ExamData] = DataReader(ExamData)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        least = self.data(state).least
        return tuple(
            Slice(("#14602f", "#0e4d26")[n % 2], str(n), mark="🎓")
            if n >= least
            else Slice(_UNPICKED[n % 2], str(n), mark="❌")
            for n in range(1, len(self.colours) + 1)
        )

    def celebration(self, state: StageState) -> Celebration | None:
        return Celebration("#bfe5ff", ("🏫",), "🎓") if state.chance[0] >= self.data(state).least else None

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        put(canvas, strip, "🏫", 0.17)
        put(canvas, strip, "📚", 0.84, 0.6, 0.7)
        put(canvas, strip, self.driver(state), 0.5, 0.62, 0.8)
        if result_progress(canvas, state) and not self.celebration(state):
            put(canvas, strip, "🌧️", 0.5, drop(canvas, state) - 0.22, 0.56)
        else:
            put(canvas, strip, "✏️", 0.64 + math.sin(canvas.time * 9) * 0.01, 0.7, 0.42)

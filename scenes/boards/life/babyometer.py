"""The babyometer."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.motion import ease_in_out
from art.palettes import NIGHT
from art.wheel import Slice
from game.life.visible import BabyData, LifeTable
from scenes.boards.life import sprites
from scenes.boards.life.postcards import Celebration
from scenes.boards.life.spin_game import SpinGameStage, drop, put, result_progress
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState

_NURSERY = ("#e6e2f0", "#ffc9e3", "#aee0ff", "#ffe57a")


class BabyometerStage(SpinGameStage):
    emblem, backdrop = "🍼", "#dff1ff"
    data: DataReader[BabyData] = DataReader(BabyData)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        counts = self.context.table(LifeTable).babies
        return tuple(Slice(_NURSERY[min(n, 3)], str(n), NIGHT, sprites.CHILD if n else "") for n in counts)

    def celebration(self, state: StageState) -> Celebration | None:
        babies = self.data(state).babies
        return Celebration("#d9c9ff", (sprites.CHILD,) * min(3, babies), "🎈") if babies else None

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        self.car(canvas, strip, state, 0.2)
        flight = 0.0 if state.asking or canvas.still else ease_in_out(state.progress)
        if not result_progress(canvas, state) or self.celebration(state):
            down = 0.36 + math.sin(canvas.time * 5) * 0.04
            put(canvas, strip, "🧺", 0.86 - flight * 0.26, down + 0.32, 0.46)
            put(canvas, strip, "🕊️", 0.87 - flight * 0.26, down, 0.62)
        else:
            put(canvas, strip, "🪹", 0.66, drop(canvas, state), 0.8)

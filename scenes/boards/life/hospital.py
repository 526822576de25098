"""The hospital."""

from pygame import Rect

from art.canvas import Canvas
from art.motion import arc
from art.palettes import NIGHT
from art.shapes import spot
from game.life.visible import HospitalData
from scenes.boards.life.spin_game import SpinGameStage, drop, put, result_progress
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState


class HospitalStage(SpinGameStage):
    emblem, backdrop = "🏥", "#e3f4f4"
    data: DataReader[HospitalData] = DataReader(HospitalData)

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        told = result_progress(canvas, state)
        cured, red = (bool(state.chance) and self.is_black(state) is black for black in (True, False))
        put(canvas, strip, "🥳" if told and cured else "🤕", 0.14, 0.5 - arc(told) * 0.1, 0.86)
        monitor = Rect(spot(strip, 0.28, 0.2), (strip.width * 0.3, strip.height * 0.6))
        canvas.panel(monitor, canvas.theme.tile.tinted(NIGHT))
        pulse = (0, 0, 0, 0.12, 0, -0.1, 0.36, -0.28, 0, 0, 0.08, 0)
        now = int(canvas.time * (24 if state.progress < 1 else 12))
        trace = [spot(monitor, 0.06 + n * 0.04, 0.54 - pulse[(n + now) % len(pulse)]) for n in range(23)]
        canvas.lines("#7dff9b", trace, canvas.px(4))
        # The event already counts tonight, which must not show until the wheel has stopped.
        nights = min(8, self.data(state).nights)
        for night in range(nights):
            down = drop(canvas, state) if red and night == nights - 1 else 0.5
            put(canvas, strip, "🧾", 0.68 + night * min(0.1, 0.24 / max(1, nights - 1)), down, 0.7)
        if nights <= red and not (red and told):
            put(canvas, strip, "🩺", 0.78, 0.5, 0.7)

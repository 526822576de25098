"""The sale of a house."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.motion import arc
from art.shapes import spot
from scenes.boards.life import sprites
from scenes.boards.life.spin_game import SpinGameStage, drop, put, result_progress
from scenes.stage.stages import StageState


class SaleStage(SpinGameStage):
    emblem, backdrop = "🏘️", "#e6f3d8"

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        told = result_progress(canvas, state)
        house = sprites.house(state.icon, round(strip.height * 0.74))
        canvas.blit(house, midbottom=spot(strip, 0.5, 0.9 - arc(told) * 0.08))
        if not told:
            for across, emoji, phase in ((0.17, "⛈️", 0), (0.83, "☀️", math.pi)):
                put(canvas, strip, emoji, across, 0.5 + math.sin(canvas.time * 3 + phase) * 0.08, 0.62)
            return
        boom = self.is_black(state)
        put(canvas, strip, "☀️" if boom else "⛈️", 0.17, 0.5, 0.8)
        put(canvas, strip, "💰" if boom else "🪙", 0.83, drop(canvas, state), 0.8)

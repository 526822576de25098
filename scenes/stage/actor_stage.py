"""The dock's picture while a bubble tells the event: the player's character, who takes the news."""

from pygame import Rect

from art import shapes
from art.canvas import Canvas
from art.cast import draw_character
from art.palettes import PIECE_COLOURS
from scenes.stage.stages import IconStage, StageState


class ActorStage(IconStage):
    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        seat = state.seat or 0
        costume, size = self.context.costume(seat), rect.width * 7 // 10
        seal = canvas.blit(shapes.seal(size, PIECE_COLOURS[costume.piece]), midbottom=rect.midbottom)
        feet = (seal.centerx, seal.bottom - size // 12)
        draw_character(canvas, costume, self.context.acting.pose(seat), state.age, size * 19 // 20, feet)

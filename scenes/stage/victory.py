"""The stage of a win: the winners' own pieces are crowned on a golden block."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.confetti import draw_rays
from art.motion import overshoot, part
from art.palettes import CREAM, NIGHT, PIECE_COLOURS, mix
from art.prizes import METALS, block
from game.core.visible import WinData
from scenes.stage.context import StageContext
from scenes.stage.piece_sprites import PieceSprites
from scenes.stage.reading import DataReader
from scenes.stage.stages import Stage, StageState


class VictoryStage(Stage):
    data = DataReader(WinData)

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self._piece_sprites = PieceSprites(context)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        winners = self.data(state).winners or [state.seat or 0]
        side = min(rect.width, rect.height - canvas.px(12), canvas.px(700))
        frame = Rect(0, 0, side, side).move_to(center=rect.center)
        canvas.panel(frame, canvas.theme.paper, lifted=True)
        inside = frame.inflate(-canvas.px(36), -canvas.px(36))
        colour = PIECE_COLOURS[self.context.players[winners[0]].piece]
        canvas.box(mix(colour, CREAM, 0.7), inside)
        draw_rays(canvas, inside, mix(colour, CREAM, 0.45))
        width, lid = inside.width, inside.width // 24
        plinth = canvas.blit(
            block(width * 4 // 5, width * 3 // 10, lid, METALS[0]), midbottom=inside.midbottom
        )
        canvas.icon(state.icon, width // 5, center=(plinth.centerx, plinth.centery + lid * 0.7))
        fall = 0.0 if canvas.still else 1 - overshoot(part(state.age, 0.1, 0.6))
        stride = plinth.width // len(winners)
        with canvas.within(inside):
            for place, seat in enumerate(winners):
                x = plinth.left + stride * (place + 0.5)
                hop = abs(math.sin(canvas.time * 3.6 + place)) * width * 0.03
                piece = self._piece_sprites.of(seat, min(stride, width * 3 // 5), width * 9 // 20)
                body, crown = (
                    canvas.blit(piece, midbottom=(x, plinth.top + lid * 0.7 - hop)),
                    min(stride, width // 4),
                )
                canvas.picture("👑", crown, midbottom=(x, body.top + crown // 4 - fall * width / 2))
        canvas.outline(NIGHT, inside, canvas.px(3))

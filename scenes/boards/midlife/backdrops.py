"""What this game's stages share: a framed backdrop, and the players to stand before it."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.confetti import draw_rays
from art.palettes import CREAM, NIGHT, mix
from game.midlife.visible import (
    MidlifeLooks,
)
from scenes.boards.midlife.neighbours import neighbour
from scenes.stage.stages import Stage


class CharacterStage(Stage):
    def draw_player(
        self, canvas: Canvas, seat: int | None, height: float, foot: shapes.Point, pose: Pose | None = None
    ) -> Rect:
        """With no `pose`, they do as their piece does."""
        if seat is None:
            return Rect(foot, (0, 0))
        context = self.context
        standing = neighbour(context.costume(seat), context.looks(MidlifeLooks, seat), round(height))
        canvas.blit(shapes.shadow(round(height * 0.6), round(height * 0.1)), center=Vector2(foot))
        at = Vector2(foot) + Vector2(0, height * 0.03)
        return standing.draw(canvas, pose or context.acting.pose(seat), canvas.time, at)


def square_in(rect: Rect, canvas: Canvas) -> Rect:
    side = min(rect.width, rect.height - canvas.px(10), canvas.px(700))
    return Rect(0, 0, side, side).move_to(center=rect.center)


@contextmanager
def backdrop(canvas: Canvas, rect: Rect, colour: str, rays: bool = True) -> Iterator[Rect]:
    """A square picture in a paper frame. What is drawn meanwhile stays inside it."""
    frame = square_in(rect, canvas)
    canvas.panel(frame, canvas.theme.paper, lifted=True)
    inside = frame.inflate(-canvas.px(36), -canvas.px(36))
    canvas.box(NIGHT, inside.inflate(canvas.px(6), canvas.px(6)))
    canvas.box(colour, inside)
    if rays:
        draw_rays(canvas, inside, mix(colour, CREAM, 0.14))
    with canvas.within(inside):
        yield inside

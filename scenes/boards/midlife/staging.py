"""What this game's stages share: a framed backdrop, and the players to stand before it."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.confetti import draw_rays
from art.palettes import CREAM, NIGHT, Skin, mix
from scenes.boards.midlife.neighbours import neighbour
from scenes.overlays.stages import Stage

PAPER = Skin(CREAM, NIGHT, *[NIGHT] * 5)


class Peopled(Stage):
    def stand(
        self, canvas: Canvas, seat: int | None, height: float, foot: shapes.Point, mood: str = ""
    ) -> Rect:
        if seat is None:
            return Rect(foot, (0, 0))
        piece, looks = self.board.start.players[seat].piece, self.board.tableau.looks[seat]
        sprite = neighbour(piece, looks, round(height), mood)
        canvas.blit(shapes.shadow(round(height * 0.6), round(height * 0.1)), center=Vector2(foot))
        return canvas.blit(sprite, midbottom=Vector2(foot) + Vector2(0, height * 0.03))


def square_in(rect: Rect, canvas: Canvas) -> Rect:
    side = min(rect.width, rect.height - canvas.px(10), canvas.px(700))
    return Rect(0, 0, side, side).move_to(center=rect.center)


@contextmanager
def backdrop(canvas: Canvas, rect: Rect, colour: str, rays: bool = True) -> Iterator[Rect]:
    """A square picture in a paper frame. What is drawn meanwhile stays inside it."""
    frame = square_in(rect, canvas)
    canvas.panel(frame, PAPER, lifted=True)
    inside = frame.inflate(-canvas.px(36), -canvas.px(36))
    canvas.surface.fill(NIGHT, inside.inflate(canvas.px(6), canvas.px(6)))
    canvas.surface.fill(colour, inside)
    if rays:
        draw_rays(canvas, inside, mix(colour, CREAM, 0.14))
    clip = canvas.surface.get_clip()
    canvas.surface.set_clip(inside.clip(clip))
    try:
        yield inside
    finally:
        canvas.surface.set_clip(clip)


def spot(rect: Rect, across: float, down: float) -> Vector2:
    """A point in a rectangle, by shares of its width and height."""
    return Vector2(rect.left + rect.width * across, rect.top + rect.height * down)


def patch(rect: Rect, left: float, top: float, width: float, height: float) -> Rect:
    return Rect(spot(rect, left, top), (round(rect.width * width), round(rect.height * height)))

"""Puts the cast and numerals on a set, and times what follows a result."""

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose, draw_character
from art.fonts import font
from art.painter import Point
from scenes.stage.full_scene import Shot
from scenes.stage.stages import StageState

# Long enough for everything to have come to rest.
_SETTLED = 60.0


def since_result(canvas: Canvas, state: StageState) -> float | None:
    """In seconds; None until it is told. Under reduced motion, all that follows has already happened."""
    if state.asking or state.progress < 1:
        return None
    return _SETTLED if canvas.still else state.age


def stand(
    canvas: Canvas, shot: Shot, costume: Costume, pose: Pose, height: float, feet: Point, facing: int = 1
) -> None:
    """In the set's units. Each keeps a time of their own, so that a crowd does not move as one."""
    at = shot.at(*feet)
    canvas.blit(shapes.shadow(shot.px(height * 0.55), shot.px(height * 0.09)), center=at)
    age = canvas.time + costume.piece * 0.37 + costume.nth * 0.23 + len(costume.role) * 0.11
    draw_character(canvas, costume, pose, age, shot.px(height), at, facing)


def draw_numeral(canvas: Canvas, number: int, size: int, ink: str, centre: Point) -> None:
    """Part of a picture, like those on a wheel. The words beneath tell the result."""
    canvas.blit(font(canvas.style.typeface, max(8, size), True).render(str(number), ink), center=centre)

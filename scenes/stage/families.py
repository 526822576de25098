"""A player with their family round them, for a podium."""

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.cast import Pose, draw_character
from art.painter import Point
from scenes.stage.context import StageContext

# Where each child stands, in heights from the player. There is no room for more.
_CHILDREN = (0.42, -0.44, 0.2, -0.22)


def draw_family(
    canvas: Canvas,
    context: StageContext,
    seat: int,
    pose: Pose,
    age: float,
    room: tuple[int, int],
    feet: Point,
) -> Rect:
    """As large as fits a `room` so wide and tall. Returns where the player stands at rest."""
    family = context.family(seat, context.tableau)
    height = max(10, min(room[1], room[0] * 10 // (13 if family else 10)))
    partners = [each for each in family if each.role == "partner"]
    children = [each for each in family if each.role == "child"]
    middle = Vector2(feet)
    own = middle + Vector2(height * 0.17 if partners else 0, 0)
    # Only the player has anything to boast of.
    shared = Pose.CHEER if pose is Pose.GLOAT else pose
    for partner in partners:
        draw_character(
            canvas, partner, shared, age + 0.2, height * 9 // 10, middle - Vector2(height * 0.28, 0)
        )
    draw_character(canvas, context.costume(seat), pose, age, height, own)
    for child, across in zip(children, _CHILDREN, strict=False):
        at = middle + Vector2(across * 1.1, 0.03) * height
        draw_character(canvas, child, shared, age + across + 0.5, height // 2, at, -1 if across > 0 else 1)
    return Rect(0, 0, height * 6 // 10, height).move_to(midbottom=own)

"""One face in a row of six, over the mark of what that roll would bring."""

from msgspec import Struct
from pygame import Rect, Vector2

from art.canvas import Canvas
from art.dice import die
from art.palettes import GOLD


class MarkedDie(Struct, frozen=True):
    """Its lengths are multiples of the die's side."""

    # The size of the box behind the face that was rolled, and how far above the die's centre it begins.
    highlight: tuple[float, float]
    rise: float
    mark_size: float
    mark_drop: float

    def draw(self, canvas: Canvas, at: Vector2, size: int, face: int, mark: str, is_rolled: bool) -> None:
        if is_rolled:
            box = Rect((0, 0), Vector2(self.highlight) * size)
            canvas.box(GOLD, box.move_to(midtop=at - Vector2(0, size * self.rise)), size // 4)
        canvas.blit(die(face, size), center=at)
        canvas.icon(mark, int(size * self.mark_size), center=at + Vector2(0, size * self.mark_drop))

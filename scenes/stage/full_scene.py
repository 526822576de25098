"""A stage whose set fills the screen, with the words in a band along the bottom."""

from collections.abc import Hashable

from msgspec import Struct
from pygame import Rect, Vector2

from art.canvas import Canvas
from art.scenery import Scenery
from scenes.stage.stages import Stage, StageState
from scenes.ui.frames import Frame

# The part of a set that is always in view between the plates and the band, in the set's own units.
WIDTH, HEIGHT = 1700, 560
# A set must reach this far from its origin every way, to fill any screen.
REACH = 4000


class Shot(Struct, frozen=True):
    """Where a set lies on the screen. Its origin is in the middle, just above the band; up is negative."""

    origin: tuple[int, int]
    scale: float

    @classmethod
    def of(cls, rect: Rect) -> "Shot":
        return cls(rect.midbottom, min(rect.width / WIDTH, rect.height / HEIGHT))

    def at(self, x: float, y: float) -> Vector2:
        return Vector2(x, y) * self.scale + self.origin

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, left: float, top: float, width: float, height: float) -> Rect:
        return Rect(self.at(left, top), (self.px(width), self.px(height)))


class FullScene(Stage):
    """Its `draw` has only what moves, and may go beyond its `rect`, behind the plates and the band."""

    frame = Frame.SCENE

    def set_key(self, state: StageState) -> Hashable:
        """The set is painted again when this changes."""
        return None

    def scenery(self, state: StageState) -> Scenery:
        """The still part of the scene."""
        raise NotImplementedError

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        """For high contrast, or with scenery hidden: only what is needed to follow the scene."""
        return Scenery(ground)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        raise NotImplementedError

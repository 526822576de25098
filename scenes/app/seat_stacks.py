"""Scenes that belong to one seat, so that several people can act at once, each with a cursor."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect

from scenes.app.scene import Scene


@dataclass(eq=False)
class SeatStack:
    """While it is live, its top scene gets that seat's presses, and what that scene opens joins it."""

    seat: int
    # The scene of the main stack that it belongs to, and closes with.
    anchor: Scene
    # Where its top scene is drawn. With None it is only spoken, or its anchor draws it.
    area: Callable[[], Rect] | None = None
    # Whether it stays live while other scenes lie over its anchor, as a listener's review does.
    outlasts_overlays: bool = False
    scenes: list[Scene] = field(default_factory=list)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]


class SeatStacks(list[SeatStack]):
    def holding(self, scene: Scene) -> SeatStack | None:
        return next((stack for stack in self if scene in stack.scenes), None)

    def live(self, top: Scene) -> list[SeatStack]:
        """One for each seat at most. Of seats that share a device, the first here gets its presses."""
        latest = {stack.seat: stack for stack in self if stack.anchor is top or stack.outlasts_overlays}
        return sorted(latest.values(), key=lambda stack: (not stack.outlasts_overlays, stack.seat))

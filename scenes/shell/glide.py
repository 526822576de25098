"""How a page comes into place: a new one slides in, and one that follows another of its width glides."""

from typing import TYPE_CHECKING

from pygame import Rect

from art.canvas import Canvas
from art.motion import ease_out
from scenes.shell.frames import Frame

if TYPE_CHECKING:
    from scenes.shell.scene import Scene

_SECONDS = 0.16


class Glide:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._rest = Rect()
        self._top, self._drawn_at = 0, 0.0
        self._drop, self._began = 0, 0.0

    def place(self, canvas: Canvas, scene: "Scene", rest: Rect) -> Rect:
        """Where the page lies in this frame, on its way to `rest`."""
        if scene is not self._scene or rest != self._rest:
            in_line = (rest.left, rest.width) == (self._rest.left, self._rest.width)
            follows = scene.keeps_plates and in_line and scene.app.time - self._drawn_at < _SECONDS / 2
            enters = scene.slides_in and scene is not self._scene
            self._drop = self._top - rest.top if follows else canvas.px(36) * enters
            self._began = scene.age if follows else 0.0
            self._scene, self._rest = scene, rest.copy()
        left = 0 if canvas.still or scene.app.instant else 1 - ease_out((scene.age - self._began) / _SECONDS)
        drop = round(min(self._drop, canvas.rect.bottom - rest.bottom) * left)
        self._top, self._drawn_at = rest.top + drop, scene.app.time
        # A dock that shrinks keeps its foot on the ground.
        stretch = max(0, -drop) if scene.frame is Frame.DOCK else 0
        return Rect(rest.left, self._top, rest.width, rest.height + stretch)

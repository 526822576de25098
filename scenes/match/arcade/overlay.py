"""What the arcade's overlays share: the set fills the screen, and its sound stops under any other screen."""

from collections.abc import Sequence

from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose
from scenes.app.scene import Scene
from scenes.arcade.conductor import Conductor
from scenes.match.host import Host
from scenes.match.view import BoardView
from scenes.stage.plates import Plates
from scenes.stage.world import Plate
from scenes.ui.frames import Frame, above_band


class SetOverlay(Scene):
    frame = Frame.SCENE
    has_art = True
    scannable = False
    slides_in = False

    def __init__(self, host: Host, view: BoardView, conductor: Conductor | None) -> None:
        super().__init__(view.app)
        self.host, self.view, self.conductor = host, view, conductor
        self.words, self.players = view.playback.words, view.playback.start.players
        self._set_rect: tuple[Canvas, Rect] | None = None

    def enter(self) -> None:
        self.app.step_hooks.append(self._hush_if_covered)
        super().enter()

    def leave(self) -> None:
        self.app.step_hooks.remove(self._hush_if_covered)
        if self.conductor:
            self.conductor.end()

    @property
    def moving(self) -> bool:
        return True

    @property
    def set_rect(self) -> Rect:
        """Where any other overlay has it. It is kept, as a passing caption must not move it in mid-play."""
        canvas = self.app.canvas
        if not self._set_rect or self._set_rect[0] is not canvas:
            area = self.view.below_plates(canvas, super().area)
            self._set_rect = canvas, above_band(canvas, area)
        return self._set_rect[1]

    def back(self) -> None:
        self.host.open_menu()

    def draw_plates(
        self, canvas: Canvas, plates: Sequence[Plate], poses: Sequence[Pose], bottom: int | None = None
    ) -> None:
        """Along the top, or else standing on `bottom`."""
        row = Plates(canvas, self.players, plates)
        top = canvas.safe.top if bottom is None else bottom - row.height
        canvas.repeat("plates", (plates, poses, top), lambda: row.draw(None, None, poses, top))

    def _hush_if_covered(self, dt: float) -> None:
        """A practice over a briefing has the conductor for itself."""
        if self.conductor and not isinstance(self.app.top, SetOverlay):
            self.conductor.end()

"""What the screens that open from the podium share: a list, and a picture that follows its focus."""

from art.canvas import Canvas
from game.records.finale.outcome import Finale
from language import tr
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.ui.frames import Arrangement, Frame
from scenes.ui.items import ButtonHint


class DetailScreen(Scene):
    frame = Frame.STAGE
    has_art = True
    # How far down its picture the rays meet.
    rays_height = 0.5

    def __init__(self, app: App, finale: Finale) -> None:
        super().__init__(app)
        self.finale = finale
        self._shown, self._shown_since = 0, 0.0

    @property
    def shown(self) -> int:
        """The item that the picture is of."""
        return self.focus.index or 0

    def piece_of(self, seat: int) -> int:
        return self.finale.sitting.opening.players[seat].piece

    def since_shown(self, canvas: Canvas) -> float:
        """Seconds since the focus came to it. Where nothing may move, it has always been there."""
        return 60.0 if canvas.still or self.app.instant else self.age - self._shown_since

    def hints(self) -> list[ButtonHint]:
        return [
            ButtonHint(Action.CONFIRM, tr("Next")),
            *(h for h in super().hints() if h.action is not Action.CONFIRM),
        ]

    def update(self, dt: float) -> None:
        self._follow_focus()

    def arranged(self) -> Arrangement:
        self._follow_focus()
        return super().arranged()

    def _follow_focus(self) -> None:
        if self.shown != self._shown:
            self._shown, self._shown_since = self.shown, self.age
            self.refresh()

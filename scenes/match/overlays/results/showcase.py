"""What the screens behind the podium share: a list, and a picture that follows its focus."""

from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.prizes import METALS, block
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.ui.frames import Arrangement, Frame
from scenes.ui.items import ButtonHint

if TYPE_CHECKING:
    from scenes.match.overlays.results.ceremony import Results


class Showcase(Scene):
    frame = Frame.STAGE
    has_art = True
    # How far down its picture the rays meet.
    heart = 0.5

    def __init__(self, results: "Results") -> None:
        super().__init__(results.app)
        self.results, self.outcome, self.table = results, results.outcome, results.table
        self._shown, self._shown_since = 0, 0.0

    @property
    def shown(self) -> int:
        """The item that the picture is of."""
        return self.focus.index or 0

    def since_shown(self, canvas: Canvas) -> float:
        """Seconds since the focus came to it. Where nothing may move, it has always been there."""
        return 60.0 if canvas.still or self.app.instant else self.age - self._shown_since

    def hints(self) -> list[ButtonHint]:
        return [
            ButtonHint(Action.CONFIRM, "Next"),
            *(h for h in super().hints() if h.action is not Action.CONFIRM),
        ]

    def update(self, dt: float) -> None:
        self._follow_focus()

    def arranged(self) -> Arrangement:
        self._follow_focus()
        return super().arranged()

    def draw_player(self, canvas: Canvas, seat: int, rect: Rect) -> None:
        """A player's piece on a low block, filling `rect`."""
        lid = canvas.px(20)
        plinth = block(min(rect.width, canvas.px(380)), canvas.px(76), lid, METALS[0])
        stand = canvas.blit(plinth, midbottom=rect.midbottom)
        piece = self.results.podium.figurines.of(seat, stand.width * 3 // 4, max(lid, stand.top - rect.top))
        feet = Vector2(stand.centerx, stand.top + lid * 0.7)
        canvas.blit(shapes.shadow(piece.width, lid * 4 // 5), center=feet)
        canvas.blit(piece, midbottom=feet)

    def _follow_focus(self) -> None:
        if self.shown != self._shown:
            self._shown, self._shown_since = self.shown, self.age
            self.refresh()

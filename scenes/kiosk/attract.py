"""Attract mode: computers play while nobody is there, under an invitation to press a button."""

from pygame import Rect

from art.canvas import Canvas
from art.logo import draw_logo
from game.records.sitting import Sitting
from language import in_a_row, tr, tr_later
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.match.scene import MatchScene
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint

INVITATION = tr_later("Press any button to play")


class Attract(MatchScene):
    hurry_label = INVITATION

    def __init__(self, app: App, sitting: Sitting) -> None:
        # Ending at the next step, so that matches which take no time cannot nest.
        super().__init__(app, sitting, lambda table: None)

    def enter(self) -> None:
        self.app.say(in_a_row("Windfall", tr(INVITATION)))
        super().enter()

    def update(self, dt: float) -> None:
        if self.match.decision is None and not self.playback.waiting:
            self.close()
        else:
            super().update(dt)

    def review_hints(self) -> list[ButtonHint]:
        return []

    def draw_effects(self, canvas: Canvas, art: Rect | None) -> None:
        super().draw_effects(canvas, art)
        if self.conductor and art:
            top = art.top if self.app.top.keeps_plates else canvas.safe.top
            canvas.taken = []
            canvas.tag(tr("Press any button"), "big", canvas.theme.panel.accent, midtop=(art.centerx, top))

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        showing = top.frame is Frame.DOCK and not (canvas.tight or self.conductor)
        sign = Rect(canvas.safe.left, canvas.px(215), canvas.px(520), canvas.px(230))
        canvas.taken += [sign] if showing else []
        super().draw_ground(canvas, top)
        if showing:
            canvas.taken.remove(sign)
            draw_logo(canvas, sign.move_to(height=canvas.px(170)))
            canvas.tag(tr(INVITATION), "bold", canvas.theme.panel.accent, midbottom=sign.midbottom)

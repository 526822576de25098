"""Tells the other players to look away before a secret is shown or spoken."""

from collections.abc import Callable

from pygame import Rect

from art.canvas import Canvas
from language import in_a_row, tr
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.live import LiveMatch
from scenes.match.staging import fits_the_dock
from scenes.stage.stages import draw_seal
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, story


class LookAway(Scene):
    frame = Frame.STAGE
    has_art = True

    def __init__(
        self, live: LiveMatch, secret: Callable[[], Scene] | None = None, seat: int | None = None
    ) -> None:
        """`secret` makes the screen that it hides. Left out, that is the screen below."""
        super().__init__(live.app)
        self._make_secret = secret
        self.live = live
        self.seat = live.match.question_for(seat).seat
        self._name = live.seating.players[self.seat].name

    def heading(self) -> Heading:
        return Heading(
            tr("Everyone but {name}, look away!", name=self._name),
            piece=self.live.playback.piece_of(self.seat),
        )

    def items(self) -> list[Item]:
        listening = tr("It will be spoken too, so use headphones, or ask the others to cover their ears.")
        secret = tr("What comes next is {name}'s secret.", name=self._name)
        needs = self.app.needs_of(self.seat)
        warning = in_a_row(secret, listening if needs.speech or needs.young else "")
        return [story(warning), Item(tr("Show me"), self._show_secret, id="show", icon="👀", go=True)]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("Show")), ButtonHint(Action.MENU, tr("Menu"))]

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_seal(canvas, rect, "🙈", self.live.playback.piece_of(self.seat))

    def enter(self) -> None:
        # A second quick press must not show the secret before anyone has turned round.
        self.app.guard.hand_over()
        if self._make_secret and self.live.playback.start.board:
            self._move_to_dock()
        super().enter()
        if self.app.needs_of(self.seat).young and not self.app.narrator.overhears_events(self.seat):
            line = tr("A secret! Everyone but {name}, close your eyes and ears.", name=self._name)
            self.app.say_to(self.seat, line)

    def _move_to_dock(self) -> None:
        """It is no choice, so it leaves the board in view if it can."""
        self.frame, self.keeps_plates, self.slides_in = Frame.DOCK, True, False
        if not fits_the_dock(self, self.heading(), self.items()):
            self.frame, self.keeps_plates, self.slides_in = Frame.STAGE, False, True

    def back(self) -> None:
        self.live.host.open_menu()

    def _show_secret(self) -> None:
        self.live.looking_away = True
        if self._make_secret:
            self.app.swap(self, self._make_secret())
        else:
            self.app.remove(self, resume=False)
            self.app.top.announce()

"""Tells the table to look away before a secret is shown or spoken."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect

from art.canvas import Canvas
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.stage.stages import draw_seal
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, story

if TYPE_CHECKING:
    from scenes.match.scene import MatchScene


class Curtain(Scene):
    frame = Frame.STAGE
    has_art = True

    def __init__(self, table: "MatchScene", secret: Callable[[], Scene] | None = None) -> None:
        """`secret` makes the screen that it hides. Left out, that is the screen below."""
        super().__init__(table.app)
        self._make_secret = secret
        self.table = table
        self.seat = table.match.pending.seat
        self._name = table.seating.players[self.seat].name

    def heading(self) -> Heading:
        return Heading(f"Everyone but {self._name}, look away!", piece=self.table.piece_of(self.seat))

    def items(self) -> list[Item]:
        listening = "It will be spoken too, so use headphones, or ask the others to cover their ears."
        warning = f"What comes next is {self._name}'s secret. {listening if self.app.needs.speech else ''}"
        return [story(warning.strip()), Item("Show me", self._lift, icon="👀", go=True)]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, "Show"), ButtonHint(Action.MENU, "Menu")]

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_seal(canvas, rect, "🙈", self.table.piece_of(self.seat))

    def enter(self) -> None:
        # A second quick press must not lift it before anyone has turned round.
        self.app.guard.hand_over()
        super().enter()

    def back(self) -> None:
        self.table.open_menu()

    def _lift(self) -> None:
        self.table.looking_away = True
        if self._make_secret:
            self.app.swap(self, self._make_secret())
        else:
            self.app.remove(self, resume=False)
            self.app.top.announce()

"""A stage is the picture beside an event or a question. Its words are laid out and spoken by the overlay."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.confetti import draw_rays
from art.dice import draw_dice
from art.motion import ease_in_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, Skin, mix
from game.core.reports import Offer, Prompt, Report
from scenes.shell.frames import Frame
from scenes.shell.items import Item

if TYPE_CHECKING:
    from scenes.boards.board import BoardScene


@dataclass
class Moment:
    """What a stage shows: a report as it plays, or a prompt while it waits."""

    source: Report | Prompt | None
    seat: int | None
    # From 0 to 1 while the chance plays out. The result is told at 1.
    progress: float = 1.0
    # Seconds since the result was told, or since the question was put.
    age: float = 0.0
    # The option that has the focus.
    offer: Offer | None = None

    @property
    def asking(self) -> bool:
        return isinstance(self.source, Prompt)

    @property
    def chance(self) -> tuple[int, ...]:
        return self.source.chance if isinstance(self.source, Report) else ()

    @property
    def data(self) -> dict[str, Any]:
        return self.source.data if self.source else {}

    @property
    def icon(self) -> str:
        return self.source.icon if self.source else ""


class Stage:
    """One is made for each match, so it may remember where its wheel stopped."""

    frame = Frame.STAGE
    # Its chance decides whom the event is about, so that player is not shown before the result.
    picks_a_player = False

    def __init__(self, board: "BoardScene") -> None:
        self.board = board
        self.app = board.app

    def begin(self, moment: Moment) -> float:
        """Called as a report starts to play. Returns the seconds until its result, at normal pace."""
        return 0.0

    def update(self, moment: Moment, before: float) -> None:
        """Each step until the result, with the progress of the step before: the place for sounds."""

    def draw(self, canvas: Canvas, rect: Rect, moment: Moment) -> None:
        """Stays inside `rect`. Under `canvas.still` nothing may spin, shake or slide."""
        raise NotImplementedError

    def dress(self, item: Item, offer: Offer) -> None:
        """May change how an option is shown, such as its role or how many stand across."""


class DiceStage(Stage):
    frame = Frame.DOCK

    def begin(self, moment: Moment) -> float:
        self.app.play("dice")
        return 0.8 if moment.chance else 0.0

    def draw(self, canvas: Canvas, rect: Rect, moment: Moment) -> None:
        area = rect.move_to(height=rect.height * 2 // 3).move_to(bottom=rect.bottom)
        if moment.asking:
            area.y += round(math.sin(canvas.time * 3) * canvas.px(6))
        draw_dice(canvas, area, moment.chance or (5,), moment.progress)


class CardStage(Stage):
    """A large card that is dealt and turned over, with the picture of the event or question on it."""

    def __init__(self, board: "BoardScene") -> None:
        super().__init__(board)
        self._face_up = ""

    def begin(self, moment: Moment) -> float:
        if not moment.source or not moment.source.card or moment.source.card == self._face_up:
            return 0.0
        self._face_up = moment.source.card
        self.app.play("card")
        return 0.5

    def colour(self, moment: Moment) -> str:
        piece = self.board.piece_of(moment.seat)
        return GOLD if piece is None else PIECE_COLOURS[piece]

    def draw(self, canvas: Canvas, rect: Rect, moment: Moment) -> None:
        height = min(rect.height - canvas.px(24), round(rect.width * 1.2), canvas.px(640))
        card = Rect(0, 0, round(height * 0.78), height).move_to(center=rect.center)
        progress = 1.0 if canvas.still else moment.progress
        card.y += round(
            (1 - overshoot(part(progress, 0, 0.5))) * canvas.px(90) + math.sin(canvas.time * 1.6) * 4
        )
        turn = math.cos(math.pi * ease_in_out(part(progress, 0.3, 1)))
        shown = card.inflate(-round(card.width * (1 - max(0.03, abs(turn)))), 0)
        colour = self.colour(moment)
        face_up = turn < 0
        # The corners of a narrowing card would need a new skin each frame.
        if shown.width > canvas.px(70):
            canvas.panel(shown, Skin(CREAM, NIGHT, *[NIGHT] * 5), radius=28, lifted=True)
        inside = shown.inflate(-min(shown.width // 4, canvas.px(40)), -canvas.px(40))
        canvas.surface.fill(mix(colour, CREAM, 0.45) if face_up else NIGHT, inside)
        if face_up:
            draw_rays(canvas, inside, mix(colour, CREAM, 0.2))
        pygame.draw.rect(canvas.surface, NIGHT, inside, canvas.px(3))
        size = round(card.width * 0.74)
        if shown.width > size + canvas.px(44):
            canvas.blit(shapes.disc(size, CREAM, NIGHT), center=shown.center)
            emoji = (moment.icon if face_up else "") or self.board.words.icon
            canvas.picture(emoji, round(size * 0.86), center=Vector2(shown.center))

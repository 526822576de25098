"""A stage is the picture beside an event or a question. Its words are laid out and spoken by the overlay."""

import math
from dataclasses import dataclass, field
from typing import Any

from pygame import Rect, Surface

from art import shapes
from art.canvas import Canvas
from art.confetti import draw_rays
from art.dice import draw_dice
from art.motion import arc, ease_in_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite
from game.core.reports import Offer, Prompt, Report
from language import tr_later
from scenes.stage.context import StageContext
from scenes.ui.frames import Frame
from scenes.ui.items import Item

_NO_DATA: dict[str, Any] = {}
_CARD_BACK = "#3450a8"


@dataclass
class StageState:
    """What a stage shows: a report as it plays, or a prompt while it waits."""

    source: Report | Prompt | None
    seat: int | None
    # From 0 to 1 while the chance plays out. The result is told at 1.
    progress: float = 1.0
    # Seconds since the result was told, or since the question was put.
    age: float = 0.0
    # The option that has the focus.
    offer: Offer | None = None
    # Where several seats are asked at once: those seats, and those that have answered.
    asked: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    # Each seat's answer, or else the option under its marker. Empty for a sealed choice.
    picks: dict[int, Offer] = field(default_factory=dict)
    # How far the person who is asked has wound the wheel up, from 0 to 1.
    wound: float = 0.0

    @property
    def asking(self) -> bool:
        return isinstance(self.source, Prompt)

    @property
    def chance(self) -> tuple[int, ...]:
        return self.source.chance if isinstance(self.source, Report) else ()

    @property
    def data(self) -> dict[str, Any]:
        return self.source.data if self.source else _NO_DATA

    @property
    def icon(self) -> str:
        return self.source.icon if self.source else ""


class Stage:
    """One is made for each match, so it may remember where its wheel stopped."""

    frame = Frame.STAGE
    # Its everyday events and light questions leave the board in view, with its picture in the dock.
    is_small = False
    # The stage that takes its place once a match has seen it.
    thereafter = ""
    # Its chance decides whom the event is about, so that player is not shown before the result.
    picks_a_player = False
    # Its chance lights no plate, as one that was lit would look like the winner's.
    is_nobodys_turn = False
    # The event that follows a choice shows it on this same stage, so a computer's options need no showing.
    shows_the_choice = False
    # It helps a person to compare options, and is not opened for a computer.
    only_compares = False
    # Its Spin can be wound up and let go. `wound` is how far that was, for the `begin` that follows.
    winds_up = False
    wound = 0.0
    # So many letters of its event need no reading, as its picture says the same.
    letters_shown = 0
    # What its player is said to be doing until the result.
    doing = tr_later("{name} is up…")
    # A `DataReader` for the facts of its event or question, and one for those of an option.
    data: object = None
    offer_data: object = None

    def __init__(self, context: StageContext) -> None:
        self.context = context

    def begin(self, state: StageState) -> float:
        """Called as a report starts to play. Returns the seconds until its result, at normal pace."""
        return 0.0

    def update(self, state: StageState, before: float) -> None:
        """Each step until the result, with the progress of the step before: the place for sounds."""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        """Stays inside `rect`. Under `canvas.still` nothing may spin, shake or slide."""
        raise NotImplementedError

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        """May change how an option is shown, such as how many stand across when room is `tight`."""


class IconStage(Stage):
    """Holds the place of the wheel or the dice, so that the dock keeps its width through a turn."""

    frame = Frame.DOCK

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        size, piece = rect.width * 7 // 10, self.context.piece_of(state.seat)
        hop = 0.0 if canvas.still else arc(state.age / 0.3) * canvas.px(22)
        colour = GOLD if piece is None else PIECE_COLOURS[piece]
        seal = canvas.blit(shapes.seal(size, colour), midbottom=(rect.centerx, rect.bottom - hop))
        told = state.offer.icon if state.offer else state.icon if state.progress >= 1 else ""
        canvas.picture(told or self.context.words.icon, size * 2 // 3, center=seal.center)


def draw_seal(canvas: Canvas, rect: Rect, emoji: str, piece: int | None = None) -> None:
    """A picture for a screen that has no stage, in a player's colour if it is theirs."""
    size = min(*rect.size, canvas.px(640)) * 9 // 10
    centre = (rect.centerx, rect.centery + math.sin(canvas.time * 1.6) * canvas.px(6))
    canvas.blit(shapes.seal(size, GOLD if piece is None else PIECE_COLOURS[piece]), center=centre)
    canvas.picture(emoji, size * 3 // 5, center=centre)


class DiceStage(Stage):
    frame = Frame.DOCK
    shows_the_choice = True
    doing = tr_later("{name} rolls…")

    def begin(self, state: StageState) -> float:
        self.context.play("dice")
        return 0.8 if state.chance else 0.0

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        area = rect.move_to(height=rect.height * 2 // 3).move_to(bottom=rect.bottom)
        if state.asking:
            area.y += round(math.sin(canvas.time * 3) * canvas.px(6))
        draw_dice(canvas, area, state.chance or (5,), state.progress)


class CardStage(Stage):
    """A large card that is dealt and turned over, with the picture of the event or question on it."""

    is_small = True
    doing = tr_later("{name} turns a card…")

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self._face_up = ""

    def begin(self, state: StageState) -> float:
        if not state.source or not state.source.card or state.source.card == self._face_up:
            return 0.0
        self._face_up = state.source.card
        self.context.play("card")
        return 0.5

    def colour(self, state: StageState) -> str:
        piece = self.context.piece_of(state.seat)
        return GOLD if piece is None else PIECE_COLOURS[piece]

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        height = min(rect.height - canvas.px(24), round(rect.width * 1.2), canvas.px(640))
        card = Rect(0, 0, round(height * 0.78), height).move_to(center=rect.center)
        progress = 1.0 if canvas.still else state.progress
        card.y += round(
            (1 - overshoot(part(progress, 0, 0.5))) * canvas.px(90) + math.sin(canvas.time * 1.6) * 4
        )
        turn = math.cos(math.pi * ease_in_out(part(progress, 0.3, 1)))
        shown = card.inflate(-round(card.width * (1 - max(0.03, abs(turn)))), 0)
        colour = self.colour(state)
        face_up = turn < 0
        # The corners of a narrowing card would need a new skin each frame.
        if shown.width > canvas.px(70):
            canvas.panel(shown, canvas.theme.paper, lifted=True)
        inside = shown.inflate(-min(shown.width // 4, canvas.px(40)), -canvas.px(40))
        canvas.box(mix(colour, CREAM, 0.45) if face_up else _CARD_BACK, inside)
        draw_rays(canvas, inside, mix(colour, CREAM, 0.2) if face_up else mix(_CARD_BACK, NIGHT, 0.35))
        canvas.outline(NIGHT, inside, canvas.px(3))
        emoji = (state.icon if face_up else "") or self.context.words.icon
        emblem = _emblem(emoji, round(card.width * 0.74), NIGHT if face_up else GOLD)
        narrowed = emblem.width * shown.width // card.width
        canvas.sprite(emblem, shown.center, scale=(narrowed / emblem.width, 1))


@cached_sprite
def _emblem(emoji: str, size: int, rim: str) -> Surface:
    emblem, drawing = shapes.disc(size, CREAM, rim).copy(), picture(emoji, round(size * 0.86))
    emblem.blit(drawing, drawing.get_rect(center=emblem.get_rect().center))
    return emblem

"""A logged match on its board again, drawn from its recorded events alone."""

import traceback
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace
from pygame import Rect

from art.canvas import Canvas
from game import catalog
from game.core.events import Tableau
from game.core.words import Words
from game.records.error_reports import file_report
from game.records.log import LoggedMatch
from scenes.app.app import App
from scenes.app.notices import warn
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.board import BoardScene
from scenes.match.overlays.history import History
from scenes.match.overlays.replay_controls import Figures, ReplayControls, ReplayEnd
from scenes.match.overlays.telling import Telling
from scenes.stage.plain_world import PlainWorld
from scenes.ui.items import ButtonHint

_CANNOT_DRAW = (
    "Windfall hit an error while drawing this match, so it goes on with a plain board. "
    "A log from another release can cause that."
)


def replay_of(app: App, matches: Sequence[LoggedMatch]) -> "Replay":
    """Shows the first of them, and then offers the next."""
    if matches[0].start.game not in (*catalog.GAMES, *catalog.PARTY_ROUNDS):
        return Replay(app, matches, plain=True)
    try:
        return Replay(app, matches)
    except Exception as error:
        return Replay(app, matches, plain=True, error=error)


def _words_of(game: str) -> Words:
    try:
        return catalog.edition(game).words
    except catalog.UnknownGame:
        return replace(catalog.edition(catalog.GAMES[0]).words, name=game, icon="🎲", endings={})


class Replay(BoardScene):
    def __init__(
        self, app: App, matches: Sequence[LoggedMatch], plain: bool = False, error: Exception | None = None
    ) -> None:
        """`error` is what stopped the game's own board, and is reported as this one opens."""
        self.logged, self.later = matches[0], matches[1:]
        self.reports = self.logged.reports
        start, words = self.logged.start, _words_of(self.logged.start.game)
        super().__init__(app, start, words, self._tableau_at(0), PlainWorld(start, words) if plain else None)
        self.plain = plain
        if plain:
            self.stages = {"card": self.stages["card"]}
        self.waiting += self.reports
        self.playing = True
        # The button of the remote that was used last, so that stepping is one press an event.
        self.button = ""
        self._to_report = error
        self._error: Exception | None = None

    def play(self) -> None:
        self.playing, self.button = True, ""
        self._to_the_board()

    def step(self) -> None:
        self._to_the_board(resume=False)
        self.tell_next()

    def go_to(self, shown: int) -> None:
        self.history, self.waiting = self.reports[:shown], deque(self.reports[shown:])
        self.catch_up(self._tableau_at(shown))
        self.pieces.settle()
        self.active = next((r.player for r in reversed(self.history) if r.player is not None), self.active)

    def show_next_match(self) -> None:
        self.app.swap(self, replay_of(self.app, self.later))

    def enter(self) -> None:
        names = ", ".join(player.name for player in self.start.players)
        if not self.history:
            self.app.say(f"Replay of {self.words.name}. Players: {names}. Menu pauses it.")
        if self._to_report:
            report = "".join(traceback.format_exception(self._to_report))
            warn(self.app, "An error", f"{_CANNOT_DRAW} {file_report(report, self.app.store.folder)}")
        super().enter()

    def carry_on(self) -> None:
        while self.app.running and self.app.top is self and not self._error:
            if not self.waiting:
                self.app.push(ReplayEnd(self))
            elif self.playing:
                self.tell_next()
            else:
                self.app.push(ReplayControls(self))

    def tell_next(self) -> None:
        with self.forgiving():
            if self.app.instant:
                super().tell_next()
            else:
                self.app.push(_Retelling(self))

    def review_hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.MENU, "Pause"), ButtonHint(Action.WHY, "Why?")]

    def open_menu(self) -> None:
        self.review(Action.MENU)

    def review(self, action: Action) -> bool:
        top = self.app.top
        if isinstance(top, Telling):
            with self.forgiving():
                top.hurry()
        if action is not Action.MENU:
            kind = History if action is Action.HISTORY else Figures
            top.back() if isinstance(top, kind) else self.app.push(kind(self))
        elif isinstance(top, Telling):
            self.playing, self.button = False, ""
            self._to_the_board()
        elif isinstance(top, ReplayControls):
            self.play()
        else:
            return False
        return True

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """A log of another release may lack what this one's world or stages draw from.

        That looks the same as a fault of our own, so the replay goes on and the error is reported too.
        """
        try:
            yield
        except Exception as error:
            if self.plain:
                raise
            self._error = self._error or error

    def animate(self, dt: float) -> None:
        with self.forgiving():
            super().animate(dt)
        if self._error:
            plain = Replay(self.app, [self.logged, *self.later], plain=True, error=self._error)
            plain.playing = self.playing
            plain.go_to(len(self.history))
            self.app.swap(self, plain)

    @property
    def moving(self) -> bool:
        return super().moving or self._error is not None

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        with self.forgiving():
            return super().room(canvas, area, top)
        return area

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        with self.forgiving():
            super().draw_ground(canvas, top)

    def _to_the_board(self, resume: bool = True) -> None:
        self.app.remove(self.app.stack[self.app.stack.index(self) + 1], resume)

    def _tableau_at(self, shown: int) -> Tableau:
        tableau = self.logged.start.tableau()
        for report in self.reports[:shown]:
            tableau.apply(report.changes, report.shows)
        for looks in () if self.logged.start.board else tableau.looks:
            looks.pop("space", None)
        return tableau


class _Retelling(Telling):
    def __init__(self, replay: Replay) -> None:
        super().__init__(replay, replay.waiting.popleft())
        self._replay, self._forgiving = replay, replay.forgiving

    def _drive_on(self) -> None:
        """A single step shows a single event."""
        if self._replay.playing:
            super()._drive_on()

    def update(self, dt: float) -> None:
        with self._forgiving():
            super().update(dt)

    def confirm(self) -> None:
        with self._forgiving():
            super().confirm()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        with self._forgiving():
            super().draw_art(canvas, rect)

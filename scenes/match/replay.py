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
from game.core.visible import SPACE
from game.core.words import Words
from game.records.error_reports import file_report
from game.records.log import LoggedMatch
from game.records.restored_speech import RestoredSpeech
from language import joined, tr, tr_later
from scenes.app.app import App
from scenes.app.notices import warn
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.arcade.heats import Watching
from scenes.match.board import BoardScene
from scenes.match.overlays.history import History
from scenes.match.overlays.replay_controls import Figures, ReplayControls, ReplayEnd
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.whole_board import WholeBoard
from scenes.stage.plain_world import PlainWorld
from scenes.ui.items import ButtonHint

_CANNOT_DRAW = tr_later(
    "Windfall hit an error while drawing this match, so it goes on with a plain board. "
    "A log from another release can cause that."
)


def replay_of(app: App, matches: Sequence[LoggedMatch]) -> "Replay":
    """Shows the first of them, and then offers the next."""
    if matches[0].start.game not in catalog.EVERY_GAME:
        return Replay(app, matches, plain=True)
    try:
        return Replay(app, matches)
    except Exception as error:
        return Replay(app, matches, plain=True, error=error)


def _words_and_content(game: str) -> tuple[Words, object]:
    try:
        edition = catalog.edition(game)
    except catalog.UnknownGame:
        return replace(catalog.edition(catalog.GAMES[0]).words, name=game, icon="🎲", endings={}), None
    return edition.words, edition.content


class Replay(BoardScene):
    def __init__(
        self, app: App, matches: Sequence[LoggedMatch], plain: bool = False, error: Exception | None = None
    ) -> None:
        """`error` is what stopped the game's own board, and is reported as this one opens."""
        self.logged, self.later = matches[0], matches[1:]
        start = self.logged.start
        words, content = _words_and_content(start.game)
        self.reports = RestoredSpeech(start, words, content).restored(self.logged.reports)
        super().__init__(app, start, words, self._tableau_at(0), PlainWorld(start, words) if plain else None)
        self.plain = plain
        if plain:
            self.view.stages = {"card": self.view.stages["card"]}
        self.playback.waiting += self.reports
        self.playing = True
        self.stepping = False
        self._to_report = error
        self._error: Exception | None = None

    def play(self) -> None:
        self.playing, self.stepping = True, False
        self.close_overlays()

    def step(self) -> None:
        self.stepping = True
        self.close_overlays(resume=False)
        self.tell_next()
        self.advance()

    def go_to(self, shown: int) -> None:
        playback = self.playback
        playback.history, playback.waiting = self.reports[:shown], deque(self.reports[shown:])
        playback.catch_up(self._tableau_at(shown))
        playback.watched = None
        playback.pieces.settle()
        seats = (report.player for report in reversed(playback.history) if report.player is not None)
        playback.active = next(seats, playback.active)

    def show_next_match(self) -> None:
        self.app.swap(self, replay_of(self.app, self.later))

    def enter(self) -> None:
        names = [player.name for player in self.start.players]
        if not self.playback.history:
            line = tr(
                "Replay of {game}. Players: {names:series}. Menu pauses it.",
                game=self.words.name,
                names=names,
            )
            self.app.say(line)
        if self._to_report:
            report = "".join(traceback.format_exception(self._to_report))
            where = file_report(report, self.app.store.folder)
            # No full stop may follow the path.
            warn(self.app, tr("An error"), joined(" ", (tr(_CANNOT_DRAW), where)))
        super().enter()

    def advance(self) -> None:
        while self.app.running and self.app.top is self and not self._error:
            if not self.playback.waiting:
                self.app.push(ReplayEnd(self))
            elif self.playing:
                self.tell_next()
            else:
                self.app.push(ReplayControls(self))

    def tell_next(self) -> None:
        with self.catching_errors():
            if self.app.instant or self.is_only_said(self.playback.waiting[0]):
                super().tell_next()
            elif not self.shows_a_heat():
                self.app.push(_Retelling(self))

    def review_hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.MENU, tr("Pause")), ButtonHint(Action.WHY, tr("Why?"))]

    def open_menu(self) -> None:
        self.review(Action.MENU)

    def review(self, action: Action) -> bool:
        top = self.app.top
        if isinstance(top, Telling):
            with self.catching_errors():
                top.hurry()
        if action is Action.MAP:
            if self.start.board:
                top.back() if isinstance(top, WholeBoard) else self.app.push(WholeBoard(self.view))
        elif action is not Action.MENU:
            kind = History if action is Action.HISTORY else Figures
            top.back() if isinstance(top, kind) else self.app.push(kind(self.playback))
        elif isinstance(top, Telling | Watching):
            self.playing, self.stepping = False, False
            self.close_overlays()
        elif isinstance(top, ReplayControls):
            self.play()
        else:
            return False
        return True

    @contextmanager
    def catching_errors(self) -> Iterator[None]:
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
        with self.catching_errors():
            super().animate(dt)
        if self._error:
            plain = Replay(self.app, [self.logged, *self.later], plain=True, error=self._error)
            plain.playing = self.playing
            plain.go_to(len(self.playback.history))
            self.app.swap(self, plain)

    @property
    def moving(self) -> bool:
        return super().moving or self._error is not None

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        with self.catching_errors():
            return super().room(canvas, area, top)
        return area

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        with self.catching_errors():
            super().draw_ground(canvas, top)

    def _tableau_at(self, shown: int) -> Tableau:
        tableau = self.logged.start.tableau()
        for report in self.reports[:shown]:
            tableau.apply(report.changes, report.shows)
        for looks in () if self.logged.start.board else tableau.looks:
            looks.pop(SPACE, None)
        return tableau


class _Retelling(Telling):
    def __init__(self, replay: Replay) -> None:
        super().__init__(replay, replay.view, replay.playback.waiting.popleft())
        self._replay, self._catching_errors = replay, replay.catching_errors

    def _move_on(self) -> None:
        """A single step shows a single event."""
        if self._replay.playing:
            super()._move_on()

    def update(self, dt: float) -> None:
        with self._catching_errors():
            super().update(dt)

    def confirm(self) -> None:
        with self._catching_errors():
            super().confirm()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        with self._catching_errors():
            super().draw_art(canvas, rect)

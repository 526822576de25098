"""The ground of a match or a replay: it joins a playback to its view, and is the host of the overlays."""

from collections.abc import Iterator
from itertools import chain

from pygame import Rect

from art.canvas import Canvas
from game.arcade.live import recorded_heat
from game.arcade.played import RESULT
from game.core.events import Tableau
from game.core.reports import Report
from game.core.words import Words
from game.records.log import Start
from language import tr, tr_later
from scenes.app import memory
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.arcade.conductor import Conductor
from scenes.arcade.show import HeatShow, Show
from scenes.arcade.world import SET
from scenes.input.signals import Action
from scenes.match.arcade.heats import Watching
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.whole_board import WholeBoard
from scenes.match.playback import Playback
from scenes.match.soundtrack import Soundtrack
from scenes.match.view import BoardView
from scenes.match.worlds import world_for
from scenes.stage.world import World
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading


class BoardScene(Scene):
    frame = Frame.DOCK
    is_ground = True
    keeps_plates = True
    hurry_label = tr_later("Hurry")

    def __init__(
        self,
        app: App,
        start: Start,
        words: Words,
        tableau: Tableau | None = None,
        world: World | None = None,
    ) -> None:
        super().__init__(app)
        self.start = start
        self.words = words
        if not any(isinstance(scene, BoardScene) for scene in app.stack):
            memory.forget_pictures()
        memory.give_back()
        self.world = world or world_for(start, words)
        self.playback = Playback(app, start, words, self.world, tableau or start.tableau(), self.is_human)
        self.view = BoardView(self.playback, self.world)
        self.soundtrack = Soundtrack(self.playback, self.world, self.view.bearings.road)
        show = self.view.stages.get(SET)
        self.conductor = Conductor(app, show) if isinstance(show, Show) else None
        memory.settle()

    def advance(self) -> None:
        """Opens whatever comes next. Called whenever the board is on top."""
        raise NotImplementedError

    def is_human(self, seat: int) -> bool:
        return self.start.players[seat].seat == "human"

    def destination(self) -> Tableau | None:
        """How things stand at the question that follows the waiting reports."""
        return None

    def tell_next(self) -> None:
        if self.shows_a_heat():
            return
        self.view.expect_waiting(self.destination())
        report = self.playback.waiting.popleft()
        if self.app.instant or self.is_only_said(report):
            self.playback.move_pieces(report)
            self.playback.reveal(report)
        else:
            self.app.push(Telling(self, self.view, report))

    def shows_a_heat(self) -> bool:
        """Plays the recording in the next report, unless the table has seen that heat."""
        playback, show = self.playback, self.view.stages.get(SET)
        report = playback.waiting[0]
        if (
            self.app.instant
            or report is playback.watched
            or not (self.conductor and isinstance(show, HeatShow))
        ):
            return False
        playback.watched = report
        if heat := recorded_heat(show.heat_type, report, len(self.start.players)):
            self.app.push(Watching(self, self.view, self.conductor, show, heat))
        return heat is not None

    def is_only_said(self, report: Report) -> bool:
        """How each seat fared in a heat has been seen already."""
        return self.conductor is not None and report.line.startswith(RESULT)

    # As a `Host`.

    @property
    def overlays(self) -> list[Scene]:
        return self.app.stack[self.app.stack.index(self) + 1 :]

    def review_hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.MENU, tr("Menu")), ButtonHint(Action.WHY, tr("Why?"))]

    def open_menu(self) -> None:
        raise NotImplementedError

    def hurry(self) -> None:
        if self.overlays and isinstance(telling := self.overlays[0], Telling):
            telling.hurry()

    def close_overlays(self, resume: bool = True) -> None:
        if self.overlays:
            self.app.remove(self.overlays[0], resume)

    def waits_for(self, report: Report) -> bool:
        return False

    def reader_of(self, report: Report) -> int | None:
        return None

    def is_asked_next(self, report: Report) -> bool:
        return False

    # As a scene.

    def heading(self) -> Heading:
        return Heading(self.words.name, self.words.icon)

    def hints(self) -> list[ButtonHint]:
        return self.review_hints()

    def enter(self) -> None:
        self.soundtrack.start()
        self.advance()

    def leave(self) -> None:
        memory.unsettle()
        if self.conductor:
            self.conductor.close()
        self.view.free_images()

    def resume(self) -> None:
        self.advance()

    def update(self, dt: float) -> None:
        self.advance()

    def back(self) -> None:
        self.open_menu()

    def animate(self, dt: float) -> None:
        self.playback.update(dt)
        self.view.update(dt)
        if self.conductor:
            self.conductor.idle()

    @property
    def moving(self) -> bool:
        return self.view.moving

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        return self.view.room(canvas, area, top)

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        if isinstance(top, WholeBoard):
            top.draw_board(canvas)
        else:
            self.view.draw(canvas, top)

    def draw_effects(self, canvas: Canvas, art: Rect | None) -> None:
        self.view.draw_effects(canvas, art)

    def work_ahead(self, canvas: Canvas) -> Iterator[None]:
        top = self.app.top
        self.view.prefetch.learn(
            top.report if isinstance(top, Telling) else top.prompt if isinstance(top, Asking) else None
        )
        return chain(canvas.preparing, self.view.work_ahead(canvas))

"""The table as it is watched: reports are played onto a tableau, whether they are live or from a log."""

import math
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.motion import approach, ease_out
from game.core.events import Tableau
from game.core.reports import Report
from game.core.words import Words
from game.records.log import Start
from scenes.app import memory
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.boards.worlds import world_for
from scenes.input.signals import Action
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.telling import Telling
from scenes.stage.camera import Camera, middle_of
from scenes.stage.cheers import Cheers, effect_of
from scenes.stage.context import StageContext
from scenes.stage.counters import Counters
from scenes.stage.dimming import Dimming
from scenes.stage.pieces import Pieces
from scenes.stage.plates import Plates
from scenes.stage.prefetch import Prefetch
from scenes.stage.stages import CardStage, DiceStage, Medallion, Stage
from scenes.stage.victory import Victory
from scenes.stage.world import Viewport, World
from scenes.ui.frames import DOCK_HEIGHT, Frame
from scenes.ui.items import ButtonHint, Heading

_BRISK = 1.7
_SETTLING = 3
# How far below its spot a space reaches.
_FOOT = 64


class BoardScene(Scene):
    frame = Frame.DOCK
    is_ground = True
    keeps_plates = True
    # What Confirm is said to do while something plays by itself.
    hurry_label = "Hurry"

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
        memory.give_back()
        self.world = world or world_for(start, words)
        self.context = StageContext(
            start.players,
            start.board,
            words,
            tableau or start.tableau(),
            app.play,
            self.world.piece,
            lambda: app.needs.reduced_motion,
        )
        self.camera = Camera(self.world)
        self.pieces = Pieces(self.world, self.tableau, app.play)
        self.cheers = Cheers(words)
        kinds: dict[str, type[Stage]] = {
            "dice": DiceStage,
            "card": CardStage,
            "victory": Victory,
            **self.world.stages,
        }
        self.stages: dict[str, Stage] = {name: kind(self.context) for name, kind in kinds.items()}
        self.medallion = Medallion(self.context)
        # The spin or roll that a piece is moving by. It stays in the dock until the piece has arrived.
        self.roll: Telling | None = None
        # Reports that are still to be played, and those that have been.
        self.waiting: deque[Report] = deque()
        self.history: list[Report] = []
        # Whose plate is lit, and whose piece the camera follows.
        self.active: int | None = self.tableau.table_looks.get("turn", 0)
        # A space to look at instead.
        self.watched: int | None = None
        self.leader: int | None = None
        # Who was last named as the leader, and in which round.
        self._named: tuple[int | None, int] = (None, 0)
        self._kept_plates: Plates | None = None
        self.dimming = Dimming()
        # What the board behind the veil has caught up with.
        self._moment = self._now()
        self._counters = Counters(self.tableau.figures)
        # How far below a piece the camera aims, so that a tall dock does not hide it.
        self._lift = 0.0
        # How far below the camera's centre the dock begins.
        self._headroom = math.inf
        # Where the plates were last drawn.
        self._purses: dict[int, Rect] = {}
        # Where confetti bursts.
        self._burst = Vector2()
        # The spaces that pieces are about to go to.
        self._goals: list[int] = []
        self.prefetch = Prefetch()
        # The reports whose pictures have not been ordered yet.
        self._coming: list[Report] = []
        self.camera.cut_to(self._aim())
        memory.settle()

    # What a match or a replay supplies.

    def carry_on(self) -> None:
        """Opens whatever comes next. Called whenever the board is on top."""
        raise NotImplementedError

    def waits_for(self, report: Report) -> bool:
        """Whether a report stays until Confirm."""
        return False

    def is_asked_next(self, report: Report) -> bool:
        """Whether a player is about to be asked about this same card, so that it can be read then."""
        return False

    def reader_of(self, report: Report) -> int | None:
        """The seat whose Confirm a waiting report needs; None for anyone's."""
        return None

    def open_menu(self) -> None:
        raise NotImplementedError

    def review_hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.MENU, "Menu"), ButtonHint(Action.WHY, "Why?")]

    # Playing reports.

    @property
    def tableau(self) -> Tableau:
        return self.context.tableau

    def tell_next(self) -> None:
        self._goals = [show.value for each in self.waiting for show in each.shows if show.look == "space"]
        self._coming = list(islice(self.waiting, 3))
        report = self.waiting.popleft()
        if self.app.instant:
            self.move_pieces(report)
            self.reveal(report)
        else:
            self.app.push(Telling(self, report))

    def move_pieces(self, report: Report) -> None:
        self.tableau.apply((), tuple(show for show in report.shows if show.look == "space"))
        self.pieces.send(self.tableau, fly=report.beat == "jump")
        if self.app.instant or self.app.needs.reduced_motion:
            self.pieces.settle()

    def reveal(self, report: Report) -> None:
        """The moment at which a report is shown, said and counted."""
        self.tableau.apply(report.changes, report.shows)
        self.history.append(report)
        self.active = self.active if report.player is None else report.player
        self.cheers.add(report)
        if effect := effect_of(report, self.words):
            self.app.play(effect, pan=self.pan(report.player))
        brief = report.brief if self.app.needs.speech_detail == "brief" else ""
        self.app.say("" if brief == "-" else brief or report.said)

    def catch_up(self, tableau: Tableau) -> None:
        """Takes on what changed with no event to tell it."""
        self.context.tableau = tableau
        self.pieces.send(tableau)
        if self.app.instant or self.app.needs.reduced_motion:
            self.pieces.settle()

    def notice_leader(self) -> None:
        """Between turns. A new leader is named once a round at most, and not while the match is young."""
        fortunes = [looks.get("fortune", 0) for looks in self.tableau.looks]
        now = self.tableau.table_looks.get("round", 0)
        if len(fortunes) < 2 or now < 3 or fortunes.count(max(fortunes)) > 1:
            return
        self.leader = leader = fortunes.index(max(fortunes))
        if leader != self._named[0] and now > self._named[1]:
            self._named = leader, now
            self.cheers.crown(leader)
            self.app.play("leader", pan=self.pan(leader))
            if self.app.needs.speech_detail == "full":
                self.app.say(f"{self.start.players[leader].name} takes the lead.")

    @property
    def tempo(self) -> float:
        """Nobody holds their breath for a computer's roll, so it is brisker, except at relaxed pace."""
        brisk = (
            self.active is not None and not self.is_human(self.active) and self.app.needs.pace != "relaxed"
        )
        return self.app.speed * (_BRISK if brisk else 1)

    def is_human(self, seat: int) -> bool:
        return self.start.players[seat].seat == "human"

    def pan(self, seat: int | None) -> float:
        """Each seat's sounds come from the side of its plate."""
        seats = len(self.start.players)
        return 0.0 if seat is None or seats < 2 else (seat / (seats - 1) - 0.5) * 0.8

    def piece_of(self, seat: int | None) -> int | None:
        return None if seat is None else self.start.players[seat].piece

    # As a scene.

    def heading(self) -> Heading:
        return Heading(self.words.name, self.words.icon)

    def hints(self) -> list[ButtonHint]:
        return self.review_hints()

    def enter(self) -> None:
        self.app.speaker.music(self.world.tune)
        self.carry_on()

    def leave(self) -> None:
        memory.unsettle()
        self.put_away()

    def put_away(self) -> None:
        """Frees its large pictures. They are made again if it is drawn."""
        self.camera.put_away()
        self.dimming.put_away()

    def resume(self) -> None:
        self.carry_on()

    def update(self, dt: float) -> None:
        self.carry_on()

    def back(self) -> None:
        self.open_menu()

    def animate(self, dt: float) -> None:
        still = self.app.needs.reduced_motion or self.app.instant
        self.pieces.update(dt * self.tempo, still)
        self.cheers.update(dt, self.active)
        self._kept_plates = None
        # A new screen's first frame has a page to lay out, so the ground waits for the next.
        if self.app.top.age or self.app.instant:
            self.dimming.move(self.app.top.frame is not Frame.DOCK, math.inf if self.app.instant else dt)
            self._moment = self._now()
        if still:
            self.camera.cut_to(self._aim())
        else:
            # A brisk roll must not be over before the camera has found its piece.
            haste = min(max(1, self.tempo), _BRISK)
            # Behind an overlay it hurries to rest, as only then can a still picture stand in for the board.
            settling = 0 if self.pieces.travelling else self.dimming.depth
            self.camera.follow(self._aim(), dt * max(haste, _SETTLING * settling))
        if not self._is_at_rest():
            self.dimming.forget()
        self._counters.roll(self.tableau.figures, 1.0 if still else approach(0.002, dt))

    @property
    def moving(self) -> bool:
        veiled = self.app.top.frame is not Frame.DOCK
        return bool(self.cheers) or self.dimming.depth != veiled or not self.has_caught_up

    @property
    def has_caught_up(self) -> bool:
        """Whether the board behind the veil shows the last report."""
        return self._moment == self._now()

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        if not top.keeps_plates:
            return area
        taken = self._plates(canvas).height + canvas.px(18)
        return Rect(area.left, area.top + taken, area.width, area.height - taken)

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        plates = self._plates(canvas)
        band = canvas.safe.move_to(height=plates.height + canvas.px(10))
        canvas.taken.append(band)
        if top.frame is not Frame.DOCK:
            self._draw_veiled(canvas)
            return
        dock = top.arranged().page.rect
        self._lift = 0.0 if canvas.tight else (dock.height / canvas.unit - DOCK_HEIGHT) / 2
        self._headroom = (dock.top - middle_of(canvas).y) / (canvas.unit * self.camera.zoom)
        if canvas.still:
            # Or the board would jump at the next press, as nothing is drawn until then.
            self.camera.cut_to(self._aim())
        if self.dimming.show_still(canvas, self._moment):
            # The veil is about to lift.
            if top.keeps_plates:
                self._draw_in_front(canvas)
            return
        view, drawn = self._draw_world(canvas)
        canvas.dim(self.dimming.depth * self.world.dimming)
        if top.keeps_plates:
            source = canvas.rect if self.active is None else drawn.get(self.active, canvas.rect)
            self._burst = Vector2(source.center)
            self._draw_in_front(canvas)
            if self.watched is None:
                self.cheers.draw_changes(canvas, self._purses)
        canvas.taken += drawn.values()
        self._draw_labels(canvas, view, band)
        self.world.draw_over(canvas, view, self.tableau)

    def stage_rect(self, canvas: Canvas, stage: Stage, rest: Rect) -> Rect:
        """A large picture slides in as the board is dimmed."""
        if stage.frame is Frame.DOCK or canvas.still or self.app.instant:
            return rest
        return rest.move(-round((1 - ease_out(self.dimming.depth)) * rest.width / 4), 0)

    def draw_cheers(self, canvas: Canvas, art: Rect | None) -> None:
        top = self.app.top
        if top.keeps_plates and top.frame is not Frame.DOCK:
            self._burst = Vector2((art or canvas.rect).center)
            self._draw_in_front(canvas)

    def work_ahead(self, canvas: Canvas) -> Iterator[None]:
        top = self.app.top
        self.prefetch.learn(
            top.report if isinstance(top, Telling) else top.prompt if isinstance(top, Asking) else None
        )
        self.prefetch.expect(self._coming)
        self._coming = []
        seats, first = len(self.start.players), (self.active or 0) + 1
        spots = [self.world.spots[space] for space in self._goals]
        spots += filter(None, (self.pieces.spot(seat % seats) for seat in range(first, first + seats)))
        return self.camera.look_ahead(canvas, [self.world.look_at(spot) for spot in spots])

    def _draw_world(self, canvas: Canvas) -> tuple[Viewport, dict[int, Rect]]:
        view = self.camera.draw(canvas)
        self.world.draw_under(canvas, view, self.tableau)
        return view, self.pieces.draw(
            canvas, view, self.tableau, self.active if self.watched is None else None
        )

    def _draw_veiled(self, canvas: Canvas) -> None:
        """Once it has come to rest, the board behind an overlay is a still picture."""
        if self.dimming.show_still(canvas, self._moment):
            return
        if resting := self.dimming.depth == 1 and self._is_at_rest():
            # The next page may hide less of it than this one does.
            canvas.cover(None)
        self.world.draw_over(canvas, self._draw_world(canvas)[0], self.tableau)
        canvas.dim(self.dimming.depth * self.world.dimming)
        if resting:
            self.dimming.take_still(canvas, self._moment)

    def _is_at_rest(self) -> bool:
        return not self.pieces.travelling and self.camera.centre.distance_to(self._aim()) < 3

    def _now(self) -> object:
        return len(self.history), self.active

    def _draw_in_front(self, canvas: Canvas) -> None:
        """Cheers and then plates, as no flake may lie over a figure."""
        self.cheers.draw(canvas, self._purses, self._burst)
        plates = self._plates(canvas)
        key = (plates.players, plates.plates, self.active, self.leader)
        self._purses = canvas.repeat("plates", key, partial(plates.draw, self.active, self.leader))

    def _plates(self, canvas: Canvas) -> Plates:
        """Made once a step, as layout asks for it several times a frame."""
        if self._kept_plates is None or self._kept_plates.canvas is not canvas:
            self._kept_plates = self._make_plates(canvas)
        return self._kept_plates

    def _make_plates(self, canvas: Canvas) -> Plates:
        plates = [
            self.world.plate(seat, counters, looks)
            for seat, (counters, looks) in enumerate(
                zip(self._counters.shown, self.tableau.looks, strict=True)
            )
        ]
        return Plates(canvas, self.start.players, plates)

    def _aim(self) -> Vector2:
        spot = self.pieces.spot(self.active) if self.watched is None else self.world.spots[self.watched]
        if spot is None:
            return self.world.size / 2
        x, y = self.world.look_at(spot)
        return Vector2(x, max(y + self._lift, spot[1] + _FOOT - self._headroom))

    def _draw_labels(self, canvas: Canvas, view: Viewport, band: Rect) -> None:
        if self.watched is not None:
            at = view.at(self.world.spots[self.watched])
            # A tall dock can push the space up behind the plates.
            with canvas.within(canvas.rect.move(0, band.bottom)):
                canvas.pointer(canvas.px(56), midbottom=(at.x, at.y - view.px(40)))
            canvas.tag(self.start.board[self.watched].label, midtop=(at.x, at.y + view.px(56)))
        if (rounds := self.start.settings.get("rounds")) and not canvas.tight:
            now = max(1, self.tableau.table_looks.get("round", 1))
            canvas.tag(f"Round {now} of {rounds}", "body", topright=(band.right, band.bottom + canvas.px(6)))

"""Draws a playback: the world through a camera, the plates, the labels, and the dimming under an overlay."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace
from pygame import Rect, Vector2

from art.canvas import Canvas
from art.cast import Pose
from art.motion import approach, ease_out
from game.core.events import Tableau
from game.core.reports import Report
from game.core.visible import CASH, SPACE, CommonTable
from game.wild.visible import WildLooks
from language import tr
from scenes.app.scene import Scene
from scenes.match.bearings import Bearings
from scenes.match.clearance import draw_bubble, kept_clear
from scenes.match.director import Director
from scenes.match.playback import Playback
from scenes.match.worlds import stage_types
from scenes.stage.backdrop import Backdrop
from scenes.stage.bubble import Bubble
from scenes.stage.camera import Camera
from scenes.stage.counters import Counters
from scenes.stage.dimming import Dimming
from scenes.stage.effects import is_celebration
from scenes.stage.full_scene import FullScene
from scenes.stage.landings import draw_landings
from scenes.stage.plates import PlateRects, Plates
from scenes.stage.prefetch import Prefetch
from scenes.stage.quip_bubble import draw_quip
from scenes.stage.reaction_faces import ReactionFaces
from scenes.stage.reading import read
from scenes.stage.stages import IconStage, Stage, StageState
from scenes.stage.world import Viewport, World
from scenes.ui.frames import Frame

# Each new figure lays the plates out again, and nobody can read sixty a second.
_ROLL_SECONDS = 0.045


class BoardView:
    def __init__(self, playback: Playback, world: World) -> None:
        self.app = playback.app
        self.playback = playback
        self.world = world
        self.camera = Camera(world)
        self.director = Director(playback, self.camera)
        self.bearings = Bearings(playback, world)
        kinds = stage_types(type(world))
        self.stages: dict[str, Stage] = {name: kind(playback.context) for name, kind in kinds.items()}
        self.icon_stage = IconStage(playback.context)
        self.dimming = Dimming()
        self.backdrop = Backdrop()
        self.prefetch = Prefetch()
        self.faces = ReactionFaces()
        # The small event that is being told on the board.
        self.bubble: Bubble | None = None
        # The spaces that a piece is about to be sent to one of, each with its distance.
        self.landings: dict[int, int] = {}
        self._poses: list[Pose] = []
        # How far the playback had got when the dimmed board last caught up with it.
        self._still_key = self._playback_key()
        self._counters = Counters(playback.tableau.figures)
        self._unrolled = 0.0
        self._cached_plates: Plates | None = None
        # The figures and looks that they were made from.
        self._plated: Sequence[object] = []
        # Where the plates were last drawn.
        self.plate_rects: dict[int, PlateRects] = {}
        self._confetti_origin = Vector2()
        # The spaces that pieces are about to go to.
        self._goals: list[int] = []
        # The reports whose pictures have not been ordered yet.
        self._coming: list[Report] = []

    def update(self, dt: float) -> None:
        playback, top = self.playback, self.app.top
        poses = [*map(playback.acting.pose, range(len(playback.start.players)))]
        self.app.dirty |= poses != self._poses
        self._poses = poses
        # A new screen's first frame has a page to lay out, so the ground waits for the next.
        if top.age or self.app.instant:
            was_dimmed = self.dimming.depth
            self.dimming.move(top.frame is not Frame.DOCK, math.inf if self.app.instant else dt)
            self._still_key = self._playback_key()
            if was_dimmed and not self.dimming.depth:
                self.backdrop.free_images()
        else:
            self.dimming.hold()
        self.director.update(dt, self.dimming.depth)
        self.bearings.update(dt)
        playback.banter.update(dt, top.frame is Frame.DOCK and top.keeps_plates)
        if not self.director.is_at_rest:
            self.dimming.forget()
        self._unrolled += dt
        if playback.skips_motion or self._unrolled >= _ROLL_SECONDS:
            share = 1.0 if playback.skips_motion else approach(0.002, self._unrolled)
            self._counters.roll(playback.tableau.figures, share)
            self._unrolled = 0.0
        if (plated := [*self._counters.shown, *playback.tableau.looks]) != self._plated:
            self._cached_plates, self._plated = None, [*map(dict, plated)]

    @property
    def moving(self) -> bool:
        dimmed = self.app.top.frame is not Frame.DOCK
        effects = bool(self.playback.effects or self.faces.shown) or (self.camera.is_zooming and not dimmed)
        return effects or self.dimming.depth != dimmed or not self.has_caught_up

    @property
    def has_caught_up(self) -> bool:
        """Whether the dimmed board shows the last report."""
        return self._still_key == self._playback_key()

    def stage_named(self, name: str) -> Stage | None:
        stage = self.stages.get(name)
        if stage and stage.thereafter and any(told.stage == name for told in self.playback.history):
            return self.stages[stage.thereafter]
        return stage

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        return self.below_plates(canvas, area) if top.keeps_plates else area

    def below_plates(self, canvas: Canvas, area: Rect) -> Rect:
        taken = self._plates(canvas).height + canvas.px(18)
        return Rect(area.left, area.top + taken, area.width, area.height - taken)

    def draw_stage(self, canvas: Canvas, stage: Stage, rect: Rect, state: StageState) -> None:
        """As the board is dimmed, a full scene opens like curtains."""
        if not isinstance(stage, FullScene):
            stage.draw(canvas, rect, state)
            return
        with canvas.within(canvas.rect.inflate(-round((1 - self._opened(canvas)) * canvas.rect.width), 0)):
            self.backdrop.draw(canvas, stage, rect, state, self._plain_ground(canvas))
            if self.backdrop.is_open:
                stage.draw(canvas, rect, state)
            self.backdrop.draw_curtains(canvas)

    def _plain_ground(self, canvas: Canvas) -> str | None:
        return canvas.theme.panel.fill if self.is_plain else None

    def _opened(self, canvas: Canvas) -> float:
        return 1.0 if canvas.still or self.app.instant else ease_out(self.dimming.depth_at(canvas.between))

    def draw(self, canvas: Canvas, top: Scene) -> None:
        playback = self.playback
        band = canvas.safe.move_to(height=self._plates(canvas).height + canvas.px(10))
        canvas.taken.append(band)
        if top.frame is Frame.SCENE and self._opened(canvas) >= 1:
            return
        if top.frame is not Frame.DOCK:
            draw = partial(self._draw_dimmed, canvas)
            self.dimming.draw_behind_overlay(canvas, self._still_key, self.director.is_at_rest, draw)
            if self.camera.behind:
                self.dimming.forget()
            return
        dock = top.arranged().page.rect
        strip = self.bearings.make_room(canvas, band, top)
        band.height += strip
        self.director.set_room(canvas, band.bottom, dock, top.arranged().art)
        if canvas.still:
            # Or the board would jump at the next press, as nothing is drawn until then.
            self.director.cut()
        if self.dimming.show_still(canvas, self._still_key):
            # The dimming is about to end.
            if top.keeps_plates:
                self._draw_in_front(canvas)
            return
        viewport, drawn = self._draw_world(canvas)
        canvas.dim(self.dimming.depth_at(canvas.between) * self.world.dimming)
        if top.keeps_plates:
            source = canvas.rect if playback.active is None else drawn.get(playback.active, canvas.rect)
            self._confetti_origin = Vector2(source.center)
            self.bearings.draw_markers(canvas, viewport, self.director.room, drawn, self.director.kept)
            self._draw_in_front(canvas, with_strip=True)
            if self.director.watched is None:
                self._draw_news(canvas, viewport, drawn, strip)
            with kept_clear(canvas, viewport, self.director, drawn):
                self.faces.draw_legend(canvas, dock)
        canvas.taken += drawn.values()
        self._draw_labels(canvas, viewport, band)
        self.world.draw_over(canvas, viewport, playback.tableau)

    def draw_effects(self, canvas: Canvas, art: Rect | None) -> None:
        top = self.app.top
        if top.keeps_plates and top.frame is not Frame.DOCK:
            self._confetti_origin = Vector2((art or canvas.rect).center)
            self._draw_in_front(canvas)

    def expect_waiting(self, after: Tableau | None) -> None:
        """Notes what the waiting reports will need, for `work_ahead`."""
        waiting = self.playback.waiting
        self._goals = [show.value for each in waiting for show in each.shows if show.look == SPACE]
        self.director.foresee(waiting, after)
        self._coming = list(islice(waiting, 3))
        self.director.nears_a_great_day = any(map(self._is_great, islice(waiting, 2)))

    def _is_great(self, report: Report) -> bool:
        return is_celebration(report) or isinstance(self.stage_named(report.stage), FullScene)

    def work_ahead(self, canvas: Canvas) -> Iterator[None]:
        playback = self.playback
        self.prefetch.expect(self._coming)
        self._coming = []
        seats, first = len(playback.start.players), (playback.active or 0) + 1
        spots = [self.world.spots[space] for space in self._goals]
        spots += filter(None, (playback.pieces.spot(seat % seats) for seat in range(first, first + seats)))
        return self.camera.look_ahead(canvas, [self.world.look_at(spot) for spot in spots])

    def free_images(self) -> None:
        """Only the large ones. They are made again if it is drawn."""
        self.camera.free_images()
        self.dimming.free_images()
        self.backdrop.free_images()

    def _draw_world(self, canvas: Canvas) -> tuple[Viewport, dict[int, Rect]]:
        playback, viewport = self.playback, self.camera.draw(canvas, self.is_plain)
        self.world.draw_under(canvas, viewport, playback.tableau)
        marked = playback.active if self.director.watched is None else None
        drawn = playback.pieces.draw(canvas, viewport, playback.tableau, marked)
        seen = self.camera.magnify(canvas, viewport)
        return seen, {seat: seen.carried(rect, viewport) for seat, rect in drawn.items()}

    def _draw_news(self, canvas: Canvas, viewport: Viewport, pieces: dict[int, Rect], strip: int) -> None:
        playback = self.playback
        # What hangs from a plate hangs below the strip.
        hung = {seat: rect.move(0, strip) for seat, rect in self._plate_rects.items()}
        with kept_clear(canvas, viewport, self.director, pieces):
            if self.bubble:
                draw_bubble(canvas, viewport, self.director, pieces, self.bubble)
            playback.effects.draw_changes(canvas, hung)
            if (quip := playback.banter.showing) and quip.seat in hung:
                costume, pose = playback.context.costume(quip.seat), playback.acting.pose(quip.seat)
                draw_quip(canvas, quip.text, costume, pose, hung[quip.seat], canvas.shown_age(quip.age))

    def _draw_dimmed(self, canvas: Canvas) -> None:
        self.world.draw_over(canvas, self._draw_world(canvas)[0], self.playback.tableau)
        canvas.dim(self.dimming.depth_at(canvas.between) * self.world.dimming)

    def _draw_in_front(self, canvas: Canvas, with_strip: bool = False) -> None:
        """Effects and then the strip and the plates, as no flake may lie over a key or a figure."""
        active, leader = self.playback.active, self.playback.leader
        self.playback.effects.draw(canvas, self._plate_rects, self._confetti_origin)
        if with_strip:
            self.bearings.draw_strip(canvas)
            self.faces.draw_bubbles(canvas, self.plate_rects)
        plates = self._plates(canvas)
        poses = [self.playback.acting.shown(canvas, seat) for seat in range(len(plates.players))]
        key = (plates.players, plates.plates, active, leader, poses)
        self.plate_rects = canvas.repeat("plates", key, partial(plates.draw, active, leader, poses))
        self.faces.draw_on_plates(canvas, self.plate_rects)

    @property
    def _plate_rects(self) -> dict[int, Rect]:
        return {seat: rects.whole for seat, rects in self.plate_rects.items()}

    def _draw_labels(self, canvas: Canvas, viewport: Viewport, band: Rect) -> None:
        start = self.playback.start
        if self.director.watched is not None:
            at = viewport.at(self.world.spots[self.director.watched])
            # A tall dock can push the space up behind the plates.
            with canvas.within(canvas.rect.move(0, band.bottom)):
                canvas.pointer(canvas.px(56), midbottom=(at.x, at.y - viewport.px(40)))
            canvas.tag(start.board[self.director.watched].label, midtop=(at.x, at.y + viewport.px(56)))
        with canvas.within(self.director.room):
            draw_landings(
                canvas, viewport, {distance: self.world.spots[at] for at, distance in self.landings.items()}
            )
        if (rounds := start.settings.get("rounds")) and not canvas.tight:
            now = max(1, self.playback.context.table(CommonTable).round)
            label = tr("Round {round} of {rounds}", round=now, rounds=rounds)
            canvas.tag(label, "body", topright=(band.right, band.bottom + canvas.px(6)))

    def _plates(self, canvas: Canvas) -> Plates:
        """Kept until a figure changes, as layout asks for it several times a frame."""
        if self._cached_plates is None or self._cached_plates.canvas is not canvas:
            seats = enumerate(zip(self._counters.shown, self.playback.tableau.looks, strict=True))
            plates = [
                replace(self.world.plate(seat, counters, looks), tricks=read(WildLooks, looks).tricks)
                for seat, (counters, looks) in seats
            ]
            cash = [counters[CASH] for counters in self._counters.shown if CASH in counters]
            self._cached_plates = Plates(canvas, self.playback.start.players, plates, cash)
        return self._cached_plates

    def _playback_key(self) -> object:
        return len(self.playback.history), self.playback.active, self.is_plain, self._poses

    @property
    def is_plain(self) -> bool:
        return self.app.needs.palette == "high-contrast" or not self.app.needs.scenery

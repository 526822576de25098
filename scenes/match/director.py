"""Aims the camera: at the active piece and where it may go, clear of all that lies over the board."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from pygame import FRect, Rect, Vector2

from art.canvas import Canvas
from art.motion import approach
from game.core.events import Tableau
from game.core.reports import Report
from game.core.visible import SPACE
from scenes.match.playback import BRISK, Playback
from scenes.stage.camera import FAR_ZOOMS, OVERRUN, Camera, middle_of
from scenes.stage.effects import is_celebration
from scenes.stage.framing import Room, least_shift
from scenes.ui.frames import DOCK_HEIGHT

# What must be in view of a space and of a piece, about their spots, in world units.
_SPACE = FRect(-56, -56, 112, 112)
_PIECE = FRect(-84, -204, 168, 258)
_SETTLING = 3
_LEAN_SECONDS = 1.3
# A piece that is about to reach a great day is leant into for its last hops.
_LAST_HOPS = 3
_BIG_BEATS = ("big-gain", "big-loss", "fanfare", "baby", "hospital")


class Director:
    def __init__(self, playback: Playback, camera: Camera) -> None:
        self.playback, self.camera, self.world = playback, camera, camera.world
        # A space to look at instead of the active seat's piece, and from how near.
        self.watched: int | None = None
        self.watching_zoom = 1.0
        # Whether the move under way ends in a great day.
        self.nears_a_great_day = False
        self._canvas: Canvas | None = None
        self._room = Room(Rect())
        # How far below a piece the camera aims, so that it stays in the middle above a tall dock.
        self._lift = 0.0
        self._kept: tuple[int, ...] = ()
        # The seat and the space that they are kept for.
        self._kept_for: object = None
        self._may_zoom = False
        self._foreseen: tuple[int | None, list[int]] = (None, [])
        self._lean_left = 0.0
        self._shot: tuple[object, Vector2, float] = (None, Vector2(), 1.0)
        playback.readers.append(self._notice)
        self.cut()

    @property
    def room(self) -> Rect:
        """Below the plates and the road strip, and above the dock's page."""
        return self._room.area

    @property
    def kept(self) -> tuple[int, ...]:
        """The spaces that it holds in view beside the piece, the most needed first."""
        return (*self._way, *self._kept)

    @property
    def _way(self) -> tuple[int, ...]:
        """Where the active piece has still to hop, as far as that is known."""
        active, (seat, walk) = self.playback.active, self._foreseen
        way = self.playback.pieces.way(active)
        later = walk[walk.index(way[-1]) + 1 :] if seat == active and way and way[-1] in walk else []
        return (*way[1:], *later)

    def foresee(self, waiting: Sequence[Report], after: Tableau | None) -> None:
        """Frames a walk before it begins, as a zoom is slower than a hop, unless its whole reach is in view.

        `after` is how things stand once all that is waiting has been told.
        """
        seat, pieces = waiting[0].player, self.playback.pieces
        is_in_view = waiting[0].chance and self._may_zoom
        walk = [] if is_in_view else pieces.way(seat)[-1:]
        own = list(takewhile(lambda report: report.player == seat and report.beat != "jump", waiting))
        goals = [
            each.value for told in own for each in told.shows if (each.player, each.look) == (seat, SPACE)
        ]
        if walk and after and len(own) == len(waiting):
            goals.append(after.looks_of(seat)[SPACE])
        for goal in goals if walk else ():
            if (hops := [] if goal in (walk[-1], None) else pieces.walk(walk[-1], goal)) is None:
                break
            walk += hops
        self._foreseen = seat, walk

    def keep(self, spaces: Iterable[int], may_zoom: bool = True) -> None:
        """Holds these in view until the active piece has made its move, or play passes on."""
        active = self.playback.active
        self._kept, self._kept_for = tuple(spaces), (active, self.playback.pieces.way(active)[-1:])
        self._may_zoom = may_zoom and bool(self._kept)

    def lean(self) -> None:
        """A short push in on the active piece."""
        self._lean_left = _LEAN_SECONDS

    def set_room(self, canvas: Canvas, top: int, page: Rect, picture: Rect | None) -> None:
        """What a frame leaves free."""
        safe = canvas.safe
        self._canvas = canvas
        self._room = Room(Rect(safe.left, top, safe.width, page.top - canvas.px(8) - top), picture)
        self._lift = 0.0 if canvas.tight else (page.height / canvas.unit - DOCK_HEIGHT) / 2

    def update(self, dt: float, dimming: float) -> None:
        playback, camera = self.playback, self.camera
        hops_left = len(playback.pieces.way(playback.active)) - 1
        if (playback.active, playback.pieces.way(playback.active)[-1:]) != self._kept_for and not hops_left:
            self.keep(())
        if self.nears_a_great_day and 0 < hops_left <= _LAST_HOPS:
            self.lean()
        self._lean_left = 0.0 if dimming else self._lean_left - dt * playback.tempo
        if playback.skips_motion:
            self.cut()
            return
        # Behind an overlay it stays as near as it was, and hurries to rest, so that a still can stand in.
        is_leaning = self._lean_left > 0 and self.watched is None and camera.zoom == 1
        camera.lean(0 if dimming else dt if is_leaning else -dt)
        if is_leaning and not dimming and (spot := playback.pieces.spot(playback.active)):
            camera.leans_on = camera.leans_on.lerp(spot, approach(1e-4, dt) if camera.has_leant else 1)
        settling = 0 if playback.pieces.travelling else dimming
        # A brisk roll must not be over before the camera has found its piece.
        haste = min(max(1, playback.tempo), BRISK)
        centre, camera.zoom = self._aim()
        camera.follow(centre, dt * max(haste, _SETTLING * settling))

    def cut(self) -> None:
        # The zoom is settled first, as the centre depends on it.
        self.camera.zoom = self.camera.painted = self._aim()[1]
        centre, self.camera.zoom = self._aim()
        self.camera.cut_to(centre)

    @property
    def is_at_rest(self) -> bool:
        has_arrived = self.camera.centre.distance_to(self._aim()[0]) < 3 and not self.camera.is_zooming
        return has_arrived and not self.playback.pieces.travelling

    def _notice(self, report: Report) -> None:
        if report.player is not None and (report.beat in _BIG_BEATS or is_celebration(report)):
            self.lean()

    def _aim(self) -> tuple[Vector2, float]:
        """The centre and the zoom. They are asked for several times a step, and seldom change."""
        pieces, watched = self.playback.pieces, self.watched
        spot = pieces.spot(self.playback.active) if watched is None else self.world.spots[watched]
        if spot is None:
            return self.world.size / 2, 1.0
        way = self._way
        spaces = () if watched is not None else way if way and not self._may_zoom else self.kept
        zooms: tuple[float, ...] = (1.0, *FAR_ZOOMS) if self._may_zoom or way else (1.0,)
        if watched is not None:
            zooms = (self.watching_zoom,)
        elif way and self.camera.zoom < 1:
            # It closes in again only once the piece has landed.
            zooms = (self.camera.zoom,)
        painted = self.camera.painted
        key = (Vector2(spot), spaces, zooms, painted, self._room, self._lift, self._canvas)
        if key != self._shot[0]:
            centre, zoom = self._best_shot(spot, spaces, zooms)
            if zoom < painted:
                # Until that view is ready, its centre would put the piece off the screen.
                centre, _ = self._best_shot(spot, spaces, (painted,))
            self._shot = key, centre, zoom
        return self._shot[1:]

    def _best_shot(
        self, spot: Vector2, spaces: tuple[int, ...], zooms: tuple[float, ...]
    ) -> tuple[Vector2, float]:
        """As many of the spaces as can be shown, from as near as will show them."""
        wanted = self.world.look_at(spot) + Vector2(0, self._lift)
        if not self._canvas:
            return wanted, zooms[0]
        boxes = [_PIECE.move(spot), *(_SPACE.move(self.world.spots[each]) for each in dict.fromkeys(spaces))]
        if self.watched is None and len(way := self.playback.pieces.way(self.playback.active)) == 1:
            # In a crowd, a piece stands off the middle of its space.
            boxes[0].union_ip(_SPACE.move(self.world.spots[way[0]]))
        for count in range(len(boxes), 0, -1):
            for zoom in zooms:
                if (centre := self._framed(self._canvas, boxes[:count], wanted, zoom)) is not None:
                    return centre, zoom
        for zoom in FAR_ZOOMS:
            if (centre := self._framed(self._canvas, boxes[:1], wanted, zoom)) is not None:
                return centre, zoom
        # The dock is so tall that only the piece's foot can be kept above it.
        headroom = (self.room.bottom - middle_of(self._canvas).y) / (self._canvas.unit * zooms[0])
        return Vector2(wanted.x, boxes[0].bottom - headroom), zooms[0]

    def _framed(self, canvas: Canvas, boxes: list[FRect], wanted: Vector2, zoom: float) -> Vector2 | None:
        scale = canvas.unit * zoom
        corner = Vector2(self.camera.seen(canvas, wanted, zoom, overrun=0).topleft)
        # The camera goes past the edge of the world only for what must be in view.
        spare = self.world.size * scale - canvas.rect.size
        spare = Vector2(max(0, spare.x), max(0, spare.y))
        limits = FRect(Vector2(max(0, corner.x), max(0, corner.y)) - spare, spare).union((0, 0, 0, 0))
        limits.inflate_ip(0, 2 * canvas.rect.height * OVERRUN)
        drawn = [FRect(Vector2(box.topleft) * scale - corner, Vector2(box.size) * scale) for box in boxes]
        shift = least_shift(drawn, self._room, limits)
        return None if shift is None else (corner - shift + middle_of(canvas)) / scale

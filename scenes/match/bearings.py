"""Where everyone is: the road strip, and markers at the edges for rivals who are out of sight."""

import math
from collections.abc import Mapping, Sequence

from pygame import Rect, Surface, Vector2

from art.canvas import LEAST_TARGET, Canvas
from art.portraits import medallion
from language import number
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.playback import Playback
from scenes.stage import edge_markers, road_strip
from scenes.stage.edge_markers import Rival, draw_edge_markers
from scenes.stage.road_map import RoadMap
from scenes.stage.road_strip import RoadStrip
from scenes.stage.world import Viewport, World

# Below the strip, at 1080p.
_GAP = 8


class Bearings:
    def __init__(self, playback: Playback, world: World) -> None:
        self.playback, self.world = playback, world
        self.road = RoadMap(world.board, world.spots)
        self.strip = RoadStrip(self.road, playback.words)
        # Where the markers were last drawn.
        self.markers: list[Rect] = []
        self._place: Rect | None = None
        self._leads: dict[tuple[int, int], str] = {}
        self.update(math.inf)

    @property
    def spaces(self) -> dict[int, int]:
        """Where each seat's piece stands now, which in a move is not yet where the rules have put it."""
        ways = {seat: self.playback.pieces.way(seat) for seat in range(len(self.playback.start.players))}
        return {seat: way[0] for seat, way in ways.items() if way}

    def make_room(self, canvas: Canvas, plates: Rect, top: Scene) -> int:
        """The height that the strip takes below the plates. It gives way to a page that needs the room."""
        strip = plates.move_to(top=plates.bottom, height=canvas.px(road_strip.HEIGHT))
        is_free = top.keeps_plates and top.arranged().page.rect.top > strip.bottom + canvas.px(_GAP)
        self._place = strip if self.road.links and is_free else None
        return strip.height + canvas.px(_GAP) if self._place else 0

    def is_at(self, point: tuple[int, int]) -> bool:
        """Whether a click there is on the strip."""
        spare = self.playback.app.canvas.px(LEAST_TARGET - road_strip.HEIGHT)
        return bool(self._place and self._place.inflate(0, spare).collidepoint(point))

    def update(self, dt: float) -> None:
        self.strip.update(self.spaces, math.inf if self.playback.skips_motion else dt)

    def draw_strip(self, canvas: Canvas) -> None:
        if self._place:
            active = self.playback.active
            faces = {
                seat: self._face(
                    seat, canvas.px(road_strip.ACTIVE_FACE if seat == active else road_strip.FACE)
                )
                for seat in sorted(self.spaces, key=lambda seat: seat == active)
            }
            self.strip.draw(canvas, self._place, faces, self.playback.app.top.glyph(Action.MAP))

    def draw_markers(
        self, canvas: Canvas, view: Viewport, room: Rect, pieces: Mapping[int, Rect], kept: Sequence[int]
    ) -> None:
        """For each piece whose middle is off the screen, or behind the plates or the dock."""
        playback, spaces = self.playback, self.spaces
        clear = canvas.rect.move_to(top=room.top, height=canvas.rect.bottom - room.top)
        dock = playback.app.top.arranged().page.rect
        rivals = []
        for seat, rect in sorted(pieces.items()):
            if seat != playback.active and (
                dock.collidepoint(rect.center) or not clear.collidepoint(rect.center)
            ):
                face = self._face(seat, canvas.px(edge_markers.FACE))
                lead = "" if canvas.tight else self._lead(spaces[seat], spaces.get(playback.active or 0))
                rivals.append(Rival(playback.start.players[seat].piece, face, Vector2(rect.center), lead))
        side = view.px(110)
        avoid = [Rect(0, 0, side, side).move_to(center=view.at(self.world.spots[each])) for each in kept]
        self.markers = draw_edge_markers(canvas, room, rivals, [*avoid, *pieces.values()])

    def _face(self, seat: int, size: int) -> Surface:
        return medallion(self.playback.context.costume(seat), size)

    def _lead(self, space: int, over: int | None) -> str:
        if over is None:
            return ""
        if (space, over) not in self._leads:
            lead = self.road.lead(space, over)
            self._leads[space, over] = number(lead, signed=True) if lead else ""
        return self._leads[space, over]

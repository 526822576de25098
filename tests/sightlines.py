"""Watches a match as it is drawn, and notes whatever covers the moving piece or a space in its reach."""

from collections import Counter
from contextlib import ExitStack
from unittest.mock import patch

from pygame import Rect

from art.canvas import Canvas
from art.tile_cache import TileCache
from game.bots.players import decide
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.telling import Telling
from scenes.ui.frames import Frame

# The picture in the middle of a space, in world units.
_SPACE = 80
# The seconds that the camera is given to follow a change of player, or of page.
_PAN = 0.9
_MOVES = ("spinner", "dice")


class Sightlines:
    """It reads what is drawn and what the rules say, and never asks the camera what it meant to show."""

    def __init__(self, couch):
        self.couch, self.view = couch, couch.table.view
        self.faults = Counter()
        # How often each thing was there to be judged.
        self.seen = Counter()
        self._reach = ()
        self._since = (None, 0.0)

    def play(self, seconds, every=0.2):
        couch = self.couch
        end = couch.app.time + seconds
        while couch.app.time < end and (couch.match.decision or isinstance(couch.top, Telling)):
            self.look()
            top = couch.top
            if top is couch.table or top.moving or (top.frame is Frame.DOCK and top.age < _PAN + every):
                couch.wait(every)
            elif couch.asked and len(top.prompt.offers) > 1:
                couch.table.live.submit(decide(couch.match, "cpu:normal"))
            else:
                couch.press()
        return self

    def look(self):
        top, playback = self.couch.top, self.view.playback
        if not isinstance(top, Asking | Telling) or top.frame is not Frame.DOCK:
            self._since = (None, 0.0)
            return
        if isinstance(top, Asking):
            is_a_move = top.prompt.stage in _MOVES and top.seat is not None
            self._reach = tuple(self.couch.match.state.reach(top.seat).values()) if is_a_move else ()
        elif top.revealed or top.report.beat != "move":
            self._reach = ()
        frame = self._draw()
        shot = (playback.active, top.arranged().page.rect.top, bool(top.arranged().art), self._reach)
        if shot != self._since[0]:
            self._since = (shot, self.couch.app.time)
        if not frame or playback.active not in frame["pieces"]:
            return
        viewport, covers, way = frame["viewport"], frame["covers"], playback.pieces.way(playback.active)
        if self.view.bubble and self.view.bubble.rect:
            covers.append(("bubble", self.view.bubble.rect))
        self.seen["event"] += bool(self.view.bubble)
        self.seen["bubble"] += bool(self.view.bubble and self.view.bubble.rect)
        if self.couch.app.time - self._since[1] < _PAN:
            covers = [cover for cover in covers if cover[0] == "bubble"]
        else:
            self.seen.update(piece=1, reach=bool(self._reach), hop=len(way) > 1)
            covers += [("dock", top.arranged().page.rect), ("dock's picture", top.arranged().art or Rect())]
        side = viewport.px(_SPACE)
        wanted = [("the piece", frame["pieces"][playback.active].scale_by(0.8))]
        for what, spaces in (("its way", way), ("its reach", self._reach)):
            spots = (viewport.at(self.view.world.spots[space]) for space in spaces)
            wanted += [(what, Rect(0, 0, side, side).move_to(center=spot)) for spot in spots]
        moment = top.report.rule if isinstance(top, Telling) else top.prompt.decision.ask
        self.faults.update(
            {
                f"{moment}: a {name} covers {what}"
                for what, box in wanted
                for name, rect in covers
                if box.colliderect(rect)
            }
        )

    def _draw(self):
        """One frame, with every pixel clipped away. The board's own labels are part of the board."""
        view, app, frame, bodies = self.view, self.couch.app, {}, {}
        draw_world, draw_piece, panel = view._draw_world, view.playback.pieces._draw_piece, Canvas.panel

        def noted_piece(canvas, viewport, seat, *rest):
            bodies[seat] = (draw_piece(canvas, viewport, seat, *rest), viewport)
            return bodies[seat][0]

        def noted_world(canvas):
            viewport, drawn = draw_world(canvas)
            pieces = {seat: viewport.carried(*body) for seat, body in bodies.items()}
            frame.update(viewport=viewport, pieces=pieces, covers=[])
            return viewport, drawn

        def noted_panel(canvas, rect, *rest, **named):
            frame.get("covers", []).append(("panel", rect.copy()))
            panel(canvas, rect, *rest, **named)

        with ExitStack() as patches:
            for each in (
                patch.object(view, "_draw_world", noted_world),
                patch.object(view.playback.pieces, "_draw_piece", noted_piece),
                patch.object(view.world, "draw_over", lambda *_: None),
                patch.object(Canvas, "panel", noted_panel),
                patch.multiple(TileCache, draw=lambda *_: None, prepare=lambda *_: iter(())),
                app.canvas.within(Rect(0, 0, 1, 1)),
            ):
                patches.enter_context(each)
            app.draw()
        frame.get("covers", []).extend(("plate", rects.whole) for rects in view.plate_rects.values())
        return frame

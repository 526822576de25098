"""The camera that follows a piece, and the scenery that it sees."""

import math
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Rect, Vector2
from pygame.math import clamp, lerp

from art.canvas import Canvas
from art.motion import approach, ease_in_out
from art.scenery import Scenery
from art.tile_cache import MOST, TileCache
from scenes.app import memory
from scenes.stage.world import Viewport, World

# The zooms that show a long move whole. Each needs tiles and sprites of its own, so there are few.
FAR_ZOOMS = (0.7, 0.5, 0.36, 0.27)
# The share of the screen that may lie past the world's top or foot, behind the plates or a tall dock.
OVERRUN = 0.35

_TILE = 256
# Another zoom's share of the tiles, and how many of a zoom that is not shown yet are painted in a frame.
_FAR_TILES, _TILES_A_FRAME = 48, 2
# How long a frame may paint for that, and for a view that it is waiting to show.
_ZOOM_SECONDS, _PAN_SECONDS = 0.008, 0.012
# How much a lean magnifies, and how long it takes.
_LEAN, _LEAN_SECONDS = 1.22, 0.55
# By how much the zoom changes in a second.
_ZOOM_SPEED = 0.9
_LONGEST_PAN = 1900
_RUN_IN = 240
# How far the view may stray from where it was expected: a taller dock lifts it.
_LEEWAY = 120
_PLAIN_GROUNDS = {"dark": "#1d2b4d", "light": "#b9c8dc", "high-contrast": "#000000"}


class Camera:
    """It paints at one of a few zooms. On the way between two, and in a lean, that picture is magnified."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.zoom = 1.0
        self.centre = world.size / 2
        # The point of the world that holds still in a lean.
        self.leans_on = self.centre
        # Whether the last frame kept an earlier view, as the scenery of the present one was not ready.
        self.behind = False
        self._before = self._target = self.centre
        self._speed = Vector2()
        # The zoom that is painted, and that which is seen now and was seen before the last step.
        self.painted = self._shown = self._shown_before = 1.0
        # How far in a lean is, from 0 to 1.
        self._lean = self._lean_before = 0.0
        # By the colour of a plain board's ground. The full scenery is under None.
        self._sceneries: dict[str | None, Scenery] = {}
        # By zoom.
        self._tiles: dict[float, TileCache] = {}
        self._prefetch: tuple[object, Iterator[None]] = (None, iter(()))

    @property
    def is_zooming(self) -> bool:
        return not (self.zoom == self.painted == self._shown == self._shown_before)

    @property
    def has_leant(self) -> bool:
        return bool(self._lean_before)

    @property
    def is_magnified(self) -> bool:
        return bool(self._lean or self._lean_before) or max(self._shown, self._shown_before) > self.painted

    def cut_to(self, target: Vector2) -> None:
        self._jump_to(target)
        self.painted = self._shown = self._shown_before = self.zoom
        self._lean = self._lean_before = 0.0

    def follow(self, target: Vector2, dt: float) -> None:
        """Eases both into a pan and out of it."""
        if (way := target - self._target).length() > _LONGEST_PAN:
            # A pan across the world would paint every tile on the way, each for one frame.
            self._jump_to(target - way.normalize() * _RUN_IN)
        self._before, self._target = self.centre, target
        self._speed = self._speed.lerp((target - self.centre) * 4.5, approach(1e-7, dt))
        self.centre = self.centre + self._speed * dt
        self._shown_before = self._shown
        gap, stride = max(self.zoom, self.painted) - self._shown, dt * _ZOOM_SPEED
        self._shown += math.copysign(stride, gap)
        if abs(gap) <= stride:
            self._shown = max(self.zoom, self.painted)

    def lean(self, seconds: float) -> None:
        """Leans further in for so long, or out if it is negative."""
        self._lean_before, self._lean = self._lean, clamp(self._lean + seconds / _LEAN_SECONDS, 0, 1)

    def free_images(self) -> None:
        """Frees the tiles now. Scenes refer to each other, so they would wait for the collector."""
        self._free(list(self._tiles))

    def draw(self, canvas: Canvas, plain: bool = False) -> Viewport:
        """Once the pieces are on it, `magnify` finishes the picture."""
        scenery, centre = self.scenery(canvas, plain), self._before.lerp(self.centre, canvas.between)
        if self.painted != self.zoom:
            # A frame between steps is soon followed by another, so it need paint only a share.
            share = (_TILES_A_FRAME, _ZOOM_SECONDS) if canvas.between < 1 else (MOST, math.inf)
            is_ready = self._tiles_at(canvas, scenery, self.zoom).fill(
                self.seen(canvas, centre, self.zoom), *share
            )
            if is_ready and self._shown_before >= self.zoom:
                self.painted = self.zoom
            canvas.is_busy = True
        tiles, wanted = (
            self._tiles_at(canvas, scenery, self.painted),
            self.seen(canvas, centre, self.painted),
        )
        if not self.is_zooming:
            self._share_the_tiles()
        # For the same reason, a cut can come late rather than stutter.
        seen = tiles.reach(wanted, _PAN_SECONDS) if canvas.between < 1 else wanted
        self.behind = seen != wanted
        view = Viewport(tiles.scale, seen.topleft, canvas.rect, plain)
        with canvas.whole_ground(self._magnified_part(canvas, view)) if self.is_magnified else nullcontext():
            tiles.draw(canvas, seen.topleft)
        return view

    def magnify(self, canvas: Canvas, view: Viewport) -> Viewport:
        """Stretches what has been drawn of the world to the zoom that is seen. Returns that view."""
        if not self.is_magnified:
            return view
        source = self._magnified_part(canvas, view)
        canvas.backend.magnify(source)
        factor = canvas.rect.width / source.width
        x, y = (Vector2(view.corner) + source.topleft) * factor
        return replace(view, scale=view.scale * factor, corner=(round(x), round(y)))

    def _magnified_part(self, canvas: Canvas, view: Viewport) -> Rect:
        zoom = max(self.painted, lerp(self._shown_before, self._shown, canvas.between))
        seen = self.seen(canvas, self._before.lerp(self.centre, canvas.between), zoom)
        share = self.painted / zoom
        part = FRect(Vector2(seen.topleft) * share - view.corner, Vector2(seen.size) * share)
        share = 1 / lerp(1, _LEAN, ease_in_out(lerp(self._lean_before, self._lean, canvas.between)))
        part = FRect(view.at(self.leans_on).lerp(part.topleft, share), Vector2(part.size) * share)
        return Rect(part).clamp(canvas.rect).clip(canvas.rect)

    def scenery(self, canvas: Canvas, plain: bool) -> Scenery:
        ground = _PLAIN_GROUNDS[canvas.style.palette] if plain else None
        if ground not in self._sceneries:
            self._sceneries[ground] = self.world.plain_scenery(ground) if ground else self.world.scenery()
            memory.settle()
        return self._sceneries[ground]

    def look_ahead(self, canvas: Canvas, stops: Sequence[Vector2]) -> Iterator[None]:
        """Paints what it will see on its way to each of these targets in turn, a little at a time."""
        stops = [self.centre, self._target, *stops]
        plan = (self.zoom, [stop // _LEEWAY for stop in stops])
        if self.zoom in self._tiles and plan != self._prefetch[0]:
            self._prefetch = plan, self._tiles[self.zoom].prepare(self._views(canvas, stops, self.zoom))
        return self._prefetch[1]

    def seen(self, canvas: Canvas, centre: Vector2, zoom: float, overrun: float = OVERRUN) -> Rect:
        """The pixels of the world, at that zoom, that fill the screen."""
        scale = canvas.unit * zoom
        seen = canvas.rect.move_to(topleft=centre * scale - middle_of(canvas))
        inside = seen.clamp(Rect((0, 0), self.world.size * scale))
        most = round(seen.height * overrun)
        return inside.move(0, clamp(seen.top - inside.top, -most, most))

    def _jump_to(self, target: Vector2) -> None:
        self.centre, self._before, self._speed = Vector2(target), Vector2(target), Vector2()
        self._target = target

    def _tiles_at(self, canvas: Canvas, scenery: Scenery, zoom: float) -> TileCache:
        """The near view and one other are kept side by side, within the memory of one."""
        tiles, made_of = self._tiles.get(zoom), (canvas.backend, scenery, canvas.unit * zoom)
        if tiles and (tiles.backend, tiles.scenery, tiles.scale) == made_of:
            return tiles
        if tiles:
            self.free_images()
        self._tiles[zoom] = tiles = TileCache(*made_of, canvas.px(_TILE))
        for each, cache in self._tiles.items() if len(self._tiles) > 1 else ():
            cache.shrink(MOST - _FAR_TILES if each == 1 else _FAR_TILES)
        return tiles

    def _share_the_tiles(self) -> None:
        """An unused far view stays until it has cost the near one as many tiles as it holds."""
        near = self._tiles.get(1)
        if self.zoom != 1 or (near and near.dropped > _FAR_TILES):
            self._free([zoom for zoom in self._tiles if zoom not in (1, self.zoom)])
            if near:
                near.dropped, near.most = 0, near.most if self.zoom != 1 else MOST

    def _free(self, zooms: list[float]) -> None:
        for zoom in zooms:
            self._tiles.pop(zoom).clear()
        if zooms:
            self._prefetch = (None, iter(()))
            memory.trim()

    def _views(self, canvas: Canvas, stops: list[Vector2], zoom: float) -> Iterator[Rect]:
        leeway = (2 * canvas.px(_LEEWAY * zoom),) * 2
        seen = partial(self.seen, canvas, zoom=zoom)
        at = stops[0]
        whole = Rect((0, 0), self.world.size * canvas.unit * zoom).union(seen(at))
        yield seen(at).inflate(leeway).clip(whole)
        for stop in stops:
            if at.distance_to(stop) > _LONGEST_PAN:
                at = stop.move_towards(at, _RUN_IN)
            while at.distance_to(stop) > 1:
                before, at = at, at.move_towards(stop, 2 * _TILE)
                yield seen(before).union(seen(at)).inflate(leeway).clip(whole)


def middle_of(canvas: Canvas) -> Vector2:
    """Where the camera's centre is shown. It is higher when large text makes the dock tall."""
    return Vector2(canvas.rect.centerx, canvas.rect.height * (0.42 if canvas.tight else 0.5))

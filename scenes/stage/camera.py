"""The camera that follows a piece, and the scenery that it sees."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.motion import approach
from art.scenery import Scenery
from art.tile_cache import TileCache
from scenes.app import memory
from scenes.stage.world import Viewport, World

_TILE = 256
_LONGEST_PAN = 1900
_RUN_IN = 240
# How far the view may stray from where it was expected: a taller dock lifts it.
_LEEWAY = 120
_PLAIN_GROUNDS = {"dark": "#1d2b4d", "light": "#b9c8dc", "high-contrast": "#000000"}


class Camera:
    def __init__(self, world: World) -> None:
        self.world = world
        self.zoom = 1.0
        self.centre = world.size / 2
        # Whether the last frame kept an earlier view, as the scenery of the present one was not ready.
        self.behind = False
        self._before = self._target = self.centre
        self._speed = Vector2()
        # By the colour of a plain board's ground. The full scenery is under None.
        self._sceneries: dict[str | None, Scenery] = {None: world.scenery()}
        self._tiles: TileCache | None = None
        self._prefetch: tuple[object, Iterator[None]] = (None, iter(()))

    def cut_to(self, target: Vector2) -> None:
        self.centre, self._before, self._speed = Vector2(target), Vector2(target), Vector2()
        self._target = target

    def follow(self, target: Vector2, dt: float) -> None:
        """Eases both into a pan and out of it."""
        if (way := target - self._target).length() > _LONGEST_PAN:
            # A pan across the world would paint every tile on the way, each for one frame.
            self.cut_to(target - way.normalize() * _RUN_IN)
        self._before, self._target = self.centre, target
        self._speed = self._speed.lerp((target - self.centre) * 4.5, approach(1e-7, dt))
        self.centre = self.centre + self._speed * dt

    def free_images(self) -> None:
        """Frees the tiles now. Scenes refer to each other, so they would wait for the collector."""
        if self._tiles:
            self._tiles.clear()
            memory.trim()
        self._tiles, self._prefetch = None, (None, iter(()))

    def draw(self, canvas: Canvas, plain: bool = False) -> Viewport:
        scale, ground = canvas.unit * self.zoom, _PLAIN_GROUNDS[canvas.style.palette] if plain else None
        if ground and ground not in self._sceneries:
            self._sceneries[ground] = self.world.plain_scenery(ground)
        made_of = (canvas.backend, self._sceneries[ground], scale)
        if self._tiles is None or (self._tiles.backend, self._tiles.scenery, self._tiles.scale) != made_of:
            self.free_images()
            self._tiles = TileCache(*made_of, canvas.px(_TILE))
        wanted = self._seen(canvas, self._before.lerp(self.centre, canvas.between))
        # A frame between steps is soon followed by another, so a cut can come late rather than stutter.
        seen = self._tiles.reach(wanted) if canvas.between < 1 else wanted
        self.behind = seen != wanted
        self._tiles.draw(canvas, seen.topleft)
        return Viewport(scale, seen.topleft, canvas.rect, plain)

    def look_ahead(self, canvas: Canvas, stops: Sequence[Vector2]) -> Iterator[None]:
        """Paints what it will see on its way to each of these targets in turn, a little at a time."""
        stops = [self.centre, self._target, *stops]
        plan = [stop // _LEEWAY for stop in stops]
        if self._tiles and plan != self._prefetch[0]:
            self._prefetch = plan, self._tiles.prepare(self._views(canvas, stops))
        return self._prefetch[1]

    def _views(self, canvas: Canvas, stops: list[Vector2]) -> Iterator[Rect]:
        leeway = (2 * canvas.px(_LEEWAY * self.zoom),) * 2
        whole = Rect((0, 0), self.world.size * canvas.unit * self.zoom).union(self._seen(canvas, stops[0]))
        at = stops[0]
        yield self._seen(canvas, at).inflate(leeway).clip(whole)
        for stop in stops:
            if at.distance_to(stop) > _LONGEST_PAN:
                at = stop.move_towards(at, _RUN_IN)
            while at.distance_to(stop) > 1:
                before, at = at, at.move_towards(stop, 2 * _TILE)
                yield self._seen(canvas, before).union(self._seen(canvas, at)).inflate(leeway).clip(whole)

    def _seen(self, canvas: Canvas, centre: Vector2) -> Rect:
        scale = canvas.unit * self.zoom
        seen = canvas.rect.move_to(topleft=centre * scale - middle_of(canvas))
        return seen.clamp(Rect((0, 0), self.world.size * scale))


def middle_of(canvas: Canvas) -> Vector2:
    """Where the camera's centre is shown. It is higher when large text makes the dock tall."""
    return Vector2(canvas.rect.centerx, canvas.rect.height * (0.42 if canvas.tight else 0.5))

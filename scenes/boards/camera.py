"""The camera that follows a piece, and the scenery that it sees."""

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.motion import approach
from art.scenery import Tiles
from scenes.boards.world import Viewport, World

_TILE = 256
_LONGEST_PAN = 1900
_RUN_IN = 240


class Camera:
    def __init__(self, world: World) -> None:
        self.world = world
        self.zoom = 1.0
        self.centre = world.size / 2
        self._before = self._target = self.centre
        self._speed = Vector2()
        self._scenery = world.scenery()
        self._tiles: Tiles | None = None
        self._all_made = False

    def cut_to(self, target: Vector2) -> None:
        self.centre, self._before, self._speed = Vector2(target), Vector2(target), Vector2()
        self._target = target

    def follow(self, target: Vector2, dt: float) -> None:
        """Eases both into a pan and out of it."""
        if (way := target - self._target).length() > _LONGEST_PAN:
            # A whip across the world to another player would paint every tile on the way, each for one frame.
            self.cut_to(target - way.normalize() * _RUN_IN)
        self._before, self._target = self.centre, target
        self._speed = self._speed.lerp((target - self.centre) * 4.5, approach(1e-7, dt))
        self.centre = self.centre + self._speed * dt

    def put_away(self) -> None:
        """Frees the tiles now. Scenes refer to each other, so they would wait for the collector."""
        self._tiles = None

    def draw(self, canvas: Canvas) -> Viewport:
        scale, screen = canvas.unit * self.zoom, canvas.rect
        if self._tiles is None or self._tiles.scale != scale:
            self._tiles, self._all_made = Tiles(self._scenery, scale, canvas.px(_TILE)), False
        whole = Rect((0, 0), self.world.size * scale)
        # A little above the middle, as the dock is taller than the plates.
        aim = Vector2(screen.centerx, screen.height * (0.42 if canvas.tight else 0.5))
        seen = screen.move_to(topleft=self._before.lerp(self.centre, canvas.between) * scale - aim).clamp(
            whole
        )
        self._tiles.draw(canvas.surface, seen.topleft)
        # One tile a frame, nearest first, so that a pan seldom has to wait for any.
        near = seen.inflate(canvas.px(2 * _TILE), canvas.px(2 * _TILE)).clip(whole.union(seen))
        if not self._all_made and not self._tiles.prepare(near) and not self._tiles.is_full:
            self._all_made = not self._tiles.prepare(whole)
        return Viewport(scale, seen.topleft, screen)

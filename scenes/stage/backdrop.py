"""The painted set of a full scene. Only one is kept, as each is as large as the screen."""

from collections import deque
from collections.abc import Iterator

from pygame import Rect, Surface

from art.backends.base import Image
from art.canvas import Canvas
from art.scenery import Scenery
from scenes.stage.full_scene import FullScene, Shot
from scenes.stage.stages import StageState

_TILE = 256


class Backdrop:
    def __init__(self) -> None:
        self._key: object = None
        self._tiles: list[tuple[Image, tuple[int, int]]] = []
        self._painting: Iterator[None] = iter(())

    def painting(
        self, canvas: Canvas, stage: FullScene, rect: Rect, state: StageState, ground: str | None
    ) -> Iterator[None]:
        """What is left to paint, a stroke at a time. With a `ground`, the set is plain."""
        shot = Shot.of(rect)
        key = (canvas, stage, shot, ground, stage.set_key(state))
        if key != self._key:
            scenery = stage.plain_scenery(state, ground) if ground else stage.scenery(state)
            self._key, self._tiles = key, []
            self._painting = self._paint(canvas, scenery, shot)
        return self._painting

    def draw(
        self, canvas: Canvas, stage: FullScene, rect: Rect, state: StageState, ground: str | None
    ) -> None:
        deque(self.painting(canvas, stage, rect, state, ground), 0)
        canvas.blit_ground(self._tiles)

    def free_images(self) -> None:
        self._key, self._tiles, self._painting = None, [], iter(())

    def _paint(self, canvas: Canvas, scenery: Scenery, shot: Shot) -> Iterator[None]:
        tile = Surface((_TILE, _TILE))
        sheet = scenery.scratch_surface(tile.size, shot.scale)
        for top in range(0, canvas.rect.height, _TILE):
            for left in range(0, canvas.rect.width, _TILE):
                area = tile.get_rect(topleft=(left - shot.origin[0], top - shot.origin[1]))
                yield from scenery.painting(tile, area, shot.scale, sheet)
                self._tiles.append((canvas.backend.store(tile, None), (left, top)))

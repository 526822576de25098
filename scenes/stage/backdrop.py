"""The painted set of a full scene. Only one is kept, as each is as large as the screen."""

import time
from collections.abc import Iterator

from pygame import Rect, Surface

from art.backends.base import Image
from art.canvas import Canvas
from art.scenery import Scenery
from art.sprite_cache import cached_sprite
from scenes.stage.full_scene import FullScene, Shot
from scenes.stage.stages import StageState

# At 1080p.
_TILE, _PLEAT = 240, 60
_SECONDS_A_FRAME = 0.009
_CURTAIN = ("#8f1630", "#a81f3a")


@cached_sprite
def _cloth(width: int, pleat: int) -> Surface:
    cloth = Surface((width, pleat))
    for nth, left in enumerate(range(0, width, pleat)):
        cloth.fill(_CURTAIN[nth % 2], (left, 0, pleat, pleat))
    return cloth


class Backdrop:
    """A set takes many frames to paint, so it is painted from the middle as its curtains open."""

    def __init__(self) -> None:
        self._key: object = None
        self._tiles: list[tuple[Image, tuple[int, int]]] = []
        self._painting: Iterator[None] = iter(())
        # How far to each side of the middle it is painted, and how far the curtains have got.
        self._painted = self._opened = self._half = 0

    def draw(
        self, canvas: Canvas, stage: FullScene, rect: Rect, state: StageState, ground: str | None
    ) -> None:
        """With a `ground`, the set is plain."""
        shot = Shot.of(rect)
        key = (canvas, stage, shot, ground, stage.set_key(state))
        if key != self._key:
            scenery = stage.plain_scenery(state, ground) if ground else stage.scenery(state)
            self._key, self._tiles, self._painted, self._opened = key, [], 0, 0
            self._painting, self._half = self._paint(canvas, scenery, shot), canvas.rect.centerx
        until = time.perf_counter() + (0 if canvas.is_busy else _SECONDS_A_FRAME)
        for _ in self._painting:
            if canvas.can_wait and time.perf_counter() > until:
                canvas.is_busy = True
                break
        stride = canvas.px(_PLEAT) if canvas.can_wait else self._painted
        self._opened = min(self._painted, self._opened + stride)
        canvas.blit_ground(self._tiles)

    @property
    def is_open(self) -> bool:
        return self._opened > 0

    @property
    def is_painting(self) -> bool:
        return self._opened < self._half

    def draw_curtains(self, canvas: Canvas) -> None:
        whole = canvas.rect
        if self._opened < whole.centerx:
            cloth = _cloth(whole.centerx + 1, canvas.px(_PLEAT))
            for top in range(0, whole.height, cloth.height):
                canvas.blit(cloth, topleft=(whole.centerx + self._opened, top))
                canvas.blit(cloth, topright=(whole.centerx - self._opened, top))

    def free_images(self) -> None:
        self._key, self._tiles, self._painting = None, [], iter(())

    def _paint(self, canvas: Canvas, scenery: Scenery, shot: Shot) -> Iterator[None]:
        side, middle = canvas.px(_TILE), canvas.rect.centerx
        tile = Surface((side, side))
        sheet = scenery.scratch_surface(tile.size, shot.scale)
        for reach in range(0, canvas.rect.width - middle, side):
            for left in (middle + reach, middle - reach - side):
                for top in range(0, canvas.rect.height, side):
                    area = tile.get_rect(topleft=(left - shot.origin[0], top - shot.origin[1]))
                    yield from scenery.painting(tile, area, shot.scale, sheet)
                    self._tiles.append((canvas.backend.store(tile, None), (left, top)))
            self._painted = reach + side

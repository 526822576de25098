"""A minigame's card in a menu: a corner of its own set, behind its picture."""

from msgspec import Struct
from pygame import Rect, Surface

from art.canvas import Canvas
from art.motion import arc
from art.posters import with_round_corners
from art.sprite_cache import cached_sprite
from scenes.arcade.show import Show

# How much of a set's height is shown, in its own units.
_SEEN = 620


@cached_sprite
def _backdrop(show: type[Show], size: tuple[int, int], radius: int) -> Surface:
    scale = max(size[1] / _SEEN, size[0] / 3000)
    area = Rect((0, 0), size).move_to(midbottom=(0, round(40 * scale)))
    return with_round_corners(show.paint().paint(area, scale), radius)


class ShowPoster(Struct, frozen=True):
    show: type[Show]
    icon: str

    def backdrop(self, size: tuple[int, int], radius: int) -> Surface:
        return _backdrop(self.show, size, radius)

    def act(self, canvas: Canvas, rect: Rect, time: float) -> None:
        hop = arc(time * 1.6 % 1) * rect.height / 14
        canvas.icon(self.icon, min(rect.size) * 3 // 4, center=(rect.centerx, rect.centery + 2 - hop))

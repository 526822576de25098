"""A seat's picture in the lobby: its character in a spotlight, with bunting and balloons."""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random

from msgspec import Struct
from pygame import Rect, Surface, Vector2

from art.canvas import Canvas
from art.cast import Costume, Pose, draw_character
from art.motion import arc, ease_out
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.posters import HALF_WIDTH, HEIGHT, PosterView, painted
from art.scenery import Scenery

_FESTIVE = (GOLD, "#ff7aa8", "#6cc7ff", CREAM, "#8cf0b0")
_FLOOR = 320
_ARRIVAL, _WELCOME = 0.7, 2.2


class SeatPoster(Struct, frozen=True):
    costume: Costume
    is_computer: bool
    # Seconds since it took its seat.
    seated: Callable[[], float] = lambda: _WELCOME

    def backdrop(self, size: tuple[int, int], radius: int) -> Surface:
        return painted(_room_of(self.costume.piece), size, radius)

    def act(self, canvas: Canvas, rect: Rect, time: float) -> None:
        view = PosterView(canvas, rect)
        tall = min(view.px(290), rect.width * 8 // 10)
        seated = _WELCOME if canvas.still else self.seated()
        # They drop in from above, bounce once and cheer.
        hop = HEIGHT * (1 - ease_out(seated / _ARRIVAL * 2, 0.6)) + 40 * arc(seated / _ARRIVAL * 2 - 1)
        pose = Pose.CHEER if seated < _WELCOME else Pose.WAVE if time else Pose.IDLE
        draw_character(canvas, self.costume, pose, canvas.time, tall, view.at((0, 362 - hop)))
        inside, size = rect.inflate(-canvas.px(16), -canvas.px(16)), max(canvas.px(54), min(rect.size) // 5)
        canvas.badge(self.costume.piece, size, topleft=inside.topleft)
        if self.is_computer:
            canvas.icon("🤖", size, topright=inside.topright)


@cache
def _room_of(piece: int) -> Callable[[], Scenery]:
    """The same function each time, as it is the key to its picture in the sprite cache."""
    return lambda: _room(PIECE_COLOURS[piece])


def _room(colour: str) -> Scenery:
    wall, random = mix(colour, NIGHT, 0.2), Random(colour)
    room, centre = Scenery(wall), Vector2(0, 240)
    for turn in range(0, 360, 24):
        edges = [centre + Vector2(HALF_WIDTH * 1.2, 0).rotate(turn + side) for side in (0, 12)]
        room.polygon(mix(colour, NIGHT, 0.06), [centre, *edges])
    for radius, light in ((176, 0.2), (150, 0.45), (122, 0.7)):
        room.circle(mix(colour, CREAM, light), centre, radius)
    for _ in range(130):
        at, side = Vector2(random.uniform(-HALF_WIDTH, HALF_WIDTH), random.uniform(60, _FLOOR)), Vector2(8, 0)
        flake = [at + side.rotate(random.uniform(0, 40) + turn) for turn in range(0, 360, 90)]
        room.polygon(random.choice(_FESTIVE), flake)
    room.box(mix(colour, NIGHT, 0.68), (-HALF_WIDTH, _FLOOR, 2 * HALF_WIDTH, HEIGHT))
    for fill, top in ((mix(colour, NIGHT, 0.3), 340), (CREAM, 326)):
        room.ellipse(fill, (-160, top, 320, 56))
    for way in (-1, 1):
        for x in range(296, HALF_WIDTH, 330):
            _balloons(room, Vector2(way * x, 352), random)
    _bunting(room)
    return room


def _balloons(room: Scenery, foot: Vector2, random: Random) -> None:
    for colour, lift in zip(random.sample(_FESTIVE, 3), ((-36, -150), (38, -164), (0, -208)), strict=True):
        x, y = foot + lift
        room.road(CREAM, [foot, (x, y)], 2.5)
        room.ellipse(NIGHT, (x - 33, y - 41, 66, 82))
        room.ellipse(colour, (x - 30, y - 38, 60, 76))
        room.ellipse("#ffffff", (x - 18, y - 26, 11, 19))
    room.picture("🎁", foot - Vector2(0, 6), 92)


def _bunting(room: Scenery) -> None:
    string = [
        Vector2(x, 4 + 30 * abs(math.sin(x * math.pi / 300))) for x in range(-HALF_WIDTH, HALF_WIDTH + 1, 50)
    ]
    for flag, (start, end) in enumerate(pairwise(string)):
        tip = (start + end) / 2 + Vector2(0, 44)
        room.polygon(_FESTIVE[flag % len(_FESTIVE)], (start.lerp(end, 0.1), start.lerp(end, 0.9), tip))
    room.road(CREAM, string, 3)

"""The strip under the plates that shows the whole road, and everyone's place on it."""

from collections.abc import Mapping

import pygame
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.motion import approach, ease_in_out
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite
from game.core.words import Words
from scenes.input.glyphs import Glyph
from scenes.stage.road_map import RoadMap

# At 1080p.
HEIGHT = 54
FACE, ACTIVE_FACE = 52, 64
_LANE, _END = 12, 40
# The stretches of road, in the order in which they are first met.
_ZONES = ("#6cb8f0", "#f7c65a", "#c3a2f5", "#7fd09a", "#f5866b", "#62cfd0")


class RoadStrip:
    def __init__(self, road: RoadMap, words: Words) -> None:
        self.road = road
        # Where each seat's face was last drawn.
        self.faces: dict[int, Rect] = {}
        # A log from another release may have kinds of space that this one lacks.
        landmarks = {kind for kind, space in words.spaces.items() if space.landmark}
        marked = [n for n, space in enumerate(road.board) if space.kind in landmarks]
        # A fork is plain to see, and so needs no picture.
        marked = [index for index in marked if len(road.board[index].exits) < 2]
        starts = road.starts if len({road.places[index].x for index in road.starts}) > 1 else []
        self.pictured = tuple(dict.fromkeys((*marked, *starts, *road.ends, *road.asides)))
        # Where on the diagram each seat is shown.
        self._shown: dict[int, Vector2] = {}
        # Where the faces wanted to be along the line, and where they were put.
        self._across: tuple[object, dict[int, float]] = (None, {})

    def update(self, spaces: Mapping[int, int], dt: float) -> None:
        for seat, space in spaces.items():
            goal = self.road.places[space]
            self._shown[seat] = self._shown.get(seat, goal).lerp(goal, approach(1e-4, dt))

    def draw(self, canvas: Canvas, rect: Rect, faces: Mapping[int, Surface], button: Glyph) -> None:
        """`faces` are drawn in their order. `button` is the one that opens the whole board."""
        skin = canvas.theme.panel
        key = (tuple(rect), button)
        line = canvas.repeat("road strip", key, lambda: self._draw_road(canvas, rect, button))
        wanted = {
            seat: round(line.left + at.x * line.width) for seat, at in self._shown.items() if seat in faces
        }
        if (wanted, line) != self._across[0]:
            self._across = (wanted, line), _spread(wanted, canvas.px(FACE * 0.72), line.left, line.right)
        across = self._across[1]
        for seat in (seat for seat in faces if seat in across):
            centre = (across[seat], line.centery + self._shown[seat].y * canvas.px(_LANE - 3))
            if faces[seat].width > canvas.px(FACE):
                canvas.blit(shapes.disc(canvas.px(ACTIVE_FACE + 8), GOLD, skin.fill), center=centre)
            self.faces[seat] = canvas.blit(faces[seat], center=centre)

    def _draw_road(self, canvas: Canvas, rect: Rect, button: Glyph) -> Rect:
        """Returns the part of the strip that the road spans."""
        skin = canvas.theme.panel
        canvas.panel(rect, skin)
        right = canvas.icon("🗺️", canvas.px(42), midright=(rect.right - canvas.px(8), rect.centery)).left
        font, cap = canvas.font("bold"), canvas.theme.controls(skin).key_cap
        if button.text and not button.symbol and font.height <= rect.height - canvas.px(8):
            width = max(font.height, font.width(button.text) + canvas.px(20))
            key = Rect(0, 0, width, font.height).move_to(midright=(right - canvas.px(6), rect.centery))
            canvas.panel(key, cap)
            canvas.text(button.text, "bold", cap.ink, center=key.center)
            right = key.left
        area = rect.move_to(width=right - rect.left - canvas.px(8))
        canvas.blit(_diagram(self.road, self.pictured, area.size, canvas.unit), topleft=area.topleft)
        return area.inflate(-2 * canvas.px(_END), 0)


def _spread(across: Mapping[int, float], gap: float, left: float, right: float) -> dict[int, float]:
    """Moves apart those that would hide each other, in the same order and about their middle."""
    groups: list[list[int]] = []

    def start(group: list[int]) -> float:
        length = gap * (len(group) - 1)
        middle = sum(across[seat] for seat in group) / len(group)
        return max(left, min(middle - length / 2, right - length))

    for seat in sorted(across, key=lambda seat: (round(across[seat]), -seat)):
        groups.append([seat])
        while len(groups) > 1 and start(groups[-2]) + gap * len(groups[-2]) > start(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    return {seat: start(group) + gap * number for group in groups for number, seat in enumerate(group)}


@cached_sprite
def _diagram(road: RoadMap, pictured: tuple[int, ...], size: tuple[int, int], unit: float) -> Surface:
    def at(index: int) -> Vector2:
        place, end = road.places[index], _END * unit
        return Vector2(end + place.x * (size[0] - 2 * end), size[1] / 2 + place.y * _LANE * unit)

    zones = list(dict.fromkeys(space.zone for space in road.board))
    colours = [_ZONES[zones.index(space.zone) % len(_ZONES)] for space in road.board]

    def paint(large: Surface) -> None:
        scale = large.height / size[1]
        for width, is_edge in ((8.5, True), (6.5, False)):
            for start, end in road.links:
                # A junction takes the colour of its branch.
                colour = NIGHT if is_edge else colours[start if road.places[start].y else end]
                for point in _bend(at(start), at(end), 2 * unit):
                    pygame.draw.circle(large, colour, point * scale, width * unit * scale)
        for index in range(len(road.board)):
            pygame.draw.circle(large, mix(colours[index], NIGHT, 0.6), at(index) * scale, 2.6 * unit * scale)

    sprite = shapes.smooth(size, paint, 2)
    for index in pictured:
        side = round((34 if road.board[index].exits and index not in road.starts else 42) * unit) or 1
        centre = at(index).lerp((at(index).x, size[1] / 2), 0.35)
        for layer in (shapes.disc(side, CREAM, NIGHT), picture(road.board[index].icon, side * 4 // 5 or 1)):
            sprite.blit(layer, layer.get_rect(center=centre))
    return sprite


def _bend(start: Vector2, end: Vector2, step: float) -> list[Vector2]:
    """Points close together on a way that leaves and arrives level."""
    count = max(1, round(start.distance_to(end) / step))
    shares = (number / count for number in range(count + 1))
    return [Vector2(start.lerp(end, share).x, start.lerp(end, ease_in_out(share)).y) for share in shares]

"""The whole world as one picture. A long road is folded into rows, which are read like lines of text."""

from collections.abc import Sequence

from pygame import FRect, Rect, Surface, Vector2

from art.canvas import Canvas
from art.scenery import Scenery

# What is shown round the spaces, in world units.
_MARGIN = Vector2(220, 110)
_MOST_ROWS = 5
# It is painted in slices of this width at 1080p, so that opening it holds up no frame for long.
_SLICE = 144


class Atlas:
    def __init__(
        self, canvas: Canvas, scenery: Scenery, size: Vector2, spots: Sequence[Vector2], area: Rect
    ) -> None:
        self._scenery = scenery
        xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
        road = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(_MARGIN * 2)
        gap = canvas.px(14)

        def scale_in(rows: int) -> float:
            return min(area.width * rows / road.width, (area.height - gap * (rows - 1)) / rows / road.height)

        # Fewer, longer rows are easier to follow, unless they are much smaller.
        counts = range(1, _MOST_ROWS + 1)
        count = next(rows for rows in counts if scale_in(rows) >= 0.8 * max(map(scale_in, counts)))
        self.scale = max(0.01, scale_in(count))
        world = Rect((0, 0), size * self.scale)
        height = max(1, min(world.height, (area.height - gap * (count - 1)) // count))
        width = min(world.width, area.width) if count == 1 else int(road.width * self.scale / count)
        first = (
            Rect(0, 0, width * count, height).move_to(center=Vector2(road.center) * self.scale).clamp(world)
        )
        top = area.centery - (count * (height + gap) - gap) // 2
        # For each row: the pixels of the world that it shows, and where.
        self.rows = [
            (
                Rect(first.left + row * width, first.top, width, height),
                Rect(area.centerx - width // 2, top + row * (height + gap), width, height),
            )
            for row in range(count)
        ]
        step = canvas.px(_SLICE)
        self._slices = [
            (Rect(part.left + x, part.top, min(step, width - x), height), (place.left + x, place.top))
            for part, place in self.rows
            for x in range(0, width, step)
        ]
        self._painted: list[Surface] = []

    @property
    def is_whole(self) -> bool:
        return len(self._painted) == len(self._slices)

    def at(self, point: Vector2) -> Vector2:
        """Where a point of the world is shown."""
        pixel = point * self.scale
        part, place = next((row for row in self.rows if pixel.x < row[0].right), self.rows[-1])
        return pixel - part.topleft + place.topleft

    def draw(self, canvas: Canvas, at_once: bool) -> None:
        """It unrolls by a slice in each frame, unless it is wanted `at_once`."""
        for part, _ in self._slices[len(self._painted) : None if at_once else len(self._painted) + 1]:
            self._painted.append(self._scenery.paint(part, self.scale))
        for _, place in self.rows:
            canvas.panel(place.inflate(canvas.px(12), canvas.px(12)), canvas.theme.tag)
        for sprite, (_, corner) in zip(self._painted, self._slices, strict=False):
            canvas.blit(sprite, topleft=corner)

"""A line chart that reads without colour: each line has its own dashes, its own shape and its own label."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import cycle, pairwise

import pygame
from msgspec import Struct
from pygame import Rect, Surface, Vector2

from art.canvas import Canvas
from art.palettes import PIECE_COLOURS, mix
from art.shapes import draw_shape
from language import trc

# By piece: lengths drawn and left out, in turn.
_DASHES = ((1, 0), (24, 13), (1, 13), (26, 12, 1, 12), (9, 13), (44, 14))


class Series(Struct, frozen=True):
    name: str
    piece: int
    values: Sequence[int]


def round_steps(low: int, high: int, most: int) -> range:
    """Round numbers between low and high, about `most` of them at most."""
    rough = max(1, (high - low) / max(1, most))
    power = 10 ** int(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    return range(-(-low // step) * step, high + 1, step)


class Chart:
    """Laid out for one canvas and one place on it. The last series is drawn on top."""

    def __init__(
        self,
        canvas: Canvas,
        rect: Rect,
        series: Sequence[Series],
        rounds: Sequence[int],
        write: Callable[[int], str],
    ) -> None:
        self.canvas, self.rect, self.series, self.rounds = canvas, rect, series, rounds
        self._write, self._skin = write, canvas.theme.panel
        font, pad = canvas.font(), canvas.px(22)
        inside = rect.inflate(-2 * pad, -2 * pad)
        values = [value for each in series for value in each.values]
        self._low = min(0, *values)
        # With some sky above the highest line, for a pin to stand in.
        self._high = max(1, *values) + (max(values) - self._low) // 10
        self._levels = round_steps(self._low, self._high, min(7, inside.height * 2 // (3 * font.height)))
        roomy = inside.width > 9 * font.height
        self._axis = max(font.width(write(level)) for level in self._levels) + pad // 2 if roomy else 0
        self._badge = min(max(canvas.px(48), font.height), (inside.height - font.height) // len(series))
        names = max(canvas.font("bold").width(each.name) for each in series) + pad // 2
        self._named = names < inside.width / 4 and self._badge >= font.height
        labels = self._badge + canvas.px(34) + names * self._named
        top, bottom = inside.top + font.height // 2, inside.bottom - font.height * 3 // 2
        if canvas.tight:
            # Tall lines of text bring their own margins.
            top, bottom = top - pad * 2 // 3, bottom + pad * 2 // 3
        self.plot = Rect(inside.left + self._axis, top, inside.width - self._axis - labels, bottom - top)

    def at(self, step: int, value: int) -> Vector2:
        low, high, plot = self._low, self._high, self.plot
        across = step / max(1, len(self.rounds) - 1)
        return Vector2(
            plot.left + plot.width * across, plot.bottom - plot.height * (value - low) / (high - low)
        )

    def draw(self, drawn: float = 1.0) -> None:
        """The lines grow from the left as `drawn` goes from 0 to 1."""
        canvas, area = self.canvas, self._area
        canvas.panel(self.rect, self._skin, lifted=True)
        canvas.blit_part(self._lines, (0, 0, area.width * drawn, area.height), area.topleft)
        self._draw_axes()
        if drawn >= 1:
            self._draw_labels()

    @property
    def _area(self) -> Rect:
        return self.plot.inflate(self.canvas.px(30), self.canvas.px(30))

    @cached_property
    def _lines(self) -> Surface:
        area, skin, unit = self._area, self._skin, 2 * self.canvas.unit
        large = Surface((area.width * 2, area.height * 2))
        large.fill(skin.fill)

        def at(step: int, value: int) -> Vector2:
            return (self.at(step, value) - area.topleft) * 2

        for level in self._levels:
            rule = mix(skin.fill, skin.ink, 0.16 if level else 0.55)
            pygame.draw.line(large, rule, at(0, level), at(len(self.rounds) - 1, level), round(2 * unit))
        every = max(1, round(len(self.rounds) * self.canvas.px(150) / self.plot.width))
        # Pale lines need a dark edge on a light panel, and dark ones lightening on a dark panel.
        on_light = pygame.Color(skin.fill).hsla[2] > 50
        for number, each in enumerate(self.series):
            points = [at(step, value) for step, value in enumerate(each.values)]
            colour = PIECE_COLOURS[each.piece]
            dots = _dashed(points, [length * unit for length in _DASHES[each.piece]], unit)
            for shade, radius in ((skin.ink if on_light else skin.fill, 5), (colour, 3.5)):
                for dot in dots:
                    pygame.draw.circle(large, shade, dot, radius * unit)
            for point in [*points[1 + number % every : -1 : every], points[-1]]:
                draw_shape(large, each.piece, skin.ink, point, 14 * unit)
                draw_shape(large, each.piece, colour, point, 10.5 * unit)
        return pygame.transform.smoothscale(large, area.size)

    def _draw_axes(self) -> None:
        canvas, font, muted = self.canvas, self.canvas.font(), self._skin.muted
        spaced = math.ceil(font.height / max(1, self.at(0, 0).y - self.at(0, self._levels.step).y))
        for level in self._levels[:: max(1, spaced)] if self._axis else ():
            canvas.text(self._write(level), "body", muted, midright=self.at(0, level) - (canvas.px(16), 0))
        top, gap = self.plot.bottom + font.height // 2, canvas.px(24)
        left = self.plot.left - self._axis
        taken = canvas.text(trc("chart axis", "Round"), "body", muted, topleft=(left, top))
        marks = round_steps(0, self.rounds[-1], self.plot.width // (2 * font.width("000")))
        for step, round in enumerate(self.rounds):
            x = self.at(step, 0).x
            if round and round in marks and x - font.width(str(round)) / 2 > taken.right + gap:
                taken = canvas.text(str(round), "body", muted, midtop=(x, top))

    def _draw_labels(self) -> None:
        """At the ends of their lines, moved apart where they would touch."""
        canvas, size = self.canvas, self._badge
        ends = sorted(
            ((self.at(len(self.rounds) - 1, each.values[-1]), each) for each in self.series[::-1]),
            key=lambda end: end[0].y,
        )
        y = self.plot.top - size
        for number, (end, each) in enumerate(ends):
            lowest = self.plot.bottom - size * (len(ends) - 1 - number)
            y = min(max(round(end.y), y + size), lowest)
            badge = canvas.badge(each.piece, size - 2, midleft=(self.plot.right + canvas.px(34), y))
            canvas.line(self._skin.muted, end + Vector2(canvas.px(13), 0), badge.midleft, smooth=True)
            if self._named:
                canvas.text(each.name, "bold", self._skin.ink, midleft=(badge.right + canvas.px(10), y))


def _dashed(points: Sequence[Vector2], pattern: Sequence[float], spacing: float) -> list[Vector2]:
    """Closely spaced dots along the drawn parts of a line, which give it round ends and corners."""
    steps = (round(length / spacing) for length in pattern)
    pen = cycle([part % 2 == 0 for part, count in enumerate(steps) for _ in range(count)])
    dots = []
    for start, end in pairwise(points):
        count = max(1, round(start.distance_to(end) / spacing))
        dots += [start.lerp(end, n / count) for n in range(count) if next(pen)]
    return dots

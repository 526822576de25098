"""The chart of everyone's fortune, round by round. Its turning points are items that light up on it."""

import math
from functools import cached_property

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.chart import Chart, Series
from art.motion import ease_in_out, overshoot, part
from game.core.reports import Row
from game.records.finale.turning_points import TurningPoint, chart_summary, turning_points
from language import in_a_row, short_money, tr
from scenes.match.overlays.results.details import DetailScreen
from scenes.ui.frames import Arrangement, Art, Frame, arrange
from scenes.ui.items import Heading, Item, Role

_DRAW_SECONDS = 1.4
# The least share of the height in which the chart is worth having above its dock.
_LEAST_ROOM = 0.36


class FortuneChart(DetailScreen):
    """The chart lies above a dock that tells of the focused point, or if that is too tall beside a list."""

    _chart: Chart | None = None
    _above: tuple[object, Rect] | None = None

    @cached_property
    def points(self) -> list[TurningPoint]:
        return turning_points(self.finale)

    @cached_property
    def _summary(self) -> Row:
        return chart_summary(self.finale)

    @property
    def _docked(self) -> bool:
        return self._room_above().height >= self.area.height * _LEAST_ROOM

    def heading(self) -> Heading:
        return (
            self._heading_of(self.shown) if self._docked else Heading(self.finale.words.fortune.label, "📈")
        )

    def intro(self) -> str:
        return tr("Chart: {fortune}, round by round.", fortune=self.finale.words.fortune.label)

    def items(self) -> list[Item]:
        self.frame = Frame.WIDE if self._docked else Frame.STAGE
        self.has_art = self.keeps_art = not self._docked
        return self._points(self._docked)

    def _points(self, docked: bool) -> list[Item]:
        summary = self._summary
        said = in_a_row(tr("Summary"), summary.said)
        items = [Item(tr("Summary"), detail=summary.label, said=said, icon="📈", id="summary")]
        for number, (seat, _, row) in enumerate(self.points):
            item = Item(row.label, detail=row.value, said=row.said, why=row.why, piece=self.piece_of(seat))
            item.id = f"point:{number}"
            items.append(item)
        for item in items:
            if docked:
                item.detail, item.across = "", len(items)
            else:
                item.role, item.icon, item.piece = Role.TEXT, "", None
        if docked and self.app.canvas.tight:
            # A second row of buttons would flatten the chart, whose axis names these numbers anyway.
            rounds = ["", *(str(self.finale.rounds[point.step]) for point in self.points)]
            for item, label in zip(items, rounds, strict=True):
                item.label = label
            items[0].role = Role.KEY
        return items

    def arranged(self) -> Arrangement:
        arrangement = super().arranged()
        if self._docked:
            arrangement.page.rect.bottom = self.area.bottom
            arrangement.art = self._room_above()
        return arrangement

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        chart = self._chart
        if not chart or chart.canvas is not canvas or chart.rect != rect:
            finale = self.finale
            series = [Series(finale.names[s], self.piece_of(s), finale.lines[s]) for s in finale.order[::-1]]
            chart = self._chart = Chart(canvas, rect, series, finale.rounds, self._axis_label)
        drawn = 1.0 if canvas.still or self.app.instant else ease_in_out(self.age / _DRAW_SECONDS)
        chart.draw(drawn)
        for number, point in sorted(enumerate(self.points, 1), key=lambda each: each[0] == self.shown):
            at = chart.at(point.step, self.finale.lines[point.seat][point.step])
            if at.x <= chart.plot.left + chart.plot.width * drawn:
                self._draw_point(canvas, chart, at, point, number == self.shown)

    def _draw_point(self, canvas: Canvas, chart: Chart, at: Vector2, point: TurningPoint, lit: bool) -> None:
        """A pin that stands off the line. The one in focus is larger, and ringed."""
        plot, skin, ring = chart.plot, canvas.theme.panel, canvas.theme.ring
        size = min(canvas.px(116), plot.width // 4) if lit else min(canvas.px(54), plot.width // 9)
        reach = size / 2 + canvas.px(44 if lit else 24)
        way = -1 if at.y - reach - size / 2 > chart.rect.top + canvas.px(8) else 1
        rise = overshoot(part(self.since_shown(canvas), 0, 0.3)) if lit else 1
        x = min(max(at.x, plot.left + size / 2), plot.right - size / 2 + canvas.px(24))
        head = Vector2(x, at.y + way * reach * rise)
        canvas.line(ring if lit else skin.muted, at, head, canvas.px(5 if lit else 2), smooth=True)
        if lit:
            for y in range(round(at.y), plot.bottom, canvas.px(16)):
                canvas.box(ring, (at.x - canvas.px(1), y, canvas.px(3), canvas.px(8)))
            pulse = canvas.px(30) + canvas.px(3) * math.sin(canvas.time * 4)
            canvas.circle(ring, at, pulse, canvas.px(5))
            canvas.badge(self.piece_of(point.seat), canvas.px(42), center=at)
        canvas.blit(shapes.disc(size + canvas.px(10 if lit else 4), ring if lit else skin.muted), center=head)
        canvas.icon(point.row.icon, size, center=head)

    def _heading_of(self, index: int) -> Heading:
        if not index:
            return Heading(self._summary.label, "📈")
        seat, _, row = self.points[index - 1]
        return Heading(row.value, piece=self.piece_of(seat))

    def _room_above(self) -> Rect:
        """Clear of the dock at its tallest, so that the chart stays put."""
        canvas, area = self.app.canvas, self.area
        key = (canvas, tuple(area))
        if not self._above or self._above[0] != key:
            items = self._points(docked=True)
            docks = [
                arrange(canvas, Frame.WIDE, area, self._heading_of(index), items, Art.NONE, index).page.rect
                for index in range(len(items))
            ]
            height = area.height - max(dock.height for dock in docks) - canvas.px(22)
            self._above = (key, Rect(docks[0].left, area.top, docks[0].width, height))
        return self._above[1]

    def _axis_label(self, fortune: int) -> str:
        if not self.finale.words.fortune.money:
            return self.finale.phrase("axis", fortune=fortune).label
        return short_money(fortune)

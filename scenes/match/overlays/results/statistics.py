"""The statistics of a match, as bars that compare the players."""

from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from art.canvas import Canvas
from art.motion import ease_out, part
from art.palettes import NIGHT, PIECE_COLOURS, mix
from game.records.standings import standing
from game.records.statistics import match_rows
from language import in_a_row, tr
from scenes.match.overlays.results.details import DetailScreen
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role


class _Comparison(NamedTuple):
    """Its figures and their texts are in the final order of the players."""

    label: str
    icon: str
    figures: list[int]
    texts: list[str]


class MatchStatistics(DetailScreen):
    # Where the list has the bars, the comparison that it shows.
    _chosen = 0

    @cached_property
    def _comparisons(self) -> list[_Comparison]:
        finale, fortune = self.finale, self.finale.words.fortune
        finals = [finale.lines[seat][-1] for seat in finale.order]
        found = [_Comparison(fortune.label, fortune.icon, finals, [finale.amount(each) for each in finals])]
        measures = [finale.measures[seat] for seat in finale.order]
        everyone = (match_rows(finale.sitting.opening.game, finale.words, each) for each in measures)
        for rows in zip(*everyone, strict=True):
            figures = [each.get(rows[0].id, 0) for each in measures]
            # A statistic that only repeats the fortunes is left out. Noughts match by chance.
            if figures != finals or not any(finals):
                found.append(_Comparison(rows[0].label, rows[0].icon, figures, [row.value for row in rows]))
        return found

    @cached_property
    def _names(self) -> list[str]:
        return [self.finale.names[seat] for seat in self.finale.order]

    def heading(self) -> Heading:
        return Heading(tr("Statistics"), "📊")

    def intro(self) -> str:
        return self.heading().text

    def items(self) -> list[Item]:
        # Large text leaves the bars no room for their figures, so the list has them.
        self.has_art = self.app.canvas.style.text_scale <= 125
        self.frame = Frame.STAGE if self.has_art else Frame.PANEL
        if not self.has_art:
            return self._one_comparison()
        return [
            Item(each.label, role=Role.TEXT, value=self._best(each), icon=each.icon, said=self._said(each))
            for each in self._comparisons
        ]

    def _best(self, each: _Comparison) -> str:
        """The greatest figure, and whose it is."""
        places = [place for place, figure in enumerate(each.figures) if figure == max(each.figures)]
        owners = [self.finale.order[place] for place in places]
        phrase = "best-of-all" if 1 < len(places) == len(each.figures) else "best"
        return self.finale.phrase(phrase, seats=owners, figure=each.texts[places[0]]).label

    def _one_comparison(self) -> list[Item]:
        each, count = self._comparisons[self._chosen], len(self._comparisons)
        position = tr("{number} of {count}", number=self._chosen + 1, count=count)
        chooser = Item(each.label, role=Role.CHOICE, value=position, adjust=self._change)
        chooser.id, chooser.icon, chooser.said = "comparison", each.icon, self._said(each)
        items, most = [chooser], max(1, *each.figures)
        for place, seat in enumerate(self.finale.order):
            item = Item(self._names[place], role=Role.NOTE, value=each.texts[place], id=f"seat:{seat}")
            item.piece = self.piece_of(seat)
            if not self._chosen:
                # The podium has no room for a tie-break at this size.
                item.value = standing(self.finale.sitting, seat)
            # Bars under six rows of the largest text would push the last out of view.
            if len(each.figures) < 6 or self.app.canvas.style.text_scale < 200:
                item.gauge = each.figures[place] / most
            items.append(item)
        return items

    def _change(self, way: int) -> None:
        self._chosen = (self._chosen + way) % len(self._comparisons)

    def _said(self, each: _Comparison) -> str:
        figures = zip(self._names, each.texts, strict=True)
        return in_a_row(
            each.label, *(tr("{name}, {figure}", name=name, figure=text) for name, text in figures)
        )

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        each, skin, pad = self._comparisons[self.shown], canvas.theme.panel, canvas.px(28)
        line, head = canvas.font("bold").height, canvas.px(96)
        pitch = min(canvas.px(140), (rect.height - 2 * pad - head) // len(each.figures))
        panel = rect.move_to(height=2 * pad + head + pitch * len(each.figures)).move_to(center=rect.center)
        canvas.panel(panel, skin, lifted=True)
        inside = panel.inflate(-2 * pad, -2 * pad)
        emblem = canvas.icon(each.icon, canvas.px(76), topleft=inside.topleft)
        # What is too wide is left out, as the list beside it has it all.
        title = inside.move_to(width=inside.width - emblem.width - canvas.px(16)).move_to(right=inside.right)
        if canvas.font("heading").width(each.label) <= title.width:
            canvas.text(each.label, "heading", skin.ink, midleft=(title.left, emblem.centery))
        grown, most = ease_out(part(self.since_shown(canvas), 0, 0.6)), max(1, *each.figures)
        for number, seat in enumerate(self.finale.order):
            row = Rect(inside.left, inside.top + head + pitch * number, inside.width, pitch)
            piece, bar = self.piece_of(seat), canvas.px(36)
            left = canvas.badge(piece, canvas.px(76), midleft=row.midleft).right + canvas.px(16)
            top = row.centery - (line + bar) // 2
            figure_left = row.right - canvas.font("bold").width(each.texts[number])
            if figure_left >= left:
                canvas.text(each.texts[number], "bold", skin.accent, topright=(row.right, top))
            if left + canvas.font().width(self._names[number]) < figure_left - canvas.px(12):
                canvas.text(self._names[number], "body", skin.ink, topleft=(left, top))
            track = Rect(left, top + line + canvas.px(2), row.right - left, bar)
            # The paler colours would be lost on a light panel.
            colour = mix(PIECE_COLOURS[piece], NIGHT, 0.35 * (canvas.style.palette == "light")).hex
            canvas.gauge(track, each.figures[number] / most * grown, skin, colour)

"""The world of Midlife Meltdown: its pieces, its plates, and all that stirs in the street."""

import math
from collections.abc import Mapping
from typing import ClassVar

from pygame import Vector2

from art import shapes
from art.canvas import Canvas
from art.palettes import CREAM
from art.scenery import Scenery
from game.core.events import Figures, Looks, Tableau
from game.core.words import Words
from game.midlife.visible import (
    MidlifeFigures,
    MidlifeLooks,
    MidlifeTable,
    SpaceData,
)
from game.records.log import Start
from language import money, number, tr
from scenes.boards.midlife import cards, gauges, hypnosis, milestones
from scenes.boards.midlife.landscape import Landscape, decade_at, paint_street
from scenes.boards.midlife.layout import RETREATS, StreetLayout
from scenes.boards.midlife.neighbours import neighbour
from scenes.stage.reading import DataReader, read, read_each
from scenes.stage.stages import Stage
from scenes.stage.standing import Standing
from scenes.stage.world import Plate, Viewport, World


class MidlifeWorld(World):
    tune = "midlife"
    space_data = DataReader(SpaceData)
    stages: ClassVar[Mapping[str, type[Stage]]] = {
        "career": cards.CareerStage,
        "hand": cards.OpenHandStage,
        "snapshot": cards.SpaceStage,
        "crisis": cards.CrisisCardStage,
        "secret": cards.SecretHandStage,
        "zap": cards.ZapCardStage,
        "life-crisis": cards.LifeCrisisStage,
        "hypnosis": hypnosis.HypnosisStage,
        "limits": gauges.LimitsStage,
        "sheet": gauges.LimitsStage,
        "tally": gauges.TallyStage,
        "birthday": milestones.BirthdayStage,
        "certificate": milestones.CertificateStage,
        "meltdown": milestones.MeltdownStage,
    }

    def __init__(self, start: Start, words: Words) -> None:
        super().__init__(start, words)
        self.layout = StreetLayout(self.board)
        self.size, self.spots = self.layout.size, self.layout.spots
        self._landscape = Landscape(self.layout, self.board)
        self._careers = [index for index, space in enumerate(self.board) if space.kind == "career"]

    def scenery(self) -> Scenery:
        return self._landscape.scenery

    def plain_scenery(self, ground: str) -> Scenery:
        scenery = Scenery(ground)
        paint_street(scenery, self.layout, self.board)
        return scenery

    def on_foot(self, seat: int, looks: Looks, scale: float, facing: int) -> Standing:
        return neighbour(self.costume(seat), read(MidlifeLooks, looks), round(186 * scale), facing)

    def stand(self, space: int, place: int, crowd: int) -> Vector2:
        across = place - (crowd - 1) / 2
        apart = 96 if self.board[space].kind in RETREATS else min(76, 290 / crowd)
        return self.spots[space] + Vector2(across * apart, -12 + (76 * (place % 2) - 30 if crowd > 3 else 0))

    def look_at(self, point: Vector2) -> Vector2:
        # A bend runs down the screen, where the dock would hide the spaces ahead.
        return point + Vector2(0, 100 * self.layout.into_bend(point) - 40)

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        now = read(MidlifeFigures, figures)
        # The counters roll through every number, but stress is only ever whole hundreds.
        chips = (("😤", number(round(now.stress, -2))), ("⚡", str(now.zaps)))
        return Plate(money(now.cash), chips, gauges.shares(now, read(MidlifeTable, self.start.looks)))

    def marks(self, space: int, tableau: Tableau) -> list[str]:
        holders = zip(self.start.players, read_each(MidlifeLooks, tableau.looks), strict=True)
        return [
            tr("{name}'s career.", name=player.name)
            for player, looks in holders
            if space in self._careers and looks.career == self.board[space].icon
        ]

    def draw_under(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        if not view.plain:
            self._draw_smoke(canvas, view)
            self._draw_ducks(canvas, view)
        holders = {looks.career: seat for seat, looks in enumerate(read_each(MidlifeLooks, tableau.looks))}
        for index in self._careers:
            holder = holders.get(self.board[index].icon)
            if holder is not None and view.shows(self.spots[index]):
                corner = view.at(self.spots[index] + Vector2(48, 46))
                canvas.badge(self.start.players[holder].piece, view.px(48), center=corner)

    def draw_over(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        if canvas.tight:
            return
        for space, spot in zip(self.board, self.spots, strict=True):
            if space.kind in ("start", "passage", "finish", *RETREATS) and view.shows(spot):
                canvas.tag(space.label, midtop=view.at(spot + Vector2(0, 100)))

    def _draw_ducks(self, canvas: Canvas, view: Viewport) -> None:
        for phase, pond in enumerate(self._landscape.ponds):
            if view.shows(pond):
                paddle = Vector2(70 * math.sin(canvas.time * 0.3 + phase), 3 * math.sin(canvas.time * 2))
                floater = "🦩" if decade_at(pond.y) == 1 else "🦆"
                canvas.picture(floater, view.px(68), center=view.at(pond + paddle))

    def _draw_smoke(self, canvas: Canvas, view: Viewport) -> None:
        for chimney in filter(view.shows, self._landscape.chimneys):
            for puff in range(3):
                risen = (canvas.time * 0.22 + puff / 3 + chimney.x) % 1
                size = 4 + 4 * round(7 * math.sin(math.pi * risen**0.7))
                at = view.at(chimney + Vector2(46 * risen**2, -90 * risen))
                canvas.blit(shapes.disc(view.px(size), CREAM), center=at)

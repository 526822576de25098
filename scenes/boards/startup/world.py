"""The campus as a world: where the squares lie, and all that lives on it."""

import math
from collections.abc import Mapping
from typing import ClassVar

from pygame import Surface, Vector2

from art.canvas import Canvas
from art.cast import Pose
from art.scenery import Scenery
from game.core.events import Figures, Looks, Tableau
from game.core.words import Words
from game.records.log import Start
from game.startup.visible import (
    VISITORS,
    SquareData,
    StartupFigures,
    StartupLooks,
    StartupTableFigures,
)
from language import money, tr
from scenes.boards.startup.crowds import TrailingCrowd
from scenes.boards.startup.landscape import HEIGHT, MARGIN, ROAD, Landscape, first_squares, lay_out, plinth_of
from scenes.boards.startup.sprites import coins_in, pile, rocket
from scenes.boards.startup.stages import STAGES
from scenes.stage.reading import DataReader, read, read_each
from scenes.stage.stages import Stage
from scenes.stage.world import Plate, Viewport, World

_FLYERS = ("🛸", "🚁", "🛰️", "🎈")
_FLYERS_APART = 1500


class StartupWorld(World):
    stages: ClassVar[Mapping[str, type[Stage]]] = STAGES
    tune = "startup"
    space_data = DataReader(SquareData)

    def __init__(self, start: Start, words: Words) -> None:
        super().__init__(start, words)
        self.spots = lay_out(len(self.board))
        self.size = Vector2(max(2600, self.spots[-1].x + MARGIN), HEIGHT)
        self._crowds = [TrailingCrowd(player.piece) for player in start.players]
        self._plinths = [
            plinth_of(self.spots[n]) for n, space in enumerate(self.board) if space.kind == "bonus"
        ]
        self._districts = [space for space in first_squares(self.board) if self.board[space].zone]

    def scenery(self) -> Scenery:
        return Landscape(self.board, self.spots, round(self.size.x) + 1200).land

    def plain_scenery(self, ground: str) -> Scenery:
        return Landscape(self.board, self.spots, round(self.size.x), ground).land

    def draw_under(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        for plinth in filter(view.shows, self._plinths):
            heap = pile(coins_in(read(StartupTableFigures, tableau.table_figures).pot), view.px(170))
            canvas.blit(heap, midbottom=view.at(plinth + Vector2(0, 16)))
        if view.plain:
            return
        self._draw_flyers(canvas, view)
        spaces = [looks.space for looks in read_each(StartupLooks, tableau.looks)]
        figures = read_each(StartupFigures, tableau.figures)
        for seat, (crowd, space) in enumerate(zip(self._crowds, spaces, strict=True)):
            sharers = [other for other, theirs in enumerate(spaces) if theirs == space]
            aside = (sharers.index(seat) - (len(sharers) - 1) / 2) * 120
            crowd.draw(canvas, view, self.spots[space].x + aside, figures[seat].visitors)

    def draw_over(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        if canvas.tight:
            return
        pot = read(StartupTableFigures, tableau.table_figures).pot
        for plinth in filter(view.shows, self._plinths):
            above = view.at(plinth + Vector2(0, -44 - coins_in(pot) * 2))
            canvas.tag(
                tr("{figure} {amount:money}", figure=self.words.figures["pot"].label, amount=pot),
                midbottom=above,
            )
        for space, spot in zip(self.board, self.spots, strict=True):
            if space.kind in ("payday", "marketing", "finish") and view.shows(spot):
                canvas.tag(space.label, midbottom=view.at(spot + Vector2(0, -70)))
        for first in self._districts:
            gate = Vector2(self.spots[first].x, ROAD - 340)
            if view.shows(gate):
                canvas.tag(self.board[first].zone, "heading", canvas.theme.panel.accent, center=view.at(gate))

    def on_foot(self, seat: int, looks: Looks, scale: float, facing: int) -> None:
        return None

    def piece(self, seat: int, looks: Looks, scale: float, facing: int, pose: Pose = Pose.IDLE) -> Surface:
        logo, stuck = self.start.players[seat].logo, read(StartupLooks, looks).stuck
        return rocket(self.costume(seat), logo, round(170 * scale), stuck, pose)

    def stand(self, space: int, place: int, crowd: int) -> Vector2:
        spread = place - (crowd - 1) / 2
        return self.spots[space] + Vector2(spread * (88 if crowd < 4 else 62), place % 2 * 26 - 22)

    def look_at(self, point: Vector2) -> Vector2:
        # Ahead of the piece, where the next roll leads, and steadier than the road.
        return Vector2(point.x + 240, ROAD - 70 + (point.y - ROAD) * 0.45)

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        now = read(StartupFigures, figures)
        visitors = tr("{thousands}k", thousands=round(now.visitors / 1000))
        return Plate(money(now.cash), ((self.words.figures[VISITORS].icon, visitors),))

    def _draw_flyers(self, canvas: Canvas, view: Viewport) -> None:
        for number in range(math.ceil(self.size.x / _FLYERS_APART)):
            x = (number * _FLYERS_APART + 1300 - canvas.time * 36) % (self.size.x + 400) - 200
            at = Vector2(x, 420 + 16 * math.sin(canvas.time * 0.9 + number))
            if view.shows(at):
                canvas.picture(_FLYERS[number % len(_FLYERS)], view.px(92), center=view.at(at))

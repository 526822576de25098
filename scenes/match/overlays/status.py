"""Any player's sheet, line by line, with the lines that last moved marked."""

from functools import cached_property
from typing import TYPE_CHECKING

from pygame import Rect

from art.canvas import Canvas
from game.core.reports import Row
from game.core.sentences import in_a_row
from game.core.teller import Teller
from scenes.app.scene import Scene
from scenes.match.overlays.walk import Ahead, Standings
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, headed

if TYPE_CHECKING:
    from scenes.match.scene import MatchScene

# A sheet this short is read out whole as it opens; of a longer one, only the totals.
_SHORT = 8


class Status(Scene):
    def __init__(self, table: "MatchScene") -> None:
        super().__init__(table.app)
        self.table = table
        own = table.seating.seats_of(table.app.device)
        active = table.active or 0
        self.shown = active if active in own or not own else own[0]
        self.stage = table.stages.get("sheet")
        self.has_art = self.stage is not None
        self.frame = Frame.STAGE if self.stage else Frame.WIDE

    @cached_property
    def _sheets(self) -> list[tuple[Row, ...]]:
        return [self.table.sitting.teller.sheet(seat) for seat in self.table.match.state.seats]

    def heading(self) -> Heading:
        return Heading(self.table.words.sheet, piece=self.table.piece_of(self.shown))

    def items(self) -> list[Item]:
        table, rows = self.table, self._sheets[self.shown]
        earlier = table.earlier.get(self.shown)
        was = {row.id: row.value for row in (Teller(earlier).sheet(self.shown) if earlier else rows)}
        lines = [Item.of_row(row) for row in rows]
        for line in lines:
            line.marked = was.get(line.id) != line.value
            line.across = 1 if self.stage or self.app.canvas.tight else 3
        name = table.seating.players[self.shown].name
        player = Item("Player", role=Role.CHOICE, value=name, adjust=self._turn, id="player")
        more = [Item("Standings", lambda: self.app.push(Standings(table)), icon="🏆", across=2)]
        if table.start.board:
            more.append(
                Item("Spaces ahead", lambda: self.app.push(Ahead(table, self.shown)), icon="👣", across=2)
            )
        return [player, *headed(lines), *more]

    def announce(self) -> None:
        self.app.say(in_a_row(self.table.words.sheet, self.adjusted_line(), self.focus_line()))

    def adjusted_line(self) -> str:
        rows = self._sheets[self.shown]
        main = rows if len(rows) <= _SHORT else [row for row in rows if row.strong] or rows[:_SHORT]
        return in_a_row(self.table.seating.players[self.shown].name, *(row.said for row in main))

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        if self.stage:
            self.stage.draw(canvas, rect, StageState(None, self.shown, age=self.age))

    def _turn(self, way: int) -> None:
        self.shown = (self.shown + way) % len(self._sheets)

"""Any player's sheet, line by line, with the lines that last moved marked."""

from collections.abc import Sequence
from functools import cached_property

from pygame import Rect

from art.canvas import Canvas
from game.core.reports import Row
from game.core.teller import Teller
from language import in_a_row, tr
from scenes.app.scene import Scene
from scenes.match.live import LiveMatch
from scenes.match.overlays.standings import Standings
from scenes.match.overlays.walk import SpacesAhead
from scenes.match.view import BoardView
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, headed

# A sheet this short is read out whole as it opens; of a longer one, only the totals.
_SHORT = 8


class Status(Scene):
    def __init__(self, live: LiveMatch, view: BoardView) -> None:
        super().__init__(live.app)
        self.live, self.view = live, view
        own = [seat for seat in live.seating.seats_of(live.app.device) if seat in live.match.state.seats]
        active = live.playback.active or 0
        self.shown = active if active in own or not own else own[0]
        self.stage = view.stages.get("sheet")
        self.has_art = self.stage is not None
        self.frame = Frame.STAGE if self.stage else Frame.WIDE

    @cached_property
    def _sheets(self) -> list[tuple[Row, ...]]:
        return [self.live.sitting.teller.sheet(seat) for seat in self.live.match.state.seats]

    def heading(self) -> Heading:
        return Heading(self.live.playback.words.sheet, piece=self.live.playback.piece_of(self.shown))

    def items(self) -> list[Item]:
        return [self._player(), *headed(self._lines(self._sheets[self.shown])), *self._more()]

    def _earlier(self) -> dict[str, Row]:
        earlier = self.live.earlier.get(self.shown)
        rows = Teller(earlier).sheet(self.shown) if earlier else self._sheets[self.shown]
        return {row.id: row for row in rows}

    def _lines(self, rows: Sequence[Row]) -> list[Item]:
        was, lines = self._earlier(), [Item.of_row(row) for row in rows]
        for line in lines:
            line.marked = line.id not in was or was[line.id].value != line.value
            line.across = 1 if self.stage or self.app.canvas.tight else 3
        return lines

    def _player(self) -> Item:
        name = self.live.seating.players[self.shown].name
        return Item(tr("Player"), role=Role.CHOICE, value=name, adjust=self._change_player, id="player")

    def _more(self) -> list[Item]:
        live = self.live
        more = [
            Item(tr("Standings"), lambda: self.app.push(Standings(live)), id="standings", icon="🏆", across=2)
        ]
        if live.playback.start.board:
            more.append(Item(tr("Spaces ahead"), self._look_ahead, id="ahead", icon="👣", across=2))
        return more

    def announce(self) -> None:
        self.app.say(in_a_row(self.live.playback.words.sheet, self.adjusted_line(), self.focus_line()))

    def adjusted_line(self) -> str:
        rows = self._sheets[self.shown]
        main = rows if len(rows) <= _SHORT else [row for row in rows if row.strong] or rows[:_SHORT]
        return in_a_row(self.live.seating.players[self.shown].name, *(row.said for row in main))

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        if self.stage:
            self.stage.draw(canvas, rect, StageState(None, self.shown, age=self.age))

    def _look_ahead(self) -> None:
        self.app.push(SpacesAhead(self.live, self.view, self.shown))

    def _change_player(self, way: int) -> None:
        self.shown = (self.shown + way) % len(self._sheets)

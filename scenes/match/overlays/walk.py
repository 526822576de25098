"""Looking round the table: the standings, what each roll would reach, and a walk along the board."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.sentences import PLACES, in_a_row
from game.core.state import placed
from game.records.standings import standing
from scenes.app.scene import Scene
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, note

if TYPE_CHECKING:
    from scenes.match.board import BoardScene
    from scenes.match.scene import MatchScene

_ZOOMS = {"Near": 1.0, "Close up": 1.5, "Far": 0.5}


class Standings(Scene):
    def __init__(self, table: "MatchScene") -> None:
        super().__init__(table.app)
        self.table = table

    def heading(self) -> Heading:
        return Heading(f"Standings: {self.table.words.fortune.label}", "🏆")

    def items(self) -> list[Item]:
        table, state = self.table, self.table.match.state
        most = max(1, *map(state.fortune, state.seats))
        return [
            Item(
                f"{PLACES[rank - 1]}, {table.seating.players[seat].name}",
                role=Role.NOTE,
                value=standing(table.sitting, seat),
                piece=table.piece_of(seat),
                gauge=None if self.app.canvas.tight else max(0, state.fortune(seat)) / most,
            )
            for rank, seat in placed(state.ranks())
        ]

    def confirm(self) -> None:
        if not self.read_on():
            self.back()


class Ahead(Scene):
    def __init__(self, table: "MatchScene", seat: int) -> None:
        super().__init__(table.app)
        self.table = table
        self._whose = seat

    def heading(self) -> Heading:
        name = self.table.seating.players[self._whose].name
        return Heading(f"What {name} could reach", piece=self.table.piece_of(self._whose))

    def items(self) -> list[Item]:
        lines = []
        for roll, index in self.table.match.view(None).state.reach(self._whose).items():
            space = self.table.start.board[index]
            line = Item(f"{roll}: {space.label}", partial(self._look, index), icon=space.icon, across=2)
            line.said, line.why = f"{roll}: {space.said}", in_a_row(space.label, space.detail)
            lines.append(line)
        return lines or [note("There is no move to make from here.")]

    def _look(self, index: int) -> None:
        self.app.push(Walk(self.table, index))


class Walk(Scene):
    frame = Frame.DOCK
    keeps_plates = True

    def __init__(self, board: "BoardScene", start: int | None = None) -> None:
        super().__init__(board.app)
        self.board = board
        self.at: int = board.tableau.looks[board.active or 0]["space"] if start is None else start
        self._zoom = 0

    def enter(self) -> None:
        self.board.watched = self.at
        super().enter()

    def leave(self) -> None:
        self.board.watched, self.board.camera.zoom = None, 1.0

    def heading(self) -> Heading:
        board, space = self.board, self.board.start.board[self.at]
        here = [
            p.name
            for p, looks in zip(board.start.players, board.tableau.looks, strict=True)
            if looks["space"] == self.at
        ]
        zone = board.words.zones.get(space.zone, "")
        about = (space.label, space.detail, "" if zone in f"{space.label} {space.detail}" else zone)
        return Heading(in_a_row(*about, f"Here: {', '.join(here)}" if here else ""), space.icon)

    def items(self) -> list[Item]:
        place = f"{self.at + 1} of {len(self.board.start.board)}"
        return [
            Item("Space", role=Role.CHOICE, value=place, adjust=self._step, across=2),
            Item(
                "Zoom", role=Role.CHOICE, value=list(_ZOOMS)[self._zoom], adjust=self._change_zoom, across=2
            ),
        ]

    def adjusted_line(self) -> str:
        return self.heading().text if self.focus.index == 0 else super().adjusted_line()

    def _step(self, way: int) -> None:
        self.at = self.board.watched = (self.at + way) % len(self.board.start.board)

    def _change_zoom(self, way: int) -> None:
        self._zoom = (self._zoom + way) % len(_ZOOMS)
        self.board.camera.zoom = list(_ZOOMS.values())[self._zoom]

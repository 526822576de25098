"""All that has been told in this match, newest first, each with its Why."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.history import looked_up
from scenes.app.scene import Scene
from scenes.app.why import Why
from scenes.ui.items import Heading, Item, Role, headed, note

if TYPE_CHECKING:
    from scenes.match.board import BoardScene

_AT_A_TIME = 30


class History(Scene):
    def __init__(self, board: "BoardScene") -> None:
        super().__init__(board.app)
        self.board = board
        self._skipped = 0

    def heading(self) -> Heading:
        return Heading("History", "📜")

    def items(self) -> list[Item]:
        newest = len(self.board.history) - self._skipped
        names, lines = [player.name for player in self.board.start.players], []
        for index in range(newest - 1, max(0, newest - _AT_A_TIME) - 1, -1):
            report = looked_up(self.board.history[index], self.board.words, names)
            why = f"{report.text}\n{report.why}"
            line = Item(
                report.text,
                partial(self._explain, why),
                Role.TEXT,
                icon=report.icon,
                said=report.said,
                why=why,
            )
            line.id, line.group = (
                str(index),
                f"Round {report.round}" if report.round else "Before the first turn",
            )
            lines.append(line)
        newer = [Item("Later", partial(self._page, -1), icon="⏩")] if self._skipped else []
        older = [Item("Earlier", partial(self._page, 1), icon="⏪")] if newest > _AT_A_TIME else []
        return [*newer, *headed(lines), *older] or [note("Nothing has happened yet.")]

    def _explain(self, why: str) -> None:
        self.app.push(Why(self.app, why))

    def _page(self, way: int) -> None:
        self._skipped += way * _AT_A_TIME
        self.refresh()
        self.focus_on([item.role for item in self.listed].index(Role.TEXT))

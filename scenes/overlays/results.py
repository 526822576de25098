"""Who won, and what the table can do next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scenes.overlays.walk import Standings
from scenes.shell.items import Item
from scenes.shell.page import Heading
from scenes.shell.scene import Scene

if TYPE_CHECKING:
    from scenes.boards.match import MatchScene


class Results(Scene):
    def __init__(self, table: "MatchScene", onward: Sequence[Item]) -> None:
        """`onward` are the ways to go on. The focus opens on the first, and Back takes it too."""
        super().__init__(table.app)
        self.table = table
        self.onward = onward

    def heading(self) -> Heading:
        return Heading("Results", "🏆")

    def items(self) -> list[Item]:
        return [*Standings(self.table).items(), *self.onward]

    def back(self) -> None:
        if action := self.onward[0].action:
            action()

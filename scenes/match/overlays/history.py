"""All that has been told in this match, newest first, each with its Why."""

from functools import partial

from game.core.history import looked_up
from game.core.reports import Report
from language import joined, tr
from scenes.app.scene import Scene
from scenes.app.why import Why
from scenes.match.playback import Playback
from scenes.ui.items import Heading, Item, Role, headed, note

_AT_A_TIME = 30


def why_of(report: Report) -> str:
    return joined("\n", (report.text, report.why))


class History(Scene):
    def __init__(self, playback: Playback) -> None:
        super().__init__(playback.app)
        self.playback = playback
        self._skipped = 0

    def heading(self) -> Heading:
        return Heading(tr("History"), "📜")

    def items(self) -> list[Item]:
        newest = len(self.playback.history) - self._skipped
        names, lines = [player.name for player in self.playback.start.players], []
        for index in range(newest - 1, max(0, newest - _AT_A_TIME) - 1, -1):
            report = looked_up(self.playback.history[index], self.playback.words, names)
            why = why_of(report)
            line = Item(
                report.text,
                partial(self._explain, why),
                Role.TEXT,
                icon=report.icon,
                said=report.said,
                why=why,
            )
            line.id = str(index)
            line.group = (
                tr("Round {round}", round=report.round) if report.round else tr("Before the first turn")
            )
            lines.append(line)
        newer = [Item(tr("Later"), partial(self._page, -1), id="later", icon="⏩")] if self._skipped else []
        older = (
            [Item(tr("Earlier"), partial(self._page, 1), id="earlier", icon="⏪")]
            if newest > _AT_A_TIME
            else []
        )
        return [*newer, *headed(lines), *older] or [note(tr("Nothing has happened yet."))]

    def _explain(self, why: str) -> None:
        self.app.push(Why(self.app, why))

    def _page(self, way: int) -> None:
        self._skipped += way * _AT_A_TIME
        self.refresh()
        self.focus_on([item.role for item in self.listed].index(Role.TEXT))

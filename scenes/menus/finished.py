"""The last finished matches, to replay or to save a report of."""

from functools import cached_property, partial

from game import catalog
from game.records.faults import Unreadable
from game.records.finished import Finished
from language import in_a_row, tr
from scenes.app.messages import Menu, Message
from scenes.app.scene import Scene
from scenes.match.saving_reports import save_report_item
from scenes.menus.saves import game_and_names
from scenes.ui.items import Heading, Item, note


def _heading(match: Finished) -> Heading:
    if match.game in catalog.EVERY_GAME:
        return Heading(*catalog.cover(match.game))
    return Heading(tr("A match that cannot be opened"), "⚠️")


def _when(match: Finished) -> str:
    return tr("Ended on {when:date} at {when:time}", when=match.date) if match.game else ""


class FinishedMatches(Scene):
    @cached_property
    def _matches(self) -> list[Finished]:
        return self.app.store.finished.newest_first()

    def heading(self) -> Heading:
        return Heading(tr("Finished matches"), "🎞️")

    def items(self) -> list[Item]:
        return [
            Item(
                game_and_names(_heading(match).text, match.names),
                partial(self._open, match),
                detail=_when(match),
                icon=_heading(match).icon,
                id=match.path.name,
            )
            for match in self._matches
        ]

    def _open(self, match: Finished) -> None:
        app = self.app
        try:
            logged = match.open()
        except Unreadable as fault:
            app.push(Message(app, Heading(tr("That match cannot be opened"), "⚠️"), str(fault)))
            return
        items = [
            note(in_a_row(tr("{names:series}", names=match.names), _when(match))),
            Item(tr("Replay"), partial(app.navigation.replay, logged), icon="🎞️", id="replay", strong=True),
            save_report_item(app, lambda: logged),
        ]
        app.push(Menu(app, _heading(match), lambda: items))

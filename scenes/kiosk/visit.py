"""A visit: the door with its access presets, the choice of game, and a match that saves nothing."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.rulebook import Edition
from game.core.setup import Player
from game.records.sitting import Sitting
from scenes.app.messages import Menu
from scenes.kiosk.best import BestToday, NamePicker
from scenes.kiosk.operator import open_operator_menu
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.menus.presets import preset_items
from scenes.menus.quickplay import QuickPlay
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.welcome import Welcome
from scenes.ui.items import Heading, Item, Role

if TYPE_CHECKING:
    from scenes.kiosk.kiosk import Kiosk


class Door(Welcome):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk

    def items(self) -> list[Item]:
        more = [
            Item(
                "Today's best",
                lambda: self.app.push(BestToday(self.kiosk)),
                icon="🏆",
                across=2,
                group="More",
            ),
            Item("Operator", partial(open_operator_menu, self.kiosk), icon="🔑", across=2, group="More"),
        ]
        return [item for item in super().items() if item.role is not Role.NOTE] + more

    def back(self) -> None:
        self.kiosk.attract()

    def start(self) -> None:
        self.app.swap(self, VisitorsGames(self.kiosk))


class VisitorsGames(QuickPlay):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk
        self.games = kiosk.booth.games
        self.people, self.computers = 1, 1

    def heading(self) -> Heading:
        return Heading("Pick a game to start", "🎲")

    def items(self) -> list[Item]:
        items = super().items()
        # How long a whole match takes is no guide to a short one.
        for item in items:
            item.rows = ()
        return items

    def back(self) -> None:
        self.kiosk.welcome()

    def play(self, edition: Edition, players: tuple[Player, ...]) -> None:
        self.kiosk.play(edition.game.id, players)


class VisitorsPause(Pause):
    def settings(self) -> Item:
        """Only the presets: the full settings would reach the window and the bindings."""
        presets = Menu(
            self.app, Heading("What would help?", "🤝"), partial(preset_items, SettingsEditor(self.app))
        )
        return Item("Speech, text and switches", partial(self.app.push, presets), icon="🤝")


class VisitorsMatch(MatchScene):
    pause = VisitorsPause

    def __init__(self, kiosk: "Kiosk", sitting: Sitting) -> None:
        super().__init__(kiosk.app, sitting, lambda table: self._show_results(), podium=True)
        self.kiosk = kiosk
        self._signed: set[int] = set()

    def _show_results(self) -> None:
        again = Item("Play again", lambda: self.app.swap(self, VisitorsGames(self.kiosk)), icon="🔁")
        onward = [Item("Finish", self._finish, icon="🏁"), again]
        self.app.push(Results(self, onward))

    def _finish(self) -> None:
        """Each visitor who has made the day's board picks a name for it first."""
        game, state = self.start.game, self.match.state
        for seat, player in enumerate(self.seating.players):
            makes_it = player.is_human and self.kiosk.booth.makes_the_board(game, state.fortune(seat))
            if makes_it and seat not in self._signed:
                self._signed.add(seat)
                self.app.push(NamePicker(self.kiosk, game, player.name, state.fortune(seat), self._finish))
                return
        if self._signed:
            self.app.swap(self, BestToday(self.kiosk, game))
        else:
            self.close()

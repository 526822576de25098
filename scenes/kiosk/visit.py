"""A visit: joining, the choice of game, and a match that saves nothing."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.core.rulebook import Edition
from game.core.setup import Player
from game.records.booth import Booth
from game.records.sitting import Sitting
from language import tr
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.input.seating import profile_of
from scenes.input.signals import Device
from scenes.kiosk.high_scores import HighScores, NamePicker
from scenes.kiosk.operator import OperatorLock
from scenes.match.opening import count_win
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.menus.presets import preset_items
from scenes.menus.quickplay import QuickPlay
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.welcome import Welcome
from scenes.ui.items import Heading, Item


class VisitHost(Protocol):
    """What the screens of a visit need of the kiosk."""

    booth: Booth
    lock: OperatorLock

    @property
    def app(self) -> App: ...

    def attract(self) -> None: ...

    def welcome(self) -> None: ...

    def play(self, game: str, players: tuple[Player, ...], devices: dict[int, Device]) -> None: ...


class KioskWelcome(Welcome):
    def __init__(self, kiosk: VisitHost) -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk

    @property
    def goes_on_by_itself(self) -> bool:
        """A cabinet's other sticks are always plugged in, and can join at the choice of game."""
        return len(self.panels) == 1

    def more_items(self) -> list[Item]:
        best = partial(self._for_the_table, lambda: self.app.push(HighScores(self.app, self.kiosk.booth)))
        operator = partial(self._for_the_table, self.kiosk.lock.ask_for_pin)
        return [
            Item(tr("Today's best"), best, id="high-scores", icon="🏆"),
            Item(tr("Operator"), operator, id="operator", icon="🔑"),
        ]

    def everyone_left(self) -> None:
        self.kiosk.attract()

    def go_on(self) -> None:
        self.app.swap(self, KioskGames(self.kiosk))

    def _for_the_table(self, opens: Callable[[], object]) -> None:
        with self.app.acting(self.app.actor):
            opens()


class KioskGames(QuickPlay):
    def __init__(self, kiosk: VisitHost) -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk
        self.games = kiosk.booth.games
        self.people = len(self.slots.people) or 1
        self.computers = len(self.slots) - len(self.slots.people) or int(self.people == 1)

    def heading(self) -> Heading:
        return Heading(tr("Pick a game to start"), "🎲")

    def items(self) -> list[Item]:
        items = super().items()
        # How long a whole match takes is no guide to a short one.
        for item in items:
            item.rows = ()
        return items

    def back(self) -> None:
        self.kiosk.welcome()

    def play(self, edition: Edition, players: tuple[Player, ...], devices: dict[int, Device]) -> None:
        self.kiosk.play(edition.game.id, players, devices)


class KioskPause(Pause):
    def settings(self) -> Item:
        """Only the presets: the full settings would reach the window and the bindings."""
        app, seat = self.app, self.app.seat_at(self.app.device)
        editor = SettingsEditor(app, "" if seat is None else profile_of(app.seating.players[seat]))
        presets = Menu(app, Heading(tr("What would help?"), "🤝"), partial(preset_items, editor))
        return Item(tr("Speech, text and switches"), partial(self.app.push, presets), icon="🤝", id="presets")


class VisitorsMatch(MatchScene):
    pause = KioskPause

    def __init__(self, kiosk: VisitHost, sitting: Sitting, devices: dict[int, Device]) -> None:
        super().__init__(kiosk.app, sitting, lambda table: self._show_results(), devices, podium=True)
        self.kiosk = kiosk
        self._signed: set[int] = set()

    def _show_results(self) -> None:
        again = Item(
            tr("Play again"), lambda: self.app.swap(self, KioskGames(self.kiosk)), icon="🔁", id="again"
        )
        again.detail = count_win(self)
        onward = [Item(tr("Finish"), self._finish, icon="🏁", id="finish"), again]
        self.app.push(Results(self, onward))

    def _finish(self) -> None:
        """Each visitor who has made the day's board picks a name for it first."""
        game, state = self.start.game, self.match.state
        for seat, player in enumerate(self.seating.players):
            makes_it = player.is_human and self.kiosk.booth.makes_the_board(game, state.fortune(seat))
            if makes_it and seat not in self._signed:
                self._signed.add(seat)
                self.app.push(
                    NamePicker(
                        self.app, self.kiosk.booth, game, player.name, state.fortune(seat), self._finish
                    )
                )
                return
        if self._signed:
            self.app.swap(self, HighScores(self.app, self.kiosk.booth, game))
        else:
            self.close()

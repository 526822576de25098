"""Where navigation leads. Each screen is imported as it is opened, so that launch does not wait for it."""

from game.core.rulebook import Edition
from game.core.setup import Setup
from game.party.cup import Cup
from game.records.log import LoggedMatch
from scenes.app.app import App
from scenes.app.navigation import Teaching
from scenes.input.seating import Seating
from scenes.input.signals import Device


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app

    def start_match(
        self,
        edition: Edition,
        setup: Setup,
        teach: Teaching,
        devices: dict[int, Device] | None = None,
        seed: int | None = None,
    ) -> None:
        from scenes.match.opening import start_match

        start_match(self._app, edition, setup, devices, teach, seed)

    def replay(self, match: LoggedMatch) -> None:
        from scenes.match.replay import replay_of

        self._app.push(replay_of(self._app, [match]))

    def continue_match(self, id: str | None = None) -> None:
        from scenes.match.opening import continue_match

        continue_match(self._app, id)

    def finish_cup_match(self) -> None:
        from scenes.match.scene import MatchScene
        from scenes.party.standings import after_match

        assert isinstance(self._app.ground, MatchScene)
        after_match(self._app.ground)

    def open_cup_lobby(self) -> None:
        from scenes.party.lobby import CupLobby

        self._app.push(CupLobby(self._app))

    def open_arcade(self, after: str = "") -> None:
        from scenes.menus.arcade import open_arcade

        open_arcade(self._app, after)

    def start_cup(self, cup: Cup, seating: Seating) -> None:
        from scenes.party.standings import open_round

        open_round(self._app, cup, seating)

    def open_rule_book(self, edition: Edition) -> None:
        from scenes.menus.rulebook import RuleBook

        self._app.push(RuleBook(self._app, edition))

    def open_settings(self) -> None:
        """A kiosk has only the presets, as the full settings would reach the window and the bindings."""
        from scenes.menus.presets import own_presets
        from scenes.menus.settings import SettingsMenu

        self._app.push((own_presets if self._app.launch.kiosk_log else SettingsMenu)(self._app))

"""How a screen opens a screen of another folder without importing it. See `scenes/cli/routes.py`."""

from typing import Literal, Protocol

from game.core.rulebook import Edition
from game.core.setup import Setup
from game.party.cup import Cup
from game.records.log import LoggedMatch
from scenes.input.seating import Seating
from scenes.input.signals import Device

Teaching = Literal["never", "from the start", "after the first answer"]


class Navigation(Protocol):
    def start_match(
        self,
        edition: Edition,
        setup: Setup,
        teach: Teaching,
        devices: dict[int, Device] | None = None,
        seed: int | None = None,
    ) -> None: ...

    def replay(self, match: LoggedMatch) -> None: ...

    def continue_match(self, id: str | None = None) -> None:
        """Without an id, the one that was saved last."""

    def finish_cup_match(self) -> None:
        """Opens what follows the match of a cup that has just ended."""

    def open_cup_lobby(self) -> None: ...

    def open_arcade(self, after: str = "") -> None:
        """With the id of the game just played, it opens on the list of games."""

    def start_cup(self, cup: Cup, seating: Seating) -> None: ...

    def open_rule_book(self, edition: Edition) -> None: ...

    def open_settings(self) -> None: ...

"""The day's best results. Names come from two lists, so that nobody can leave a rude one."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.core.sentences import PLACES
from game.records.booth import Best
from game.records.standings import amount
from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, Role, choice, note

if TYPE_CHECKING:
    from scenes.kiosk.kiosk import Kiosk

TEMPERS = ("Bold", "Bright", "Clever", "Daring", "Gentle", "Jolly", "Lucky", "Mighty", "Swift", "Thrifty")
ANIMALS = {
    "Badger": "🦡",
    "Dolphin": "🐬",
    "Fox": "🦊",
    "Hedgehog": "🦔",
    "Koala": "🐨",
    "Lion": "🦁",
    "Otter": "🦦",
    "Owl": "🦉",
    "Panda": "🐼",
    "Penguin": "🐧",
}


class BestToday(Scene):
    def __init__(self, kiosk: "Kiosk", game: str = "") -> None:
        super().__init__(kiosk.app)
        self.booth = kiosk.booth
        self.game = game or self.booth.games[0]

    def heading(self) -> Heading:
        return Heading("Today's best", "🏆")

    def items(self) -> list[Item]:
        words = catalog.edition(self.game).words
        names = {game: catalog.edition(game).words.name for game in self.booth.games}
        board = [
            Item(
                f"{place}: {best.name}",
                role=Role.NOTE,
                value=amount(self.game, best.fortune),
                icon=best.icon,
            )
            for place, best in zip(PLACES, self.booth.best_today(self.game), strict=False)
        ]
        game = choice("Game", names, self.game, partial(setattr, self, "game"), words.icon)
        return [game, *(board or [note("Nobody yet. Be the first!")]), Item("Done", self.close, icon="✅")]

    def first_focus(self) -> str:
        return "Done"

    def adjusted_line(self) -> str:
        return f"{super().adjusted_line()}. {self.intro()}"


class NamePicker(Scene):
    def __init__(
        self, kiosk: "Kiosk", game: str, player: str, fortune: int, then: Callable[[], None]
    ) -> None:
        super().__init__(kiosk.app)
        self.booth = kiosk.booth
        self.game, self.player, self.fortune = game, player, fortune
        self.temper, self.animal = secrets.choice(TEMPERS), secrets.choice(list(ANIMALS))
        self._then = then

    def heading(self) -> Heading:
        return Heading(f"{self.player}, you are among today's best!", ANIMALS[self.animal])

    def items(self) -> list[Item]:
        return [
            note("Pick a name for the board."),
            choice(
                "First word", {word: word for word in TEMPERS}, self.temper, partial(setattr, self, "temper")
            ),
            choice("Animal", {word: word for word in ANIMALS}, self.animal, partial(setattr, self, "animal")),
            Item(f"I am {self.temper} {self.animal}", self._sign, id="sign", strong=True, icon="🏆"),
        ]

    def first_focus(self) -> str:
        return "sign"

    def back(self) -> None:
        self.app.remove(self, resume=False)
        self._then()

    def _sign(self) -> None:
        self.booth.add_best(
            Best(self.game, f"{self.temper} {self.animal}", ANIMALS[self.animal], self.fortune)
        )
        self.back()

"""The day's best results. Names come from two lists, so that nobody can leave a rude one."""

import random
from collections.abc import Callable
from functools import partial

from game import catalog
from game.records.booth import BEST_KEPT, Best, Booth
from game.records.standings import amount
from language import in_a_row, tr, tr_later, trc
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, Role, choice, note

ADJECTIVES = (
    tr_later("Bold"),
    tr_later("Bright"),
    tr_later("Clever"),
    tr_later("Daring"),
    tr_later("Gentle"),
    tr_later("Jolly"),
    tr_later("Lucky"),
    tr_later("Mighty"),
    tr_later("Swift"),
    tr_later("Thrifty"),
)
ANIMALS = {
    tr_later("Badger"): "🦡",
    tr_later("Dolphin"): "🐬",
    tr_later("Fox"): "🦊",
    tr_later("Hedgehog"): "🦔",
    tr_later("Koala"): "🐨",
    tr_later("Lion"): "🦁",
    tr_later("Otter"): "🦦",
    tr_later("Owl"): "🦉",
    tr_later("Panda"): "🐼",
    tr_later("Penguin"): "🐧",
}


class HighScores(Scene):
    def __init__(self, app: App, booth: Booth, game: str = "") -> None:
        super().__init__(app)
        self.booth = booth
        self.game = game or self.booth.games[0]

    def heading(self) -> Heading:
        return Heading(tr("Today's best"), "🏆")

    def items(self) -> list[Item]:
        words = catalog.edition(self.game).words
        names = {game: catalog.edition(game).words.name for game in self.booth.games}
        board = [
            Item(
                tr("{rank:place}: {name}", rank=rank, name=best.name),
                role=Role.NOTE,
                value=amount(self.game, best.fortune),
                icon=best.icon,
            )
            for rank, best in enumerate(self.booth.best_today(self.game)[:BEST_KEPT], 1)
        ]
        game = choice(tr("Game"), names, self.game, partial(setattr, self, "game"), words.icon)
        game.id = "game"
        return [
            game,
            *(board or [note(tr("Nobody yet. Be the first!"))]),
            Item(tr("Done"), self.close, icon="✅", id="done"),
        ]

    def first_focus(self) -> str:
        return "done"

    def adjusted_line(self) -> str:
        return in_a_row(super().adjusted_line(), self.intro())


class NamePicker(Scene):
    def __init__(
        self, app: App, booth: Booth, game: str, player: str, fortune: int, then: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self.booth = booth
        self.game, self.player, self.fortune = game, player, fortune
        self.adjective, self.animal = random.choice(ADJECTIVES), random.choice(list(ANIMALS))
        self._then = then

    def heading(self) -> Heading:
        return Heading(tr("{name}, you are among today's best!", name=self.player), ANIMALS[self.animal])

    def items(self) -> list[Item]:
        return [
            note(tr("Pick a name for the board.")),
            choice(
                tr("First word"),
                {word: tr(word) for word in ADJECTIVES},
                self.adjective,
                partial(setattr, self, "adjective"),
            ),
            choice(
                tr("Animal"),
                {word: tr(word) for word in ANIMALS},
                self.animal,
                partial(setattr, self, "animal"),
            ),
            Item(tr("I am {name}", name=self._name()), self._sign, id="sign", strong=True, icon="🏆"),
        ]

    def first_focus(self) -> str:
        return "sign"

    def back(self) -> None:
        self.app.remove(self, resume=False)
        self._then()

    def _name(self) -> str:
        return trc(
            "high score name", "{adjective} {animal}", adjective=tr(self.adjective), animal=tr(self.animal)
        )

    def _sign(self) -> None:
        self.booth.add_best(Best(self.game, self._name(), ANIMALS[self.animal], self.fortune))
        self.back()

"""The arcade's menus: a cup of minigames, or any one of them."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.core.rulebook import Edition
from game.core.setup import Setup
from game.party.cup import ARCADE_LENGTHS, FEWEST_SEATS, TERMS
from language import tr, trn
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.arcade.poster import ShowPoster
from scenes.arcade.sound_check import SoundCheck
from scenes.arcade.world import show_of
from scenes.menus.quickplay import QuickPlay
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role

_ACROSS = 5


def arcade_card(label: str, action: Callable[[], object], id: str, game: str, icon: str) -> Item:
    """On a corner of that game's set."""
    show = show_of(game) if game in catalog.MINIGAMES else SoundCheck
    return Item(label, action, Role.CARD, icon=icon, poster=ShowPoster(show, icon), tint=show.tint, id=id)


class ArcadeMenu(QuickPlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        if self.people == 1 and len(self.slots) < FEWEST_SEATS:
            self.computers = 3

    def heading(self) -> Heading:
        return Heading(tr("Arcade: everyone plays at once"), "🕹️")

    def items(self) -> list[Item]:
        one = arcade_card(tr("One game"), self.open_games, "games", "arcade.commute", "🕹️")
        one.detail = trn("Pick from {count} game", "Pick from {count} games", len(catalog.ALL_PLAY))
        cards = [one]
        for minutes, game, icon in zip(
            ARCADE_LENGTHS,
            ("arcade.stork", "arcade.bubble", "arcade.likely"),
            ("⚡", "🎉", "🏆"),
            strict=True,
        ):
            label = trn("{count} minute cup", "{count} minute cup", minutes)
            cards.append(arcade_card(label, partial(self._start_cup, minutes), f"cup-{minutes}", game, icon))
            cards[-1].detail = trn("{count} minigame", "{count} minigames", TERMS.minigames[minutes])
        for card in cards:
            card.across, card.group = len(cards), tr("Games")
        return self.counts() + cards

    def first_focus(self) -> str:
        return f"cup-{ARCADE_LENGTHS[0]}"

    def open_games(self, focus: str = "") -> None:
        self.app.push(MinigameChoice(self.app, self.people, self._start_game, focus))

    def _start_cup(self, minutes: int) -> None:
        self.start_arcade_cup(minutes, self.seat_table(FEWEST_SEATS))

    def _start_game(self, edition: Edition) -> None:
        devices = self.seat_table(edition.game.fewest)
        setup = Setup(self.slots.players_with(()), rounds=self.app.launch.rounds)
        self.app.navigation.start_match(edition, setup, "never", devices)


class MinigameChoice(Scene):
    frame = Frame.WIDE

    def __init__(self, app: App, people: int, chosen: Callable[[Edition], object], focus: str) -> None:
        super().__init__(app)
        self._people, self._chosen, self._focus = people, chosen, focus

    def heading(self) -> Heading:
        return Heading(tr("Pick a minigame"), "🕹️")

    def first_focus(self) -> str:
        return self._focus

    def items(self) -> list[Item]:
        cards = []
        for id in catalog.ALL_PLAY:
            edition = catalog.edition(id)
            words, fewest = edition.words, edition.game.fewest
            card = arcade_card(words.name, partial(self._chosen, edition), id, id, words.icon)
            card.across, card.group, card.why = _ACROSS, tr("Games"), words.goal
            card.said = tr("{label}: {value}", label=words.name, value=words.tagline)
            if fewest > max(FEWEST_SEATS, self._people):
                card.blocked = trn("Needs {count} person.", "Needs {count} people.", fewest)
            cards.append(card)
        return cards


def open_arcade(app: App, after: str = "") -> None:
    app.push(menu := ArcadeMenu(app))
    if after:
        menu.open_games(after)

"""QuickPlay asks only how many people and computers there are. Choosing a game starts it."""

from collections.abc import Sequence

from game import catalog
from game.core.rulebook import Edition
from game.core.setup import COMPUTER_NAMES, MOST_SEATS, Player, Setup
from language import in_a_row, tr
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.menus.games import game_cards
from scenes.menus.slots import numbered_name
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role


class QuickPlay(Scene):
    frame = Frame.WIDE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games: Sequence[str] = catalog.GAMES
        pads = len(app.inputs.devices) - 2
        self.people = min(MOST_SEATS, max(1, pads))
        self.computers = max(0, 3 - self.people) if self.people == 1 else 0

    def heading(self) -> Heading:
        return Heading(tr("QuickPlay: pick a game to start"), "⚡")

    def intro(self) -> str:
        counts = tr("People: {people}. Computers: {computers}.", people=self.people, computers=self.computers)
        return in_a_row(self.heading().text, counts)

    def items(self) -> list[Item]:
        cards = game_cards(self.app, self._start, self.games, (self.people, self.computers))
        counts = [
            Item(
                tr("People"), role=Role.CHOICE, value=str(self.people), adjust=self._count_people, icon="🙂"
            ),
            Item(
                tr("Computers"),
                role=Role.CHOICE,
                value=str(self.computers),
                adjust=self._count_computers,
                icon="🤖",
            ),
        ]
        for count in counts:
            count.across = 2
        return counts + cards

    def first_focus(self) -> str:
        """From the middle, no game is more than two presses away."""
        cards = game_cards(self.app, self._start, self.games)
        return cards[len(cards) // 2].key

    def _count_people(self, way: int) -> None:
        self.people = (self.people + way - 1) % MOST_SEATS + 1
        self.computers = min(self.computers, MOST_SEATS - self.people)

    def _count_computers(self, way: int) -> None:
        self.computers = (self.computers + way) % (MOST_SEATS - self.people + 1)

    def _start(self, edition: Edition) -> None:
        people = [Player(numbered_name(number + 1)) for number in range(self.people)]
        # A game that cannot be played alone gets a rival.
        computers = COMPUTER_NAMES[: max(self.computers, edition.game.fewest - self.people)]
        self.play(edition, (*people, *(Player(name, "cpu:normal") for name in computers)))

    def play(self, edition: Edition, players: tuple[Player, ...]) -> None:
        self.app.navigation.start_match(
            edition, Setup(players, rounds=self.app.launch.rounds), teach="after the first answer"
        )

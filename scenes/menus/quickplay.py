"""QuickPlay asks only for the rules, and how many people and computers play. Choosing a game starts it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game import catalog
from game.core.rulebook import Edition
from game.core.setup import MOST_SEATS, Player, Setup
from game.party.cup import Cup
from language import in_a_row, tr
from scenes.app.app import App
from scenes.app.options import seed_or_any
from scenes.input.seating import SETTINGS_OF, Seating, held
from scenes.input.signals import Device
from scenes.menus.games import game_cards
from scenes.menus.join.screen import Joinable
from scenes.menus.rules import rules_choice
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role


class QuickPlay(Joinable):
    frame = Frame.WIDE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games: Sequence[str] = catalog.GAMES
        self.slots = slots = app.roster
        self._opened_by = app.device
        self._seated = len(slots.people)
        self.people = self._seated or min(MOST_SEATS, max(1, len(app.inputs.pads.devices)))
        self.computers = len(slots) - self._seated or (2 if self.people == 1 else 0)

    def may_join(self, device: Device) -> bool:
        is_first = not self.slots.devices and held(device) == held(self._opened_by)
        return not is_first and super().may_join(device)

    def before_joining(self) -> None:
        if not self.slots.devices:
            self.slots.seat_person(self._opened_by)

    def resume(self) -> None:
        if self._seated != len(self.slots.people):
            self.people = self._seated = max(1, len(self.slots.people))
            self.computers = min(self.computers, MOST_SEATS - self.people)
        super().resume()

    def heading(self) -> Heading:
        return Heading(tr("QuickPlay: pick a game to start"), "⚡")

    def intro(self) -> str:
        counts = tr("People: {people}. Computers: {computers}.", people=self.people, computers=self.computers)
        return in_a_row(self.heading().text, counts, self.slots.score)

    def items(self) -> list[Item]:
        return self.options() + game_cards(self.app, self._start, self.games, (self.people, self.computers))

    def options(self) -> list[Item]:
        options = [*self.counts(), rules_choice(self.app)]
        for item in options:
            item.across = 3
        return options

    def counts(self) -> list[Item]:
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
        return counts

    def first_focus(self) -> str:
        """From the middle, no game is more than two presses away."""
        cards = game_cards(self.app, self._start, self.games)
        return cards[len(cards) // 2].key

    def _count_people(self, way: int) -> None:
        self.people = (self.people + way - 1) % MOST_SEATS + 1
        self.computers = min(self.computers, MOST_SEATS - self.people)

    def _count_computers(self, way: int) -> None:
        self.computers = (self.computers + way) % (MOST_SEATS - self.people + 1)

    def seat_table(self, fewest: int) -> dict[int, Device]:
        """Returns each seat's device. A game that cannot be played alone gets a rival."""
        slots = self.slots
        computers = max(self.computers, fewest - self.people)
        robots = [slot for slot in slots if not slot.player.is_human]
        slots[:] = [*slots.people[: self.people], *robots[:computers]]
        while len(slots.people) < self.people:
            slots.add(None)
        while len(slots) < self.people + computers:
            slots.add(None, "cpu:normal")
        self.app.seat(slots)
        # Someone who plays alone may pick up any device.
        return slots.devices if self.people > 1 else {}

    def start_arcade_cup(self, minutes: int, devices: dict[int, Device]) -> None:
        players = self.slots.players_with(())
        cup = Cup.plan(players, (), minutes, seed_or_any(self.app.launch.seed))
        self.app.navigation.start_cup(cup, Seating(players, devices))

    def _start(self, edition: Edition) -> None:
        devices = self.seat_table(edition.game.fewest)
        self.play(edition, tuple(map(_uncounted, self.slots.players)), devices)

    def play(self, edition: Edition, players: tuple[Player, ...], devices: dict[int, Device]) -> None:
        setup = Setup(
            players,
            rounds=self.app.launch.rounds,
            choices=self.app.launch.rule_choices if edition.game.id in catalog.GAMES else {},
        )
        self.app.navigation.start_match(edition, setup, "after the first answer", devices)


def _uncounted(player: Player) -> Player:
    """They play with their profile's settings, but nothing is written to it."""
    return replace(player, profile="", choices={SETTINGS_OF: player.profile} if player.profile else {})

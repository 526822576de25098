"""The lobby, where the table is seated and sets the match up."""

import math
from functools import partial

from art.cast import costume_of
from game.core.rulebook import Edition
from game.core.setup import Kind, Setup
from game.core.words import ChoiceWords
from game.records.pace import length_line
from language import in_a_row, tr, trn
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.input.slots import PlayerSlot, PlayerSlots
from scenes.menus.join.screen import Joinable
from scenes.menus.packs import pack_item
from scenes.menus.rules import minigames_item, rules_side_by_side
from scenes.menus.seat import SeatEditor
from scenes.menus.seat_poster import SeatPoster
from scenes.menus.settings import SettingsMenu
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice, note

_LENGTHS = (5, 10, 20, 40)


class SeatsLobby(Joinable):
    """The seats alone. What is played with them is a subclass's business."""

    frame = Frame.WIDE

    def __init__(self, app: App, fewest: int, most: int, slots: PlayerSlots | None = None) -> None:
        """Without `slots`, it seats the evening's table."""
        super().__init__(app)
        self.fewest, self.most = fewest, most
        # The age of this screen when each newcomer joined.
        self._joined: dict[PlayerSlot, float] = {}
        self.slots = app.roster if slots is None else slots
        if slots is None:
            if not self.slots.holds(app.device) and not any(slot.device for slot in self.slots.people):
                self.slots.seat_person(app.device)
            if len(self.slots) == 1:
                self.slots.add(None, "cpu:normal")

    def seat_choices(self) -> dict[str, ChoiceWords]:
        return {}

    def more_items(self) -> list[Item]:
        return []

    def rules(self) -> list[Item]:
        return []

    def length(self) -> str:
        """How long it will take those who are seated."""
        return ""

    def start(self) -> None:
        raise NotImplementedError

    def items(self) -> list[Item]:
        seats = [
            Item(
                slot.player.name,
                partial(self.edit, place),
                Role.CARD,
                detail=slot.description,
                piece=slot.player.piece,
                costume=costume_of(slot.player),
                poster=self._poster(slot),
                id=f"seat:{place}",
                group=tr("Seats"),
                across=self.most,
                why=tr("Choose a seat to change its name, its character or who plays it."),
            )
            for place, slot in enumerate(self.slots)
        ]
        only = trn("There is only {count} seat.", "There are only {count} seats.", self.most)
        full = only if len(self.slots) == self.most else ""
        actions = [
            Item(tr("Add a person"), partial(self._add, "human"), icon="🙂", id="add-person", blocked=full),
            Item(
                tr("Add a computer"),
                partial(self._add, "cpu:normal"),
                icon="🤖",
                id="add-computer",
                blocked=full,
            ),
            *self.more_items(),
        ]
        for action in actions:
            action.across = 3
        needs = trn(
            "This needs at least {count} player.", "This needs at least {count} players.", self.fewest
        )
        short = needs if len(self.slots) < self.fewest else ""
        start = Item(tr("Start"), self.start, id="start", blocked=short, strong=True, go=True)
        return [
            note(in_a_row(tr("To join, press any button on another pad."), self.length(), self.slots.score)),
            *seats,
            *self.rules(),
            *actions,
            start,
        ]

    def first_focus(self) -> str:
        return "start"

    def intro(self) -> str:
        names = [player.name for player in self.slots.players]
        return in_a_row(super().intro(), tr("At the table: {names:series}.", names=names))

    def enter(self) -> None:
        self.app.seat(self.slots)
        super().enter()

    def resume(self) -> None:
        self.app.seat(self.slots)
        super().resume()

    def _poster(self, slot: PlayerSlot) -> SeatPoster:
        player, joined = slot.player, self._joined.get(slot, -math.inf)
        return SeatPoster(costume_of(player), not player.is_human, lambda: self.age - joined)

    def _add(self, kind: Kind) -> None:
        slot = self.slots.add(self.app.device if kind == "human" else None, kind)
        self.app.seat(self.slots)
        self._joined[slot] = self.age
        self.app.play("join")
        self.app.say(in_a_row(tr("{name} joins.", name=slot.player.name), slot.description))

    def edit(self, place: int) -> None:
        self.app.push(SeatEditor(self.app, self.slots, self.slots[place], self.seat_choices()))


class Lobby(SeatsLobby):
    def __init__(self, app: App, edition: Edition) -> None:
        super().__init__(app, edition.game.fewest, edition.game.most)
        self.edition = edition
        self.first: int | None = None
        self.rounds = app.launch.rounds
        self.choices: dict[str, str] = {}

    def heading(self) -> Heading:
        words = self.edition.words
        return Heading(tr("{game}: who is playing?", game=words.name), words.icon)

    def seat_choices(self) -> dict[str, ChoiceWords]:
        return {key: words for key, words in self.edition.words.choices.items() if words.each_seat}

    def more_items(self) -> list[Item]:
        options = Menu(self.app, Heading(tr("Table options"), "🎛️"), self.table_options)
        return [Item(tr("Table options"), partial(self.app.push, options), icon="🎛️", id="options")]

    def rules(self) -> list[Item]:
        return rules_side_by_side(self.app)

    def length(self) -> str:
        people = len(self.slots.people)
        return length_line(
            self.edition.game.id,
            people,
            len(self.slots) - people,
            self.rounds,
            self.app.launch.rules == "wild",
        )

    def table_options(self) -> list[Item]:
        starters: dict[int | None, str] = {None: tr("Leave it to chance")}
        starters.update((seat, player.name) for seat, player in enumerate(self.slots.players))
        lengths: dict[int | None, str] = {None: tr("The whole game")}
        for rounds in filter(None, (*_LENGTHS, self.rounds)):
            lengths[rounds] = trn("{count} round", "{count} rounds", rounds)
        items = [
            choice(tr("Who starts"), starters, self.first, partial(setattr, self, "first"), icon="🏁"),
            choice(tr("Length"), lengths, self.rounds, partial(setattr, self, "rounds"), icon="⏳"),
        ]
        for key, words in self.edition.words.choices.items():
            if not words.each_seat:
                pick = partial(self.choices.__setitem__, key)
                items.append(
                    choice(
                        words.label, words.values, self.choices.get(key, ""), pick, words.icon, words.detail
                    )
                )
        settings = Item(tr("Settings"), lambda: self.app.push(SettingsMenu(self.app)), icon="⚙️")
        return [
            *items,
            *minigames_item(self.app),
            pack_item(self.app, self.edition, partial(setattr, self, "edition")),
            settings,
        ]

    def start(self) -> None:
        first = self.first if self.first in range(len(self.slots)) else None
        setup = Setup(
            self.slots.players_with(self.seat_choices()),
            first,
            self.rounds,
            self.choices | self.app.launch.rule_choices,
        )
        self.app.navigation.start_match(self.edition, setup, "from the start", self.slots.devices)

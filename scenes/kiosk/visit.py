"""A visit: joining, the choice of game, and a match that saves nothing."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import Rect

from art.canvas import Canvas
from game.core.book import WILD_IN_SHORT, Book
from game.core.rulebook import Edition
from game.core.setup import Player
from game.party.cup import ARCADE_LENGTHS, FEWEST_SEATS
from game.records.booth import ARCADE, Booth
from game.records.sitting import Sitting
from language import in_a_row, tr, trn
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.input.signals import Device
from scenes.kiosk.high_scores import HighScores, NamePicker
from scenes.kiosk.operator import OperatorLock
from scenes.match.opening import count_win
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.menus.arcade import arcade_card
from scenes.menus.quickplay import QuickPlay
from scenes.menus.welcome import Welcome
from scenes.stage.stages import draw_seal
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, story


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

    def options(self) -> list[Item]:
        """The operator picks the rules."""
        return self.counts()

    def items(self) -> list[Item]:
        items = super().items()
        # How long a whole match takes is no guide to a short one.
        for item in items:
            item.rows = ()
        if self.kiosk.booth.ledger.arcade:
            arcade = arcade_card(tr("Arcade"), self._start_arcade, ARCADE, "arcade.stork", "🕹️")
            arcade.detail, arcade.group = tr("One button each. Everyone at once!"), tr("Games")
            items.insert(len(self.counts()), arcade)
            for card in items[len(self.counts()) :]:
                card.across = len(self.games) + 1
        return items

    def first_focus(self) -> str:
        """The arcade leads, unless the kiosk was started to show a pack."""
        if (pack := self.app.launch.pack) and pack.game.id in self.games:
            return pack.game.id
        return ARCADE if self.kiosk.booth.ledger.arcade else super().first_focus()

    def _start_arcade(self) -> None:
        """Everyone keeps to their own device, so that a press on any other is a bystander joining."""
        self.kiosk.booth.count_play(ARCADE)
        self.seat_table(FEWEST_SEATS + (self.people == 1))
        self.start_arcade_cup(ARCADE_LENGTHS[0], self.slots.devices)

    def back(self) -> None:
        self.kiosk.welcome()

    def play(self, edition: Edition, players: tuple[Player, ...], devices: dict[int, Device]) -> None:
        self.kiosk.play(edition.game.id, players, devices)


class GoalCard(Message):
    """A kiosk gives no lessons, so this is all that a visitor is taught."""

    frame = Frame.STAGE
    has_art = True

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_seal(canvas, rect, self.heading().icon)


class VisitorsMatch(MatchScene):
    def __init__(self, kiosk: VisitHost, sitting: Sitting, devices: dict[int, Device]) -> None:
        super().__init__(kiosk.app, sitting, lambda table: self._show_results(), devices, podium=True)
        self.kiosk = kiosk
        self._signed: set[int] = set()
        self._knows_the_goal = kiosk.app.instant

    def advance(self) -> None:
        if self._knows_the_goal:
            super().advance()
            return
        self._knows_the_goal = True
        words, rounds = self.words, self.match.setup.rounds or 0
        length = trn("You have {count} round.", "You have {count} rounds.", rounds)
        wild = tr(WILD_IN_SHORT) if self.match.setup.is_wild else ""
        goal = story(in_a_row(words.tagline, Book(self.match.edition).goal, length, wild))
        self.app.push(GoalCard(self.app, Heading(words.name, words.icon), goal))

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

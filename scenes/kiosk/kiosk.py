"""The kiosk's cycle: attract, welcome a visitor, play, forget them, and recover from any error."""

import logging
import shutil
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game import catalog
from game.arcade.listing import MINIGAMES
from game.core.content import in_language
from game.core.rulebook import Edition
from game.core.setup import COMPUTER_NAMES, Player, Setup, choosing
from game.records.booth import Booth
from game.records.faults import Unreadable
from game.records.sitting import Sitting
from language.current import language
from scenes.app import loop, memory
from scenes.app.app import App
from scenes.app.engine import Engine
from scenes.app.options import seed_or_any
from scenes.app.pad_setup import offers_setup
from scenes.app.who_is_who import asks_who_is_who
from scenes.input.seating import Seating
from scenes.input.signals import Device, Point, Press, Signal
from scenes.kiosk.attract import Attract
from scenes.kiosk.idle import IdleTimer
from scenes.kiosk.operator import OperatorLock
from scenes.kiosk.visit import KioskWelcome, VisitorsMatch
from scenes.menus.ground import MenuGround
from scenes.menus.languages import change_language
from scenes.ui.items import Heading

ERROR_LOG_BYTES = 200_000
LOG_BYTES = 5_000_000
# A sealed choice has little to show a passer-by.
_SHOWN = [id for id, listing in MINIGAMES.items() if listing.family != "sealed"]


class KioskRoot(MenuGround):
    """Lies under everything, so that leaving any screen ends the visit and never the program."""

    def __init__(self, app: App, attract: Callable[[], None]) -> None:
        super().__init__(app)
        self._attract = attract

    def heading(self) -> Heading:
        return Heading("Windfall")

    def resume(self) -> None:
        self._attract()

    def enter(self) -> None:
        self._attract()


class Kiosk:
    def __init__(self, app: Engine, booth: Booth, idle_seconds: float, logs: Sequence[Path] = ()) -> None:
        """`logs` are files that others append to, and that it keeps from growing."""
        self.app = app
        self.booth = booth
        self.errors = logging.Logger("kiosk")

        self._logs = logs
        self._overrides = dict(app.launch.needs)
        self._language = language()
        self._editions: dict[str, Edition] = {}
        self._shown = count()
        self.lock = OperatorLock(app, booth, self._editions.clear)
        with suppress(OSError):
            booth.folder.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(booth.folder / "errors.log", "a", ERROR_LOG_BYTES, 1, "utf-8")
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            self.errors.addHandler(handler)
        app.launch.kiosk_log = self.errors.warning
        self.idle = IdleTimer(app, idle_seconds, self.attract)
        app.filters.insert(1, self._wake_on_press)
        self._hooks = (app.filters[:], app.step_hooks[:])

    def run(self) -> None:
        """Until the operator quits, or the system asks it to stop."""
        app = self.app
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: app.quit())
        while app.running:
            try:
                self.open()
                loop.run(app)
            except Exception:
                self.errors.exception("Back to the attract loop after an error.")
                # An error that comes straight back must not spin.
                time.sleep(1)
        self._clear()
        for handler in self.errors.handlers:
            handler.close()

    def open(self) -> None:
        self._clear()
        self.app.push(KioskRoot(self.app, self.attract))

    def attract(self) -> None:
        """Ends any visit, and lets the computers play."""
        app = self.app
        self.close_screens()
        self.booth.forget_visitor()
        app.roster.clear()
        app.launch.needs, app.preview = dict(self._overrides), {}
        app.narrator.last_line = ""
        change_language(app, self._language)
        for log in self._logs:
            _rotate(log)
        self.idle.watching = False
        games = _SHOWN if self.booth.ledger.arcade else self.booth.games
        players = tuple(Player(name, "cpu:normal") for name in COMPUTER_NAMES[:4])
        app.push(Attract(app, self._sitting(games[next(self._shown) % len(games)], players)))

    def welcome(self) -> None:
        self.close_screens()
        memory.forget_pictures()
        memory.give_back()
        self.idle.watching = True
        self.app.speaker.music("menu")
        self.app.push(KioskWelcome(self))

    def play(self, game: str, players: tuple[Player, ...], devices: dict[int, Device]) -> None:
        sitting = self._sitting(game, players)
        self.booth.count_play(game)
        self.close_screens()
        self.app.push(VisitorsMatch(self, sitting, devices))

    def close_screens(self) -> None:
        if len(self.app.stack) > 1:
            self.app.remove(self.app.stack[1], resume=False)

    def edition(self, game: str) -> Edition:
        if (pack := self.app.launch.pack) and pack.game.id == game:
            return in_language(pack)
        if game not in self._editions:
            try:
                self._editions[game] = self.booth.edition(game)
            except Unreadable as fault:
                self.errors.warning("Playing without the pack. %s", fault)
                self._editions[game] = catalog.edition(game)
        self._editions[game] = in_language(self._editions[game])
        return self._editions[game]

    def _sitting(self, game: str, players: tuple[Player, ...]) -> Sitting:
        edition, launch = self.edition(game), self.app.launch
        quick = {"quick": "on"} if "quick" in edition.words.choices else {}
        rules = choosing(launch.rules or self.booth.ledger.rules) if game in catalog.GAMES else {}
        setup = Setup(players, rounds=launch.rounds or self.booth.ledger.rounds, choices=quick | rules)
        return Sitting.new(edition, setup, seed_or_any(launch.seed))

    def _wake_on_press(self, signal: Signal) -> bool:
        if self.idle.watching:
            return False
        if isinstance(signal, Press):
            self.app.device = signal.device
        if isinstance(signal, Press) or (isinstance(signal, Point) and signal.down):
            self.welcome()
            welcome = self.app.top
            if not asks_who_is_who(self.app, signal) and isinstance(welcome, KioskWelcome):
                welcome.join(signal)
                offers_setup(self.app, signal)
        return True

    def _clear(self) -> None:
        """Without asking the scenes, as one of them may be what failed."""
        app = self.app
        app.stack.clear()
        app.seat_stacks.clear()
        app.seating, app.halt = Seating(), app.push
        app.poll_hooks.clear()
        app.filters[:], app.step_hooks[:] = self._hooks


def _rotate(log: Path) -> None:
    """Moves a long log aside. Its writer appends, so it carries on at the new end."""
    with suppress(OSError):
        if log.stat().st_size > LOG_BYTES:
            shutil.copyfile(log, log.with_name(f"{log.name}.1"))
            log.write_bytes(b"")

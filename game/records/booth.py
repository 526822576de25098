"""What a kiosk keeps: the operator's choices and PIN, counts of plays, and the day's best results."""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from datetime import date
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from game import catalog
from game.core.fields import Percent, Record
from game.core.rulebook import Edition
from game.core.setup import Rules
from game.records.disk import encode_record, read_record
from game.records.faults import Unreadable
from game.records.packs import load_pack
from game.records.profiles import VisitorProfiles
from game.records.reading import Format
from game.records.settings import Needs, Settings
from game.records.sitting import Sitting
from game.records.store import Store
from language import tr

KIOSK = Format("kiosk")
PIN_DIGITS = range(4, 13)
BEST_KEPT = 5
# The name under which plays of the arcade are counted.
ARCADE = "arcade"

_STRETCHES = 200_000
_LONGEST_WAIT = 600


class Best(Record, frozen=True):
    game: str
    name: str
    icon: str
    fortune: int


class Ledger(Struct, kw_only=True, forbid_unknown_fields=True):
    games: list[str] = field(default_factory=lambda: list(catalog.GAMES))
    arcade: bool = True
    rules: Rules = "classic"
    # Game -> the folder of an installed pack.
    packs: dict[str, str] = field(default_factory=dict)
    rounds: Annotated[int, Meta(ge=1, le=100)] = 6
    volume: Percent = 60
    pin_salt: str = ""
    pin_hash: str = ""
    # Kept, so that a restart does not cut the wait short.
    wrong_guesses: Annotated[int, Meta(ge=0)] = 0
    plays: dict[str, int] = field(default_factory=dict)
    day: str = ""
    best: list[Best] = field(default_factory=list)


def pin_fault(pin: str) -> str:
    if pin.isascii() and pin.isdigit() and len(pin) in PIN_DIGITS:
        return ""
    return tr("A PIN is {least} to {most} digits.", least=PIN_DIGITS[0], most=PIN_DIGITS[-1])


class Booth(Store):
    """A store of its own, apart from the owner's saves and profiles. Nothing of a visitor's is written."""

    def __init__(self, owner: Store, today: Callable[[], date] = date.today) -> None:
        super().__init__(owner.folder / "kiosk")
        self.packs_folder = owner.packs_folder
        self._today = today
        # The cabinet's controls were set up by its owner.
        self._bindings = deepcopy(owner.settings.bindings)
        self._screen = owner.settings.screen
        self._file = self.folder / "kiosk.json"
        self.ledger = self._disk.open_record(self._file, Ledger, KIOSK) or Ledger()
        self._salts_seen = {"", self.ledger.pin_salt}
        self.forget_visitor()

    def save_settings(self) -> None:
        """A visitor's settings last only for their visit."""

    def keep(self, sitting: Sitting, after: Sitting | None = None) -> None:
        """Nor is a visitor's match saved."""

    def forget_visitor(self) -> None:
        # The input layer holds this very table.
        bindings = self.settings.bindings
        bindings.clear()
        bindings.update(deepcopy(self._bindings))
        self.profiles = VisitorProfiles(self._disk)
        volume = self.ledger.volume
        needs = Needs(music_volume=volume // 2, effects_volume=volume, lessons=False)
        self.settings = Settings(needs=needs, bindings=bindings, screen=self._screen)

    def save_ledger(self) -> None:
        self._take_up_a_new_pin()
        encoded = encode_record(self.ledger, KIOSK)
        self._disk.later(lambda: self._disk.write(self._file, [encoded]))

    @property
    def games(self) -> list[str]:
        return [game for game in catalog.GAMES if game in self.ledger.games] or list(catalog.GAMES)

    def edition(self, game: str) -> Edition:
        """Raises `Unreadable` if the operator's pack has since been damaged."""
        folder = self.ledger.packs.get(game)
        return load_pack(self.packs_folder / Path(folder).name, game) if folder else catalog.edition(game)

    def count_play(self, game: str) -> None:
        self.ledger.plays[game] = self.ledger.plays.get(game, 0) + 1
        self.save_ledger()

    def best_today(self, game: str) -> list[Best]:
        ledger, today = self.ledger, self._today().isoformat()
        # Only a later day empties the board. An earlier one is a clock that has been put back.
        ledger.best, ledger.day = [] if today > ledger.day else ledger.best, today
        return [best for best in ledger.best if best.game == game]

    def makes_the_board(self, game: str, fortune: int) -> bool:
        return sum(best.fortune >= fortune for best in self.best_today(game)) < BEST_KEPT

    def add_best(self, new: Best) -> None:
        boards = {game: self.best_today(game) for game in catalog.GAMES}
        boards[new.game] = sorted([*boards[new.game], new], key=lambda best: -best.fortune)[:BEST_KEPT]
        self.ledger.best = [best for board in boards.values() for best in board]
        self.save_ledger()

    def set_pin(self, pin: str) -> None:
        self._take_up_a_new_pin()
        ledger = self.ledger
        ledger.pin_salt, ledger.wrong_guesses = secrets.token_hex(16), 0
        self._salts_seen.add(ledger.pin_salt)
        ledger.pin_hash = self._hashed(pin)
        self.save_ledger()

    def has_pin(self) -> bool:
        self._take_up_a_new_pin()
        return bool(self.ledger.pin_hash)

    def opens_with(self, pin: str) -> bool:
        ledger = self.ledger
        right = self.has_pin() and hmac.compare_digest(self._hashed(pin).encode(), ledger.pin_hash.encode())
        ledger.wrong_guesses = 0 if right else ledger.wrong_guesses + 1
        self.save_ledger()
        return right

    @property
    def wait_for_a_guess(self) -> int:
        """Seconds. It doubles with each wrong guess."""
        wrong = self.ledger.wrong_guesses
        return min(_LONGEST_WAIT, 1 << min(wrong, 10)) if wrong else 0

    def _take_up_a_new_pin(self) -> None:
        """One that was set from the command line while this kiosk ran must not be written over."""
        with suppress(Unreadable):
            stored, ledger = read_record(self._file, Ledger, KIOSK), self.ledger
            if stored.pin_salt not in self._salts_seen:
                self._salts_seen.add(stored.pin_salt)
                ledger.pin_salt, ledger.pin_hash, ledger.wrong_guesses = stored.pin_salt, stored.pin_hash, 0

    def _hashed(self, pin: str) -> str:
        return hashlib.pbkdf2_hmac("sha256", pin.encode(), self.ledger.pin_salt.encode(), _STRETCHES).hex()

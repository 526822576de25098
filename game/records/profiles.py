"""Profiles: who a player is, what they need, and what they have done. One file each, named by id."""

import unicodedata
import uuid
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from game.arcade.hands import LEAST_DELAY, MOST_DELAY
from game.core.decisions import plain
from game.core.setup import MOST_SEATS, NAME_LETTERS, Player
from game.records.achievements import achievements_of
from game.records.disk import Disk, encode_record, names_in, read_record
from game.records.faults import Trail, Unreadable
from game.records.reading import Format
from game.records.settings import SPEECH_ON, Needs
from game.records.statistics import Career, Measures
from language import tr, tr_later
from language.letters import LONGEST_LETTER, first_letters, words

PROFILE = Format("profile")

# Pass a name to `tr`.
LOGOS = {
    "🚀": tr_later("Rocket"),
    "🦊": tr_later("Fox"),
    "🌈": tr_later("Rainbow"),
    "🍕": tr_later("Pizza"),
    "🐙": tr_later("Octopus"),
    "💎": tr_later("Diamond"),
    "🌵": tr_later("Cactus"),
    "🎸": tr_later("Guitar"),
    "🐝": tr_later("Bee"),
    "🍩": tr_later("Doughnut"),
    "🦄": tr_later("Unicorn"),
    "⚡": tr_later("Lightning"),
    "🐧": tr_later("Penguin"),
    "🌻": tr_later("Sunflower"),
    "🤖": tr_later("Robot"),
    "🎈": tr_later("Balloon"),
}


class Profile(Struct, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LETTERS * LONGEST_LETTER)]
    logo: Annotated[str, Meta(max_length=20)] = "🚀"
    piece: Annotated[int, Meta(ge=0, lt=MOST_SEATS)] = 0
    character: Annotated[str, Meta(max_length=20)] = ""
    hat: Annotated[str, Meta(max_length=20)] = ""
    needs: Needs = Needs()
    # How late their presses steadily come in minigames. None until they have had a sound check.
    delay_ms: Annotated[int, Meta(ge=LEAST_DELAY, le=MOST_DELAY)] | None = None
    # By game.
    statistics: dict[str, Career] = field(default_factory=dict)
    # Achievement -> the match that earned it.
    achievements: dict[str, str] = field(default_factory=dict)
    # The matches that have been counted.
    matches: list[str] = field(default_factory=list)

    def player(self) -> Player:
        return Player(self.name, "human", self.id, self.piece, self.logo, {}, self.character, self.hat)


def clean_name(typed: str) -> str:
    return first_letters(unicodedata.normalize("NFC", " ".join(words(plain(typed)))), NAME_LETTERS).strip()


class Profiles:
    """A change is made at once in memory, and later to the file as another copy of the game left it."""

    def __init__(self, disk: Disk) -> None:
        self._disk, self._folder = disk, disk.folder / "profiles"
        self._all = {id: profile for id in names_in(self._folder) if (profile := self._open(id))}
        # Each profile as it was last given to be saved.
        self._saved = deepcopy(self._all)
        self._unwritten: list[tuple[Profile, Callable[[Profile], None]]] = []

    def list(self) -> list[Profile]:
        return sorted(self._all.values(), key=lambda profile: (profile.name.casefold(), profile.id))

    def get(self, id: str) -> Profile | None:
        return self._all.get(id)

    def create(
        self, name: str, logo: str = "", piece: int | None = None, needs: Needs | None = None
    ) -> Profile:
        number = len(self._all)
        profile = Profile(
            id=uuid.uuid4().hex,
            name=clean_name(name) or tr("Player {number}", number=number + 1),
            logo=logo or list(LOGOS)[number % len(LOGOS)],
            piece=number % MOST_SEATS if piece is None else piece,
            needs=needs or Needs(),
        )
        self._all[profile.id], self._saved[profile.id] = profile, deepcopy(profile)
        self.save(profile)
        return profile

    def rename(self, id: str, name: str) -> None:
        if profile := self.get(id):
            profile.name = clean_name(name) or profile.name
            self.save(profile)

    def save(self, profile: Profile) -> None:
        """Call after changing its name, logo, piece, character, hat, needs or delay."""
        if profile.id not in self._all:
            return
        before = self._saved[profile.id]
        chosen = ("name", "logo", "piece", "character", "hat", "needs", "delay_ms")
        now = {name: getattr(profile, name) for name in chosen}
        changes = {name: value for name, value in now.items() if value != getattr(before, name)}

        def change(profile: Profile) -> None:
            for name, value in changes.items():
                setattr(profile, name, value)

        self._change(profile.id, change)

    def delete(self, id: str) -> None:
        if self._all.pop(id, None):
            self._disk.later(lambda: self._disk.remove(self._path(id)))

    def credit(self, id: str, match: str, game: str, measures: Measures) -> None:
        def count(profile: Profile) -> None:
            if match in profile.matches:
                return
            profile.matches.append(match)
            career = profile.statistics.setdefault(game, Career())
            career.add(measures)
            for achievement in achievements_of(game):
                if achievement.is_met(measures | career.measures()):
                    profile.achievements.setdefault(achievement.id, match)

        if id in self._all:
            self._change(id, count)

    def write_changes(self) -> None:
        """For jobs. A change that could not be written stays to be tried again."""
        while self._unwritten:
            remembered, change = self._unwritten[0]
            if remembered.id in self._all:
                profile = self._reopen(remembered.id) or remembered
                change(profile)
                self._disk.write(self._path(profile.id), [encode_record(profile, PROFILE)])
            del self._unwritten[0]

    def retry(self) -> None:
        if self._unwritten:
            self._disk.later(self.write_changes)

    def _change(self, id: str, change: Callable[[Profile], None]) -> None:
        change(self._all[id])
        self._saved[id] = deepcopy(self._all[id])
        self._unwritten.append((deepcopy(self._all[id]), change))
        self.retry()

    def _path(self, id: str) -> Path:
        return self._folder / f"{id}.json"

    def _open(self, id: str) -> Profile | None:
        return _known_as(id, self._disk.open_record(self._path(id), Profile, PROFILE, _stand_ins()))

    def _reopen(self, id: str) -> Profile | None:
        """For jobs, which are about to write it."""
        read = partial(read_record, kind=Profile, format=PROFILE, stand_ins=_stand_ins())
        try:
            return _known_as(id, self._disk.open(self._path(id), PROFILE.kind, read))
        except Unreadable as fault:
            self._disk.notice(str(fault))
            return None


class VisitorProfiles(Profiles):
    """Kept in memory alone."""

    def _change(self, id: str, change: Callable[[Profile], None]) -> None:
        change(self._all[id])
        self._saved[id] = deepcopy(self._all[id])


def _stand_ins() -> dict[Trail, Any]:
    return SPEECH_ON | {("id",): "", ("name",): tr("Player")}


def _known_as(id: str, profile: Profile | None) -> Profile | None:
    if profile:
        # The file's name decides, so that nothing written inside a file becomes a path.
        profile.id, profile.name = id, clean_name(profile.name) or tr("Player")
    return profile

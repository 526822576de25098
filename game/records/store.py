"""What is kept between runs: settings, profiles, saves, past matches and packs. A bad disk never raises."""

import time
from collections.abc import Callable
from pathlib import Path
from weakref import WeakKeyDictionary

from platformdirs import user_data_path, user_documents_path

from game.core.decisions import Seat
from game.records.achievements import Achievement, achievements_of
from game.records.arcade_records import beats_a_record, score_measure
from game.records.disk import Disk, encode_record, read_record
from game.records.faults import Unreadable
from game.records.finished import FinishedMatches
from game.records.log import Choice, LogLine
from game.records.packs import PackInfo, installed_packs
from game.records.profiles import Profiles
from game.records.reading import Format
from game.records.saves import SaveInfo, Saves, Slot
from game.records.settings import SPEECH_ON, Settings
from game.records.sitting import Sitting
from game.records.statistics import Career, measures_of
from language import tr

SETTINGS = Format("settings")


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("windfall", appauthor=False)


def peek_at_settings(folder: Path | None) -> Settings:
    """Mends nothing and says nothing, as a `Store` will."""
    try:
        return read_record(data_folder(folder) / "settings.json", Settings, SETTINGS)
    except (Unreadable, OSError):
        return Settings()


class Store:
    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.folder = data_folder(folder)
        self.packs_folder = self.folder / "packs"
        self._settings_file = self.folder / "settings.json"
        self._disk = Disk(self.folder)
        self._saves = Saves(self._disk, clock)
        self._slots: WeakKeyDictionary[Sitting, Slot] = WeakKeyDictionary()
        self._new_bests: WeakKeyDictionary[Sitting, list[Seat]] = WeakKeyDictionary()
        self.settings = self._open_settings()
        self.profiles = Profiles(self._disk)
        self.finished = FinishedMatches(self._disk)
        # Where people will look for them, unless they have said where everything goes.
        self.reports_folder = folder / "match-reports" if folder else user_documents_path() / "Windfall"

    def save_settings(self) -> None:
        encoded = encode_record(self.settings, SETTINGS)
        self._disk.later(lambda: self._disk.write(self._settings_file, [encoded]))

    def keep(self, sitting: Sitting, after: Sitting | None = None) -> None:
        """Call before `begin`. The next match of a cup takes over the save of the one it comes `after`."""
        if after and after in self._slots:
            self._slots[sitting] = self._slots.pop(after)
        self._slots.setdefault(sitting, Slot(self._saves, sitting.id))
        saver = _Autosaver(self, self._disk, sitting)
        sitting.listeners.insert(0, saver.hear)
        sitting.keepers.append(saver.keep)

    def save(self, sitting: Sitting) -> None:
        """Saves a kept match now. A finished one is counted, and its save goes unless a cup needs it."""
        slot = self._slots.get(sitting)
        if slot is None:
            return
        finished = sitting.match.decision is None
        players = sitting.match.setup.players
        if finished and any(player.profile for player in players):
            self._credit(sitting)
        if finished and sitting.is_board_game:
            self.finished.keep(sitting.logged())
        if not finished or sitting.cup is not None:
            slot.save(sitting)
            return

        def remove_once_counted() -> None:
            self.profiles.write_changes()
            slot.remove()

        self._disk.later(remove_once_counted)

    def new_bests(self, sitting: Sitting) -> list[Seat]:
        """Those who have beaten their own record in this minigame."""
        return self._new_bests.get(sitting, [])

    def is_saving(self) -> bool:
        """Whether the last thing that was saved has reached the disk."""
        return self._disk.is_working()

    def has_saved(self) -> bool:
        """Whether a match that was saved in this run can be continued."""
        return any(save.id in self._saves.written and not save.problem for save in self.saves())

    def earned(self, sitting: Sitting) -> list[tuple[Seat, Achievement]]:
        """The achievements that this match was the first to earn."""
        return [
            (seat, achievement)
            for seat, player in enumerate(sitting.match.setup.players)
            if (profile := self.profiles.get(player.profile))
            for achievement in achievements_of(sitting.opening.game)
            if profile.achievements.get(achievement.id) == sitting.id
        ]

    def saves(self) -> list[SaveInfo]:
        """The one that was played last comes first."""
        return self._saves.list()

    def resume(self, id: str | None = None) -> Sitting:
        """The match played last, unless an id is given. Raises `Unreadable`. Pass the result to `keep`."""
        if id is None:
            if not (saves := self.saves()):
                raise Unreadable(tr("There is no unfinished match to continue."))
            id = saves[0].id
        sitting, slot = self._saves.open(id)
        self._slots[sitting] = slot
        return sitting

    def discard(self, id: str) -> None:
        self._saves.discard(id)

    def packs(self, game: str) -> list[PackInfo]:
        return installed_packs(self.packs_folder, game)

    def notice(self, line: str) -> None:
        self._disk.notice(line)

    def notices(self) -> list[str]:
        """Warnings for the player that have come up since the last call."""
        return self._disk.notices()

    def close(self) -> None:
        self.profiles.retry()
        self._disk.close()

    def _credit(self, sitting: Sitting) -> None:
        game = sitting.opening.game
        for seat, measures in enumerate(measures_of(sitting)):
            id, score = sitting.match.setup.players[seat].profile, score_measure(sitting.match, seat)
            if (profile := self.profiles.get(id)) and beats_a_record(
                profile.statistics.get(game, Career()), score
            ):
                self._new_bests.setdefault(sitting, []).append(seat)
            self.profiles.credit(id, sitting.id, game, measures | score)

    def _open_settings(self) -> Settings:
        found = self._disk.open_record(self._settings_file, Settings, SETTINGS, SPEECH_ON)
        return found or Settings()


class _Autosaver:
    """Saves round each human decision and once a round. Computers would only play the rest again."""

    def __init__(self, store: Store, disk: Disk, sitting: Sitting) -> None:
        self._store, self._disk, self._sitting = store, disk, sitting
        self._due = True
        self._round: int | None = None

    def hear(self, line: LogLine) -> None:
        if isinstance(line, Choice) and self._sitting.match.setup.players[line.player].is_human:
            # Long done, unless a script answers. This is what limits a crash's cost to one decision.
            self._disk.flush()
            self._due = True

    def keep(self, sitting: Sitting) -> None:
        match = sitting.match
        waits = match.decision is None or match.setup.players[match.decision.seat].is_human
        if self._due or waits or match.state.round != self._round:
            self._store.save(sitting)
        if self._round is None:
            # A match that has been seen can be continued, however soon the power goes.
            self._disk.flush()
        # A seat that was asked may be handed to a computer without answering.
        self._due, self._round = waits, match.state.round

"""The table between matches: who sits where, with which piece and device, and how often they have won."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from game.core.cast import CHARACTERS, free_character
from game.core.setup import COMPUTER_NAMES, MOST_SEATS, Kind, Player
from game.records.hats import unlocked_hats
from game.records.profiles import Profile, Profiles
from game.records.settings import Needs
from language import tr, trn
from scenes.input.seating import Seating, held, played_by, profile_of
from scenes.input.signals import Device


def numbered_name(number: int) -> str:
    return tr("Player {number}", number=number)


def is_default_name(name: str) -> bool:
    return name in COMPUTER_NAMES or any(name == numbered_name(int(n)) for n in re.findall(r"\d+", name))


@dataclass(eq=False)
class PlayerSlot:
    player: Player
    device: Device | None = None
    # The second device of a team of two.
    mate: Device | None = None
    # What they have chosen on the join screen, until it is stored.
    needs: Needs | None = None
    wins: int = 0

    def change(self, **fields: object) -> None:
        self.player = replace(self.player, **fields)

    @property
    def description(self) -> str:
        return played_by(self.player, self.device)


class PlayerSlots(list[PlayerSlot]):
    def __init__(self, slots: Iterable[PlayerSlot] = ()) -> None:
        super().__init__(slots)
        self.guided: PlayerSlot | None = None
        self._last_counted = ""
        # The steady delay of each person's presses in minigames, as it has been found tonight.
        self.delays: dict[object, int] = {}

    def clear(self) -> None:
        super().clear()
        self.delays.clear()

    def add(self, device: Device | None, kind: Kind = "human") -> PlayerSlot:
        pieces = [slot.player.piece for slot in self]
        piece = next(piece for piece in range(len(self) + 1) if piece not in pieces)
        character = free_character(piece, [slot.player.character for slot in self])
        player = Player(self.free_name(kind), kind, piece=piece, character=character)
        slot = PlayerSlot(player, device and held(device))
        self.append(slot)
        return slot

    def seat_person(self, device: Device) -> PlayerSlot | None:
        """In a guest's seat that has no device, or a new one. At a full table a computer makes room."""
        if slot := next((slot for slot in self.people if not (slot.device or slot.player.profile)), None):
            slot.device = held(device)
            return slot
        return self.add(device) if self._make_room() else None

    def admit(self, slot: PlayerSlot) -> None:
        """Seats someone from a continued match."""
        if known := self.slot_of(slot.player):
            known.device = slot.device
        elif self._make_room():
            added, player = self.add(slot.device), slot.player
            added.change(name=player.name, profile=profile_of(player), logo=player.logo, hat=player.hat)
            self.give_character(added, player.character)

    def free_name(self, kind: Kind) -> str:
        taken = [slot.player.name for slot in self]
        names = [numbered_name(number) for number in range(1, 8)] if kind == "human" else COMPUTER_NAMES
        return next((name for name in names if name not in taken), names[0])

    def give_piece(self, slot: PlayerSlot, piece: int) -> None:
        """Whoever had it gets the other in exchange."""
        for other in self:
            if other.player.piece == piece:
                other.change(piece=slot.player.piece)
        slot.change(piece=piece)

    def give_character(self, slot: PlayerSlot, character: str) -> None:
        """A computer that had it gets the other in exchange. A person keeps theirs."""
        if character not in CHARACTERS or any(each.player.character == character for each in self.people):
            return
        for other in self:
            if other.player.character == character:
                other.change(character=slot.player.character)
        slot.change(character=character)

    def give_profile(self, slot: PlayerSlot, profile: Profile) -> None:
        hat = profile.hat if profile.hat in unlocked_hats(profile.achievements) else ""
        slot.change(profile=profile.id, name=profile.name, logo=profile.logo, hat=hat)
        self.give_character(slot, profile.character)

    def drop_profile(self, slot: PlayerSlot) -> None:
        slot.change(profile="", logo="", hat="", name=self.free_name("human"))

    def free_profiles(self, slot: PlayerSlot, profiles: Profiles) -> list[Profile]:
        """Those that no other seat has."""
        taken = [other.player.profile for other in self if other is not slot]
        return [profile for profile in profiles.list() if profile.id not in taken]

    def follow_profiles(self, profiles: Profiles) -> None:
        """One may have been renamed or deleted."""
        for slot in self:
            if profile := profiles.get(slot.player.profile):
                self.give_profile(slot, profile)
            elif slot.player.profile:
                self.drop_profile(slot)

    def slot_of(self, player: Player) -> PlayerSlot | None:
        """Whoever has no profile is known by their piece and their name together."""

        def identity(player: Player) -> object:
            return profile_of(player) or (player.is_human, player.piece, player.name)

        return next((slot for slot in self if identity(slot.player) == identity(player)), None)

    def holds(self, device: Device) -> bool:
        return any(
            own and own.id == held(device).id for slot in self.people for own in (slot.device, slot.mate)
        )

    @property
    def people(self) -> list[PlayerSlot]:
        return [slot for slot in self if slot.player.is_human]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(slot.player for slot in self)

    @property
    def devices(self) -> dict[int, Device]:
        return {seat: slot.device for seat, slot in enumerate(self) if slot.device and slot.player.is_human}

    def players_with(self, choices: Collection[str]) -> tuple[Player, ...]:
        """Without what they chose for other games."""
        return tuple(
            replace(player, choices={key: value for key, value in player.choices.items() if key in choices})
            for player in self.players
        )

    def seating(self) -> Seating:
        seating = Seating(self.players, self.devices)
        seating.mates = {seat: slot.mate for seat, slot in enumerate(self) if slot.mate}
        seating.needs = {seat: slot.needs for seat, slot in enumerate(self) if slot.needs}
        seating.guided = next((seat for seat, slot in enumerate(self) if slot is self.guided), None)
        return seating

    def follow(self, seating: Seating) -> None:
        """Whoever changed pads during a match keeps the new one."""
        for seat, device in seating.devices.items():
            if slot := self.slot_of(seating.players[seat]):
                slot.device = device

    def count_win(self, match: str, winners: Iterable[Player]) -> None:
        if match != self._last_counted:
            self._last_counted = match
            for slot in filter(None, map(self.slot_of, winners)):
                slot.wins += 1

    @property
    def score(self) -> str:
        """The evening's wins, or nothing before the first."""
        winners = sorted((slot for slot in self if slot.wins), key=lambda slot: -slot.wins)
        wins = [
            trn("{name} has {count} win", "{name} has {count} wins", slot.wins, name=slot.player.name)
            for slot in winners
        ]
        return tr("Tonight, {wins:list}.", wins=wins) if wins else ""

    def _make_room(self) -> bool:
        computers = [slot for slot in self if not slot.player.is_human]
        if len(self) == MOST_SEATS and computers:
            self.remove(computers[-1])
        return len(self) < MOST_SEATS

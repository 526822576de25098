"""The seats of a lobby before they become a match: who sits where, with which piece and device."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from game.core.setup import COMPUTER_NAMES, Kind, Player
from language import tr
from scenes.input.seating import held, played_by
from scenes.input.signals import Device


def numbered_name(number: int) -> str:
    return tr("Player {number}", number=number)


def is_default_name(name: str) -> bool:
    return name in COMPUTER_NAMES or any(name == numbered_name(int(n)) for n in re.findall(r"\d+", name))


@dataclass(eq=False)
class PlayerSlot:
    player: Player
    device: Device | None = None

    def change(self, **fields: object) -> None:
        self.player = replace(self.player, **fields)

    @property
    def description(self) -> str:
        return played_by(self.player, self.device)


class PlayerSlots(list[PlayerSlot]):
    def add(self, device: Device | None, kind: Kind = "human") -> PlayerSlot:
        pieces = [slot.player.piece for slot in self]
        piece = next(piece for piece in range(len(self) + 1) if piece not in pieces)
        slot = PlayerSlot(Player(self.free_name(kind), kind, piece=piece), device and held(device))
        self.append(slot)
        return slot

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

    def holds(self, device: Device) -> bool:
        return any(
            slot.player.is_human and slot.device and slot.device.id == held(device).id for slot in self
        )

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(slot.player for slot in self)

    @property
    def devices(self) -> dict[int, Device]:
        return {seat: slot.device for seat, slot in enumerate(self) if slot.device and slot.player.is_human}

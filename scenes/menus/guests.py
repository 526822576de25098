"""The seats of a lobby before they become a match: who sits where, with which piece and device."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.core.setup import COMPUTER_NAMES, Kind, Player
from scenes.input.seating import KINDS, held
from scenes.input.signals import Device


@dataclass(eq=False)
class Guest:
    player: Player
    device: Device | None = None

    def change(self, **fields: object) -> None:
        self.player = replace(self.player, **fields)

    @property
    def description(self) -> str:
        if self.player.is_human:
            return self.device.name if self.device else "Any pad or keyboard"
        return KINDS.get(self.player.kind, "Computer")


class Guests(list[Guest]):
    def add(self, device: Device | None, kind: Kind = "human") -> Guest:
        pieces = [guest.player.piece for guest in self]
        piece = next(piece for piece in range(len(self) + 1) if piece not in pieces)
        guest = Guest(Player(self.free_name(kind), kind, piece=piece), device and held(device))
        self.append(guest)
        return guest

    def free_name(self, kind: Kind) -> str:
        taken = [guest.player.name for guest in self]
        names = [f"Player {number}" for number in range(1, 8)] if kind == "human" else COMPUTER_NAMES
        return next((name for name in names if name not in taken), names[0])

    def give_piece(self, guest: Guest, piece: int) -> None:
        """Whoever had it gets the other in exchange."""
        for other in self:
            if other.player.piece == piece:
                other.change(piece=guest.player.piece)
        guest.change(piece=piece)

    def holds(self, device: Device) -> bool:
        return any(
            guest.player.is_human and guest.device and guest.device.id == held(device).id for guest in self
        )

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(guest.player for guest in self)

    @property
    def devices(self) -> dict[int, Device]:
        return {
            seat: guest.device for seat, guest in enumerate(self) if guest.device and guest.player.is_human
        }

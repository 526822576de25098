"""Who sits at the match, with which device and which settings."""

from collections.abc import Sequence

from game.core.setup import Kind, Player
from game.records.settings import Needs
from language import tr, tr_later
from scenes.input.signals import KEYBOARD, POINTER, Device

KINDS: dict[Kind, str] = {
    "human": tr_later("Person"),
    "cpu:easy": tr_later("Computer, easy"),
    "cpu:normal": tr_later("Computer, normal"),
    "cpu:hard": tr_later("Computer, hard"),
}

# A seat's choice that names the profile whose settings it plays with, in a match that counts for nobody.
SETTINGS_OF = "settings-of"


def profile_of(player: Player) -> str:
    return player.profile or player.choices.get(SETTINGS_OF, "")


def played_by(player: Player, device: Device | None) -> str:
    """A person's device, or a computer's skill."""
    if player.is_human:
        return device.name if device else tr("Any pad or keyboard")
    return tr(KINDS[player.kind]) if player.kind in KINDS else tr("Computer")


def held(device: Device) -> Device:
    """Whoever has the keyboard has the mouse too."""
    return KEYBOARD if device == POINTER else device


class Seating:
    def __init__(self, players: Sequence[Player] = (), devices: dict[int, Device] | None = None) -> None:
        self.players = list(players)
        # Several seats may share one device.
        self.devices = {seat: held(device) for seat, device in (devices or {}).items()}
        # The second device of a seat that a team of two shares.
        self.mates: dict[int, Device] = {}
        self.last_asked: int | None = None
        # What those who are still joining have chosen so far.
        self.needs: dict[int, Needs] = {}
        # The seat that is spoken to because nobody knows yet whether it listens.
        self.guided: int | None = None

    def claim(self, seat: int, device: Device) -> None:
        self.devices[seat] = held(device)

    def seats_of(self, device: Device) -> list[int]:
        claims = (*self.devices.items(), *self.mates.items())
        return sorted({seat for seat, own in claims if own.id == held(device).id})

    def people_at(self, device: Device) -> list[int]:
        """The seats that a press may be from: those that claimed the device, or else those with none."""
        people = [seat for seat, player in enumerate(self.players) if player.is_human]
        claimed = [seat for seat in self.seats_of(device) if seat in people]
        return claimed or [seat for seat in people if seat not in self.devices]

    def answers_for(self, seat: int, device: Device) -> bool:
        """A seat that has claimed no device shares every one."""
        return seat not in self.devices or seat in self.seats_of(device)

"""Changing one player's settings, or everyone's: at once, and for good."""

from typing import Any

from msgspec.structs import replace

from game.records.settings import Needs
from scenes.app.app import App
from scenes.input.seating import profile_of

# How one person plays. Changing these must never reach another's device or turn.
_PERSONAL = (
    *("scanning", "scan_ms", "press_pause_ms", "repeat_ms", "dead_zone"),
    *("rumble", "rumble_strength", "young", "timing"),
)


class SettingsEditor:
    def __init__(self, app: App, profile: str = "") -> None:
        """With no profile, it changes the settings of everyone who has none."""
        self.app = app
        self.profile = app.store.profiles.get(profile)

    @property
    def name(self) -> str:
        """Whose settings they are; empty for everyone's."""
        return self.profile.name if self.profile else ""

    @property
    def needs(self) -> Needs:
        return replace((self.profile or self.app.store.settings).needs, **self.app.launch.needs)

    def change(self, **fields: Any) -> None:
        app, owner = self.app, self.profile or self.app.store.settings
        owner.needs = replace(owner.needs, **fields)
        if self.profile:
            app.store.profiles.save(self.profile)
        else:
            app.store.save_settings()
        for name in fields:
            app.launch.needs.pop(name, None)
        # Anyone else's settings are in force already, beside the needs of the others at the table.
        if self.profile and self.profile.id not in map(profile_of, app.seating.players):
            app.preview |= {name: value for name, value in fields.items() if name not in _PERSONAL}
            if not fields.get("speech", True):
                # Someone else at the table may be listening.
                del app.preview["speech"]
        app.retune()

    def end_preview(self) -> None:
        self.app.preview.clear()
        self.app.retune()


class GuestEditor(SettingsEditor):
    """For a seat with no profile, beside people with other devices.

    What is personal, speech included, is that seat's alone for the evening. The rest is everyone's.
    """

    def __init__(self, app: App, seat: int) -> None:
        super().__init__(app)
        self.seat = seat

    @property
    def name(self) -> str:
        return self.app.seating.players[self.seat].name

    @property
    def needs(self) -> Needs:
        return self.app.needs_of(self.seat)

    def change(self, **fields: Any) -> None:
        app, seating = self.app, self.app.seating
        own = replace(seating.needs.get(self.seat, app.store.settings.needs), **fields)
        seating.needs[self.seat] = own
        for slot in app.roster:
            if slot.player.name == self.name:
                slot.needs = own
        personal = [name for name in fields if name in _PERSONAL or name.startswith("speech")]
        for name in personal:
            app.launch.needs.pop(name, None)
        super().change(**{name: value for name, value in fields.items() if name not in personal})

"""Changing one player's settings, or everyone's: at once, and for good."""

from typing import Any

from msgspec.structs import replace

from game.records.settings import Needs
from scenes.app.app import App

# Whoever sets these for someone else must keep their own way of working the screen.
_NOT_PREVIEWED = ("scanning", "scan_ms", "press_pause_ms", "repeat_ms", "dead_zone")


class SettingsEditor:
    def __init__(self, app: App, profile: str = "") -> None:
        """With no profile, it changes the settings of everyone who has none."""
        self.app = app
        self.profile = app.store.profiles.get(profile)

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
        app.preview |= {name: value for name, value in fields.items() if name not in _NOT_PREVIEWED}
        if "speech" in fields and not (self.profile and fields["speech"]):
            # Someone else at the table may be listening.
            del app.preview["speech"]
        app.retune()

    def end_preview(self) -> None:
        self.app.preview.clear()
        self.app.retune()

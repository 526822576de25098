"""One person on the join screen: what they have chosen so far, and what their presses have shown."""

from typing import Any

from msgspec.structs import asdict, replace

from game.records.profiles import Profile
from game.records.settings import Needs
from scenes.app.app import App
from scenes.input.signals import DIRECTIONS, KEYBOARD, Point, Press
from scenes.input.slots import PlayerSlot, PlayerSlots
from scenes.menus.settings_editor import SettingsEditor


class Joiner(SettingsEditor):
    """What they choose holds for their seat alone, and is stored only once they are ready."""

    def __init__(
        self, app: App, slots: PlayerSlots, slot: PlayerSlot, joined_by: Press | Point | None
    ) -> None:
        """Without `joined_by` they were seated already, so their needs are known."""
        super().__init__(app, slot.player.profile)
        self.slots, self.slot = slots, slot
        self.device = slot.device or KEYBOARD
        self.is_new = joined_by is not None
        self.is_ready = not self.is_new
        # Whether they may need speech that they have not asked for yet.
        self.may_listen = self.is_new
        # The age of the screen when their piece dropped in.
        self.arrived = -1.0
        self._before = self.needs
        self._created: Profile | None = None
        self._presses: set[str | tuple[int, int]] = set()
        self._directions: set[str] = set()
        self._has_mouse = False
        # Scanning that they did not ask for ends when they show that they can steer.
        self._scanning_is_guessed = self.is_new and self.needs.scanning != "off"
        if joined_by:
            self.hear(joined_by)

    @property
    def seat(self) -> int:
        return self.slots.index(self.slot)

    @property
    def needs(self) -> Needs:
        return replace(self.slot.needs, **self.app.launch.needs) if self.slot.needs else super().needs

    @property
    def has_chosen_help(self) -> bool:
        return self.needs != self._before

    @property
    def has_only_directions(self) -> bool:
        """A switch can send an arrow key."""
        return not self._presses

    @property
    def can_steer(self) -> bool:
        return not self.is_new or self._has_mouse or bool(self._directions and self._presses)

    @property
    def has_one_button(self) -> bool:
        return self.is_new and len(self._presses) + len(self._directions) == 1

    def knows(self, press: Press) -> bool:
        return press.control in self._presses

    def hear(self, signal: Press | Point) -> None:
        if isinstance(signal, Point):
            # A switch that clicks never moves the pointer.
            self._has_mouse |= any(isinstance(at, tuple) and at != signal.pos for at in self._presses)
            self._presses.add(signal.pos)
        elif signal.action in DIRECTIONS:
            self._directions.add(signal.control)
        else:
            self._presses.add(signal.control)
        if self._scanning_is_guessed and self.can_steer:
            self.change(scanning="off")

    def guess_one_switch(self) -> None:
        self.change(scanning="one-switch")
        self._scanning_is_guessed = True

    def change(self, **fields: Any) -> None:
        self._scanning_is_guessed &= "scanning" not in fields
        self.slot.needs = replace(
            self.slot.needs or (self.profile or self.app.store.settings).needs, **fields
        )
        for name in fields:
            self.app.launch.needs.pop(name, None)
        self.app.seat(self.slots)

    def take_profile(self, profile: Profile) -> None:
        """What they have just asked for is added to the profile's own needs."""
        before = asdict(self._before)
        asked = {name: value for name, value in asdict(self.needs).items() if value != before[name]}
        self.profile, self.slot.needs = profile, replace(profile.needs, **asked)
        self.slots.give_profile(self.slot, profile)

    def take_name(self, name: str, logo: str = "") -> None:
        profiles = self.app.store.profiles
        if self.profile and self.profile is self._created:
            self.profile.logo = logo or self.profile.logo
            profiles.rename(self.profile.id, name)
        else:
            self.slot.needs = self.slot.needs or (self.profile or self.app.store.settings).needs
            self.profile = self._created = profiles.create(
                name, logo, self.slot.player.piece, self.slot.needs
            )
        self.slots.give_profile(self.slot, self.profile)

    def keep(self) -> None:
        if self.profile and self.slot.needs:
            self.profile.needs = self.slot.needs
            self.app.store.profiles.save(self.profile)
        self.drop_changes()

    def drop_changes(self) -> None:
        self.slot.needs, self.may_listen, self.is_ready = None, False, True
        self._scanning_is_guessed = False
        self._before = self.needs
        self.app.seat(self.slots)

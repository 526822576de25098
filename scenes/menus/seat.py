"""One seat of the lobby: its name, who plays it, its piece and its own choices."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from art.palettes import PIECE_NAMES
from art.posters import hang
from game.core.decisions import plain
from game.core.setup import COMPUTER_NAMES, NAME_LETTERS, Kind
from game.core.words import ChoiceWords
from scenes.app.app import App
from scenes.app.keypad import Keypad
from scenes.app.scene import Scene
from scenes.input.seating import KINDS, held
from scenes.menus.guests import Guest, Guests
from scenes.menus.portraits import Mascot, Portrait
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, choice


class SeatEditor(Scene):
    frame = Frame.STAGE
    has_art = True

    def __init__(
        self, app: App, guests: Guests, guest: Guest, choices: dict[str, ChoiceWords], mascot: Mascot
    ) -> None:
        super().__init__(app)
        self.mascot = mascot
        self.guests = guests
        self.guest = guest
        self.choices = choices

    def heading(self) -> Heading:
        return Heading(self.guest.player.name, piece=self.guest.player.piece)

    def items(self) -> list[Item]:
        guest, player = self.guest, self.guest.player
        items = [
            Item("Name", self._ask_name, value=player.name, icon="✏️"),
            choice("Played by", KINDS, player.kind, self._set_kind, "🙂" if player.is_human else "🤖"),
        ]
        if player.is_human and (profiles := self._free_profiles()):
            items.append(
                choice("Profile", {"": "Guest", **profiles}, player.profile, self._set_profile, "🪪")
            )
        if player.is_human and not player.profile and self._has_own_name():
            items.append(Item("Keep as a profile", self._make_profile, icon="🌱"))
            items[-1].why = "A profile keeps your own settings, your statistics and your achievements."
        pieces = dict(enumerate(PIECE_NAMES))
        items.append(choice("Piece", pieces, player.piece or 0, partial(self.guests.give_piece, guest), "🎨"))
        for key, words in self.choices.items():
            pick = partial(self._set_choice, key)
            items.append(
                choice(words.label, words.values, player.choices.get(key, ""), pick, words.icon, words.detail)
            )
        if player.is_human:
            items.append(Item("Plays with", self._claim, value=guest.description, icon="🎮"))
            items[-1].why = "Press Confirm here on the pad or keyboard that this seat should use."
        ends = [
            Item("Leave the table", self._remove, icon="👋", across=2),
            Item("Done", self.close, icon="✅", across=2),
        ]
        return items + ends

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        player, side = self.guest.player, min(*rect.size, canvas.px(640))
        portrait = Portrait(player.piece or 0, not player.is_human, self.mascot)
        hang(canvas, portrait, Rect(0, 0, side, side).move_to(center=rect.center), canvas.time)

    def _free_profiles(self) -> dict[str, str]:
        taken = [other.player.profile for other in self.guests if other is not self.guest]
        return {
            profile.id: profile.name for profile in self.app.store.profiles.list() if profile.id not in taken
        }

    def _has_own_name(self) -> bool:
        name = self.guest.player.name
        return name not in COMPUTER_NAMES and not (name.startswith("Player ") and name[7:].isdigit())

    def _ask_name(self) -> None:
        text = self.guest.player.name if self._has_own_name() else ""
        self.app.push(Keypad(self.app, Heading("Type a name"), NAME_LETTERS, self._rename, text))

    def _rename(self, typed: str) -> str:
        if not plain(typed):
            return "A name needs at least one letter."
        self.guest.change(name=plain(typed))
        return ""

    def _set_kind(self, kind: Kind) -> None:
        guest = self.guest
        if (kind == "human") != guest.player.is_human:
            guest.device = held(self.app.device) if kind == "human" else None
            name = guest.player.name if self._has_own_name() else self.guests.free_name(kind)
            guest.change(name=name, profile="", logo="")
        guest.change(kind=kind)

    def _set_profile(self, id: str) -> None:
        profile = self.app.store.profiles.get(id)
        if profile is None:
            self.guest.change(profile="", logo="", name=self.guests.free_name("human"))
            return
        self.guest.change(profile=id, name=profile.name, logo=profile.logo)
        if profile.piece is not None:
            self.guests.give_piece(self.guest, profile.piece)

    def _make_profile(self) -> None:
        store, player = self.app.store, self.guest.player
        self._set_profile(store.profiles.create(player.name, "", player.piece, store.settings.needs).id)
        self.app.say(f"{player.name} now has a profile.")

    def _set_choice(self, key: str, value: str) -> None:
        self.guest.change(choices={**self.guest.player.choices, key: value})

    def _claim(self) -> None:
        self.guest.device = held(self.app.device)
        self.app.say(f"{self.guest.player.name} plays with {self.guest.description}.")

    def _remove(self) -> None:
        self.guests.remove(self.guest)
        self.app.play("leave")
        self.close()

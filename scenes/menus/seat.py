"""One seat of the lobby: its name, who plays it, its piece, its character and its own choices."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from art.cast import costume_of
from art.palettes import PIECE_NAMES
from art.posters import draw_framed
from game.core.decisions import plain
from game.core.setup import NAME_LETTERS, Kind
from game.core.words import ChoiceWords
from language import tr
from scenes.app.app import App
from scenes.app.keypad import Keypad
from scenes.app.scene import Scene
from scenes.input.seating import KINDS, held
from scenes.input.slots import PlayerSlot, PlayerSlots, is_default_name
from scenes.match.temperaments import temperament_of
from scenes.menus import wardrobe
from scenes.menus.join.screen import JoinScreen
from scenes.menus.seat_poster import SeatPoster
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice


class SeatEditor(Scene):
    frame = Frame.STAGE
    has_art = True

    def __init__(
        self, app: App, slots: PlayerSlots, slot: PlayerSlot, choices: dict[str, ChoiceWords]
    ) -> None:
        super().__init__(app)
        self.slots = slots
        self.slot = slot
        self.choices = choices

    def heading(self) -> Heading:
        return Heading(self.slot.player.name, piece=self.slot.player.piece)

    def items(self) -> list[Item]:
        slot, player = self.slot, self.slot.player
        kinds = {kind: tr(label) for kind, label in KINDS.items()}
        items = [
            Item(tr("Name"), self._ask_name, value=player.name, icon="✏️"),
            choice(tr("Played by"), kinds, player.kind, self._set_kind, "🙂" if player.is_human else "🤖"),
        ]
        if player.is_human:
            items += [
                Item(tr("Pick a name"), partial(self._open_panel, True), icon="🦊", id="pick-name", across=2),
                Item(tr("What helps"), partial(self._open_panel, False), icon="🤝", id="help", across=2),
            ]
        if player.is_human and (profiles := self._free_profiles()):
            items.append(
                choice(tr("Profile"), {"": tr("Guest"), **profiles}, player.profile, self._set_profile, "🪪")
            )
        if player.is_human and not player.profile and self._has_own_name():
            items.append(Item(tr("Keep as a profile"), self._make_profile, icon="🌱", id="keep"))
            items[-1].why = tr("A profile keeps your own settings, your statistics and your achievements.")
        pieces = dict(enumerate(map(tr, PIECE_NAMES)))
        items.append(
            choice(tr("Piece"), pieces, player.piece or 0, partial(self.slots.give_piece, slot), "🎨")
        )
        items += wardrobe.seat_items(self.slots, slot, self.app.store.profiles)
        if not player.is_human:
            temperament = tr(temperament_of(player.name, player.piece or 0).name)
            items.append(Item(tr("Temperament"), role=Role.TEXT, value=temperament, icon="💬"))
            items[-1].why = tr("It colours what a computer says, and never how it plays.")
        for key, words in self.choices.items():
            pick = partial(self._set_choice, key)
            items.append(
                choice(words.label, words.values, player.choices.get(key, ""), pick, words.icon, words.detail)
            )
        if player.is_human:
            items.append(Item(tr("Plays with"), self._claim, value=slot.description, icon="🎮"))
            items[-1].why = tr("Press Confirm here on the pad or keyboard that this seat should use.")
        ends = [
            Item(tr("Leave the table"), self._remove, icon="👋", across=2),
            Item(tr("Done"), self.close, icon="✅", across=2),
        ]
        return items + ends

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        player, side = self.slot.player, min(*rect.size, canvas.px(640))
        poster = SeatPoster(costume_of(player), not player.is_human)
        draw_framed(canvas, poster, Rect(0, 0, side, side).move_to(center=rect.center), canvas.time)

    def refresh(self) -> None:
        self.app.seat(self.slots)
        super().refresh()

    def resume(self) -> None:
        (super().resume if self.slot in self.slots else self.close)()

    def _open_panel(self, asks_name: bool) -> None:
        if self.slot.device not in self.app.inputs.devices:
            self.slot.device = held(self.app.device)
        screen = JoinScreen(self.app, self.slots)
        self.app.push(screen)
        screen.show_seated(self.slot, asks_name)

    def _free_profiles(self) -> dict[str, str]:
        return {each.id: each.name for each in self.slots.free_profiles(self.slot, self.app.store.profiles)}

    def _has_own_name(self) -> bool:
        return not is_default_name(self.slot.player.name)

    def _ask_name(self) -> None:
        text = self.slot.player.name if self._has_own_name() else ""
        self.app.push(Keypad(self.app, Heading(tr("Type a name")), NAME_LETTERS, self._rename, text))

    def _rename(self, typed: str) -> str:
        if not plain(typed):
            return tr("A name needs at least one letter.")
        self.slot.change(name=plain(typed))
        return ""

    def _set_kind(self, kind: Kind) -> None:
        slot = self.slot
        if (kind == "human") != slot.player.is_human:
            slot.device = held(self.app.device) if kind == "human" else None
            name = slot.player.name if self._has_own_name() else self.slots.free_name(kind)
            slot.change(name=name, profile="", logo="", hat="")
        slot.change(kind=kind)

    def _set_profile(self, id: str) -> None:
        profile = self.app.store.profiles.get(id)
        if profile is None:
            self.slots.drop_profile(self.slot)
            return
        self.slots.give_profile(self.slot, profile)
        if profile.piece is not None:
            self.slots.give_piece(self.slot, profile.piece)

    def _make_profile(self) -> None:
        store, player = self.app.store, self.slot.player
        self._set_profile(store.profiles.create(player.name, "", player.piece, store.settings.needs).id)
        self.app.say(tr("{name} now has a profile.", name=player.name))

    def _set_choice(self, key: str, value: str) -> None:
        self.slot.change(choices={**self.slot.player.choices, key: value})

    def _claim(self) -> None:
        self.slot.device = held(self.app.device)
        name, device = self.slot.player.name, self.slot.description
        self.app.say(tr("{name} plays with {device}.", name=name, device=device))

    def _remove(self) -> None:
        self.slots.remove(self.slot)
        self.app.seat(self.slots)
        self.app.play("leave")
        self.close()

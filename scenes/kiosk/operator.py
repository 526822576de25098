"""The operator's menu, and the PIN in front of it."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.records.booth import PIN_DIGITS, pin_fault
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.app.scene import Scene
from scenes.app.text_entry import TextEntry
from scenes.input.signals import BACKSPACE
from scenes.ui.items import Heading, Item, Role, choice, headed
from scenes.ui.text_field import TextField

if TYPE_CHECKING:
    from scenes.kiosk.kiosk import Kiosk

NO_PIN = "No PIN has been set, so this menu is locked. To set one, run: windfall kiosk --set-pin"
_LENGTHS = (3, 4, 6, 8, 12, 20)


def open_operator_menu(kiosk: "Kiosk") -> None:
    app, booth = kiosk.app, kiosk.booth

    def guess(pin: str) -> str:
        if (wait := math.ceil(kiosk.next_guess_at - app.time)) > 0:
            return f"Wait {wait} more seconds before the next try."
        if not booth.opens_with(pin):
            kiosk.next_guess_at = app.time + booth.wait_for_a_guess
            return f"That is not the PIN. Wait {booth.wait_for_a_guess} seconds before the next try."
        app.swap(app.top, Operator(kiosk))
        return ""

    locked = Message(app, Heading("Operator", "🔒"), NO_PIN)
    app.push(PinPad(app, "Operator's PIN", guess) if booth.has_pin() else locked)


class PinPad(TextEntry):
    """What is entered is never shown, and it stays out of the captions."""

    secret = True

    def __init__(self, app: App, title: str, done: Callable[[str], str]) -> None:
        """`done` gets the digits, and returns why they are refused, or nothing when they are taken."""
        super().__init__(app, TextField(PIN_DIGITS[-1], masked=True))
        self._title, self._done = title, done

    def heading(self) -> Heading:
        return Heading(self._title, "🔑")

    def items(self) -> list[Item]:
        field = Item("", self._finish, Role.FIELD, self.field.shown, id="pin", detail=self.refusal)
        field.field, field.said = self.field, f"{len(self.text)} digits entered"
        keys = [Item(digit, partial(self.write, digit), Role.KEY, across=5) for digit in "1234567890"]
        controls = [
            Item("Delete", partial(self.edit, BACKSPACE), Role.KEY, across=2),
            Item("Enter", self._finish, Role.KEY, across=2),
        ]
        return [field, *keys, *controls]

    def typed(self, text: str) -> None:
        # An input method may give full-width digits.
        super().typed("".join(str(int(digit)) for digit in text if digit.isdecimal()))

    def _finish(self) -> None:
        pin, self.field = self.text, TextField(self.field.most, masked=True)
        self.refusal = self._done(pin)
        if self.refusal:
            self.app.play("refuse")
            self.app.say(self.refusal, interrupt=True)
        elif self in self.app.stack:
            self.close()


class Operator(Scene):
    unlocks_kiosk = True

    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk.app)
        self.kiosk = kiosk
        self.ledger = kiosk.booth.ledger

    def heading(self) -> Heading:
        return Heading("Operator", "🔑")

    def items(self) -> list[Item]:
        ledger = self.ledger
        lengths = {rounds: f"{rounds} rounds" for rounds in sorted({*_LENGTHS, ledger.rounds})}
        volumes = {volume: f"{volume}%" for volume in sorted({*range(0, 101, 10), ledger.volume})}
        general = [
            choice("Length", lengths, ledger.rounds, partial(self._set, "rounds"), "⏳"),
            choice("Volume", volumes, ledger.volume, partial(self._set, "volume"), "🔊"),
            Item(
                "Change the PIN", lambda: self.app.push(PinPad(self.app, "New PIN", self._new_pin)), icon="🔑"
            ),
            Item("Quit the kiosk", self.app.quit, icon="🚪"),
        ]
        return general + headed([item for game in catalog.GAMES for item in self._game_items(game)])

    def _game_items(self, game: str) -> list[Item]:
        booth, words = self.kiosk.booth, catalog.edition(game).words
        offered = choice(
            "Offered", {True: "Yes", False: "No"}, game in booth.games, partial(self._offer, game)
        )
        items = [offered, Item("Plays", role=Role.TEXT, value=f"{self.ledger.plays.get(game, 0):,}")]
        if packs := {pack.folder.name: pack.name for pack in booth.packs(game) if not pack.problem}:
            now = self.ledger.packs.get(game, "")
            items.append(choice("Pack", {"": "Standard", **packs}, now, partial(self._use_pack, game)))
        for item in items:
            item.group, item.id = words.name, f"{game}:{item.label}"
        return items

    def _set(self, name: str, value: object) -> None:
        setattr(self.ledger, name, value)
        self.kiosk.booth.save_ledger()
        if name == "volume":
            self.app.speaker.tune(self.ledger.volume // 2, self.ledger.volume, self.app.needs.mono)

    def _offer(self, game: str, offered: bool) -> None:
        games = [each for each in self.kiosk.booth.games if each != game] + [game] * offered
        if games:
            self._set("games", games)
        else:
            self.app.remark("At least one game must be offered.")

    def _use_pack(self, game: str, folder: str) -> None:
        self._set("packs", {**self.ledger.packs, game: folder})
        self.kiosk.forget_editions()

    def _new_pin(self, pin: str) -> str:
        if not pin_fault(pin):
            self.kiosk.booth.set_pin(pin)
            self.app.say("The PIN is changed.")
        return pin_fault(pin)

"""The operator's menu, and the PIN in front of it."""

import math
from collections.abc import Callable
from functools import partial

from game import catalog
from game.records.booth import ARCADE, PIN_DIGITS, Booth, pin_fault
from language import number, percent, tr, tr_later, trc, trn
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.app.scene import Scene
from scenes.app.text_entry import TextEntry
from scenes.input.signals import BACKSPACE
from scenes.menus.rules import rule_names
from scenes.ui.items import Heading, Item, Role, choice, headed
from scenes.ui.text_field import TextField

NO_PIN = tr_later("No PIN has been set, so this menu is locked. To set one, run: windfall kiosk --set-pin")
_LENGTHS = (3, 4, 6, 8, 12, 20)


class OperatorLock:
    """Outlives its screens, so that the wait after a wrong guess does too."""

    def __init__(self, app: App, booth: Booth, packs_changed: Callable[[], None]) -> None:
        self._app, self._booth, self._packs_changed = app, booth, packs_changed
        self._next_guess_at = app.time + booth.wait_for_a_guess

    def ask_for_pin(self) -> None:
        app = self._app
        if self._booth.has_pin():
            app.push(PinPad(app, tr("Operator's PIN"), self._guess))
        else:
            app.push(Message(app, Heading(tr("Operator"), "🔒"), tr(NO_PIN)))

    def _guess(self, pin: str) -> str:
        app, booth = self._app, self._booth
        if (wait := math.ceil(self._next_guess_at - app.time)) > 0:
            return trn(
                "Wait {count} more second before the next try.",
                "Wait {count} more seconds before the next try.",
                wait,
            )
        if not booth.opens_with(pin):
            self._next_guess_at = app.time + booth.wait_for_a_guess
            return trn(
                "That is not the PIN. Wait {count} second before the next try.",
                "That is not the PIN. Wait {count} seconds before the next try.",
                booth.wait_for_a_guess,
            )
        app.swap(app.top, OperatorMenu(app, booth, self._packs_changed))
        return ""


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
        field.field = self.field
        field.said = trn("{count} digit entered", "{count} digits entered", len(self.text))
        keys = [Item(digit, partial(self.write, digit), Role.KEY, across=5) for digit in "1234567890"]
        controls = [
            Item(trc("key", "Delete"), partial(self.edit, BACKSPACE), Role.KEY, id="delete", across=2),
            Item(trc("key", "Enter"), self._finish, Role.KEY, id="enter", across=2),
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


class OperatorMenu(Scene):
    unlocks_kiosk = True

    def __init__(self, app: App, booth: Booth, packs_changed: Callable[[], None]) -> None:
        super().__init__(app)
        self.booth, self.ledger = booth, booth.ledger
        self._packs_changed = packs_changed

    def heading(self) -> Heading:
        return Heading(tr("Operator"), "🔑")

    def items(self) -> list[Item]:
        ledger = self.ledger
        lengths = {
            rounds: trn("{count} round", "{count} rounds", rounds)
            for rounds in sorted({*_LENGTHS, ledger.rounds})
        }
        volumes = {volume: percent(volume) for volume in sorted({*range(0, 101, 10), ledger.volume})}
        general = [
            choice(tr("Length"), lengths, ledger.rounds, partial(self._set, "rounds"), "⏳"),
            choice(tr("Rules"), rule_names(), ledger.rules, partial(self._set, "rules"), "🃏"),
            choice(tr("Volume"), volumes, ledger.volume, partial(self._set, "volume"), "🔊"),
            Item(
                tr("Change the PIN"),
                lambda: self.app.push(PinPad(self.app, tr("New PIN"), self._new_pin)),
                icon="🔑",
                id="change-pin",
            ),
            Item(tr("Quit the kiosk"), self.app.quit, icon="🚪", id="quit"),
        ]
        games = [item for game in catalog.GAMES for item in self._game_items(game)]
        return general + headed(self._arcade_items() + games)

    def _arcade_items(self) -> list[Item]:
        offered = choice(
            tr("Offered"), {True: tr("Yes"), False: tr("No")}, self.ledger.arcade, partial(self._set, ARCADE)
        )
        plays = Item(tr("Plays"), role=Role.TEXT, value=number(self.ledger.plays.get(ARCADE, 0)))
        for id, item in (("offered", offered), ("plays", plays)):
            item.group, item.id = tr("Arcade"), f"{ARCADE}:{id}"
        return [offered, plays]

    def _game_items(self, game: str) -> list[Item]:
        booth, words = self.booth, catalog.edition(game).words
        offered = {True: tr("Yes"), False: tr("No")}
        items = {
            "offered": choice(tr("Offered"), offered, game in booth.games, partial(self._offer, game)),
            "plays": Item(tr("Plays"), role=Role.TEXT, value=number(self.ledger.plays.get(game, 0))),
        }
        if packs := {pack.folder.name: pack.name for pack in booth.packs(game) if not pack.problem}:
            packs, now = {"": trc("pack", "Standard"), **packs}, self.ledger.packs.get(game, "")
            items["pack"] = choice(tr("Pack"), packs, now, partial(self._use_pack, game))
        for id, item in items.items():
            item.group, item.id = words.name, f"{game}:{id}"
        return list(items.values())

    def _set(self, name: str, value: object) -> None:
        setattr(self.ledger, name, value)
        self.booth.save_ledger()
        if name == "volume":
            self.app.speaker.tune(self.ledger.volume // 2, self.ledger.volume, self.app.needs.mono)

    def _offer(self, game: str, offered: bool) -> None:
        games = [each for each in self.booth.games if each != game] + [game] * offered
        if games:
            self._set("games", games)
        else:
            self.app.remark(tr("At least one game must be offered."))

    def _use_pack(self, game: str, folder: str) -> None:
        self._set("packs", {**self.ledger.packs, game: folder})
        self._packs_changed()

    def _new_pin(self, pin: str) -> str:
        if not pin_fault(pin):
            self.booth.set_pin(pin)
            self.app.say(tr("The PIN is changed."))
        return pin_fault(pin)

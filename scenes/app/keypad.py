"""Typing a line with a pad, a mouse, a switch or a real keyboard."""

from collections.abc import Callable
from functools import partial

from art.missing_letters import missing_letters_warning
from language import tr, tr_later, trc
from scenes.access.sign_names import named
from scenes.app.app import App
from scenes.app.text_entry import TextEntry
from scenes.input.signals import BACKSPACE, Action
from scenes.ui.items import ButtonHint, Heading, Item, Role
from scenes.ui.text_field import TextField

_ACROSS = 10
# Translators: the keys of the pad's keyboard, which has room for 30. Put your own alphabet first.
_LETTERS = tr_later("abcdefghijklmnopqrstuvwxyz'-.!")
_KEY_SETS = {
    tr_later("Letters"): _LETTERS,
    tr_later("Accents"): tr_later("áàâäãåæçéèêëíîïñóôöõøœßúùûüýłş"),
    tr_later("Symbols"): tr_later('1234567890,?&@#+<>:"()/*=_$%;~'),
}


class Keypad(TextEntry):
    def __init__(
        self, app: App, heading: Heading, most: int, done: Callable[[str], str], text: str = ""
    ) -> None:
        """`done` gets the text, and returns why it is refused, or nothing when it is taken."""
        super().__init__(app, TextField(most, text))
        self._heading = heading
        self._done = done
        self._key_set = 0
        self._capital = not text

    def heading(self) -> Heading:
        return self._heading

    def items(self) -> list[Item]:
        note = self.refusal or missing_letters_warning(self.text)
        field = Item("", self._finish, Role.FIELD, self.text, id="field", detail=note, icon="✏️")
        field.field = self.field
        typed = self.text or tr("Empty")
        field.said = tr("{text}. Type, or move down to the letters. Confirm when done.", text=typed)
        signs = tr(list(_KEY_SETS.values())[self._key_set])
        keys = [
            Item(
                self._cased(sign),
                partial(self._key, sign),
                Role.KEY,
                id=f"{number}:{place}",
                across=_ACROSS,
                group=group,
            )
            for number, row in enumerate(signs[at : at + _ACROSS] for at in range(0, len(signs), _ACROSS))
            for group in [tr("{first} to {last}", first=named(row[0]), last=named(row[-1]))]
            for place, sign in enumerate(row)
        ]
        for key in keys:
            key.said = named(key.label)
        controls: dict[str, Callable[[], None]] = {
            trc("key", "Space"): partial(self._key, " "),
            tr("Delete"): partial(self.edit, BACKSPACE),
            tr("Small") if self._capital else tr("Capital"): self._shift,
            tr(list(_KEY_SETS)[(self._key_set + 1) % len(_KEY_SETS)]): self._next_key_set,
            tr("Done"): self._finish,
        }
        row = [
            Item(label, action, Role.KEY, id=f"control:{place}", across=5, group=tr("Space, delete and done"))
            for place, (label, action) in enumerate(controls.items())
        ]
        return [field, *keys, *row]

    def hints(self) -> list[ButtonHint]:
        return [
            ButtonHint(Action.CONFIRM, tr("Done") if self.focus.index == 0 else tr("Type")),
            ButtonHint(Action.BACK, tr("Cancel")),
        ]

    def changed(self, said: str) -> None:
        self._capital = not self.text
        super().changed(said)

    def _cased(self, sign: str) -> str:
        return sign.upper() if self._capital and len(sign.upper()) == 1 else sign

    def _key(self, sign: str) -> None:
        self.write(self._cased(sign))

    def _shift(self) -> None:
        self._capital = not self._capital
        self.app.say(tr("Capital letters") if self._capital else tr("Small letters"), interrupt=True)

    def _next_key_set(self) -> None:
        self._key_set = (self._key_set + 1) % len(_KEY_SETS)
        self.app.say(tr(list(_KEY_SETS)[self._key_set]), interrupt=True)

    def _finish(self) -> None:
        self.refusal = self._done(self.text.strip())
        if self.refusal:
            self.app.play("refuse")
            self.app.say(self.refusal, interrupt=True)
            self.focus.go(0)
        elif self.is_open:
            self.close()

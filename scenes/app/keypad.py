"""Typing a line with a pad, a mouse, a switch or a real keyboard."""

from collections.abc import Callable
from functools import partial

from scenes.app.app import App
from scenes.app.text_entry import SIGN_NAMES, TextEntry
from scenes.input.signals import BACKSPACE, Action
from scenes.ui.items import ButtonHint, Heading, Item, Role
from scenes.ui.text_field import TextField

_BOARDS = {
    "Letters": ("abcdefghij", "klmnopqrst", "uvwxyz'-.!"),
    "Accents": ("áàâäãåæçéè", "êëíîïñóôöõ", "øœßúùûüýłş"),
    "Symbols": ("1234567890", ',?&@#+<>:"', "()/*=_$%;~"),
}


class Keypad(TextEntry):
    def __init__(
        self, app: App, heading: Heading, most: int, done: Callable[[str], str], text: str = ""
    ) -> None:
        """`done` gets the text, and returns why it is refused, or nothing when it is taken."""
        super().__init__(app, TextField(most, text))
        self._heading = heading
        self._done = done
        self._board = 0
        self._capital = not text

    def heading(self) -> Heading:
        return self._heading

    def items(self) -> list[Item]:
        field = Item("", self._finish, Role.FIELD, self.text, id="field", detail=self.refusal, icon="✏️")
        field.field = self.field
        field.said = f"{self.text or 'Empty'}. Type, or move down to the letters. Confirm when done."
        keys = [
            Item(
                self._cased(sign),
                partial(self._key, sign),
                Role.KEY,
                id=f"{number}:{place}",
                across=10,
                group=group,
            )
            for number, row in enumerate(list(_BOARDS.values())[self._board])
            for group in [f"{SIGN_NAMES.get(row[0], row[0])} to {SIGN_NAMES.get(row[-1], row[-1])}"]
            for place, sign in enumerate(row)
        ]
        for key in keys:
            key.said = SIGN_NAMES.get(key.label, key.label)
        controls: dict[str, Callable[[], None]] = {
            "Space": partial(self._key, " "),
            "Delete": partial(self.edit, BACKSPACE),
            "Small" if self._capital else "Capital": self._shift,
            list(_BOARDS)[(self._board + 1) % len(_BOARDS)]: self._next_board,
            "Done": self._finish,
        }
        row = [
            Item(label, action, Role.KEY, id=f"control:{place}", across=5, group="Space, delete and done")
            for place, (label, action) in enumerate(controls.items())
        ]
        return [field, *keys, *row]

    def hints(self) -> list[ButtonHint]:
        return [
            ButtonHint(Action.CONFIRM, "Done" if self.focus.index == 0 else "Type"),
            ButtonHint(Action.BACK, "Cancel"),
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
        self.app.say("Capital letters" if self._capital else "Small letters", interrupt=True)

    def _next_board(self) -> None:
        self._board = (self._board + 1) % len(_BOARDS)
        self.app.say(list(_BOARDS)[self._board], interrupt=True)

    def _finish(self) -> None:
        self.refusal = self._done(self.text.strip())
        if self.refusal:
            self.app.play("refuse")
            self.app.say(self.refusal, interrupt=True)
            self.focus.go(0)
        elif self in self.app.stack:
            self.close()

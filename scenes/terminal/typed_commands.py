"""Reads what a player typed as a number or a command."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from language import in_a_row, tr
from scenes.terminal.console import Lines, Quit

# What is typed is English in every language, so a message gets these words as values: "Type {help}."
KEYWORDS = {
    word: word for word in ("all", "back", "board", "event", "help", "history", "learn", "status", "why")
}

_NUMBER = re.compile(r"(-?)\$?(\d{1,3}(?:,\d{3}){1,5}|\d{1,18})\.?")


class Command(NamedTuple):
    name: str
    # A single letter that does as well, or nothing.
    short: str
    help: str
    # Gets the rest of the line.
    run: Callable[[str], Lines]

    def help_line(self) -> str:
        if self.short:
            return tr("{command} or {letter}: {use}", command=self.name, letter=self.short, use=self.help)
        return tr("{command}: {use}", command=self.name, use=self.help)


def number_in(text: str) -> int | None:
    """A whole number as people write one: 5000, 5,000 or $5,000."""
    found = _NUMBER.fullmatch(text.strip())
    return int(found[1] + found[2].replace(",", "")) if found else None


class Commands:
    def __init__(self, how_to_answer: str, commands: Sequence[Command]) -> None:
        self._how_to_answer = how_to_answer
        self._commands = [
            *commands,
            Command("help", "?", tr("this list."), self._help),
            Command("quit", "q", tr("stop for now."), self._quit),
        ]

    def run(self, typed: str) -> Lines | None:
        """What the command has to say, or None if this is not a command."""
        word, _, rest = typed.partition(" ")
        for command in self._commands:
            if word and word.casefold() in (command.name, f"{command.name}?", command.short):
                return command.run(rest.strip())
        return None

    def correction(self, typed: str, expected: str) -> str:
        near = get_close_matches(typed[:20].casefold(), [each.name for each in self._commands], 1, 0.7)
        if near:
            return in_a_row(tr("Did you mean {command}?", command=near[0]), expected)
        return in_a_row(expected, tr("Type {help} for the commands.", **KEYWORDS))

    def _help(self, _: str) -> Lines:
        return [self._how_to_answer, *(command.help_line() for command in self._commands)]

    def _quit(self, _: str) -> Lines:
        raise Quit

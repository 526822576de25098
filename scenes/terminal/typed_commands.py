"""Reads what a player typed as a command."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from language import in_a_row, tr
from scenes.terminal.console import Lines, Quit
from scenes.terminal.keywords import folded, keyword, keywords


class Command(NamedTuple):
    name: str
    # A single letter that does as well, or nothing.
    short: str
    help: str
    # Gets the rest of the line.
    run: Callable[[str], Lines]

    @property
    def word(self) -> str:
        return keywords()[self.name]

    def help_line(self) -> str:
        if self.short:
            return tr("{command} or {letter}: {use}", command=self.word, letter=self.short, use=self.help)
        return tr("{command}: {use}", command=self.word, use=self.help)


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
            if word and (
                word.casefold() == command.short
                or keyword(word.lstrip("¿").removesuffix("?")) == command.name
            ):
                return command.run(rest.strip())
        return None

    def correction(self, typed: str, expected: str) -> str:
        near = get_close_matches(folded(typed[:20]), [each.word for each in self._commands], 1, 0.7)
        if near:
            return in_a_row(tr("Did you mean {command}?", command=near[0]), expected)
        return in_a_row(expected, tr("Type {help} for the commands.", **keywords()))

    def _help(self, _: str) -> Lines:
        return [self._how_to_answer, *(command.help_line() for command in self._commands)]

    def _quit(self, _: str) -> Lines:
        raise Quit

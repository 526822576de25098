"""Plain lines in and out: no colour, no cursor movement, and no wrapping that would split a sentence."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from getpass import getpass
from typing import TextIO

from game.core.decisions import plain
from language import spoken, tr
from scenes.terminal.streams import is_closed_pipe

CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


Lines = list[str]


class Quit(Exception):
    """The player has quit."""


class InputEnded(Quit):
    """There are no more lines to read."""


class Console:
    def __init__(self, transcript: TextIO | None = None) -> None:
        self._transcript = transcript
        self._secretly = self._shows_a_secret = False

    def write(self, *lines: str) -> None:
        """The transcript gets each line's spoken form."""
        for line in lines:
            self._shows_a_secret = self._secretly
            # Names, packs and logs come from outside, and may hold a terminal's control codes.
            print(plain(line), flush=True)
            if self._transcript and line and not self._secretly:
                self._transcribe(self._transcript, plain(spoken(line)))

    def read(self) -> str:
        if sys.stdin is None:
            raise InputEnded
        try:
            if self._secretly and sys.stdin.isatty():
                return plain(getpass("> "))
            return plain(input("> " if sys.stdin.isatty() else "").removeprefix("\ufeff"))
        except EOFError:
            raise InputEnded from None

    @contextmanager
    def secretly(self) -> Iterator[None]:
        """Typing is not shown. What is written meanwhile stays out of the transcript, and is then wiped."""
        self._secretly, self._shows_a_secret = True, False
        try:
            yield
        finally:
            self._secretly = False
            if self._shows_a_secret:
                self.wipe()

    def wipe(self) -> None:
        """Takes a secret off the screen."""
        if sys.stdout.isatty():
            understands_codes = sys.platform != "win32" or "WT_SESSION" in os.environ
            print(CLEAR_SCREEN_AND_SCROLLBACK if understands_codes else "\n" * 100, end="", flush=True)

    def run(self, dialogue: Callable[[], None], farewell: Callable[[], str]) -> int:
        """Runs a dialogue until it ends, the player leaves, or nothing is reading the output."""
        try:
            try:
                dialogue()
            except (Quit, KeyboardInterrupt):
                self.write("", farewell())
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            # Python flushes once more as it exits, and would complain of the same pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0

    def _transcribe(self, transcript: TextIO, said: str) -> None:
        try:
            print(said, file=transcript, flush=True)
        except OSError as fault:
            self._transcript = None
            self.write(
                tr(
                    "The transcript cannot be written: {cause}. Play goes on without it.",
                    cause=fault.strerror,
                )
            )

"""Plain lines in and out: no colour, no cursor movement, and no wrapping that would split a sentence."""

import os
import sys
from collections.abc import Callable
from typing import NamedTuple, TextIO

from game.core.decisions import plain
from scenes.terminal.streams import is_closed_pipe

CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class ConsoleLine(NamedTuple):
    shown: str
    # What the transcript gets, where that differs.
    said: str = ""


Lines = list[ConsoleLine]


class Leave(Exception):
    """The player has quit."""


class InputEnded(Leave):
    """There are no more lines to read."""


class Console:
    def __init__(self, transcript: TextIO | None = None) -> None:
        self._transcript = transcript

    def tell(self, *lines: ConsoleLine | str) -> None:
        for line in lines:
            shown, said = ConsoleLine(line) if isinstance(line, str) else line
            # Names, packs and logs come from outside, and may hold a terminal's control codes.
            print(plain(shown), flush=True)
            if self._transcript and shown:
                self._transcribe(self._transcript, plain(said or shown))

    def read(self) -> str:
        if sys.stdin is None:
            raise InputEnded
        try:
            return plain(input("> " if sys.stdin.isatty() else "").removeprefix("\ufeff"))
        except EOFError:
            raise InputEnded from None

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
            except (Leave, KeyboardInterrupt):
                self.tell("", farewell())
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
            self.tell(f"The transcript cannot be written: {fault.strerror}. Play goes on without it.")

"""Every spoken line passes through here: to the voice, the transcript, the captions and Repeat."""

import re
from collections.abc import Callable

from game.core.sentences import Sentences
from sounds.speech import Voice

_FOR_THE_EAR = Sentences(
    {word: word for word in ("dollar", "dollars", "million", "minus", "plus", "percent")}, names=()
)


def aloud(text: str) -> str:
    """A shown line as a person would say it."""
    return _FOR_THE_EAR.aloud(text)


def without_dollars(spoken: str) -> str:
    """Every other amount names its unit, so a bare number is money."""
    return re.sub(r"(\d|million) dollars?\b", r"\1", spoken)


class Narrator:
    def __init__(self, mute: bool = False) -> None:
        # Each gets every line, whether or not a voice is on.
        self.listeners: list[Callable[[str], None]] = []
        self.last_line = ""
        self.voice: Voice | None = None
        self._mute = mute
        self._on = False

    @property
    def busy(self) -> bool:
        return self._on and self.voice is not None and self.voice.busy

    @property
    def is_voiceless(self) -> bool:
        """Speech is wanted, and no voice could be found."""
        return self._on and self.voice is not None and not self.voice.searching and self.voice.name is None

    def tune(self, on: bool, rate: int, volume: int) -> None:
        self._on = on and not self._mute
        if self._on and self.voice is None:
            self.voice = Voice()
        if self.voice:
            self.voice.tune(rate, volume)
            if not self._on:
                self.voice.hush()

    def say(self, line: str, interrupt: bool = False, secret: bool = False) -> None:
        if not secret:
            self.last_line = line
        for listener in self.listeners:
            listener(line)
        if self._on and self.voice:
            self.voice.say(line, interrupt)

    def close(self) -> None:
        if self.voice:
            self.voice.close()

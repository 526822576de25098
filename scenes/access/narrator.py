"""Every spoken line passes through here: to the voice, the transcript, the captions and Repeat."""

from collections.abc import Callable

from language import spoken
from sounds.speech import Voice


class Narrator:
    def __init__(self, mute: bool = False) -> None:
        # Each gets every line, whether or not a voice is on.
        self.listeners: list[Callable[[str], None]] = []
        self.last_line = ""
        self.voice: Voice | None = None
        self._mute = mute
        self._on = self._brief = False

    @property
    def busy(self) -> bool:
        return self._on and self.voice is not None and self.voice.busy

    @property
    def is_voiceless(self) -> bool:
        """Speech is wanted, and no voice could be found."""
        return self._on and self.voice is not None and not self.voice.searching and self.voice.name is None

    def tune(self, on: bool, rate: int, volume: int, brief: bool = False) -> None:
        self._brief = brief
        self._on = on and not self._mute
        if self._on and self.voice is None:
            self.voice = Voice()
        if self.voice:
            self.voice.tune(rate, volume)
            if not self._on:
                self.voice.hush()

    def say(self, line: str, interrupt: bool = False, secret: bool = False) -> None:
        line = spoken(line, self._brief)
        if not secret:
            self.last_line = line
        for listener in self.listeners:
            listener(line)
        if self._on and self.voice:
            self.voice.say(line, interrupt)

    def close(self) -> None:
        if self.voice:
            self.voice.close()

"""The programs that can speak a line: a screen reader or system voice, and espeak-ng."""

import math
import re
import shutil
import subprocess
import time
from typing import Protocol

WORDS_A_MINUTE = 175


class Engine(Protocol):
    """Speaks one line at a time. Any exception, from opening it onwards, means that it is gone."""

    name: str

    def start(self, text: str, rate: int, volume: int) -> None: ...

    def speaking(self) -> bool | None:
        """None where the engine cannot tell."""

    def stop(self) -> None: ...


def plain(text: str) -> str:
    """The text without what an engine would obey: control codes, markup and espeak-ng's [[phonemes]]."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(re.sub(r"[<>\[\]]", " ", printable).split())


class SystemVoice:
    """The player's screen reader if one runs, or else the system's voice."""

    # A voice that works in the background still reports silence just after it is given a line.
    WARM_UP_SECONDS = 0.2

    def __init__(self) -> None:
        # Imported here because it loads native libraries, which launch must not wait for.
        import prism  # type: ignore[import-untyped]

        self._context = prism.Context()
        self._backend = self._context.create_best()
        self._can = self._backend.features
        self._tuning = (100, 100)  # Until the player changes these, the system's own settings stand.
        self._started = 0.0
        self.name = self._backend.name

    def start(self, text: str, rate: int, volume: int) -> None:
        if (rate, volume) != self._tuning:
            self._tuning = (rate, volume)
            if self._can.supports_set_rate:
                self._backend.rate = min(1.0, max(0.0, 0.5 + math.log2(rate / 100) / 4))
            if self._can.supports_set_volume:
                self._backend.volume = volume / 100
        if self._can.supports_output:
            self._backend.output(text)  # Reaches a braille display as well.
        else:
            self._backend.speak(text)
        self._started = time.monotonic()

    def speaking(self) -> bool | None:
        if not self._can.supports_is_speaking or self.name == "Speech Dispatcher":
            return None  # Speech Dispatcher answers, but not about this line.
        return time.monotonic() - self._started < self.WARM_UP_SECONDS or self._backend.speaking

    def stop(self) -> None:
        from prism.common import PrismNotSpeakingError  # type: ignore[import-untyped]

        if self._can.supports_stop:
            try:
                self._backend.stop()
            except PrismNotSpeakingError:
                return


class Espeak:
    """An installed espeak-ng, run once for each line."""

    name = "espeak-ng"

    def __init__(self, *options: str) -> None:
        program = shutil.which(self.name)
        if program is None:
            raise FileNotFoundError(self.name)
        self._command = [program, "--stdin", "-b", "1", "-v", "en", *options]
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, text: str, rate: int, volume: int) -> None:
        self.stop()
        self._process = process = subprocess.Popen(
            [*self._command, "-s", str(WORDS_A_MINUTE * rate // 100), "-a", str(volume)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert process.stdin
        with process.stdin as pipe:
            pipe.write(f"{text}\n".encode())

    def speaking(self) -> bool:
        status = self._process.poll() if self._process else 0
        if status:
            raise ChildProcessError(f"{self.name} ended with status {status}")
        return status is None

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

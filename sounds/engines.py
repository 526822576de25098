"""The programs that can speak a line: a screen reader, a system voice and espeak-ng."""

import io
import re
import shutil
import subprocess
import sys
import time
import wave
from array import array
from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple, Protocol

from sounds.rates import SYSTEM_VOICES, prism_rate

WORDS_A_MINUTE = 175
# By the name that is shown and stored: whether it has the accent of the Americas, and its variant.
ESPEAK_VOICES = {
    "eSpeak": (False, ""),
    "eSpeak Annie": (False, "+Annie"),
    "eSpeak Max": (False, "+max"),
    "eSpeak Steph": (False, "+steph"),
    "eSpeak US": (True, ""),
    "eSpeak US Linda": (True, "+linda"),
}
_AMERICAN = {"en": "en-us", "es": "es-419"}
# Speech Dispatcher lists every variant of every voice.
_MOST_VOICES = 30


class Clip(NamedTuple):
    samples: bytes
    channels: int
    rate: int
    # Otherwise a sample is a whole number of 16 bits.
    is_float: bool = False


class Engine(Protocol):
    """Speaks one line at a time. Any exception, from opening it onwards, means that it is gone."""

    name: str

    def start(self, text: str, rate: int, volume: int) -> None: ...

    def speaking(self) -> bool | None:
        """None where the engine cannot tell."""

    def stop(self) -> None: ...

    def close(self) -> None: ...


def plain(text: str) -> str:
    """The text without what an engine would obey: control codes, markup and espeak-ng's [[phonemes]]."""
    printable = "".join(
        letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in text
    )
    return " ".join(re.sub(r"[<>\[\]]", " ", printable).split())


def has_prism() -> bool:
    return find_spec("prism") is not None


def narrator_is_running() -> bool:
    """Windows' own screen reader. prism has only a system flag to go by, which other programs leave set."""
    if sys.platform == "win32":
        import winreg

        with (
            suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Narrator\NoRoam") as key,
        ):
            return bool(winreg.QueryValueEx(key, "RunningState")[0])
    return False


class _Prism:
    """The first of prism's backends, in its order of preference, that is wanted and opens."""

    # A voice that works in the background still reports silence just after it is given a line.
    WARM_UP_SECONDS = 0.2

    def __init__(self) -> None:
        # Imported here: launch must not wait for its native libraries, and an older system has none.
        import prism

        self._context = context = prism.Context()
        for backend in map(context.id_of, range(context.backends_count)):
            self.name: str = context.name_of(backend)
            if self._wants(self.name):
                with suppress(prism.PrismError, ValueError):
                    self._backend = context.create(backend)
                    break
        else:
            raise LookupError(f"No {type(self).__name__} opened")
        self._can = self._backend.features
        self._started = 0.0

    def _wants(self, backend: str) -> bool:
        raise NotImplementedError

    def start(self, text: str, rate: int, volume: int) -> None:
        if self._can.supports_output:
            self._backend.output(text)  # Reaches a braille display as well.
        else:
            self._backend.speak(text)
        self._started = time.monotonic()

    def speaking(self) -> bool | None:
        if not self._can.supports_is_speaking:
            return None
        return time.monotonic() - self._started < self.WARM_UP_SECONDS or self._backend.speaking

    def stop(self) -> None:
        from prism.common import PrismNotSpeakingError

        if self._can.supports_stop:
            try:
                self._backend.stop()
            except PrismNotSpeakingError:
                return

    def close(self) -> None:
        # prism frees a backend when it is dropped. Left until exit, its threads would outlive its library.
        del self._backend, self._context


class ScreenReader(_Prism):
    """Keeps the rate and volume that the player gave it."""

    def __init__(self) -> None:
        super().__init__()
        if self.name == "UIA":
            self.name = "Narrator"

    def _wants(self, backend: str) -> bool:
        # UI Automation opens whether or not anything listens to it.
        return narrator_is_running() if backend == "UIA" else backend not in SYSTEM_VOICES

    def start(self, text: str, rate: int, volume: int) -> None:
        if self.name == "Narrator" and not narrator_is_running():
            raise ConnectionError("Narrator has stopped")
        super().start(text, rate, volume)


class SystemVoice(_Prism):
    """Is always given the rate and volume, since each starts with its own: AVSpeech at half volume."""

    _tuning: tuple[int, int] | None = None

    def __init__(self, voice: str = "", lists: bool = False, code: str = "") -> None:
        """With a language's `code`, it opens only if it has a voice of that language."""
        super().__init__()
        try:
            changes = bool(code) and not (voice or lists or self._speaks(code))
            self.voices = self._voices_of(code) if voice or lists or changes else {}
            if voice or changes:
                self._backend.voice = self.voices[voice or next(iter(self.voices), "")]
        except Exception:
            self.close()
            raise

    def _wants(self, backend: str) -> bool:
        return backend in SYSTEM_VOICES

    def start(self, text: str, rate: int, volume: int) -> None:
        self._tune(rate, volume)
        super().start(text, rate, volume)

    def render(self, text: str, rate: int, volume: int) -> Clip:
        self._tune(rate, volume)
        pieces: list[tuple[list[float], int, int]] = []
        self._backend.speak_to_memory(text, lambda *piece: pieces.append(piece))
        samples = b"".join(array("f", piece).tobytes() for piece, _, _ in pieces)
        return Clip(samples, *pieces[0][1:], is_float=True) if pieces else Clip(b"", 1, 22_050)

    def _tune(self, rate: int, volume: int) -> None:
        if (rate, volume) != self._tuning:
            self._tuning = (rate, volume)
            self._backend.rate = prism_rate(self.name, rate)
            self._backend.volume = volume / 100

    def _speaks(self, code: str) -> bool:
        """Whether the system's own choice of voice does. One that cannot say is taken to be English."""
        import prism

        try:
            return _is_of(self._backend.get_voice_language(self._backend.voice), code)
        except prism.PrismError:
            return code == "en"

    def _voices_of(self, code: str) -> dict[str, int]:
        backend = self._backend
        found = [at for at in range(backend.voices_count) if _is_of(backend.get_voice_language(at), code)]
        return {backend.get_voice_name(at): at for at in found[:_MOST_VOICES]}


def _is_of(tag: str, code: str) -> bool:
    return tag.lower().startswith(code.partition("_")[0])


def espeak_voice(code: str, name: str = "eSpeak") -> str:
    is_american, variant = ESPEAK_VOICES[name]
    return ((is_american and _AMERICAN.get(code)) or code.lower().replace("_", "-")) + variant


def espeak_voices() -> list[str]:
    return list(ESPEAK_VOICES) if shutil.which(Espeak.name) else []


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
            self._tuned(rate, volume),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert process.stdin
        with process.stdin as pipe:
            pipe.write(f"{text}\n".encode())

    def render(self, text: str, rate: int, volume: int) -> Clip:
        done = subprocess.run(
            [*self._tuned(rate, volume), "--stdout"],
            input=f"{text}\n".encode(),
            capture_output=True,
            check=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        with wave.open(io.BytesIO(done.stdout)) as file:
            # A pipe's header cannot know the length.
            samples = file.readframes(len(done.stdout))
            return Clip(samples, file.getnchannels(), file.getframerate())

    def _tuned(self, rate: int, volume: int) -> list[str]:
        return [*self._command, "-s", str(WORDS_A_MINUTE * rate // 100), "-a", str(volume)]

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

    def close(self) -> None:
        self.stop()

"""The voices in use: one for each choice of voice on each sound device."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from sounds.connection import Connection, Opener
from sounds.devices import SoundDevice
from sounds.engines import ESPEAK_VOICES, Espeak, ScreenReader, SystemVoice, espeak_voices
from sounds.redirect import Redirected, Synthesiser
from sounds.run_loop import wait_while
from sounds.speaker import Speaker
from sounds.speech import PATIENCE, Voice

# The device of whoever has chosen none: wherever the system sends speech.
ROOM = ""
# The voice of whoever has chosen none: the first that works.
AUTOMATIC = ""


class Speaking(Protocol):
    @property
    def busy(self) -> bool: ...

    def tune(self, rate_percent: int, volume_percent: int) -> None: ...

    def say(self, text: str) -> None: ...

    def hush(self) -> None: ...


def _openers(name: str, device: SoundDevice | None) -> list[Opener]:
    """The chosen voice, then those that stand in for it. A screen reader cannot be sent to a device."""
    chosen: list[Callable[[], Synthesiser]] = []
    if name in ESPEAK_VOICES:
        chosen.append(partial(Espeak, "-v", ESPEAK_VOICES[name]))
    elif name != AUTOMATIC:
        chosen.append(partial(SystemVoice, name))
    if device is None:
        return [*chosen, ScreenReader, SystemVoice, Espeak]
    return [partial(Redirected, opener, device) for opener in (*chosen, SystemVoice, Espeak)]


class Voices:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._voices: dict[tuple[SoundDevice | None, str], Voice] = {}
        self._released: list[Voice] = []
        self._listing: Connection | None = None

    @property
    def none_found(self) -> bool:
        return all(voice.is_missing for (device, _), voice in self._voices.items() if device is None)

    def names(self) -> list[str]:
        """The system's voices are listed in the background, so the first call lacks them."""
        if self._listing is None:
            self._listing = Connection(partial(SystemVoice, lists=True), PATIENCE)
            self._listing.close()
        opened = self._listing.opened
        system = opened.result() if opened.done() and not opened.exception() else None
        return [*(system.voices if isinstance(system, SystemVoice) else ()), *espeak_voices()]

    def reach(self, device: str, name: str) -> str:
        """The device if this voice can speak on it now, or else the room."""
        is_there = device != ROOM and self._speaker.device(device)
        return device if is_there and not self.voice(device, name).is_missing else ROOM

    def is_private(self, device: str) -> bool:
        """Whether the game's own sound, which is for everyone, goes elsewhere."""
        return self._speaker.plays_apart_from(device)

    def voice(self, device: str, name: str) -> Voice:
        output = None if device == ROOM else self._speaker.device(device)
        if device != ROOM and output is None:
            # It has just gone. A voice with no engine keeps the line out of the room.
            self._released.append(Voice(()))
            self._released[-1].release()
            return self._released[-1]
        if (output, name) not in self._voices:
            self._voices[output, name] = Voice(_openers(name, output))
        return self._voices[output, name]

    def keep(self, wanted: set[tuple[str, str]]) -> None:
        """Opens these, and lets the others go. The automatic voice stays, as it can be slow to open."""
        kept = [self.voice(device, name) for device, name in wanted]
        self._released = [voice for voice in self._released if voice.is_running]
        for key, voice in list(self._voices.items()):
            if voice not in kept and key != (None, AUTOMATIC):
                voice.release()
                self._released.append(self._voices.pop(key))

    def close(self) -> None:
        for voice in (*self._voices.values(), *self._released):
            voice.close()
        if self._listing:
            wait_while(self._listing.thread.is_alive, 2 * PATIENCE)

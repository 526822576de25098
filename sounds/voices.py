"""The voices in use: one for each choice of voice on each sound device."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from language.current import language
from sounds.connection import Connection, Opener
from sounds.devices import SoundDevice
from sounds.engines import ESPEAK_VOICES, Espeak, ScreenReader, SystemVoice, espeak_voice, espeak_voices
from sounds.redirect import Redirected, Synthesiser
from sounds.run_loop import wait_while
from sounds.speaker import Speaker
from sounds.speech import PATIENCE, Voice, automatic_openers, native_openers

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


def _openers(name: str, device: SoundDevice | None, code: str) -> list[Opener]:
    """The chosen voice, then those that stand in for it. A screen reader cannot be sent to a device."""
    chosen: list[Callable[[], Synthesiser]] = []
    if name in ESPEAK_VOICES:
        chosen.append(partial(Espeak, "-v", espeak_voice(code, name)))
    elif name != AUTOMATIC:
        chosen.append(partial(SystemVoice, name, code=code))
    if device is not None:
        chosen += [*native_openers(code), SystemVoice]
        return [partial(Redirected, opener, device) for opener in chosen]
    # A screen reader speaks in its owner's language, which is no use for naming another.
    if code != language().code:
        return [*native_openers(code), ScreenReader, SystemVoice]
    return [*chosen, *automatic_openers(code)]


class Voices:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._voices: dict[tuple[SoundDevice | None, str, str, str], Voice] = {}
        self._released: list[Voice] = []
        self._listings: dict[str, Connection] = {}

    @property
    def none_found(self) -> bool:
        return all(voice.is_missing for (device, *_), voice in self._voices.items() if device is None)

    def names(self) -> list[str]:
        """The system's voices are listed in the background, so the first call lacks them."""
        if (code := language().code) not in self._listings:
            self._listings[code] = Connection(partial(SystemVoice, lists=True, code=code), PATIENCE)
            self._listings[code].close()
        opened = self._listings[code].opened
        system = opened.result() if opened.done() and not opened.exception() else None
        return [*(system.voices if isinstance(system, SystemVoice) else ()), *espeak_voices()]

    def reach(self, device: str, name: str) -> str:
        """The device if this voice can speak on it now, or else the room."""
        is_there = device != ROOM and self._speaker.device(device)
        return device if is_there and not self.voice(device, name).is_missing else ROOM

    def is_private(self, device: str) -> bool:
        """Whether the game's own sound, which is for everyone, goes elsewhere."""
        return self._speaker.plays_apart_from(device)

    def voice(self, device: str, name: str, code: str = "") -> Voice:
        """`code` names a language other than the present one."""
        output = None if device == ROOM else self._speaker.device(device)
        if device != ROOM and output is None:
            # It has just gone. A voice with no engine keeps the line out of the room.
            self._released.append(Voice(()))
            self._released[-1].release()
            return self._released[-1]
        key = (output, name, code or language().code, language().code)
        if key not in self._voices:
            self._voices[key] = Voice(_openers(name, output, key[2]))
        return self._voices[key]

    def keep(self, wanted: set[tuple[str, str]]) -> None:
        """Opens these, and lets the others go. The automatic voice stays, as it can be slow to open."""
        kept = [self.voice(device, name) for device, name in wanted]
        self._released = [voice for voice in self._released if voice.is_running]
        for key, voice in list(self._voices.items()):
            if voice not in kept and (key[:2], key[3]) != ((None, AUTOMATIC), language().code):
                voice.release()
                self._released.append(self._voices.pop(key))

    def close(self) -> None:
        for voice in (*self._voices.values(), *self._released):
            voice.close()
        for listing in self._listings.values():
            wait_while(listing.thread.is_alive, 2 * PATIENCE)

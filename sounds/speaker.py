"""Plays effects and music, and waits quietly for a sound device when there is none."""

import os
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame
from pygame._sdl2.audio import get_audio_device_names

from language.current import ENGLISH, language
from sounds.devices import SoundDevice, converted, default_device
from sounds.engines import Clip
from sounds.library import (
    SAMPLE_RATE,
    SUITES,
    VARIATIONS,
    effect_file,
    middle,
    no_voice_file,
    tune_file,
)

CHANNELS = 8
FADE_SECONDS = 0.6
DUCK_SECONDS = 0.15
# Music returns slowly, so that it does not pump in the gaps between spoken lines.
RECOVER_SECONDS = 1.2
DUCKED = 0.25
# A failed try can cost a few frames, so the wait between tries doubles up to the longest.
FIRST_RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 8.0
# How often the list of devices is read, while any has been chosen.
LOOK_SECONDS = 0.5
_STDERR = 2


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to standard error."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    with os.fdopen(os.dup(_STDERR), "wb") as kept, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), _STDERR)


def _start_tune(tune: str) -> None:
    pygame.mixer.music.load(tune_file(tune))
    pygame.mixer.music.play(0 if tune in SUITES else -1)
    if tune in SUITES:
        pygame.mixer.music.queue(tune_file(middle(tune)), loops=-1)


class Speaker:
    """Effects load in the background; one that is asked for before it is ready is left out."""

    def __init__(self, mute: bool = False) -> None:
        self.available = False
        self._music_volume, self._effects_volume, self._mono = 0.5, 0.8, False
        # In mono, as they were recorded. The mixer's own format would take twice the memory.
        self._effects: dict[str, list[bytes]] = {}
        self._played: Counter[str] = Counter()
        self._this_step: set[str] = set()
        self._wanted: str | None = None
        self._playing: str | None = None
        self._fade, self._duck, self._ducking = 0.0, 1.0, False
        self._loader: threading.Thread | None = None
        self._off = mute
        self._retry_in = self._retry_gap = FIRST_RETRY_SECONDS
        # The device that was chosen for the game's sound, and the one that it is on. Empty is the default.
        self._chosen = self._opened_on = self._refused = ""
        self._default: str | None = None
        self._speech_devices: dict[str, SoundDevice] = {}
        self._line: SoundDevice | None = None
        self._look_in = LOOK_SECONDS
        self._recording: pygame.mixer.Sound | None = None
        if not mute:
            self._open()

    @property
    def loading(self) -> bool:
        return self.available and self._start_loading().is_alive()

    def play(self, effect: str, variant: int | None = None, pan: float = 0.0) -> None:
        """Play an effect, from -1 (left) to 1 (right). Without a variant, each play takes the next one."""
        # Copies that start together would only add up to one loud, clipped copy.
        if effect not in self._effects or not self._effects_volume or effect in self._this_step:
            return
        self._this_step.add(effect)
        if variant is None:
            variant = self._played[effect]
            self._played[effect] += 1
        self.play_samples(self.samples_of(effect, variant), 1.0, pan)

    def play_samples(self, samples: bytes, volume: float = 1.0, pan: float = 0.0) -> None:
        """They are in the mixer's own format, as `samples_of` gives them."""
        if self.available and samples and self._effects_volume:
            self._start(pygame.mixer.Sound(buffer=samples), volume, pan)

    def samples_of(self, effect: str, variant: int = 0) -> bytes:
        """Empty until it has loaded."""
        if not (variations := self._effects.get(effect)):
            return b""
        return converted(Clip(variations[variant % len(variations)], 1, SAMPLE_RATE), self.channels)

    @property
    def channels(self) -> int:
        return 1 if self._mono else 2

    @property
    def volumes(self) -> tuple[float, float]:
        """Of music, which is lower while someone speaks, and of effects."""
        return self._music_volume * self._duck, self._effects_volume

    def open_line(self, buffer: int) -> SoundDevice | None:
        """A second way to the device that effects are on, for whoever mixes their own sound."""
        self.close_line()
        if self.available:
            with _hushed():
                self._line = SoundDevice(self._opened_on, self.channels, buffer)
        return self._line if self._line and self._line.is_open else None

    def close_line(self) -> None:
        if self._line:
            self._line.close()
        self._line = None

    def _start(self, sound: pygame.mixer.Sound, volume: float, pan: float) -> None:
        pan = 0.0 if self._mono else min(1.0, max(-1.0, pan))
        with suppress(pygame.error):
            channel = pygame.mixer.find_channel(True)
            sound.set_volume(self._effects_volume * volume)
            channel.play(sound)
            if pan:
                # Never wholly on one side, for those who hear with one ear.
                channel.set_volume(min(1.0, 1 - 0.7 * pan), min(1.0, 1 + 0.7 * pan))

    def say_no_voice(self, volume_percent: int) -> None:
        with suppress(pygame.error, OSError):
            own = no_voice_file(language().code)
            self._recording = pygame.mixer.Sound(own if own.exists() else no_voice_file(ENGLISH.code))
            self._recording.set_volume(volume_percent / 100)
            pygame.mixer.Channel(CHANNELS - 1).play(self._recording)

    @property
    def is_saying(self) -> bool:
        return bool(self._recording and self._recording.get_num_channels())

    def device_names(self) -> list[str]:
        return get_audio_device_names() if not self._off and pygame.mixer.get_init() else []

    def device(self, name: str) -> SoundDevice | None:
        """Opens a device for speech, if it is there."""
        if name not in self.device_names():
            return None
        if name not in self._speech_devices:
            with _hushed():
                self._speech_devices[name] = SoundDevice(name)
            self._default = default_device()
        return device if (device := self._speech_devices[name]).is_open else None

    def plays_apart_from(self, name: str) -> bool:
        return len(self.device_names()) > 1 and name != (self._opened_on or self._default)

    def play_on(self, name: str) -> None:
        """Moves effects and music to this device. While it is missing they are on the default one."""
        if name != self._chosen:
            self._chosen, self._refused = name, ""
            self._follow_choice()

    def music(self, tune: str | None) -> None:
        """Fade to a tune, or to silence."""
        self._wanted = tune

    @property
    def has_music(self) -> bool:
        return self._wanted is not None

    def tune(self, music_percent: int, effects_percent: int, mono: bool) -> None:
        self._music_volume, self._effects_volume = music_percent / 100, effects_percent / 100
        if mono != self._mono:
            self._mono = mono
            if self.available:
                # The mixer can fold the music to one channel only as it opens.
                self._unload()
                self._open()

    def duck(self, on: bool) -> None:
        """Lower the music while someone speaks."""
        self._ducking = on

    def notice(self, event: pygame.Event) -> None:
        """Takes SDL's AUDIODEVICEREMOVED, after which the mixer plays on to nowhere."""
        # SDL gives the number 0 to a device that was not in use.
        if not event.which or event.iscapture:
            return
        if gone := [name for name, device in self._speech_devices.items() if device.has_id(event.which)]:
            self._speech_devices.pop(gone[0]).close()
        elif self.available:
            self._unload()
            self._retry_in, self._retry_gap = 0.0, FIRST_RETRY_SECONDS

    def update(self, dt: float) -> None:
        self._this_step.clear()
        if not (self.available or self._off):
            self._retry(dt)
        self._look_in -= dt
        if self._look_in <= 0:
            self._look()
        if not self.available:
            return
        self._start_loading()
        wanted = self._wanted if self._music_volume else None
        fading = dt / FADE_SECONDS if wanted and wanted == self._playing else -dt / FADE_SECONDS
        self._fade = min(1.0, max(0.0, self._fade + fading))
        ducking = -dt / DUCK_SECONDS if self._ducking or self.is_saying else dt / RECOVER_SECONDS
        self._duck = min(1.0, max(DUCKED, self._duck + ducking))
        with suppress(pygame.error, OSError):
            pygame.mixer.music.set_volume(self._music_volume * self._fade * self._duck)
            if wanted != self._playing and self._fade == 0:
                self._playing = wanted
                pygame.mixer.music.stop()
                if wanted:
                    _start_tune(wanted)

    def close(self) -> None:
        self._unload()
        if not self._off:
            self._off = True
            self._quit_mixer()

    def _unload(self) -> None:
        self.available = False
        if self._loader:
            self._loader.join()
        self._effects, self._playing, self._fade = {}, None, 0.0
        self._recording = None

    def _quit_mixer(self) -> None:
        """That closes every device of SDL's, so those for speech must be opened again."""
        self.close_line()
        while self._speech_devices:
            self._speech_devices.popitem()[1].close()
        pygame.mixer.quit()

    def _look(self) -> None:
        self._look_in = LOOK_SECONDS
        for name in list(self._speech_devices):
            if name not in self.device_names():
                self._speech_devices.pop(name).close()
        if self._speech_devices:
            self._default = default_device()
        if self._chosen:
            self._follow_choice()

    def _usable_choice(self) -> str:
        return self._chosen if self._chosen != self._refused and self._chosen in self.device_names() else ""

    def _follow_choice(self) -> None:
        if self.available and self._usable_choice() != self._opened_on:
            self._unload()
            self._open()

    def _retry(self, dt: float) -> None:
        self._retry_in -= dt
        if self._retry_in > 0:
            return
        # SDL crashes if it connects to a PulseAudio that has no outputs. The old connection lists the next.
        if pygame.mixer.get_init() and not get_audio_device_names():
            self._retry_in = FIRST_RETRY_SECONDS
            return
        self._retry_in, self._retry_gap = self._retry_gap, min(2 * self._retry_gap, LONGEST_RETRY_SECONDS)
        self._open()

    def _open(self) -> None:
        name = self._usable_choice()
        try:
            self._quit_mixer()  # It may be open in another format, or on a device that has gone.
            with _hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, self.channels, 1024, name or None, 0)
            pygame.mixer.set_num_channels(CHANNELS)
        except (pygame.error, NotImplementedError):
            # A device that is listed but will not open is not tried for ever.
            self._refused = name or self._refused
            return
        self.available, self._opened_on = True, name
        self._loader = None

    def _start_loading(self) -> threading.Thread:
        """Not as it opens, when it would compete with the first frame."""
        if self._loader is None:
            self._loader = threading.Thread(target=self._load, name="effects", daemon=True)
            self._loader.start()
        return self._loader

    def _load(self) -> None:
        channels = self.channels
        for effect, count in VARIATIONS.items():
            if not self.available:
                return
            with suppress(pygame.error, OSError):
                samples = memoryview(pygame.mixer.Sound(effect_file(effect)).get_raw()).cast("h")[::channels]
                length = len(samples) // count
                self._effects[effect] = [
                    samples[index * length : (index + 1) * length].tobytes() for index in range(count)
                ]

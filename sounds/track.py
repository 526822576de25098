"""Sounds at exact times, mixed into one stream, and the clock of that stream.

pygame cannot schedule a sound. So a track keeps a little of its own mix queued on the device, and tells the
time by how much of that the device has taken. With no device it tells the time by the clock that it is given.
"""

from bisect import insort
from collections.abc import Callable
from typing import NamedTuple

from sounds.devices import SoundDevice, add_samples, converted
from sounds.engines import Clip
from sounds.library import LEAD_IN_SAMPLES, SAMPLE_RATE
from sounds.speaker import Speaker

# How far ahead of the clock the mix is made. A sound must be added sooner than this.
AHEAD_MS = 110
_BUFFER = 512
_CHUNK = 441
_FRAMES_A_MS = SAMPLE_RATE / 1000
# What the device has taken moves in steps. The clock closes this share of its gap to that each second,
_PULL = 3.0
# and jumps if the gap is wider than this.
_ADRIFT_MS = 60


class Sound(NamedTuple):
    """An effect that starts at a time on a track."""

    ms: int
    effect: str
    variant: int = 0
    # It is played faster or slower to get there.
    semitones: float = 0
    volume: float = 1.0
    # Whether it follows the volume of music.
    is_music: bool = False


class Samples:
    """Effects at any pitch. Each takes a few milliseconds to make, and is kept."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._made: dict[tuple[str, int, float, int], bytes] = {}

    def of(self, sound: Sound) -> bytes:
        channels = self._speaker.channels
        key = (sound.effect, sound.variant, sound.semitones, channels)
        if not self._made.get(key):
            samples = self._speaker.samples_of(sound.effect, sound.variant)[2 * channels * LEAD_IN_SAMPLES :]
            if samples and sound.semitones:
                rate = round(SAMPLE_RATE * 2 ** (sound.semitones / 12))
                samples = converted(Clip(samples, channels, rate), channels)
            self._made[key] = samples
        return self._made[key]


class Track:
    def __init__(self, speaker: Speaker, samples: Samples, clock: Callable[[], float], is_real: bool) -> None:
        """`clock` gives seconds. Unless they are real ones, no device can keep time with them."""
        self._speaker, self._samples, self._clock, self._is_real = speaker, samples, clock, is_real
        # Milliseconds, as of the last `update`.
        self.now = 0.0
        # Each is told of every sound as the clock reaches it.
        self.listeners: list[Callable[[Sound], None]] = []
        self._device: SoundDevice | None = None
        self._read_at = 0.0
        self._unheard: list[Sound] = []
        self._unmixed: list[Sound] = []
        # What is being mixed, each with the frame that it starts on.
        self._sounding: list[tuple[int, bytes, Sound]] = []
        self._next_frame = 0

    def start(self, ms: float) -> None:
        """From this time, with no sounds."""
        self._unheard, self._unmixed, self._sounding = [], [], []
        if self._device and self._device.is_open:
            self._device.stop()
        elif self._is_real:
            self._device = self._speaker.open_line(_BUFFER)
        self.now, self._read_at, self._next_frame = ms, self._clock(), round(ms * _FRAMES_A_MS)

    def stop(self) -> None:
        self._unheard, self._unmixed, self._sounding = [], [], []
        if self._device:
            self._speaker.close_line()
        self._device = None

    def add(self, sound: Sound) -> None:
        insort(self._unheard, sound)
        if self._device:
            insort(self._unmixed, sound)

    def update(self) -> None:
        """Moves the clock on and feeds the device. Call it every few milliseconds."""
        read_at = self._clock()
        passed, self._read_at = read_at - self._read_at, read_at
        now = self.now + 1000 * passed
        if self._device:
            try:
                now = self._follow(self._device, now, passed)
            except ConnectionError:
                self._device = None
        self.now = max(self.now, now)
        while self._unheard and self._unheard[0].ms <= self.now:
            self._hear(self._unheard.pop(0))

    def _follow(self, device: SoundDevice, guess: float, passed: float) -> float:
        frame = 2 * self._speaker.channels
        waiting = device.queued // frame
        # On average, half of the buffer that it took last is still to be played.
        heard = (self._next_frame - waiting - _BUFFER / 2) / _FRAMES_A_MS
        for _ in range(int(AHEAD_MS * _FRAMES_A_MS - _BUFFER - waiting) // _CHUNK):
            device.queue(self._mixed(frame))
        gap = heard - guess
        return heard if abs(gap) > _ADRIFT_MS or not waiting else guess + gap * min(1.0, _PULL * passed)

    def _mixed(self, frame: int) -> bytes:
        first = self._next_frame
        self._next_frame = end = first + _CHUNK
        while self._unmixed and (start := round(self._unmixed[0].ms * _FRAMES_A_MS)) < end:
            sound = self._unmixed.pop(0)
            self._sounding.append((start, self._samples.of(sound), sound))
        mix = bytearray(_CHUNK * frame)
        music, effects = self._speaker.volumes
        for start, samples, sound in self._sounding:
            part = samples[max(0, first - start) * frame : (end - start) * frame]
            volume = sound.volume * (music if sound.is_music else effects)
            add_samples(mix, max(0, start - first) * frame, part, volume)
        self._sounding = [each for each in self._sounding if each[0] + len(each[1]) // frame > end]
        return bytes(mix)

    def _hear(self, sound: Sound) -> None:
        # Some systems give a program one way to the device. Cues then go through the mixer, less exactly.
        if not (self._device or sound.is_music):
            self._speaker.play_samples(self._samples.of(sound), sound.volume)
        for listener in self.listeners:
            listener(sound)

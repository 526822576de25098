"""A named sound device for speech or a minigame, through the copy of SDL that pygame has loaded.

pygame's `AudioDevice` is fed by a Python callback, which stutters whenever a frame holds the interpreter,
and it cannot say that its device has gone. SDL's own queue needs no callback.
"""

import ctypes
import sys
import threading
from ctypes import POINTER, byref, c_char_p, c_int, c_uint8, c_uint16, c_uint32, c_void_p
from functools import cache

import pygame
from pygame._sdl2.audio import AUDIO_F32, AUDIO_S16

from sounds.engines import Clip
from sounds.library import SAMPLE_RATE

_PLAYING = 1
_BUFFER = 1024
_FULL_VOLUME = 128


class _Spec(ctypes.Structure):
    _fields_ = (
        ("rate", c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("samples", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("userdata", c_void_p),
    )


@cache
def _sdl() -> ctypes.CDLL:
    # Windows finds a loaded library by its name. Elsewhere, pygame's own module leads to it.
    # With ".dll" after the name, PyInstaller would load a second copy, which knows nothing of the first.
    sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
    for name, result, arguments in (
        ("SDL_OpenAudioDevice", c_uint32, [c_char_p, c_int, POINTER(_Spec), c_void_p, c_int]),
        ("SDL_QueueAudio", c_int, [c_uint32, c_void_p, c_uint32]),
        ("SDL_GetDefaultAudioInfo", c_int, [POINTER(c_char_p), POINTER(_Spec), c_int]),
        ("SDL_NewAudioStream", c_void_p, [c_uint16, c_uint8, c_int, c_uint16, c_uint8, c_int]),
        ("SDL_AudioStreamPut", c_int, [c_void_p, c_char_p, c_int]),
        ("SDL_AudioStreamFlush", c_int, [c_void_p]),
        ("SDL_AudioStreamAvailable", c_int, [c_void_p]),
        ("SDL_AudioStreamGet", c_int, [c_void_p, c_void_p, c_int]),
        ("SDL_FreeAudioStream", None, [c_void_p]),
        ("SDL_MixAudioFormat", None, [c_void_p, c_char_p, c_uint16, c_uint32, c_int]),
        ("SDL_free", None, [c_void_p]),
    ):
        function = getattr(sdl, name)
        function.restype, function.argtypes = result, arguments
    return sdl


def default_device() -> str | None:
    """Its name, where the sound system gives it."""
    name = c_char_p()
    if _sdl().SDL_GetDefaultAudioInfo(byref(name), byref(_Spec()), 0) or name.value is None:
        return None
    found = name.value.decode(errors="replace")
    _sdl().SDL_free(name)
    return found


def add_samples(onto: bytearray, offset: int, samples: bytes, volume: float) -> None:
    """Mixes 16-bit samples into others, as far as those reach."""
    if (length := min(len(samples), len(onto) - offset)) > 0:
        target = (ctypes.c_char * length).from_buffer(onto, offset)
        _sdl().SDL_MixAudioFormat(target, samples, AUDIO_S16, length, round(_FULL_VOLUME * min(1.0, volume)))


def converted(clip: Clip, channels: int = 2) -> bytes:
    """To 16 bits, at the game's own rate."""
    sdl = _sdl()
    given = AUDIO_F32 if clip.is_float else AUDIO_S16
    stream = sdl.SDL_NewAudioStream(given, clip.channels, clip.rate, AUDIO_S16, channels, SAMPLE_RATE)
    if not stream:
        raise ValueError(pygame.get_error())
    sdl.SDL_AudioStreamPut(stream, clip.samples, len(clip.samples))
    sdl.SDL_AudioStreamFlush(stream)
    samples = ctypes.create_string_buffer(sdl.SDL_AudioStreamAvailable(stream))
    sdl.SDL_AudioStreamGet(stream, samples, len(samples))
    sdl.SDL_FreeAudioStream(stream)
    return samples.raw


class SoundDevice:
    """Opened and closed by the main thread, and played by a voice's. Once it has gone, it stays gone."""

    def __init__(self, name: str, channels: int = 2, buffer: int = _BUFFER) -> None:
        """With no name it is the default one."""
        self._lock = threading.RLock()
        self._channels = channels
        spec = _Spec(SAMPLE_RATE, AUDIO_S16, channels, samples=buffer)
        self._id: int = _sdl().SDL_OpenAudioDevice(name.encode() or None, 0, byref(spec), None, 0)
        if self._id:
            _sdl().SDL_PauseAudioDevice(self._id, 0)

    @property
    def is_open(self) -> bool:
        with self._lock:
            return bool(self._id) and _sdl().SDL_GetAudioDeviceStatus(self._id) == _PLAYING

    @property
    def playing(self) -> bool:
        with self._lock:
            return bool(self.queued)

    @property
    def queued(self) -> int:
        """The bytes that it has yet to take."""
        with self._lock:
            return int(_sdl().SDL_GetQueuedAudioSize(self._live_id()))

    def has_id(self, number: int) -> bool:
        return number == self._id

    def play(self, clip: Clip) -> None:
        self.queue(converted(clip, self._channels))

    def queue(self, samples: bytes) -> None:
        with self._lock:
            _sdl().SDL_QueueAudio(self._live_id(), samples, len(samples))

    def stop(self) -> None:
        with self._lock:
            if self._id:
                _sdl().SDL_ClearQueuedAudio(self._id)

    def close(self) -> None:
        with self._lock:
            if self._id:
                _sdl().SDL_ClearQueuedAudio(self._id)
                _sdl().SDL_CloseAudioDevice(self._id)
            self._id = 0

    def _live_id(self) -> int:
        if not self.is_open:
            raise ConnectionError("The sound device has gone")
        return self._id

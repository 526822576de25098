"""Speech on a chosen sound device: a voice gives samples, and the device plays them."""

from collections.abc import Callable
from typing import Protocol

from sounds.devices import SoundDevice
from sounds.engines import Clip, Engine


class Synthesiser(Engine, Protocol):
    def render(self, text: str, rate: int, volume: int) -> Clip: ...


class Redirected:
    """An engine that is heard on one device, or not at all."""

    def __init__(self, opener: Callable[[], Synthesiser], device: SoundDevice) -> None:
        self._synthesiser, self._device = opener(), device
        self.name = self._synthesiser.name
        try:
            # Some system voices can only speak aloud.
            self._synthesiser.render("a", 100, 100)
        except Exception:
            self._synthesiser.close()
            raise

    def start(self, text: str, rate: int, volume: int) -> None:
        self._device.play(self._synthesiser.render(text, rate, volume))

    def speaking(self) -> bool:
        return self._device.playing

    def stop(self) -> None:
        self._device.stop()

    def close(self) -> None:
        self._synthesiser.close()

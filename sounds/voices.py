"""The voices in use: one for each choice of voice on each sound device."""

from typing import Protocol

from sounds.speech import Voice

# The device of whoever has chosen none: wherever the system sends speech.
ROOM = ""


class Speaking(Protocol):
    @property
    def busy(self) -> bool: ...

    def tune(self, rate_percent: int, volume_percent: int) -> None: ...

    def say(self, text: str) -> None: ...

    def hush(self) -> None: ...


class Voices:
    def __init__(self) -> None:
        self._voices: dict[tuple[str, str], Voice] = {}

    @property
    def none_found(self) -> bool:
        return all(not voice.searching and voice.name is None for voice in self._voices.values())

    def reach(self, device: str, name: str) -> str:
        """The device if this voice can speak on it now, or else the room."""
        return ROOM

    def is_private(self, device: str) -> bool:
        return False

    def voice(self, device: str, name: str) -> Speaking:
        if (device, name) not in self._voices:
            self._voices[device, name] = Voice()
        return self._voices[device, name]

    def keep(self, wanted: set[tuple[str, str]]) -> None:
        for device, name in wanted:
            self.voice(device, name)

    def close(self) -> None:
        for voice in self._voices.values():
            voice.close()

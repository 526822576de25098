"""The lines that wait for one sound device, and whose press may cut which of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from game.records.settings import Needs
from sounds.speech import MOST_QUEUED
from sounds.voices import Speaking

# Outside a match nobody has a seat, and whoever listens is None.
Seat = int | None


class Source(Protocol):
    """The screen that a line is about."""

    @property
    def is_in_front(self) -> bool: ...


@dataclass(eq=False)
class Line:
    text: str
    # With None it is for every listener.
    seats: tuple[Seat, ...] | None = None
    # A line about a screen is dropped with that screen. One about none is an event.
    screen: Source | None = None
    # It answers a press.
    is_reply: bool = False
    # It is cut as its screen goes, whoever pressed.
    is_secret: bool = False
    # It is said on a headset, or not at all.
    headset_only: bool = False


@dataclass(eq=False)
class Utterance:
    """A line as one device says it."""

    line: Line
    text: str
    needs: Needs
    device: str
    hearers: tuple[Seat, ...]
    # Its code, if it is not the present one.
    language: str = ""
    state: Literal["waiting", "speaking", "heard", "cut", "dropped"] = "waiting"


class SpeechQueue:
    """Gives a voice one line at a time, so that any line can still be taken back."""

    def __init__(self, voice_for: Callable[[str, str], Speaking]) -> None:
        self.listeners: dict[Seat, Needs] = {}
        self.waiting: list[Utterance] = []
        self.current: Utterance | None = None
        self._voice_for = voice_for
        self._voice: Speaking | None = None

    @property
    def busy(self) -> bool:
        return bool(self.waiting or (self.current and self._voice and self._voice.busy))

    @property
    def followers(self) -> list[Seat]:
        """Those who are told the table's lines. A young player without speech gets only their own."""
        return [seat for seat, needs in self.listeners.items() if needs.speech]

    @property
    def is_behind(self) -> bool:
        """An event has not even been begun."""
        return any(each.line.screen is None for each in self.waiting)

    def add(self, utterance: Utterance, first: bool = False) -> None:
        self.waiting.insert(0 if first else len(self.waiting), utterance)
        if len(self.waiting) > MOST_QUEUED:
            self.waiting.pop(0).state = "dropped"
        self.update()

    def update(self) -> None:
        while not (self.current and self._voice and self._voice.busy):
            if self.current:
                self.current.state, self.current = "heard", None
            if not self.waiting:
                return
            self.current = now = self.waiting.pop(0)
            now.state = "speaking"
            self._voice = self._voice_for(now.needs.speech_voice, now.language)
            self._voice.tune(now.needs.speech_rate, now.needs.speech_volume)
            self._voice.say(now.text)

    def drop(self, unwanted: Callable[[Line], bool]) -> None:
        """Only lines that have not been begun."""
        for each in self.waiting:
            if unwanted(each.line):
                each.state = "dropped"
        self.waiting = [each for each in self.waiting if each.state == "waiting"]

    def cut(self, unwanted: Callable[[Line], bool]) -> None:
        """Only the line that is being said."""
        if self.current and self._voice and self._voice.busy and unwanted(self.current.line):
            self._voice.hush()
            self.current.state, self.current = "cut", None

    def may_cut(self, seat: Seat, line: Line) -> bool:
        """Whoever shares a device leaves alone the events, and the other listener's own lines."""
        if seat not in self.listeners:
            # A device with no seat replaces only its own last reply.
            return seat is None and line.is_reply and line.seats is None
        if line.seats:
            return seat in line.seats
        return seat in self.followers and (len(self.followers) == 1 or line.screen is not None)

    def clear(self) -> list[Line]:
        """Returns the lines that were not heard to their end."""
        unheard = [*dict.fromkeys(each.line for each in (self.current, *self.waiting) if each)]
        self.drop(lambda line: True)
        self.cut(lambda line: True)
        return unheard

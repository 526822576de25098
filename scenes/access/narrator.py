"""Takes each spoken line to the transcript, and to the sound device of each listener that it is for."""

from collections.abc import Callable, Mapping
from functools import partial

from game.records.settings import Needs, shared_needs
from language import spoken
from language.voices import by_language, unmarked
from scenes.access.speech_queue import Line, Seat, SpeechQueue, Utterance
from sounds.voices import ROOM, Voices


class Narrator:
    def __init__(self, voices: Voices | None) -> None:
        """With no voices it is mute."""
        self.voices = voices
        # Each gets every line, whether or not a voice is on.
        self.listeners: list[Callable[[str], None]] = []
        # Each gets every line that is queued for a device.
        self.monitors: list[Callable[[Utterance], None]] = []
        # For Repeat: the table's last line, and any that a seat alone has been told since.
        self._last_shared = ""
        self._last_own: dict[Seat, str] = {}
        self._latest = ""
        # Devices that have gone while they were in use, until the table has been told.
        self.lost: list[str] = []
        self._table = Needs()
        self._needs: Mapping[Seat, Needs] = {}
        self._devices: dict[Seat, str] = {}
        self._queues: dict[str, SpeechQueue] = {}

    @property
    def busy(self) -> bool:
        return any(queue.busy for queue in self._queues.values())

    @property
    def is_behind(self) -> bool:
        """Someone has yet to hear an event that is no longer the one being said."""
        return any(queue.is_behind for queue in self._queues.values())

    @property
    def is_voiceless(self) -> bool:
        """Speech is wanted, and no voice could be found."""
        return bool(self.voices and ROOM in self._queues and self.voices.none_found)

    @property
    def last_line(self) -> str:
        """Whoever it was for. Setting it sets everyone's."""
        return self._latest

    @last_line.setter
    def last_line(self, text: str) -> None:
        self._last_shared = self._latest = text
        self._last_own.clear()

    def last_line_of(self, seat: Seat) -> str:
        return self._last_own.get(seat, self._last_shared)

    def is_busy_for(self, seat: Seat) -> bool:
        return any(queue.busy for queue in self._queues.values() if seat in queue.listeners)

    def overhears_events(self, seat: Seat) -> bool:
        """Whether the table's lines are said on this seat's device."""
        return any(queue.followers for queue in self._queues.values() if seat in queue.listeners)

    def device_of(self, seat: Seat) -> str:
        """Where this seat's speech goes now, which is the room while its own device is missing."""
        return self._devices.get(seat, ROOM)

    def has_headset(self, seat: Seat) -> bool:
        """Whether this seat listens on a device that nobody else hears."""
        device = self.device_of(seat)
        is_alone = device != ROOM and len(self._queues[device].listeners) == 1
        return bool(is_alone and self.voices and self.voices.is_private(device))

    def tune(self, table: Needs, listeners: Mapping[Seat, Needs]) -> None:
        self._table, self._needs = table, listeners
        self._route()

    def update(self) -> None:
        if self._devices != (found := self._find_devices()):
            self.lost += {*self._devices.values()} - {*found.values(), ROOM}
            self._route()
        for queue in self._queues.values():
            queue.update()

    def say(self, line: str, secret: bool = False) -> None:
        """For every listener. With `secret` it stays out of Repeat."""
        self.send(Line(line), repeatable=not secret)

    def send(self, line: Line, repeatable: bool = True, first: bool = False) -> None:
        """With `first`, it goes before the lines that wait."""
        needs = self._needs.get(line.seats[0], self._table) if line.seats else self._table
        if text := spoken(line.text, needs.speech_detail == "brief"):
            if repeatable and line.seats:
                self._last_own[line.seats[0]] = self._latest = text
            elif repeatable:
                self.last_line = text
            for listener in self.listeners:
                listener(unmarked(text))
        for device in self._queues:
            self._queue(line, device, first)

    def interrupt(self, seat: Seat, keeps_events: bool = False) -> None:
        """This seat has pressed. With `keeps_events`, those that have not been begun are still said."""
        for queue in self._queues.values():
            may_cut = partial(queue.may_cut, seat)
            spared = [each.line for each in queue.waiting if keeps_events and not each.line.screen]
            unwanted = [each.line for each in queue.waiting if may_cut(each.line) and each.line not in spared]
            queue.drop(unwanted.__contains__)
            queue.cut(may_cut)

    def skip(self, seat: Seat) -> None:
        """On to the next line, if this seat may cut the present one."""
        for queue in self._queues.values():
            queue.cut(partial(queue.may_cut, seat))
            queue.update()

    def drop_stale(self, is_stale: Callable[[Line], bool], presser: Seat) -> None:
        """One that is being said is finished, unless it is a secret or its listener has pressed."""
        for queue in self._queues.values():
            queue.drop(is_stale)
            line = queue.current and queue.current.line
            if line and (line.is_secret or queue.may_cut(presser, line)):
                queue.cut(is_stale)

    def close(self) -> None:
        if self.voices:
            self.voices.close()

    def _find_devices(self) -> dict[Seat, str]:
        if not (voices := self.voices):
            return {}
        return {seat: voices.reach(own.speech_device, own.speech_voice) for seat, own in self._needs.items()}

    def _route(self) -> None:
        """Gives each listener a queue. What one had yet to hear follows them, except for secrets."""
        if not self.voices:
            return
        before, self._devices = self._devices, self._find_devices()
        unheard = {
            device: self._queues.pop(device).clear() for device in {*self._queues} - {*self._devices.values()}
        }
        self.voices.keep(
            {
                (device, own.speech_voice)
                for seat, own in self._needs.items()
                for device in (own.speech_device, self._devices[seat])
            }
        )
        for device in dict.fromkeys(self._devices.values()):
            queue = self._queues.setdefault(device, SpeechQueue(partial(self.voices.voice, device)))
            queue.listeners = {seat: self._needs[seat] for seat, at in self._devices.items() if at == device}
            for left in {before[seat] for seat in queue.listeners if seat in before} & {*unheard}:
                for line in unheard[left]:
                    if not line.is_secret:
                        self._queue(line, device)

    def _queue(self, line: Line, device: str, first: bool = False) -> None:
        queue = self._queues[device]
        hearers = [seat for seat in queue.listeners if seat in (line.seats or queue.followers)]
        if not hearers or (line.headset_only and not self.has_headset(hearers[0])):
            return
        own, *others = (queue.listeners[seat] for seat in hearers)
        needs = shared_needs(own, others)
        pieces = by_language(spoken(line.text, needs.speech_detail == "brief"))
        for code, text in pieces[:: -1 if first else 1]:
            utterance = Utterance(line, text, needs, device, tuple(queue.listeners), code)
            for monitor in self.monitors:
                monitor(utterance)
            queue.add(utterance, first)

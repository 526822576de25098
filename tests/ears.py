"""What one listener really hears, from voices that take the estimated time to speak, in game time."""

from dataclasses import dataclass

from scenes.access.speech_queue import Utterance
from sounds.speech import seconds_to_say
from sounds.voices import ROOM


class TimedVoice:
    def __init__(self, app):
        self._app, self._rate, self._until = app, 100, 0.0

    busy = property(lambda self: self._app.time < self._until)

    def tune(self, rate_percent, volume_percent):
        self._rate = rate_percent

    def say(self, text):
        self._until = self._app.time + seconds_to_say(text, self._rate)

    def hush(self):
        self._until = 0.0


@dataclass
class Heard:
    utterance: Utterance

    text = property(lambda self: self.utterance.text)
    # "waiting", "speaking", "heard", "cut" or "dropped".
    state = property(lambda self: self.utterance.state)

    def __repr__(self):
        return self.text if self.state == "heard" else f"[{self.state}] {self.text}"


class TimedVoices:
    """Stands in for `sounds.voices.Voices`. Every headset is plugged in until it is added to `unplugged`."""

    none_found = False

    def __init__(self, app):
        self.lines, self.unplugged = [], set()
        self._app, self._voices = app, {}
        app.narrator.close()
        app.narrator.tune(app.needs, {})
        app.narrator.voices = self
        app.narrator.monitors.append(lambda utterance: self.lines.append(Heard(utterance)))
        app.retune()

    def reach(self, device, name):
        return ROOM if device in self.unplugged else device

    def is_private(self, device):
        return True

    def voice(self, device, name, code=""):
        return self._voices.setdefault((device, name), TimedVoice(self._app))

    def names(self):
        return []

    def keep(self, wanted):
        pass

    def close(self):
        pass


class Ear:
    """All that was queued for one seat's device since the ear was made. With no seat, for the room's."""

    def __init__(self, app, voices, seat):
        self._app, self._voices, self._seat, self._start = app, voices, seat, len(voices.lines)

    @property
    def lines(self):
        since = self._voices.lines[self._start :]
        if self._seat is None:
            return [line for line in since if line.utterance.device == ROOM]
        return [line for line in since if self._seat in line.utterance.hearers]

    heard = property(lambda self: self._that_are("heard"))
    cut = property(lambda self: self._that_are("cut"))

    @property
    def busy(self):
        narrator = self._app.narrator
        return narrator.busy if self._seat is None else narrator.is_busy_for(self._seat)

    def clear(self):
        self._start = len(self._voices.lines)

    def _that_are(self, state):
        return [line.text for line in self.lines if line.state == state]

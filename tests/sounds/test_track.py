"""The minigames' track: what it really sends to a device, and the clock that it keeps."""

import time
from array import array
from contextlib import closing

import pytest

from sounds.library import SAMPLE_RATE
from sounds.speaker import Speaker
from sounds.track import AHEAD_MS, Samples, Sound, Track
from tests.sounds.stand_ins import Device

pytestmark = pytest.mark.rule("arcade.same")


class Rig:
    def __init__(self, monkeypatch, speed=1.0):
        self.seconds, self.device, self.speed, self._played = 0.0, Device(), speed, 0.0
        speaker = Speaker(mute=True)
        monkeypatch.setattr(speaker, "open_line", lambda buffer: self.device)
        self.track = Track(speaker, Samples(speaker), lambda: self.seconds, is_real=True)
        self.track.start(0)

    def run(self, seconds, polls=True):
        for _ in range(round(seconds * 500)):
            self.seconds += 0.002
            self._played += 0.002 * self.speed * SAMPLE_RATE
            if self._played >= 512:
                self._played -= 512
                self.device.take()
            if polls:
                self.track.update()

    taken_ms = property(lambda self: self.device.taken / 4 / SAMPLE_RATE * 1000)


def test_the_clock_follows_a_device_that_runs_fast(monkeypatch):
    rig = Rig(monkeypatch, speed=1.01)
    rig.run(10)
    assert rig.track.now > 10_070
    assert abs(rig.track.now - rig.taken_ms) < 15


def test_the_clock_stops_where_the_sound_ran_dry(monkeypatch):
    rig = Rig(monkeypatch)
    rig.run(1)
    rig.run(3, polls=False)
    rig.run(0.1)
    assert rig.track.now < 1100 + AHEAD_MS + 20
    assert abs(rig.track.now - rig.taken_ms) < 15


def test_with_no_sound_it_keeps_the_time_that_it_is_given():
    seconds, heard, speaker = [5.0], [], Speaker(mute=True)
    track = Track(speaker, Samples(speaker), lambda: seconds[0], is_real=True)
    track.listeners.append(heard.append)
    track.start(-500)
    track.add(Sound(400, "whistle"))
    track.add(Sound(100, "count-in"))
    seconds[0] += 0.75
    track.update()
    assert (track.now, heard) == (250, [Sound(100, "count-in")])


def test_sounds_are_recorded_where_they_were_put(monkeypatch, tmp_path):
    """SDL's disk driver writes down what a device is really given."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mixer.raw"))
    monkeypatch.setattr("sounds.speaker.VARIATIONS", {"band-hat": 1})
    beats = (0, 237, 455)
    with closing(Speaker()) as speaker:
        while speaker.loading:
            time.sleep(0.005)
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "track.raw"))
        track = Track(speaker, Samples(speaker), time.perf_counter, is_real=True)
        track.start(-20)
        for ms in beats:
            track.add(Sound(ms, "band-hat"))
        while track.now < 600:
            track.update()
            time.sleep(0.005)
    left = array("h", (tmp_path / "track.raw").read_bytes())[::2]
    loud = [at * 1000 / SAMPLE_RATE for at, sample in enumerate(left) if abs(sample) > 600]
    onsets = [ms for before, ms in zip([-1000, *loud], loud, strict=False) if ms - before > 100]
    assert len(onsets) == len(beats)
    # A busy machine can let the device run dry, which only ever adds silence.
    assert all(ms - onsets[0] > beat - 3 for ms, beat in zip(onsets, beats, strict=True))


def test_a_cue_is_mixed_on_the_very_sample_of_its_time(monkeypatch):
    rig = Rig(monkeypatch)
    monkeypatch.setattr(Samples, "of", lambda self, sound: array("h", [9000] * 2000).tobytes())
    rig.track.add(Sound(333, "count-in"))
    rig.run(0.5)
    loud = [at for at, sample in enumerate(array("h", rig.device.given)[::2]) if sample]
    assert loud == list(range(round(0.333 * SAMPLE_RATE), round(0.333 * SAMPLE_RATE) + 1000))

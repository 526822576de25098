"""Speech with the real espeak-ng, and with voices that are missing, slow or dying."""

import sys
import threading
import wave
from array import array
from functools import partial

import pytest

from sounds.engines import Espeak, ScreenReader, SystemVoice, plain
from sounds.speech import Voice, seconds_to_say
from tests.sounds.stand_ins import eventually, needs_espeak


class Reader:
    """A screen reader that the test can quit, restart and freeze."""

    def __init__(self, name="Reader", talking=False):
        self.name, self.talking = name, talking
        self.running, self.heard, self.stops = True, [], 0
        self.opens = self.closes = 0
        self.thawed = threading.Event()
        self.thawed.set()

    def open(self):
        self.opens += 1
        self.speaking()
        return self

    def start(self, text, rate, volume):
        self.speaking()
        self.heard.append(text)

    def speaking(self):
        self.thawed.wait()
        if not self.running:
            raise ConnectionError
        return self.talking

    def stop(self):
        self.stops += 1

    def close(self):
        self.closes += 1


@pytest.fixture
def voice_of():
    voices = []

    def make(*openers, **timing):
        voices.append(Voice(openers, **timing))
        return voices[-1]

    yield make
    for voice in voices:
        voice.close()


def say_all(voice, *lines):
    for line in lines:
        voice.say(line)
    eventually(lambda: not voice.busy)


@pytest.fixture
def recording(voice_of, tmp_path):
    """What the real espeak-ng makes of a line, sent to a file in place of the sound card."""
    path = tmp_path / "line.wav"
    voice = voice_of(lambda: Espeak("-w", str(path)))

    def record(line, rate=100, volume=100):
        voice.tune(rate, volume)
        say_all(voice, line)
        assert voice.name == "espeak-ng"
        with wave.open(str(path)) as file:
            samples = array("h", file.readframes(file.getnframes()))
            seconds = len(samples) / file.getframerate()
        path.unlink()
        return seconds, max(samples)

    return record


@needs_espeak
@pytest.mark.access("say.all", "say.flow")
def test_espeak_speaks_at_the_chosen_rate_and_volume(recording):
    seconds, peak = recording("Zoë pays the hospital.")
    assert peak > 5_000
    assert recording("Zoë pays the hospital.", rate=200)[0] < 0.7 * seconds
    assert recording("Zoë pays the hospital.", volume=25)[1] < 0.5 * peak


@needs_espeak
@pytest.mark.access("say.flow")
@pytest.mark.parametrize(
    "line", ["Spin, 1 of 3.", "Ann pays 250,000 dollars for marketing, and has none left."]
)
def test_the_estimate_is_near_what_a_real_voice_takes(recording, line):
    assert seconds_to_say(line, 100) == pytest.approx(recording(line)[0], rel=0.35)


@needs_espeak
def test_a_name_that_looks_like_an_option_is_only_spoken(recording):
    assert recording("--version")[1] > 5_000


def test_a_name_cannot_give_the_voice_orders():
    assert plain("\x01900S[[h@l]]\n<volume level='0'/>Zoë\0") == "900S h@l volume level='0'/ Zoë"


@pytest.mark.access("say.all")
def test_with_no_voice_installed_nothing_waits(voice_of, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    voice = voice_of(Espeak)
    eventually(lambda: not voice.searching)
    voice.say("Ann spins.")
    assert (voice.name, voice.busy) == (None, False)


@pytest.mark.access("say.flow")
def test_lines_given_during_the_search_are_spoken_in_order(voice_of):
    reader = Reader()
    reader.thawed.clear()
    voice = voice_of(reader.open, patience=60)
    voice.say("One.")
    voice.say("  ")
    assert voice.searching and voice.busy
    reader.thawed.set()
    say_all(voice, "Two.")
    assert reader.heard == ["One.", "Two."]


@pytest.mark.access("say.flow")
def test_an_interruption_cuts_the_line_and_drops_the_queue(voice_of):
    reader = Reader(talking=True)
    voice = voice_of(reader.open, patience=60)
    voice.say("One.")
    voice.say("Two.")
    eventually(lambda: reader.heard)
    voice.hush()
    voice.say("Three.")
    eventually(lambda: len(reader.heard) == 2)
    assert (reader.heard, reader.stops, voice.busy) == (["One.", "Three."], 1, True)
    voice.hush()
    assert not voice.busy


@pytest.mark.access("say.flow")
def test_a_voice_that_cannot_report_its_end_is_not_cut_off(voice_of):
    reader = Reader(talking=None)
    voice = voice_of(reader.open)
    voice.tune(300, 100)
    say_all(voice, "One.", "Two.")
    assert (reader.heard, reader.stops) == (["One.", "Two."], 0)


@pytest.mark.pitfall("restarting the screen reader silences the game")
def test_the_next_voice_stands_in_until_the_screen_reader_is_back(voice_of):
    reader, spare = Reader(), Reader("Spare")
    voice = voice_of(reader.open, spare.open, retry=0.05)
    say_all(voice, "One.")
    reader.running = False
    say_all(voice, "Two.")
    assert (reader.heard, spare.heard, voice.name) == (["One."], ["Two."], "Spare")
    reader.running = True
    eventually(lambda: say_all(voice, "Three.") or "Three." in reader.heard)


def test_the_only_voice_is_found_again_after_it_dies(voice_of):
    reader = Reader()
    voice = voice_of(reader.open, retry=0.05)
    say_all(voice, "One.")
    reader.running = False
    say_all(voice, "Two.")
    assert voice.name is None
    reader.running = True
    eventually(lambda: say_all(voice, "Three.") or "Three." in reader.heard)


@pytest.mark.parametrize("fault", ["frozen", "endless"])
def test_a_hung_voice_is_left_behind(voice_of, fault):
    reader, spare = Reader(talking=fault == "endless"), Reader("Spare")
    voice = voice_of(reader.open, spare.open, patience=1)
    eventually(lambda: not voice.searching)
    if fault == "frozen":
        reader.thawed.clear()
    say_all(voice, "A", "B")
    reader.thawed.set()
    assert spare.heard == ["A", "B"]


@pytest.mark.skipif(sys.platform == "win32", reason="the broken program is a shell script")
def test_an_espeak_that_keeps_crashing_is_passed_over(voice_of, monkeypatch, tmp_path):
    program = tmp_path / "espeak-ng"
    program.write_text("#!/bin/sh\nread line\nexit 1\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    spare = Reader("Spare")
    say_all(voice_of(Espeak, spare.open), "One.")
    assert spare.heard == ["One."]


def test_a_voice_that_works_is_left_alone(voice_of):
    reader, system = Reader(), Reader("System")
    reader.running = False
    voice = voice_of(reader.open, system.open, retry=0)
    for line in ("One.", "Two.", "Three."):
        say_all(voice, line)
    eventually(lambda: reader.opens > 1)
    assert (system.opens, system.heard) == (1, ["One.", "Two.", "Three."])


def test_a_voice_that_is_slow_to_open_takes_over_from_its_stand_in(voice_of):
    slow, spare = Reader("Slow"), Reader("Spare")
    slow.thawed.clear()
    voice = voice_of(slow.open, spare.open, patience=0.7)
    say_all(voice, "One.")
    eventually(lambda: spare.heard)
    assert voice.searching
    slow.thawed.set()
    eventually(lambda: not voice.searching)
    say_all(voice, "Two.")
    assert (spare.heard, slow.heard, slow.opens) == (["One."], ["Two."], 1)


@pytest.mark.access("say.all", "say.flow")
def test_a_voice_that_waits_for_permission_holds_nobody_up_and_then_speaks(voice_of):
    asking = Reader()
    asking.thawed.clear()
    voice = voice_of(asking.open, patience=0.7)
    say_all(voice, "One.", "Two.")
    assert voice.searching
    asking.thawed.set()
    voice.finish()
    assert asking.heard == ["One.", "Two."]


def test_a_voice_that_never_opens_is_given_up(voice_of, monkeypatch):
    monkeypatch.setattr("sounds.speech.OPENING_SECONDS", 0.05)
    hung = Reader()
    hung.thawed.clear()
    voice = voice_of(hung.open, patience=0.01)
    voice.say("One.")
    voice.finish()
    assert (voice.name, voice.searching) == (None, False)
    hung.thawed.set()


def test_closing_releases_even_a_voice_that_is_still_opening(voice_of):
    slow = Reader()
    slow.thawed.clear()
    voice = voice_of(slow.open, patience=60)
    eventually(lambda: slow.opens)
    threading.Timer(0.05, slow.thawed.set).start()
    voice.close()
    assert slow.closes == 1


@pytest.mark.access("say.all")
def test_without_prismatoid_the_next_voice_speaks(voice_of, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    spare = Reader("Spare")
    say_all(voice_of(ScreenReader, SystemVoice, spare.open), "One.")
    assert spare.heard == ["One."]


@pytest.mark.access("say.all")
def test_a_screen_reader_is_driven_through_prismatoid_at_its_own_rate(voice_of, monkeypatch):
    prism = pytest.importorskip("prism", reason="prismatoid has no wheel for this system")
    calls = []

    class Custom(prism.CustomBackend):
        def output(self, text, interrupt):
            calls.append(text)

        def set_rate(self, rate):
            calls.append(rate)

        def is_speaking(self):
            return False

    builder = prism.RegistryBuilder()
    builder.add_backend("Custom", Custom, priority=10_000)
    monkeypatch.setattr(prism, "Context", partial(prism.Context, builder.freeze()))
    voice = voice_of(ScreenReader)
    voice.tune(200, 100)
    say_all(voice, "One.")
    assert (voice.name, calls) == ("Custom", ["One."])

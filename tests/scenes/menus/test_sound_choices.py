"""Choosing a voice and sound devices, and having no voice at all."""

import pytest

from sounds.voices import Voices


@pytest.mark.access("say.flow")
def test_a_voice_and_devices_are_heard_at_once_and_kept_while_missing(sit, monkeypatch):
    couch = sit(speech=True).open_title()
    ear = couch.ear()
    monkeypatch.setattr(couch.app.speaker, "device_names", lambda: ["Headset"])
    monkeypatch.setattr(couch.voices, "names", lambda: ["Zira"])
    couch.choose("Settings", "speech")
    couch.reach("speech_voice")
    couch.press("right")
    assert ear.lines[-1].utterance.needs.speech_voice == "Zira"
    couch.press("down", "right")
    last = couch.voices.lines[-1]
    assert (last.utterance.device, last.state) == ("Headset", "speaking") and "Headset" in last.text
    couch.press("b")
    couch.choose("sound")
    couch.reach("sound_device")
    couch.press("right")

    couch = sit().open_title()
    settings = couch.store.settings
    assert (settings.needs.speech_voice, settings.sound_device) == ("Zira", "Headset")
    couch.choose("Settings", "speech")
    assert couch.reach("speech_device").value == "Headset (not found)"


@pytest.mark.access("say.all")
def test_with_no_voice_a_recording_speaks_the_welcome(sit, monkeypatch):
    monkeypatch.setattr("sounds.speaker.VARIATIONS", {})
    monkeypatch.setattr("sounds.voices._openers", lambda name, device, code: [])
    monkeypatch.setattr(Voices, "none_found", True)
    couch = sit(sound=True, welcomed=False)
    assert not couch.app.speaker.is_saying
    couch.open_title()
    assert couch.app.speaker.is_saying


@pytest.mark.pitfall("with no sound device the game dies at launch")
def test_with_no_sound_device_it_plays_silently_and_says_so_once(sit):
    couch = sit().open_title()
    couch.app.launch.mute = False
    couch.wait(1)
    assert [line for line in couch.heard if "silently" in line] == [
        "There is no sound device, so the game plays silently."
    ]
    assert couch.app.captions.showing

"""Settings for everyone and for one profile."""

import pytest
from msgspec.structs import asdict

from game.core.setup import Player
from game.records.settings import Needs
from scenes.menus.settings import SettingsMenu

PAGES = ("Seeing", "Speech", "Sound", "Controls", "Pace")


@pytest.mark.access("know.seat", "know.type", "say.captions")
def test_every_need_can_be_set_and_is_remembered(sit, monkeypatch):
    couch = sit().open_title()
    monkeypatch.setattr(couch.app.speaker, "device_names", lambda: ["Headset"])
    monkeypatch.setattr(couch.voices, "names", lambda: ["Zira"])
    couch.choose("Settings")
    for page in PAGES:
        couch.choose(page)
        for item in couch.top.listed:
            if item.adjust:
                couch.reach(item.key)
                couch.press("left" if item.gauge else "right")
        couch.press("b")
    couch.choose("Controls", "scanning", "One switch")
    settings = sit().store.settings
    assert [name for name, value in asdict(settings.needs).items() if value == getattr(Needs(), name)] == []
    assert settings.fullscreen


def test_sliders_stop_at_ends_that_can_be_read_back(sit):
    for way in (-1, 1):
        couch = sit().open_title()
        couch.choose("Settings")
        for page in PAGES:
            couch.choose(page)
            for place in [n for n, item in enumerate(couch.top.listed) if item.gauge is not None]:
                while (slider := couch.top.items()[place]).gauge != max(0, way):
                    slider.adjust(way)
                couch.top.items()[place].adjust(way)
            couch.press("b")
        needs = couch.store.settings.needs
        assert needs.music_volume == (100 if way > 0 else 0)
        assert sit().store.settings.needs == needs


@pytest.mark.access("know.seat")
def test_a_change_shows_at_once_and_replaces_the_command_lines(sit):
    couch = sit(text_scale=150).open_title()
    couch.choose("Settings", "Seeing", "Text size")
    assert couch.app.canvas.style.text_scale == 175
    couch.press("b", "b")
    assert couch.app.canvas.style.text_scale == 175


@pytest.mark.access("know.seat")
def test_a_profiles_settings_are_previewed_and_stay_its_own(sit):
    couch = sit().open_title()
    ann = couch.store.profiles.create("Ann")
    couch.app.push(SettingsMenu(couch.app, ann.id))
    couch.choose("Presets", "One switch", "Large text")
    assert (couch.app.needs.text_scale, couch.app.needs.scanning) == (200, "off")
    couch.press("b", "b")
    assert couch.app.needs == Needs()
    assert sit().store.profiles.get(ann.id).needs.text_scale == 200


@pytest.mark.access("know.seat")
def test_in_a_match_a_player_changes_their_own_and_the_table_meets_the_need(sit):
    couch = sit()
    ann = couch.store.profiles.create("Ann")
    couch.open_match("life", [ann.player(), Player("Bo")], first=0)
    couch.press("start")
    couch.choose("Settings", "Presets", "Large text")
    couch.press("b", "b", "b")
    assert (ann.needs.text_scale, couch.store.settings.needs.text_scale) == (200, 100)
    couch.play_until(lambda: couch.top.seat == 1)
    assert (couch.app.needs.text_scale, couch.app.canvas.style.text_scale) == (200, 200)

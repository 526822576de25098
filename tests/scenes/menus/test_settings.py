"""Settings for everyone and for one profile, and the guards that they set."""

import pygame
import pytest
from msgspec.structs import asdict

from game.core.setup import Player
from game.records.settings import Needs
from scenes.input.signals import KEYBOARD
from scenes.menus.settings import SettingsMenu
from tests.hands import Mouse, index_of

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


@pytest.mark.access("move.guard")
def test_a_trembling_press_counts_once(sit):
    couch = sit(instant=False, press_pause_ms=1000).open_title()
    for _ in range(5):
        couch.tap("down")
        couch.wait(0.1)
    assert couch.top.focus.index == 1
    couch.wait(0.5)
    couch.tap("down")
    assert couch.top.focus.index == 2


@pytest.mark.access("move.time")
def test_a_decision_waits_for_ever_and_a_held_button_answers_once(sit):
    couch = sit(instant=False).open_match("life")
    couch.play_until(lambda: couch.asked)
    asking, answered = couch.top, couch.match.answered
    for _ in range(60):
        couch.app.step(60.0)
    assert couch.top is asking
    couch.pad.down("a")
    couch.wait(8)
    assert couch.match.answered == answered + 1


@pytest.mark.access("move.guard")
def test_pointing_and_scrolling_answer_nothing(sit):
    couch = sit(pad=False).open_match("life")
    mouse, asking = Mouse(couch), couch.top
    for index in asking.arranged().page.placed(0):
        mouse.post(pygame.MOUSEMOTION, pos=mouse.place_of(index).center)
        mouse.post(pygame.MOUSEWHEEL, y=1)
    assert couch.top is asking


@pytest.mark.access("move.guard")
def test_a_knocked_mouse_does_not_take_the_focus_from_the_keys(sit):
    couch = sit(pad=False).open_title()
    mouse = Mouse(couch)
    x, y = mouse.place_of(index_of(couch.top, "Quit")).center
    mouse.post(pygame.MOUSEMOTION, pos=(x, y), rel=(0, 0))
    couch.press("down")
    mouse.post(pygame.MOUSEMOTION, pos=(x + 3, y), rel=(3, 0))
    assert (couch.top.focus.index, couch.app.device) == (1, KEYBOARD)
    mouse.post(pygame.MOUSEMOTION, pos=(x + 40, y), rel=(37, 0))
    assert couch.top.focused.label == "Quit"

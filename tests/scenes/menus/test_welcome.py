"""The first launch."""

from contextlib import closing

import pygame
import pytest

from game.records.settings import Needs
from game.records.store import Store
from scenes.menus.presets import ONE_SWITCH, PRESETS, TWO_SWITCHES
from scenes.menus.title import Title
from scenes.menus.welcome import IDLE_SECONDS
from tests.hands import Switch

pytestmark = pytest.mark.access("say.first")


@pytest.fixture
def couch(sit):
    return sit(welcomed=False).open_title()


def wait_for(couch, line):
    for _ in range(3000):
        couch.wait()
        if couch.heard[-1].startswith(line):
            return
    raise AssertionError(f"{line!r} was never said")


def test_it_speaks_first_and_is_past_in_one_press_for_good(couch, sit):
    assert couch.app.needs.speech
    assert couch.heard[0].startswith("Welcome to Windfall")
    couch.press()
    assert isinstance(couch.top, Title)
    assert couch.app.needs == Needs()
    sit()
    with closing(Store(couch.store.folder)) as store:
        assert store.settings.welcomed


def test_a_missing_voice_is_mentioned_only_to_someone_who_asks_for_speech(couch, monkeypatch):
    monkeypatch.setattr(type(couch.app.narrator), "is_voiceless", True)
    couch.wait()
    assert not any("espeak-ng" in line for line in couch.heard)
    couch.choose("Speech")
    assert any("espeak-ng" in line for line in couch.heard)


def test_a_listener_who_does_as_told_keeps_the_voice(couch):
    assert "press Down once, then Confirm" in couch.heard[0]
    couch.press("down", "a", "b")
    assert isinstance(couch.top, Title)
    assert couch.app.needs.speech


def test_vision_hearing_motor_and_reading_are_all_offered(couch):
    needs = {item.detail.partition(":")[0] for item in couch.top.listed}
    assert needs >= {"Vision", "Hearing", "Motor", "Reading"}


@pytest.mark.parametrize("preset", [each for each in PRESETS if each is not TWO_SWITCHES], ids=lambda p: p.id)
def test_a_preset_takes_effect_at_once_and_can_be_undone(couch, preset):
    couch.choose(preset.id)
    assert preset.is_on(couch.app.needs)
    (Switch(couch) if preset is ONE_SWITCH else couch).choose(preset.id)
    assert couch.store.settings.needs == Needs()


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F9, pygame.K_UP])
def test_whatever_the_one_switch_sends_it_can_turn_scanning_on(couch, key):
    switch = Switch(couch, key)
    for _ in range(2 if key == pygame.K_UP else 1):
        wait_for(couch, "One switch")
        switch.press()
    switch.choose("Start playing")
    assert isinstance(couch.top, Title)
    assert couch.app.needs.scanning == "one-switch"


def test_a_switch_that_clicks_can_turn_scanning_on(couch):
    wait_for(couch, "One switch")
    couch.click((1, 1))
    assert couch.app.needs.scanning == "one-switch"


def test_a_double_press_leaves_one_switch_on(couch):
    couch.choose("One switch")
    couch.press()
    assert couch.app.needs.scanning == "one-switch"


def test_the_focus_is_left_alone_once_a_player_steers(couch):
    couch.press("down", "down")
    focused = couch.top.focused
    couch.wait(2 * IDLE_SECONDS)
    assert couch.top.focused is focused


@pytest.mark.access("move.switch")
@pytest.mark.parametrize(("presses", "relaunch"), [(1, False), (3, False), (1, True)])
def test_a_switch_that_was_pressed_too_soon_is_brought_back_by_waiting(couch, sit, presses, relaunch):
    for _ in range(presses):
        Switch(couch, pygame.K_RETURN).press()
    if relaunch:
        couch = sit().open_title()
    assert isinstance(couch.app.ground, Title)
    wait_for(couch, "Only one switch?")
    wait_for(couch, "One switch")
    switch = Switch(couch, pygame.K_RETURN)
    switch.press()
    switch.choose("Start playing")
    couch.wait(3 * IDLE_SECONDS)
    assert couch.app.stack == [couch.top] and isinstance(couch.top, Title)
    assert couch.app.needs.scanning == "one-switch"


def test_the_welcome_never_returns_once_a_second_button_has_been_used(couch, sit):
    couch.press("a", "down", "up")
    couch.wait(3 * IDLE_SECONDS)
    assert isinstance(couch.top, Title)
    couch = sit().open_title()
    couch.wait(3 * IDLE_SECONDS)
    assert isinstance(couch.top, Title)

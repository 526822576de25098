"""The first launch."""

from contextlib import closing

import pygame
import pytest

from game.records.settings import Needs
from game.records.store import Store
from scenes.menus.join.pages import FIRST_WAIT
from scenes.menus.presets import ONE_SWITCH, PRESETS, TWO_SWITCHES
from scenes.menus.title import Title
from scenes.menus.welcome import IDLE_SECONDS
from tests.hands import Switch

pytestmark = pytest.mark.access("say.first")


@pytest.fixture
def couch(sit):
    return sit(welcomed=False).open_title()


@pytest.fixture
def joined(couch):
    couch.press()
    return couch


@pytest.fixture
def no_pad(sit):
    return sit(welcomed=False, pad=False).open_title()


def wait_for(couch, line):
    for _ in range(3000):
        couch.wait()
        if couch.heard[-1].startswith(line):
            return
    raise AssertionError(f"{line!r} was never said")


def test_it_speaks_first_and_is_past_in_two_presses_for_good(couch, sit):
    assert couch.app.needs.speech
    assert couch.heard[0].startswith("Welcome to Windfall")
    couch.press("a", "a")
    assert isinstance(couch.top, Title)
    assert couch.app.needs == Needs()
    sit()
    with closing(Store(couch.store.folder)) as store:
        assert store.settings.welcomed


def test_a_missing_voice_is_mentioned_only_to_someone_who_asks_for_speech(couch, monkeypatch):
    monkeypatch.setattr(type(couch.app.narrator), "is_voiceless", True)
    couch.wait()
    couch.press()
    assert not any("espeak-ng" in line for line in couch.heard)
    couch.choose("Speech")
    assert any("espeak-ng" in line for line in couch.heard)


@pytest.mark.parametrize("waited", [0, FIRST_WAIT + 3])
def test_a_listener_who_does_as_told_keeps_the_voice(joined, waited):
    assert "press Down once, then Confirm" in joined.heard[-1]
    joined.wait(waited)
    joined.press("down", "a", "up", "a", "a")
    assert isinstance(joined.top, Title)
    assert (joined.app.needs.speech, joined.app.needs_of(0).scanning) == (True, "off")


@pytest.mark.parametrize("preset", [each for each in PRESETS if each is not TWO_SWITCHES], ids=lambda p: p.id)
def test_every_preset_is_offered_takes_effect_at_once_and_can_be_undone(joined, preset):
    if preset.id not in [item.id for item in joined.screen.listed]:
        joined.choose("more")
    joined.choose(preset.id)
    assert preset.is_on(joined.app.needs_of(0))
    (Switch(joined, pad=joined.pad) if preset is ONE_SWITCH else joined).choose(preset.id)
    assert joined.app.roster[0].needs == joined.store.settings.needs == Needs()


@pytest.mark.parametrize(
    "key", [pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_F9, pygame.K_UP]
)
def test_whatever_the_one_switch_sends_it_can_turn_scanning_on(no_pad, key):
    switch = Switch(no_pad, key)
    switch.press()
    wait_for(no_pad, "One switch")
    switch.press()
    switch.choose("ready", "🦊")
    assert isinstance(no_pad.top, Title)
    assert no_pad.app.needs_of(0).scanning == "one-switch"


def test_a_switch_that_clicks_can_turn_scanning_on(no_pad):
    no_pad.click((1, 1))
    wait_for(no_pad, "One switch")
    no_pad.click((1, 1))
    assert no_pad.app.needs_of(0).scanning == "one-switch"


@pytest.mark.parametrize("steers", [False, True])
def test_whoever_chooses_by_waiting_is_scanned_for_until_they_steer(joined, steers):
    wait_for(joined, "Speech")
    joined.press("a", *["down"] * steers)
    needs = joined.app.needs_of(0)
    assert (needs.speech, needs.scanning) == (True, "off" if steers else "one-switch")


def test_a_double_press_leaves_one_switch_on(joined):
    joined.choose("One switch")
    joined.press()
    assert joined.app.needs_of(0).scanning == "one-switch"


def test_the_focus_is_left_alone_once_a_player_steers(joined):
    joined.press("down")
    focused = joined.screen.focused
    joined.wait(2 * FIRST_WAIT)
    assert joined.screen.focused is focused


@pytest.mark.access("move.switch")
@pytest.mark.parametrize(("presses", "relaunch"), [(2, False), (4, False), (2, True)])
def test_a_switch_that_was_pressed_too_soon_is_brought_back_by_waiting(no_pad, sit, presses, relaunch):
    couch = no_pad
    for _ in range(presses):
        Switch(couch, pygame.K_RETURN).press()
    if relaunch:
        couch = sit(pad=False).open_title()
    assert isinstance(couch.app.ground, Title)
    wait_for(couch, "Only one switch?")
    wait_for(couch, "Welcome")
    switch = Switch(couch, pygame.K_RETURN)
    switch.press()
    wait_for(couch, "One switch")
    switch.press()
    switch.choose("ready", "🦊")
    couch.wait(3 * IDLE_SECONDS)
    assert couch.app.stack == [couch.top] and isinstance(couch.top, Title)
    assert couch.app.needs_of(0).scanning == "one-switch"


def test_the_welcome_never_returns_once_a_second_button_has_been_used(couch, sit):
    couch.press("a", "a", "down", "up")
    couch.wait(3 * IDLE_SECONDS)
    assert isinstance(couch.top, Title)
    couch = sit().open_title()
    couch.wait(3 * IDLE_SECONDS)
    assert isinstance(couch.top, Title)

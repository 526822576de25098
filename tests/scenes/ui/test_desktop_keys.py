"""The system's shortcuts, and the keys that move through a list."""

import pygame
import pytest

from scenes.input.signals import KEYBOARD, Action
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.switches import TwoSwitchSetup
from tests.hands import strike
from tests.scenes.ui.long_list import LongList

SHORTCUTS = (
    *("alt+tab", "alt+f4", "alt+space", "alt+escape", "ctrl+escape", "ctrl+return", "cmd+return"),
    *("ctrl+w", "cmd+h", "cmd+space", "cmd+down", "ctrl+alt+down", "ctrl+altgr+s", "altgr+w", "alt+shift"),
    *("alt", "ctrl", "cmd", "shift", "capslock", "printscreen", "volumeup"),
)


@pytest.mark.pitfall("a shortcut of the system acts as a plain key")
@pytest.mark.parametrize("scanning", ["off", "one-switch"])
def test_no_shortcut_of_the_system_does_anything(sit, scanning):
    couch = sit(pad=False, scanning=scanning).open_title()
    couch.app.push(rows := LongList(couch.app))
    heard = len(couch.heard)
    strike(couch, *SHORTCUTS)
    assert (couch.top, rows.chosen, couch.heard[heard:]) == (rows, [], [])


def test_alt_enter_and_f11_switch_full_screen_and_answer_nothing(sit):
    couch = sit(pad=False).open_match("life")
    asking = couch.top
    for chord in ("alt+return", "f11", "altgr+keypad enter"):
        strike(couch, chord)
        assert couch.app.window.surface.size == pygame.display.get_desktop_sizes()[0]
        assert couch.store.settings.fullscreen
        strike(couch, chord)
        assert couch.app.window.surface.size == (1280, 720)
    assert couch.top is asking


def test_a_kiosk_keeps_its_screen(sit):
    couch = sit(pad=False, kiosk=True)
    strike(couch, "f11")
    assert couch.app.window.surface.size == (1280, 720)


def test_an_arcade_panel_can_bind_ctrl_and_hold_it_while_steering(sit):
    couch = sit(pad=False).open_title()
    couch.app.push(TwoSwitchSetup(SettingsEditor(couch.app)))
    strike(couch, "alt+tab", "ctrl", "alt")
    assert couch.app.inputs.bindings(KEYBOARD).actions["left ctrl"] is Action.CONFIRM
    SettingsEditor(couch.app).change(scanning="off")
    couch.app.push(rows := LongList(couch.app))
    strike(couch, "ctrl+down")
    assert (rows.chosen, rows.focus.index) == ([0], 1)


@pytest.mark.access("move.any")
def test_a_list_answers_the_keys_of_a_desktop(sit):
    couch = sit(pad=False).open_title()
    couch.app.push(rows := LongList(couch.app))
    last = max(rows.arranged().page.placed(0))
    moves = [("end", 39), ("tab", 0), ("shift+tab", 39), ("home", 0), ("pagedown", last)]
    moves += [("pagedown", 2 * last), ("pageup", last), ("pageup", 0), ("pageup", 0), ("keypad 2", 1)]
    for chord, index in moves:
        strike(couch, chord)
        assert rows.focus.index == index, chord
        assert couch.heard[-1].startswith(f"Row {index}.")
    strike(couch, "keypad enter")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB))
    couch.wait(1)
    assert rows.chosen == [1]
    assert rows.focus.index > 4

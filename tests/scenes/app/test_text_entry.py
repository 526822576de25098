"""A text field answers a desktop's editing keys, and an input method."""

import os
from unittest.mock import patch

import pygame
import pytest

from scenes.app.keypad import Keypad
from scenes.input import shortcuts
from scenes.kiosk.operator import PinPad
from scenes.ui.items import Heading
from tests.hands import Mouse, strike
from tests.pixels import texts_drawn


@pytest.fixture
def couch(sit, monkeypatch):
    monkeypatch.setattr(shortcuts, "MAC", False)
    return sit(pad=False).open_title()


def open_field(couch, text="Ann Lee Poe"):
    couch.app.push(Keypad(couch.app, Heading("Name"), 14, lambda _: "", text))
    return couch.top


def compose(couch, text):
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))
    couch.wait()


EDITS = {
    "left,left": "Ann Lee P*oe",
    "home,delete": "*nn Lee Poe",
    "home,right,end,backspace": "Ann Lee Po*",
    "ctrl+left,ctrl+left": "Ann *Lee Poe",
    "home,ctrl+right,ctrl+delete": "Ann *Poe",
    "ctrl+backspace": "Ann Lee *",
    "shift+left,shift+left": "Ann Lee P*",
    "ctrl+shift+left,left": "Ann Lee *Poe",
    "left,shift+home,delete": "*e",
    "ctrl+a": "*",
    "ctrl+shift+left,ctrl+x,home,ctrl+v": "Poe*Ann Lee ",
    "shift+left,ctrl+c,end,shift+insert": "Ann Lee Poee*",
    "ctrl+a,delete,ctrl+z,right": "Ann Lee Poe*",
    "backspace,ctrl+z,ctrl+y": "Ann Lee Po*",
    "down,left,backspace": "Ann Lee Po*",
    "alt+left,cmd+a,ctrl+altgr+a": "Ann Lee Poe*",
}
ON_A_MAC = {"cmd+a": "*", "alt+left": "Ann Lee *Poe", "cmd+left": "*Ann Lee Poe", "ctrl+a": "Ann Lee Poe*"}


@pytest.mark.parametrize(("mac", "edits"), [(False, EDITS), (True, ON_A_MAC)])
def test_editing_keys(couch, monkeypatch, mac, edits):
    monkeypatch.setattr(shortcuts, "MAC", mac)
    for chords, wanted in edits.items():
        keypad = open_field(couch)
        strike(couch, *chords.split(","))
        couch.type("*")
        assert keypad.text == wanted, chords
        keypad.close()


def test_altgr_types_and_shortcuts_do_not(couch):
    keypad = open_field(couch, "")
    pygame.scrap.put_text("pasted")
    for chord, text in (
        ("ctrl+altgr+v", "@"),
        ("altgr+l", "ł"),
        ("alt+f", "f"),
        ("ctrl+1", "1"),
        ("cmd+e", "e"),
    ):
        strike(couch, chord, text=text)
    assert keypad.text == "@ł"


def test_a_held_backspace_repeats_and_takes_an_accent_with_its_letter(couch):
    keypad = open_field(couch, "Zoe\u0308")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE))
    couch.wait()
    assert keypad.text == "Zo"
    couch.wait(1)
    assert (couch.top, keypad.text) == (keypad, "")


def test_a_listener_hears_the_caret_and_the_selection(couch):
    open_field(couch)
    strike(couch, "ctrl+left", "left", "shift+home", "ctrl+x", "end")
    assert couch.heard[-5:] == ["Poe", "space", "Selected Ann Lee", "Cut Ann Lee", "End"]


def test_a_drag_in_the_field_selects(couch):
    keypad = open_field(couch)
    couch.wait(1)
    couch.app.draw()
    Mouse(couch).drag(keypad.field.places[4].center, keypad.field.places[7].center, touch=False)
    assert keypad.field.selected == "Lee"


def test_a_composition_shows_at_the_caret_and_keeps_the_keys(couch):
    keypad = open_field(couch, "AB")
    strike(couch, "left")
    compose(couch, "はるか")
    strike(couch, "backspace", "escape", "return")
    with patch("pygame.key.set_text_input_rect") as placed:
        assert "AはるかB" in texts_drawn(couch)
    assert pygame.Rect(placed.call_args.args[0]).collidepoint(keypad.field.places[4].center)
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
    assert (couch.top, keypad.text) == (keypad, "AB")
    couch.type("遥")
    assert "A遥B" in texts_drawn(couch)
    strike(couch, "return")
    assert couch.top is not keypad


def test_a_long_composition_that_comes_in_pieces_shows_whole(couch):
    field = open_field(couch, "").field
    for start, text in ((0, "わたしはあしたからだ"), (10, "いえ")):
        pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=len(text)))
    couch.wait()
    assert (field.shown, field.shown_caret) == ("わたしはあしたからだいえ", 12)


def test_text_input_is_on_only_in_a_field(sit, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    couch = sit(pad=False).open_title()
    keypad = open_field(couch)
    assert calls == ["off", "on"]
    keypad.close()
    assert calls == ["off", "on", "off"]


def test_a_pin_is_edited_but_never_shown_spoken_or_copied(couch):
    given = []
    couch.app.push(PinPad(couch.app, "PIN", lambda pin: given.append(pin) or ""))
    pygame.scrap.put_text("before")
    heard = len(couch.heard)
    couch.type("24x6８")
    strike(couch, "home", "delete", "ctrl+a", "ctrl+c")
    assert "***" in texts_drawn(couch)
    assert (couch.heard[heard:], pygame.scrap.get_text()) == ([], "before")
    strike(couch, "return")
    assert given == ["468"]

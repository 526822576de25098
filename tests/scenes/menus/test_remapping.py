"""The screen that gives actions to buttons."""

import pytest

from scenes.input.signals import Action
from scenes.menus.remapping import BindingPrompt, Remapping
from scenes.menus.title import Title
from tests.pads import VirtualPad

pytestmark = pytest.mark.access("move.remap")


def open_remapping(couch):
    couch.open_title().choose("Settings", "Keys and buttons")
    return couch


def test_a_new_confirm_works_shows_in_prompts_and_is_remembered(sit):
    couch = open_remapping(sit())
    couch.choose("Confirm")
    couch.press("b")
    assert couch.top.focused.value == "B"
    assert "Back is now A." in couch.heard
    couch = sit().open_title()
    assert [couch.app.glyph(action).text for action in (Action.CONFIRM, Action.BACK)] == ["B", "A"]
    couch.press("b")
    assert not isinstance(couch.top, Title)


def test_reset_restores_the_usual_buttons(sit):
    couch = open_remapping(sit())
    couch.choose("Why")
    couch.press("back")
    assert couch.app.glyph(Action.WHY).text == "View"
    couch.choose("Reset")
    assert couch.app.glyph(Action.WHY).text == "Y"


def test_escape_cancels_on_a_keyboard(sit):
    couch = open_remapping(sit(pad=False))
    couch.choose("Up")
    couch.press("start")
    assert isinstance(couch.top, Remapping)
    assert couch.store.settings.bindings == {}


@pytest.mark.pitfall("a resting trigger or a drifting stick fills a remap prompt")
def test_the_prompt_ignores_drift_and_other_pads_and_closes_if_its_own_goes(sit):
    couch = open_remapping(sit())
    other = VirtualPad()
    couch.choose("Why")
    couch.pad.axis("leftx", 0.3)
    couch.pad.axis("lt", -0.9)
    couch.press("rb", pad=other)
    assert isinstance(couch.top, BindingPrompt)
    couch.pad.unplug()
    couch.wait()
    assert isinstance(couch.top, Remapping)
    assert couch.store.settings.bindings == {}


@pytest.mark.pitfall("an encoder or switch that SDL does not know does nothing")
def test_an_encoder_wired_in_any_order_is_set_up_with_itself_alone(sit):
    couch = sit(pad=False).open_title()
    encoder = VirtualPad(known=False)
    up, down, left, right, confirm, back = "a", "b", "x", "y", "lb", "rb"
    couch.wait()
    couch.press(confirm, pad=encoder)
    assert "Press the button for Confirm" in couch.heard[-1]
    couch.press(confirm, back, up, down, left, right, "start", pad=encoder)
    couch.press(down, confirm, pad=encoder)
    assert couch.top.heading().text.startswith("QuickPlay")
    couch.press(back, pad=encoder)
    assert isinstance(couch.top, Title)


def test_a_device_with_few_buttons_can_finish_by_skipping(sit):
    couch = open_remapping(sit())
    couch.choose("Set all in turn")
    couch.press(*["up"] * len(Action))
    assert isinstance(couch.top, Remapping)
    assert couch.app.glyph(Action.CONFIRM).text == "A"

"""Remapping, and why it cannot lock a player out."""

import random

import pygame
import pytest

from scenes.input.inputs import Inputs
from scenes.input.signals import ESSENTIAL, KEYBOARD, Action
from tests.pads import BUTTONS

pytestmark = pytest.mark.access("move.remap")


def test_a_new_binding_acts_shows_in_prompts_and_is_stored(desk):
    pad = desk.plug()
    assert desk.inputs.bindings(pad.device).bind("back", Action.WHY)
    desk.inputs.close()
    desk.inputs = Inputs(desk.stored)
    assert desk.tap(pad, "back")[0].action is Action.WHY
    assert desk.inputs.glyph(pad.device, Action.WHY).text == "View"
    desk.inputs.bindings(pad.device).reset()
    assert desk.inputs.glyph(pad.device, Action.WHY).text == "Y"


def test_taking_an_actions_only_button_swaps_the_two(desk):
    pad = desk.plug()
    desk.inputs.bindings(pad.device).bind("b", Action.CONFIRM)
    assert [desk.tap(pad, name)[0].action for name in "ab"] == [Action.BACK, Action.CONFIRM]


def test_the_last_confirm_button_cannot_be_given_away(desk):
    bindings = desk.inputs.bindings(desk.plug().device)
    assert bindings.unbind("y")
    assert not bindings.bind("a", Action.WHY)
    assert not bindings.unbind("a")
    assert bindings.controls(Action.CONFIRM) == ["a"]


def test_no_run_of_changes_loses_an_essential_action(desk):
    pad = desk.plug()
    bindings, chance = desk.inputs.bindings(pad.device), random.Random(1)
    for _ in range(300):
        bindings.bind(chance.choice(BUTTONS), chance.choice(list(Action)))
        bindings.unbind(chance.choice(list(bindings.actions)))
        assert set(ESSENTIAL) <= set(desk.stored[pad.device.id].values())


@pytest.mark.parametrize(
    "damaged",
    [{"return": "dance"}, {"return": "why"}, {"": "up"}, {f"no {action}": action.value for action in Action}],
)
def test_a_damaged_mapping_gives_way_to_the_defaults(desk, damaged):
    desk.stored["keyboard"] = damaged
    assert desk.key(pygame.K_RETURN)[0].action is Action.CONFIRM


def test_a_player_whose_confirm_is_a_letter_can_still_finish_typing(desk):
    bindings = desk.inputs.bindings(KEYBOARD)
    bindings.bind("j", Action.CONFIRM)
    assert all(bindings.unbind(key) for key in ("return", "keypad enter", "space"))
    desk.inputs.keys.typing = True
    assert desk.inputs.glyph(KEYBOARD, Action.CONFIRM).text == "Enter"
    assert desk.key(pygame.K_RETURN)[0].action is Action.CONFIRM

"""A tremor, a held button or a knocked mouse answers nothing by mistake."""

import pygame
import pytest

from scenes.input.signals import KEYBOARD
from tests.hands import Mouse, index_of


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

"""Keys as actions and as text, and the pointer."""

import pygame
import pytest

from scenes.input.shortcuts import MAC
from scenes.input.signals import BACKSPACE, KEYBOARD, POINTER, Action, Point, Press, Typed


@pytest.mark.access("move.any")
def test_the_keyboard_has_every_action_and_its_prompts_are_true(desk):
    keys = {"Enter": pygame.K_RETURN, "Esc": pygame.K_ESCAPE}
    for action in Action:
        printed = desk.inputs.glyph(KEYBOARD, action).text
        (press,) = desk.key(keys.get(printed) or pygame.key.key_code(printed))
        assert press.action is action


@pytest.mark.access("move.switch")
def test_an_unbound_key_is_still_a_press(desk):
    assert desk.key(pygame.K_F7) == [Press(KEYBOARD, None, "f7")]


def test_review_keys_work_under_a_cyrillic_layout(desk):
    assert desk.key(ord("ц"), scancode=pygame.KSCAN_W) == [Press(KEYBOARD, Action.WHY, "w")]


def test_while_typing_letters_are_text_and_enter_still_confirms(desk):
    desk.inputs.keys.typing = True
    assert desk.key(pygame.K_w, "W") == [Typed("W")]
    assert desk.key(pygame.K_SPACE, " ") == [Typed(" ")]
    assert desk.key(pygame.K_e, "ë") == [Typed("ë")]
    assert desk.key(pygame.K_BACKSPACE) == [Press(KEYBOARD, None, "backspace", edit=BACKSPACE)]
    assert desk.key(pygame.K_RETURN) == [Press(KEYBOARD, Action.CONFIRM, "return")]
    assert desk.inputs.glyph(KEYBOARD, Action.BACK).text == "Esc"


def test_the_space_that_opens_a_field_is_not_typed_into_it(desk):
    desk.send(pygame.KEYDOWN, key=pygame.K_SPACE)
    desk.inputs.keys.typing = True
    assert desk.send(pygame.TEXTINPUT, text=" ") == []
    assert desk.key(pygame.K_a, "A") == [Typed("A")]


@pytest.mark.pitfall("a line break or a tab pasted into a name")
@pytest.mark.parametrize(
    ("pasted", "typed"),
    [("Ann\r\nLee\n", "Ann Lee"), ("A\tB\x1b\b", "A B"), ("\u202e<b>Даша", "<b>Даша"), ("\n", "")],
)
def test_pasted_text_is_one_clean_line(desk, pasted, typed):
    desk.inputs.keys.typing = True
    pygame.scrap.put_text(pasted)
    expected = [Typed(typed)] if typed else []
    assert desk.key(pygame.K_v, mod=pygame.KMOD_LGUI if MAC else pygame.KMOD_LCTRL) == expected
    assert desk.send(pygame.TEXTINPUT, text=pasted) == expected


@pytest.mark.access("move.any")
def test_the_mouse_points_clicks_scrolls_and_goes_back(desk):
    assert desk.send(pygame.MOUSEMOTION, pos=(5, 6)) == [Point((5, 6))]
    assert desk.send(pygame.MOUSEBUTTONDOWN, pos=(7, 8), button=1) == [Point((7, 8), down=True)]
    assert desk.send(pygame.MOUSEBUTTONUP, pos=(9, 8), button=1) == [Point((7, 8), click=True)]
    assert desk.send(pygame.MOUSEWHEEL, y=-1) == [Point((7, 8), wheel=-1)]
    assert desk.send(pygame.MOUSEBUTTONDOWN, pos=(7, 8), button=pygame.BUTTON_WHEELDOWN) == []
    (press,) = desk.send(pygame.MOUSEBUTTONDOWN, pos=(7, 8), button=3)
    assert (press.device, press.action) == (POINTER, Action.BACK)

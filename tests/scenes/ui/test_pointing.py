"""A drag scrolls, and a tap chooses on release."""

import pygame
import pytest

from tests.hands import Mouse
from tests.scenes.ui.long_list import LongList


def open_rows(sit, grouped=False, **needs):
    couch = sit(pad=False, **needs).open_title()
    couch.app.push(rows := LongList(couch.app, grouped))
    return Mouse(couch), rows


@pytest.mark.access("move.any")
@pytest.mark.parametrize("touch", [True, False])
def test_the_list_follows_a_drag_and_nothing_is_chosen(sit, touch):
    mouse, rows = open_rows(sit)
    places = rows.arranged().page.placed(0)
    (x, low), high = places[4].center, places[1].centery
    mouse.drag((x, low), *((x, y) for y in range(low, high - 1, -3)), touch=touch)
    assert rows.focus.top == 3
    mouse.drag((x, high), (x, low), touch=touch)
    mouse.drag((x, low), (x + 200, low), (x, low), touch=touch)
    assert (rows.focus.top, rows.chosen) == (0, [])


@pytest.mark.parametrize("text_scale", [100, 200])
def test_drags_reach_both_ends_past_headings(sit, text_scale):
    mouse, rows = open_rows(sit, grouped=True, text_scale=text_scale)
    for start, end, wanted in ((600, 100, len(rows.listed) - 1), (200, 700, 0)):
        for _ in range(15):
            mouse.drag((640, start), (640, end))
        assert wanted in rows.arranged().page.placed(rows.focus.top)


def test_the_scroll_bar_goes_with_the_hand(sit):
    mouse, rows = open_rows(sit)
    gutter = rows.arranged().page.gutter
    mouse.drag(gutter.midtop, gutter.center, touch=False)
    assert 20 in rows.arranged().page.placed(rows.focus.top)
    mouse.drag(gutter.center, gutter.midbottom, touch=False)
    assert 39 in rows.arranged().page.placed(rows.focus.top)


@pytest.mark.access("move.guard")
def test_a_tap_chooses_on_release_even_if_it_slips(sit):
    mouse, rows = open_rows(sit)
    x, y = mouse.place_of(2).center
    mouse.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    mouse.post(pygame.MOUSEMOTION, pos=(x + 9, y + 9))
    assert rows.chosen == []
    mouse.post(pygame.MOUSEBUTTONUP, pos=(x + 9, y + 9), button=1)
    assert rows.chosen == [2]


@pytest.mark.access("move.guard")
def test_a_touch_that_began_on_another_screen_chooses_nothing(sit):
    mouse, rows = open_rows(sit)
    place = mouse.place_of(2).center
    mouse.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
    rows.app.push(later := LongList(rows.app))
    mouse.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
    assert rows.chosen == later.chosen == []


@pytest.mark.access("move.switch")
def test_a_click_that_is_a_switch_counts_once_as_it_goes_down(sit):
    mouse, rows = open_rows(sit, scanning="one-switch")
    place = mouse.place_of(2).center
    mouse.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
    assert rows.chosen == [0]
    rows.app.launch.needs["scanning"] = "off"
    rows.app.retune()
    mouse.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
    assert rows.chosen == [0]

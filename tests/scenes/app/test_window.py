"""The window has a least size, and a smaller one that is forced on it does no harm."""

import pygame
import pytest

from tests.hands import Mouse, index_of, strike


def force_size(couch, size):
    """As a tiling window manager does."""
    window = couch.app.window.native
    window.minimum_size, window.size = (1, 1), size


def test_the_least_size_outlasts_full_screen(sit):
    couch = sit(pad=False).open_title()
    strike(couch, "f11", "f11")
    assert couch.app.window.native.minimum_size == (640, 360)


@pytest.mark.pitfall("a tiny window crashes the layout")
def test_a_match_plays_on_in_a_window_of_any_size(sit):
    couch = sit(text_scale=200).open_match("life")
    for size in ((1280, 40), (1, 1), (40, 720), (639, 359), (3000, 360), (640, 2000), (1280, 720)):
        force_size(couch, size)
        answered = couch.match.answered
        couch.play_until(lambda answered=answered: couch.match.answered > answered)
        couch.app.draw()
        couch.app.window.show()
    assert couch.app.window.surface.size == (1280, 720)


def test_a_small_window_shows_the_whole_picture_and_clicks_land(sit):
    couch = sit().open_title()
    force_size(couch, (320, 400))
    couch.wait(1)
    couch.app.draw()
    couch.app.window.show()
    screen = couch.app.window.native.get_surface()
    assert screen.get_at((160, 100)) == pygame.Color("black") != screen.get_at((160, 120))
    x, y = Mouse(couch).place_of(index_of(couch.top, "QuickPlay")).center
    couch.click((x // 2, 110 + y // 2))
    assert type(couch.top).__name__ == "QuickPlay"


@pytest.mark.pitfall("after a resize, clicks miss or text blurs")
def test_layout_and_pointer_follow_the_real_size(sit):
    couch = sit().open_title()
    small = couch.app.canvas.font().size
    couch.app.window.native.size = (1920, 1080)
    couch.wait()
    assert couch.app.canvas.font().size > small * 1.4
    couch.click(couch.top.arranged().page.placed(0)[couch.labels.index("QuickPlay")].center)
    assert type(couch.top).__name__ == "QuickPlay"

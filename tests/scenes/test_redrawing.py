"""Every shortcut in drawing leaves the picture that a full redraw would."""

from itertools import cycle
from unittest.mock import patch

import pygame
import pytest

from art.canvas import Canvas
from game import catalog
from scenes.stage.dimming import Dimming
from scenes.ui.frames import Frame

SIZE = (640, 360)


def drawn(app):
    """On a screen that shows up any part left undrawn."""
    app.canvas.box("#ff00ff", app.canvas.rect)
    app.draw()
    return pygame.image.tobytes(app.window.surface, "RGB")


def redrawn(app):
    """With the whole ground painted, and every panel laid out afresh."""
    cover = Canvas.cover
    with patch.multiple(
        Canvas, cover=lambda canvas, _: cover(canvas, pygame.Rect()), repeat=lambda *arguments: arguments[3]()
    ):
        return drawn(app)


def frames(couch, count):
    """Confirms whatever has waited a moment."""
    for _ in range(count):
        if not couch.top.moving and couch.top.age > 0.7:
            couch.tap()
        couch.wait()
        yield


@pytest.mark.parametrize(("game", "palette"), list(zip(catalog.GAMES, cycle(["dark", "light"]))))
def test_hidden_ground_and_repeated_panels_change_no_pixel(sit, game, palette):
    couch = sit(size=SIZE, instant=False, pace="fast", lessons=False, palette=palette)
    couch.open_match(game, "Ann,cpu", seed=3)
    # Coins fly to where the plates were last drawn.
    couch.app.draw()
    hidden = 0
    with patch.object(Dimming, "show_still", return_value=False):
        for number, _ in enumerate(frames(couch, 700)):
            if number == 600:
                couch.tap("start")
            quick = drawn(couch.app)
            hidden += len(couch.app.canvas._uncovered) > 1
            assert number % 2 or quick == redrawn(couch.app), (number, couch.top)
    assert hidden


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_still_behind_an_overlay_is_the_board_as_it_stands(sit, game):
    """Reduced motion stops all that idles, which is the one thing that a still is meant to stop."""
    couch = sit(size=SIZE, instant=False, pace="fast", lessons=False, reduced_motion=True)
    couch.open_match(game, "Ann,cpu", seed=3)
    stills = 0
    for number, _ in enumerate(frames(couch, 900)):
        if number == 800:
            couch.tap("start")
        quick, table = drawn(couch.app), couch.table
        if couch.top.frame is not Frame.DOCK and table.view.dimming.depth == 1 and table.view.has_caught_up:
            stills += 1
            table.view.dimming.forget()
            assert quick == redrawn(couch.app), (number, couch.top)
    assert stills > 20


def test_the_loop_stays_awake_until_the_still_has_caught_up(sit):
    couch = sit(size=SIZE, instant=False, lessons=False, reduced_motion=True).open_match("startup")
    couch.play_until(lambda: couch.asked)
    couch.press("start")
    couch.wait(3)
    assert not couch.app.moving
    couch.table.playback.active = 1 - couch.table.playback.active
    assert couch.app.moving
    couch.wait()
    assert not couch.app.moving


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_question_worded_ahead_is_the_one_that_is_asked(sit, game):
    couch = sit(size=SIZE, instant=False, pace="fast", lessons=False).open_match(game, "Ann,Bo", seed=3)
    asked = set()
    for _ in frames(couch, 900):
        if couch.asked:
            asked.add(couch.match.answered)
            assert couch.top.prompt == couch.table.sitting.teller.prompt()
        next(couch.table.work_ahead(couch.app.canvas), None)
    assert len(asked) > 2

"""A wheel is wound up and let go, and comes to the same number however that is done."""

import pygame
import pytest

from scenes.input.signals import Action
from scenes.match.overlays.spinning import Spinning


def asked_to_spin(sit, seed=1, **needs):
    couch = sit(instant=False, pace="fast", lessons=False, **needs).open_match(
        "life", "Ann,Bo", seed, first=0
    )
    while not isinstance(couch.top, Spinning):
        if couch.asked and couch.match.pending.ask == "start":
            # Not college, whose loan would give the stick a second button to steer to.
            couch.top.act(Action.RIGHT)
        couch.top.confirm()
        couch.wait()
    couch.wait(0.7)
    couch.sounds = []
    couch.app.speaker.play = lambda effect, *rest: couch.sounds.append(effect)
    return couch


def tap(couch):
    couch.tap()


def hold(couch, seconds=1.2):
    couch.pad.down("a")
    couch.wait(seconds)
    couch.pad.up("a")


def flick(couch, axis="lefty"):
    couch.pad.axis(axis, 1)
    couch.wait(0.3)
    couch.pad.axis(axis, 0)


def drag(couch):
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(200, 300)))
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(200, 600)))
    couch.wait(0.2)
    assert isinstance(couch.top, Spinning)
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=(200, 600)))


@pytest.mark.rule("life.move")
@pytest.mark.access("move.any")
def test_every_way_of_spinning_comes_to_the_same_number_and_leaves_the_same_luck(sit):
    ways = (tap, hold, lambda couch: hold(couch, 0.55), flick, lambda couch: flick(couch, "rightx"), drag)
    results, clicks = set(), []
    for way in ways:
        couch = asked_to_spin(sit)
        way(couch)
        couch.wait(0.05)
        telling = couch.top
        stopped = round(telling.stage.wheel.position(1)) % 10 + 1
        assert telling.report.chance == (stopped,)
        results.add((stopped, *(couch.match.state.spin().number for _ in range(20))))
        clicks.append(couch.sounds.count("ratchet"))
    assert len(results) == 1
    assert clicks == [0, 8, 3, 8, 8, 1]


@pytest.mark.access("move.time")
def test_a_button_that_never_comes_up_still_spins(sit):
    couch = asked_to_spin(sit)
    couch.pad.down("a")
    couch.wait(2)
    assert couch.top.stage_state().wound == 1
    couch.wait(1.1)
    assert couch.top.report.chance


@pytest.mark.access("move.switch")
def test_a_switch_spins_as_it_is_pressed(sit):
    couch = asked_to_spin(sit, scanning="one-switch")
    couch.pad.down("a")
    couch.wait(0.05)
    assert couch.top.report.chance


def test_back_calls_a_wind_up_off(sit):
    couch = asked_to_spin(sit)
    asking = couch.top
    couch.pad.down("a")
    couch.wait(0.5)
    couch.tap("b")
    couch.pad.up("a")
    couch.wait(0.1)
    assert (couch.top, asking.stage_state().wound) == (asking, 0)


@pytest.mark.access("say.all")
def test_a_listeners_stick_reads_the_button_and_does_not_spin(sit):
    couch = asked_to_spin(sit, speech=True)
    flick(couch)
    couch.wait(0.1)
    assert isinstance(couch.top, Spinning)

"""From the first launch to a winner, with one switch alone and with the mouse alone."""

import random

import pytest

from game import catalog
from scenes.match.overlays.results import Results
from scenes.ui.focus import stops
from tests.hands import Mouse, Switch


def switch_from_first_launch(couch):
    switch = Switch(couch)
    switch.press()
    while not couch.heard[-1].startswith("One switch"):
        couch.wait()
    switch.press()
    switch.choose("ready", "🦊", "Settings", "Controls", "scan_ms")
    switch.take(*["Less"] * 4, "Back", "Back")
    return switch


def mouse_from_first_launch(couch):
    mouse = Mouse(couch)
    mouse.click((1, 1))
    mouse.choose("ready")
    return mouse


HANDS = [
    pytest.param(switch_from_first_launch, id="switch", marks=pytest.mark.access("move.switch", "say.first")),
    pytest.param(mouse_from_first_launch, id="mouse", marks=pytest.mark.access("move.any")),
]


@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize("begin", HANDS)
def test_a_whole_match(sit, begin, game):
    couch = sit(pad=False, welcomed=False)
    couch.app.launch.rounds = 8
    hand, chance = begin(couch.open_title()), random.Random(1)
    hand.choose("QuickPlay", game)
    for _ in range(600):
        top = couch.top
        if isinstance(top, Results):
            break
        open_to_us = [n for n in stops(top.listed) if not (top.listed[n].blocked or top.listed[n].adjust)]
        if top is couch.app.ground:
            couch.wait()
        elif not open_to_us:
            hand.go_on()
        else:
            hand.pick(chance.choice([top.focus.index, chance.choice(open_to_us)]))
    assert couch.log[-1].winners
    hand.choose("Finish", "Quit")
    assert not couch.app.running


@pytest.mark.parametrize("begin", HANDS)
def test_typing_a_name(sit, begin):
    couch = sit(pad=False, welcomed=False).open_title()
    hand = begin(couch)
    hand.choose("New match", "life", "seat:0", "pick-name", "type", "Z", "o", "e", "Done", "Done")
    assert "Zoe" in couch.labels


@pytest.mark.access("move.any")
def test_the_mouse_reaches_everything_at_the_largest_text(sit):
    couch = sit(pad=False, text_scale=200).open_title()
    Mouse(couch).choose("Settings", "Controls", "rumble")
    assert not couch.store.settings.needs.rumble

"""Settings that a seat opens during a match are that seat's, and leave the others as they were."""

import pytest

from game.core.setup import Player
from game.records.settings import Needs
from scenes.input.signals import KEYBOARD
from scenes.menus.settings import SettingsMenu

pytestmark = pytest.mark.access("know.seat")


def editor_of_bo(couch, seats):
    pad = couch.app.inputs.devices[-1]
    couch.open_match("startup", seats, devices={0: KEYBOARD, 1: pad})
    couch.app.device = pad
    return SettingsMenu(couch.app).editor


def test_a_guest_who_turns_on_scanning_and_speech_leaves_the_other_guests_alone(sit):
    couch = sit()
    editor_of_bo(couch, "Ann,Bo").change(scanning="one-switch", speech=True, text_scale=150)
    ann, bo = map(couch.app.needs_of, (0, 1))
    assert (ann.scanning, ann.speech, bo.scanning, bo.speech) == ("off", False, "one-switch", True)
    assert couch.store.settings.needs == Needs(text_scale=150)


def test_a_change_is_previewed_for_its_own_seat_and_never_shrinks_the_text_that_another_needs(sit):
    couch = sit()
    profiles = [
        couch.store.profiles.create(name, "", piece, Needs(text_scale=200))
        for piece, name in enumerate(("Ann", "Bo"))
    ]
    editor = editor_of_bo(couch, [Player(each.name, profile=each.id) for each in profiles])
    editor.change(text_scale=100, young=True, speech=True)
    ann, bo = map(couch.app.needs_of, (0, 1))
    assert (ann.young, ann.speech, bo.young, bo.speech) == (False, False, True, True)
    assert couch.app.needs.text_scale == 200


def test_text_keeps_one_size_whoever_is_asked(sit):
    couch = sit()
    ann = couch.store.profiles.create("Ann", "", 0, Needs(text_scale=175))
    couch.open_match("startup", [Player("Ann", profile=ann.id), Player("Bo")])
    sizes = set()
    for _ in range(12):
        sizes.add((couch.top.seat, couch.app.canvas.style.text_scale))
        couch.press()
    assert {(0, 175), (1, 175)} <= sizes and {size for _, size in sizes} == {175}

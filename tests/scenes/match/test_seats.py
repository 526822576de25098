"""Pads that leave and return, and seats that change hands."""

import pytest

from game.core.decisions import Answer
from scenes.input.signals import KEYBOARD, Action
from scenes.match.overlays.seats import PadLost
from tests.pads import VirtualPad

pytestmark = pytest.mark.access("move.pads")


def two_pads(sit, game="life", **options):
    """Ann holds the couch's pad. Life first asks both at once, and Startup Mania only Ann."""
    couch = sit(**options).open_title()
    bos_pad = VirtualPad()
    couch.wait()
    couch.open_match(game, devices=dict(enumerate(couch.app.inputs.devices[2:])), first=0)
    couch.play_until(lambda: couch.asked)
    return couch, bos_pad


@pytest.mark.pitfall("a late or returning pad is ignored or becomes a new player")
def test_losing_the_active_pad_pauses_until_it_returns_to_its_seat(sit):
    couch, _ = two_pads(sit)
    asking = couch.top
    couch.pad.unplug()
    couch.wait()
    assert isinstance(couch.top, PadLost)
    couch.pad = VirtualPad()
    couch.wait()
    assert couch.top is asking
    assert "Ann's pad is back." in couch.heard
    couch.press()
    assert couch.match.answered == 1


def test_losing_it_in_the_middle_of_a_move_holds_the_story(sit):
    couch, _ = two_pads(sit, instant=False)
    couch.table.sitting.answer(1, Answer("college"))
    couch.press()
    couch.pad.unplug()
    couch.wait()
    told = len(couch.table.playback.history)
    couch.wait(10)
    assert isinstance(couch.top, PadLost)
    assert len(couch.table.playback.history) == told


def test_a_pad_lost_in_the_menu_holds_the_match_once_the_menu_closes(sit):
    couch, bos_pad = two_pads(sit)
    couch.press("start")
    couch.pad.unplug()
    couch.wait()
    couch.press("b", pad=bos_pad)
    assert isinstance(couch.top, PadLost)


def test_another_players_lost_pad_pauses_only_when_their_turn_comes(sit):
    couch, bos_pad = two_pads(sit, "startup")
    bos_pad.unplug()
    couch.wait()
    assert couch.asked
    couch.play_until(lambda: isinstance(couch.top, PadLost))
    assert couch.match.pending.seat == 1


def test_any_device_takes_over_a_lost_pads_seat(sit):
    couch, _ = two_pads(sit)
    couch.pad.unplug()
    couch.pad = None
    couch.wait()
    assert couch.app.glyph(Action.CONFIRM).text == "Enter"
    couch.press()
    assert (couch.table.seating.devices[0], couch.match.answered) == (KEYBOARD, 0)
    couch.press()
    assert couch.match.answered == 1


def test_a_computer_plays_a_seat_and_gives_it_back(sit):
    couch, bos_pad = two_pads(sit, "startup")
    couch.press("start")
    couch.choose("Seats", "Ann", "Computer, easy")
    couch.wait(0.1)
    assert couch.top.seat == 1
    assert couch.match.answered > 0
    couch.press("start")
    couch.choose("Seats", "Ann", "Take this seat")
    while couch.top.seat == 1:
        couch.press(pad=bos_pad)
    assert couch.top.seat == 0


def test_two_pads_of_one_name_are_told_apart(sit):
    couch, _ = two_pads(sit)
    VirtualPad(vendor=0x1234)
    couch.press("start")
    couch.choose("Seats")
    assert [item.detail for item in couch.top.listed] == ["Test pad", "Test pad 2"]
    assert couch.app.inputs.devices[-1].name == "Test pad 3"


@pytest.mark.pitfall("Windows shows only four Xbox pads")
def test_six_seats_share_one_pad(sit):
    couch = sit()
    couch.open_match("life", "A,B,C,D,E,F", devices=dict.fromkeys(range(6), couch.app.device), rounds=1)
    couch.play_to_results()
    assert couch.log[-1].winners


@pytest.mark.parametrize("rumble", [True, False])
def test_rumble_marks_a_players_own_turn_unless_it_is_off(sit, rumble):
    couch, bos_pad = two_pads(sit, "startup", rumble=rumble)
    assert (couch.pad.rumbles, bos_pad.rumbles) == (rumble, 0)

"""One pad that appears twice, against two people who press together."""

from collections import Counter

import pytest

from scenes.input.signals import Action

pytestmark = pytest.mark.pitfall("one pad appears as two devices, or two encoders as one")


def play(desk, *strokes):
    """Each stroke is a pad, a button, and the frames at which it goes down and up."""
    presses = []
    for frame in range(max(up for *_, up in strokes) + 30):
        for pad, button, down, up in strokes:
            if frame in (down, up):
                (pad.down if frame == down else pad.up)(button)
        presses += desk.signals() + desk.wait(1 / 60)
    return presses


def who(presses):
    return [press.device for press in presses]


@pytest.mark.parametrize("make", [{}, {"vendor": 0x054C}, {"known": False}])
@pytest.mark.parametrize("lag", [0, 4, 5, 8])
@pytest.mark.parametrize("held", [2, 40])
def test_a_pad_that_appears_twice_acts_once(desk, make, lag, held):
    pad, twin = desk.plug(), desk.plug(**make)
    presses = []
    for first, second in ((pad, twin), (twin, pad), (pad, twin)):
        presses += play(desk, (first, "start", 0, held), (second, "start", lag, lag + held))
    assert [press.action for press in presses] == [Action.MENU] * 3
    assert len(set(who(presses))) == 1


def test_quick_taps_on_a_pad_that_appears_twice_all_count_once(desk):
    pad, twin = desk.plug(), desk.plug()
    taps = [
        (each, "a", at + lag, at + lag + 3) for at in range(0, 60, 6) for each, lag in ((pad, 0), (twin, 4))
    ]
    assert who(play(desk, *taps)) == [pad.device] * 10


def test_a_button_or_a_lean_that_the_twin_misses_does_not_set_it_free(desk):
    pad, twin = desk.plug(), desk.plug()
    play(desk, (pad, "guide", 0, 5))
    desk.tilt(pad, "leftx", 0.55, 0)
    desk.wait(1)
    assert who(play(desk, (pad, "a", 0, 5), (twin, "a", 4, 9))) == [pad.device]


def test_people_who_have_joined_all_count_on_every_beat_without_delay(desk):
    pads = [desk.plug() for _ in range(4)]
    for pad in pads:
        play(desk, (pad, "a", 0, 5))
    for _ in range(20):
        for pad in pads:
            pad.down("a")
        assert Counter(who(desk.signals())) == {pad.device: 1 for pad in pads}
        for pad in pads:
            pad.up("a")
        assert desk.signals() + desk.wait(0.5) == []


def test_two_people_whose_pads_each_appear_twice_count_once_each(desk):
    ann, anns_twin, bo, bos_twin = (desk.plug() for _ in range(4))
    anns, bos = ([(pad, "a", 0, 5), (twin, "a", 4, 9)] for pad, twin in ((ann, anns_twin), (bo, bos_twin)))
    presses = play(desk, *anns) + play(desk, *bos) + play(desk, *anns, *bos)
    assert Counter(who(presses)) == {ann.device: 2, bo.device: 2}


def test_first_presses_that_coincide_both_count_if_they_end_apart(desk):
    ann, bo = desk.plug(), desk.plug()
    assert who(play(desk, (ann, "a", 0, 5), (bo, "a", 1, 20))) == [ann.device, bo.device]


def test_the_twin_plays_on_when_the_original_goes(desk):
    pad, twin = desk.plug(), desk.plug()
    play(desk, (pad, "a", 0, 5), (twin, "a", 4, 9))
    pad.unplug()
    desk.signals()
    assert who(desk.tap(twin, "a")) == [twin.device]

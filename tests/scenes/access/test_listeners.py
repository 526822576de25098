"""What each listener hears, on which device, whatever the others press."""

import pytest
from msgspec.structs import replace

from game.core.setup import Player
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.on_headset import OnHeadset
from scenes.match.overlays.telling import Telling
from tests.midlife_couch import asks, set_scene, zap
from tests.pads import VirtualPad

ANN, BO, CY = range(3)
HEADSET = {"speech": True, "speech_device": "Headset"}
ALOUD = {"speech": True}


@pytest.fixture
def seat(sit):
    """Ann, Bo and Cy, each with a pad and these needs. `couch.ears` are theirs, from the start."""

    def open_match(game, ann, bo=None, first=ANN, **options):
        couch = sit(size=(640, 360), **options).open_title()
        couch.pads = [couch.pad, VirtualPad(name="Bo's"), VirtualPad(name="Cy's")]
        couch.wait()
        people = []
        for name, needs in {"Ann": ann, "Bo": bo or {}, "Cy": {}}.items():
            profile = couch.store.profiles.create(name)
            profile.needs = replace(profile.needs, **{"speech_rate": 300} | needs)
            couch.store.profiles.save(profile)
            people.append(Player(name, profile=profile.id))
        couch.ears, couch.room = [couch.ear(number) for number in range(3)], couch.ear()
        couch.open_match(game, people, devices=dict(enumerate(couch.app.inputs.devices[2:])), first=first)
        return couch

    return open_match


def awaited_pad(couch):
    """At a shared choice, that of the first who has yet to answer."""
    return couch.pads[couch.table.live.seats_with_the_go()[0] if couch.asked else couch.top.seat or ANN]


def mentions(ear, word):
    return [line for line in ear.lines if word in line.text.lower()]


@pytest.mark.access("say.flow")
def test_each_listener_has_their_own_device_rate_detail_and_focus(seat):
    couch = seat("life", HEADSET | {"speech_detail": "brief"}, ALOUD | {"speech_rate": 250})
    ann, bo, _ = couch.ears
    while couch.match.answered < 6:
        assert couch.app.time < 300, "The match is stuck."
        couch.listen()
        couch.press(pad=awaited_pad(couch))
    couch.listen()
    assert {(line.utterance.device, line.utterance.needs.speech_rate) for line in ann.lines} == {
        ("Headset", 300)
    }
    assert {(line.utterance.device, line.utterance.needs.speech_rate) for line in bo.lines} == {("", 250)}
    assert 0 < len(" ".join(ann.heard)) < len(" ".join(bo.heard))
    ann.clear(), bo.clear()
    couch.press("start", "down", "rb")
    couch.listen()
    assert ann.cut and len(ann.lines) == 3 and ann.lines[1].text == ann.lines[2].text
    assert len(bo.heard) == len(bo.lines) == 1


@pytest.mark.access("say.flow")
@pytest.mark.parametrize("bo", [ALOUD, HEADSET])
def test_nobody_else_makes_a_listener_miss_an_event_or_fall_behind(seat, bo):
    couch = seat("life", ALOUD, bo, BO, instant=False)
    ann, most_waiting = couch.ears[ANN], 0
    while couch.match.answered < 7:
        assert couch.app.time < 300, "The match is stuck."
        if couch.top.seat == ANN or (couch.asked and couch.table.live.awaited(human=True) == [ANN]):
            couch.listen()
            couch.press()
        else:
            buttons = ["a", "a"] if couch.match.answered % 3 else ["rb", "start", "down", "b", "a", "a"]
            for pad in couch.pads[BO:]:
                couch.press(*buttons, pad=pad)
        events = [line for line in ann.lines if not line.utterance.line.screen]
        most_waiting = max(most_waiting, sum(line.state == "waiting" for line in events))
    couch.listen()
    assert len(events) > 8
    assert {line.state for line in events} == {"heard"}
    assert most_waiting <= 2


@pytest.mark.access("say.flow")
def test_a_card_that_is_pressed_away_stays_until_its_line_has_begun(seat):
    couch = seat("life", ALOUD, first=BO, instant=False)
    couch.app.say("A long line. " * 9)
    couch.app.say("Another.")
    told = couch.top
    assert isinstance(told, Telling)
    couch.press("a", "a", "a", pad=couch.pads[BO])
    assert couch.top is told and couch.app.captions.showing
    while couch.app.narrator.is_behind:
        assert couch.app.time < 300, "The match is stuck."
        couch.wait()
    assert couch.top is not told and not couch.ears[ANN].cut


@pytest.mark.access("say.flow")
def test_lines_for_a_closed_screen_are_dropped_and_a_cut_one_stays_in_the_history(seat):
    couch = seat("life", ALOUD)
    ann = couch.ears[ANN]
    couch.press("start", "b", pad=couch.pads[BO])
    assert [line.state for line in mentions(ann, "paused")] == ["dropped"]
    assert not ann.cut
    couch.press("start", "down")
    assert ann.cut[-1] in [report.said for report in couch.table.playback.history]


@pytest.fixture
def hand(seat):
    def open_hand(ann, bo=None):
        couch = seat("midlife", ann, bo, captions=True)
        claimed, couch.app.seating.devices = couch.app.seating.devices, {}
        set_scene(couch, ann={"hand": [zap("audit")]})
        couch.app.seating.devices = claimed
        couch.reach("hand")
        couch.listen()
        couch.press()
        return couch

    return open_hand


@pytest.mark.access("say.secret")
def test_a_hand_is_heard_on_its_owners_headset_alone_and_nothing_is_shown(hand, monkeypatch):
    couch, captions = hand(HEADSET, ALOUD), []
    monkeypatch.setattr(couch.app.captions, "add", lambda text, *_: captions.append(text))
    for buttons in (["down", "up"], ["y"], ["b"], ["rb"], ["start", "b"]):
        couch.press(*buttons)
        couch.press("y", "rb", pad=couch.pads[BO])
        couch.listen()
        assert isinstance(couch.top, OnHeadset)
        assert all(own.area is None for own in couch.app.seat_stacks)
    assert "audit" in couch.ears[ANN].heard[-2].lower() + couch.ears[ANN].heard[-1].lower()
    assert not mentions(couch.room, "audit") and not mentions(couch.room, "look a")
    assert "audit" not in " ".join([*captions, *couch.labels]).lower()
    couch.press("b")
    assert asks(couch, "turn")


@pytest.mark.access("say.secret")
@pytest.mark.parametrize("paused", [False, True])
def test_a_headset_that_goes_mid_line_sends_no_secret_to_the_room(hand, paused):
    couch = hand(HEADSET)
    [secret] = mentions(couch.ears[ANN], "audit")
    assert secret.state == "speaking"
    if paused:
        couch.press("start", pad=couch.pads[BO])
    couch.voices.unplugged.add("Headset")
    couch.press("b" if paused else "down")
    couch.listen()
    assert secret.state == "cut" and isinstance(couch.top, LookAway)
    assert mentions(couch.room, "headset cannot be used") and not mentions(couch.room, "audit")
    couch.press()
    assert mentions(couch.room, "audit")


@pytest.mark.access("say.secret")
@pytest.mark.parametrize(("ann", "bo"), [(HEADSET, HEADSET), ({}, HEADSET)])
def test_without_a_headset_of_ones_own_the_table_looks_away(hand, ann, bo):
    couch = hand(ann, bo)
    assert isinstance(couch.top, LookAway)
    couch.press()
    assert bool(mentions(couch.ears[BO], "audit")) == bool(ann)


@pytest.mark.access("say.flow")
def test_an_event_follows_its_listener_from_a_headset_that_goes(seat):
    couch = seat("life", HEADSET)
    couch.listen()
    couch.app.say("Bo pays.")
    couch.voices.unplugged.add("Headset")
    couch.wait()
    couch.listen()
    assert couch.room.heard[0] == "Bo pays."
    couch.voices.unplugged.clear()
    couch.wait()
    assert couch.app.narrator.has_headset(ANN)


@pytest.mark.access("say.secret")
def test_a_shown_hand_is_hidden_again_when_its_speech_moves_to_the_room(hand):
    couch = hand(HEADSET, HEADSET)
    couch.press()
    couch.voices.unplugged.add("Headset")
    couch.wait()
    couch.press("down", "up", "a")
    assert isinstance(couch.top, LookAway) and not mentions(couch.room, "audit")

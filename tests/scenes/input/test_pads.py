"""Pads and encoders, through SDL's own virtual devices."""

import pygame
import pytest

from game.records.settings import Needs
from scenes.input.inputs import Inputs
from scenes.input.signals import KEYBOARD, POINTER, Action, Arrived, Left, Press
from tests.pads import BluetoothPlayStationPad, VirtualPad

SONY, NINTENDO = 0x054C, 0x057E


@pytest.mark.pitfall("one press moves the focus twice")
@pytest.mark.parametrize(
    ("button", "action"),
    {
        **{way: way for way in ("up", "down", "left", "right")},
        **{"a": "confirm", "b": "back", "start": "menu", "y": "why", "x": "status"},
        **{"lb": "history", "rb": "repeat", "back": "where", "guide": None},
    }.items(),
)
def test_one_press_is_one_action(desk, button, action):
    pad = desk.plug()
    assert desk.tap(pad, button) == [Press(pad.device, action, button)]


@pytest.mark.pitfall("one press moves the focus twice")
def test_a_stick_reported_as_both_hat_and_axes_is_one_step(desk):
    encoder = desk.plug(known=False)
    encoder.down("down")
    assert desk.tilt(encoder, "lefty", 1) == [Action.DOWN]


@pytest.mark.pitfall("one press moves the focus twice")
def test_a_diagonal_or_trembling_push_is_one_step(desk):
    pad = desk.plug()
    assert desk.tilt(pad, "leftx", 0.55, 0.45, 0.55, 0.45, 0.7) == [Action.RIGHT]
    assert desk.tilt(pad, "lefty", 0.6, 0.8, 0) == []
    assert desk.tilt(pad, "leftx", 0, -0.9) == [Action.LEFT]


@pytest.mark.access("move.pads")
@pytest.mark.pitfall("a late or returning pad is ignored or becomes a new player")
def test_a_pad_that_returns_is_the_same_device(desk):
    first, second, third = desk.plug(), desk.plug(), desk.plug()
    second.unplug()
    assert desk.signals() == [Left(second.device)]
    assert desk.inputs.devices == [KEYBOARD, POINTER, first.device, third.device]
    again = desk.plug()
    assert desk.tap(again, "a") == [Press(second.device, Action.CONFIRM, "a")]
    desk.wait(0.5)
    assert desk.tap(third, "a") == [Press(third.device, Action.CONFIRM, "a")]


def test_a_pad_plugged_in_before_launch_works(desk):
    pad = VirtualPad()
    pygame.event.clear()
    desk.inputs = Inputs({})
    assert [press.action for press in desk.tap(pad, "a")] == [Action.CONFIRM]


def test_a_pad_that_is_gone_before_its_arrival_is_read_hides_no_other(desk):
    brief, _ = VirtualPad(name="Brief"), VirtualPad(name="Steady")
    brief.unplug()
    assert [(type(signal), signal.device.name) for signal in desk.signals()] == [(Arrived, "Steady")]


@pytest.mark.pitfall("a pad is announced twice, or pulled while a button is down")
def test_a_second_announcement_changes_nothing(desk):
    pad = desk.plug()
    assert desk.send(pygame.JOYDEVICEADDED, device_index=0) == []
    assert len(desk.tap(pad, "a")) == 1
    assert desk.send(pygame.JOYDEVICEREMOVED, instance_id=9999) == []


@pytest.mark.pitfall("a pad is announced twice, or pulled while a button is down")
@pytest.mark.parametrize("known", [True, False])
def test_pulling_a_pad_releases_its_buttons(desk, known):
    pad = desk.plug(known=known)
    pad.down("down")
    assert desk.actions() == [Action.DOWN]
    pad.unplug()
    assert desk.signals() == [Left(pad.device)]
    assert desk.wait(2) == []


@pytest.mark.pitfall("a pad is announced twice, or pulled while a button is down")
def test_losing_the_window_releases_everything(desk):
    desk.plug().down("down")
    desk.signals()
    desk.send(pygame.KEYDOWN, key=pygame.K_UP)
    desk.send(pygame.WINDOWFOCUSLOST)
    assert desk.wait(2) == []


@pytest.mark.pitfall("one pad appears as two devices, or two encoders as one")
def test_identical_encoders_are_two_devices_even_when_pressed_together(desk):
    first, second = desk.plug(known=False), desk.plug(known=False)
    desk.tap(first, "b")
    desk.wait(0.5)
    first.down("a")
    second.down("a")
    assert len({press.device.id for press in desk.signals()}) == 2
    assert first.device.kind == second.device.kind
    assert first.device.name != second.device.name


@pytest.mark.pitfall("one pad appears as two devices, or two encoders as one")
def test_a_drivers_stand_in_for_a_pad_never_presses_anything(desk):
    real, stand_in = desk.plug(vendor=SONY), desk.plug()
    presses = []
    for order in ((real, stand_in), (stand_in, real), (real, stand_in)):
        for change in (VirtualPad.down, VirtualPad.up):
            for pad in order:
                change(pad, "a")
                presses += desk.signals()
            presses += desk.wait(0.2)
    assert presses == [Press(real.device, Action.CONFIRM, "a")] * 3


def test_two_players_whose_first_presses_coincide_are_told_apart_by_the_next(desk):
    ann, bo = desk.plug(vendor=SONY), desk.plug()
    ann.down("a")
    desk.signals()
    desk.tap(bo, "a")
    ann.up("a")
    desk.signals()
    desk.wait(0.5)
    assert desk.tap(bo, "a") + desk.wait(0.5) == [Press(bo.device, Action.CONFIRM, "a")]
    assert desk.tap(bo, "b") == [Press(bo.device, Action.BACK, "b")]


@pytest.mark.pitfall("a resting trigger or a drifting stick scrolls a menu")
@pytest.mark.parametrize("known", [True, False])
def test_a_resting_trigger_is_silent_and_a_pull_is_one_press(desk, known):
    pad = desk.plug(known=known, resting={"lt": -1})
    assert desk.tilt(pad, "lt", -0.97, -1) == []
    assert desk.tilt(pad, "lt", -0.5, 0, 0.5, 1, 0, -1) == [None]
    assert [release.action for release in desk.inputs.releases()] == [None]


@pytest.mark.pitfall("a resting trigger or a drifting stick scrolls a menu")
@pytest.mark.parametrize("known", [True, False])
def test_a_stick_that_rests_off_centre_is_silent_and_still_steers(desk, known):
    pad = desk.plug(known=known, resting={"leftx": 0.6})
    assert desk.tilt(pad, "leftx", 0.62, 0.58) + desk.wait(1) == []
    assert desk.tilt(pad, "lefty", -1, 0) == [Action.UP]
    assert desk.tilt(pad, "leftx", 1, 0.6) == [Action.RIGHT]
    assert desk.wait(1) == []


@pytest.mark.access("move.guard")
def test_the_dead_zone_can_be_set(desk):
    pad = desk.plug()
    desk.inputs.tune(80, 400)
    assert desk.tilt(pad, "lefty", 0.7, 0) == []
    desk.inputs.tune(20, 400)
    assert desk.tilt(pad, "lefty", 0.3, 0) == [Action.DOWN]


@pytest.mark.access("move.guard")
@pytest.mark.parametrize(("repeat_ms", "repeats"), [(0, 0), (300, 7), (900, 1), (2000, 0)])
def test_a_held_direction_repeats_as_set_and_confirm_never_does(desk, repeat_ms, repeats):
    pad = desk.plug()
    desk.inputs.tune(50, repeat_ms)
    pad.down("down")
    pad.down("a")
    desk.signals()
    assert desk.wait(1) == [Press(pad.device, Action.DOWN, "down", repeat=True)] * repeats


@pytest.mark.pitfall("the game races to catch up")
def test_a_stall_gives_one_repeat(desk):
    desk.send(pygame.KEYDOWN, key=pygame.K_DOWN)
    assert len(desk.inputs.tick(60) + desk.inputs.tick(1 / 60)) == 1


@pytest.mark.access("move.remap")
@pytest.mark.pitfall("Confirm and Back are swapped or wrongly drawn on a Nintendo pad")
@pytest.mark.parametrize(
    ("make", "printed", "symbol"),
    [
        ({}, ["A", "B", "Start", "LB"], ""),
        ({"vendor": SONY}, ["Cross", "Circle", "Options", "L1"], "cross"),
        ({"name": "PS5 Controller"}, ["Cross", "Circle", "Options", "L1"], "cross"),
        ({"vendor": NINTENDO}, ["A", "B", "+", "L"], ""),
        ({"name": "Nintendo Switch Joy-Con (L/R)"}, ["A", "B", "+", "L"], ""),
        ({"name": "Nintendo Switch Joy-Con (L)"}, ["Right arrow", "Down arrow", "-", "SL"], "right"),
        ({"name": "Nintendo Switch Joy-Con (R)"}, ["X", "A", "+", "SL"], ""),
    ],
)
def test_prompts_match_what_is_printed_on_the_pad(desk, make, printed, symbol):
    device = desk.plug(**make).device
    actions = (Action.CONFIRM, Action.BACK, Action.MENU, Action.HISTORY)
    assert [desk.inputs.glyph(device, action).text for action in actions] == printed
    assert desk.inputs.glyph(device, Action.CONFIRM).symbol == symbol


@pytest.mark.pitfall("Confirm and Back are swapped or wrongly drawn on a Nintendo pad")
def test_nintendo_a_confirms_even_when_sdl_reports_by_position(desk, monkeypatch):
    monkeypatch.setenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
    pad, right_hand_button = desk.plug(vendor=NINTENDO), "b"
    assert desk.tap(pad, right_hand_button) == [Press(pad.device, Action.CONFIRM, "a")]


@pytest.mark.pitfall("an encoder or switch that SDL does not know does nothing")
def test_an_unknown_encoder_works_at_once(desk):
    encoder = desk.plug(known=False)
    names = ("up", "down", "left", "right", "a", "b")
    actions = [press.action for name in names for press in desk.tap(encoder, name)]
    assert actions == ["up", "down", "left", "right", "confirm", "back"]
    assert desk.inputs.glyph(encoder.device, Action.CONFIRM).text == "Button 1"


@pytest.mark.pitfall("an encoder or switch that SDL does not know does nothing")
def test_a_box_of_two_switches_can_move_and_choose(desk):
    box = desk.plug(known=False, buttons=2, axes=0, hats=0)
    assert [press.action for name in "ab" for press in desk.tap(box, name)] == [Action.CONFIRM, Action.DOWN]
    assert desk.inputs.glyph(box.device, Action.WHY).text == ""


@pytest.mark.access("move.pads")
def test_rumble_reaches_only_the_pad_meant(desk):
    ann, bo = desk.plug(), desk.plug()
    desk.inputs.rumble(bo.device, Needs())
    desk.inputs.rumble(KEYBOARD, Needs())
    assert (ann.rumbles, bo.rumbles) == (0, 1)


@pytest.mark.access("move.pads")
def test_each_players_pad_rumbles_as_strongly_as_they_have_set(desk):
    ann, bo = desk.plug(), desk.plug()
    desk.inputs.rumble(ann.device, Needs(rumble_strength=20))
    desk.inputs.rumble(bo.device, Needs())
    assert (ann.strength, bo.strength) == (20, 70)


@pytest.mark.access("move.pads")
@pytest.mark.parametrize("model", ["PS4", "PS5"])
def test_a_playstation_pad_on_bluetooth_rumbles(desk, model):
    pad = BluetoothPlayStationPad(model)
    (arrived,) = desk.signals()
    desk.inputs.rumble(arrived.device, Needs())
    assert pad.rumbles == 1

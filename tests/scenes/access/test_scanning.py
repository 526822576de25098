"""One switch and two."""

import pygame
import pytest

from game.core.setup import Player
from game.records.settings import Needs
from scenes.app.messages import Menu, Message
from scenes.app.why import Why
from scenes.input.signals import KEYBOARD
from scenes.match.overlays.pause import Pause
from scenes.ui.items import Heading, Item, note
from tests.hands import Mouse, Switch

pytestmark = pytest.mark.access("move.switch")


@pytest.fixture
def couch(sit):
    return sit(pad=False, scanning="one-switch", scan_ms=500).open_title()


def show(couch, *items):
    couch.app.push(Menu(couch.app, Heading("A list"), lambda: items))


def numbered(count, chosen):
    return [Item(f"Item {n}.", lambda n=n: chosen.append(n)) for n in range(count)]


def test_the_focus_moves_at_the_set_speed_and_lingers_on_the_first_stop(couch):
    show(couch, *numbered(3, []))
    seen = []
    for seconds in (0.9, 0.3, 0.5, 0.5, 0.5):
        couch.wait(seconds)
        seen.append(couch.top.focused.label[:6] if couch.app.scanner.stop.items else "Back")
    assert seen == ["Item 0", "Item 1", "Item 2", "Back", "Item 0"]


@pytest.mark.access("know.seat")
@pytest.mark.parametrize("listens", [False, True])
def test_the_scan_sounds_and_waits_for_speech_only_if_its_seat_listens(sit, listens, monkeypatch):
    couch, effects = sit(), []
    ann = couch.store.profiles.create("Ann", needs=Needs(scanning="one-switch", scan_ms=500, speech=listens))
    bo = couch.store.profiles.create("Bo", needs=Needs(speech=True))
    couch.open_match("life", [ann.player(), bo.player()], first=0)
    ear, stops = couch.ear(), set()
    couch.app.say("A long event for the table. " * 5)
    ear.clear()
    monkeypatch.setattr(couch.app.speaker, "play", lambda effect, *_: effects.append(effect))
    while couch.app.narrator.busy and not ear.lines:
        stops.add(couch.app.scanner.stop)
        couch.wait()
    couch.wait(3)
    assert (len(stops) == 1, bool(ear.lines), bool(effects)) == (listens, listens, listens)


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_q, None])
def test_any_key_or_a_click_is_the_switch(couch, key):
    chosen = []
    show(couch, *numbered(3, chosen))
    couch.wait(1.2)
    Switch(couch, key).press() if key else Mouse(couch).click((1, 1))
    assert chosen == [1]


@pytest.mark.parametrize("wanted", [0, 9, 57, 99])
def test_no_item_in_a_hundred_is_more_than_twenty_waits_away(couch, wanted):
    chosen, switch = [], Switch(couch)
    show(couch, *numbered(100, chosen))
    switch.pick(wanted)
    assert chosen == [wanted]
    assert switch.waits <= 20


def test_a_group_opened_by_mistake_is_left_by_waiting(couch):
    switch = Switch(couch)
    show(couch, *numbered(30, []))
    switch.take("Open group", "Back")
    assert len(couch.app.stack) == 1


def test_a_value_goes_both_ways_with_no_wait_between_steps(couch):
    switch = Switch(couch)
    switch.choose("Settings", "Sound", "Music")
    switch.waits = 0
    switch.take("More", "More", "More", "Less")
    assert (couch.store.settings.needs.music_volume, switch.waits) == (70, 1)


def test_any_option_can_be_asked_why(couch):
    switch = Switch(couch)
    show(couch, Item("Buy", why="It pays."), Item("Pass", why="It costs nothing."))
    switch.take("Why?")
    switch.press_on(lambda stop: stop.items == (1,))
    assert isinstance(couch.top, Why)
    assert couch.labels == ["It costs nothing."]


def test_a_tall_item_shows_every_page_before_the_scan_moves_on(couch):
    show(couch, note("A long tale. " * 400), Item("Done"))
    top, leaves = couch.top, set()
    for _ in range(600):
        couch.wait()
        leaves |= {top.focus.leaf} if top.focus.index == 0 else set()
    assert len(leaves) == len(top.arranged().page.boxes[0].pages) > 1


def test_with_nothing_to_choose_the_switch_is_confirm(couch):
    couch.app.push(Message(couch.app, Heading("News"), "Read this."))
    couch.wait(5)
    Switch(couch).press()
    assert len(couch.app.stack) == 1


@pytest.mark.access("move.time")
def test_left_alone_it_falls_silent_and_a_press_only_wakes_it(sit):
    couch = sit(pad=False, scanning="one-switch", scan_ms=500, speech=True).open_title()
    chosen, switch = [], Switch(couch)
    show(couch, *numbered(2, chosen))
    couch.wait(60)
    assert couch.heard[-1] == "Press your switch to scan again."
    switch.press()
    assert chosen == []
    switch.pick(1)
    assert chosen == [1]


def test_a_switch_can_leave_a_match_of_computers(sit):
    couch = sit(pad=False, instant=False, scanning="one-switch").open_match("life", "cpu,cpu")
    Switch(couch).press()
    assert isinstance(couch.top, Pause)


@pytest.mark.parametrize(
    ("chooser", "stepper"), [(pygame.K_1, pygame.K_2), (pygame.K_SPACE, pygame.K_RETURN)]
)
def test_any_two_keys_step_and_choose_with_no_timer(sit, chooser, stepper):
    couch = sit(pad=False, welcomed=False).open_title()
    couch.press()
    couch.choose("Two switches")
    switches = Switch(couch, chooser, stepper)
    switches.press()
    switches.press(stepper)
    stop = couch.screen.scanner.stop
    couch.wait(20)
    assert couch.screen.scanner.stop is stop
    switches.choose("ready", "🦊", "Quit")
    assert not couch.app.running


@pytest.mark.access("move.remap")
def test_two_switch_scanning_never_starts_with_only_one(sit):
    couch = sit(pad=False, welcomed=False).open_title()
    couch.press()
    couch.choose("Two switches")
    couch.press("a", "a")
    assert couch.app.needs_of(0).scanning == "off"


@pytest.mark.access("know.seat")
@pytest.mark.parametrize("shared", [False, True])
def test_scanning_follows_the_asked_seat_and_slows_nobody_else(sit, shared):
    couch = sit()
    ann = couch.store.profiles.create("Ann", needs=Needs(scanning="one-switch", scan_ms=500))
    devices = {} if shared else {0: KEYBOARD, 1: couch.app.device}
    couch.open_match("ratrace", [ann.player(), Player("Bo")], devices=devices, first=0)
    switch, scanned = Switch(couch), set()
    while couch.match.answered < 12:
        seat = couch.table.live.seats_with_the_go()[0]
        screen = couch.app.screen_for(devices.get(seat, KEYBOARD))
        scanned.add((seat, screen.scanner.stop is not None))
        switch.press() if seat == 0 else couch.press()
    assert scanned == {(0, True), (1, False)}


@pytest.mark.pitfall("a stray key or another player's pad answers a decision")
def test_only_the_asked_seats_device_is_the_switch(sit):
    couch = sit(scanning="one-switch")
    couch.open_match("startup", devices={0: couch.app.device, 1: KEYBOARD}, first=0)
    Switch(couch).press()
    assert isinstance(couch.top, Pause)
    assert couch.match.answered == 0

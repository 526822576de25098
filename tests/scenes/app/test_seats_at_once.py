"""Each seat has its own cursor, guard, scan and replies."""

from functools import partial

import pytest
from pygame import Rect

from game.core.setup import Player
from game.records.settings import Needs
from scenes.app.messages import Menu
from scenes.app.seat_stacks import SeatStack
from scenes.input.seating import Seating
from scenes.input.signals import Press, Release
from scenes.ui.items import Heading, Item
from tests.pads import another_pad
from tests.pixels import written
from tests.proofreader import ROOMY, looking

LISTENER, SWITCH, CHILD = range(3)


class Trio:
    """A listener, a player with one switch and a child, each with a pad."""

    def __init__(self, couch, child=Needs()):  # noqa: B008 - it is frozen
        self.couch, self.app, self.chosen = couch, couch.app, []
        self.pads = [couch.pad, another_pad(couch), another_pad(couch)]
        couch.open_title()
        needs = {"Ann": Needs(speech=True), "Bo": Needs(scanning="one-switch", scan_ms=500), "Cy": child}
        players = []
        for name, own in needs.items():
            profile = couch.store.profiles.create(name)
            profile.needs = own
            players.append(Player(name, profile=profile.id))
        devices = self.app.inputs.pads.devices
        self.app.seating = Seating(players, dict(enumerate(devices)))
        self.app.retune()

    def menu(self, title):
        items = [Item(fruit, partial(self.choose, title, fruit)) for fruit in ("Apple", "Pear", "Plum")]
        return Menu(self.app, Heading(title), lambda: items)

    def choose(self, title, fruit):
        self.chosen.append((title, fruit))

    def ask_all(self):
        self.app.push(anchor := Menu(self.app, Heading("Fruit"), list))
        for seat, player in enumerate(self.app.seating.players):
            area = partial(Rect, 110 + 570 * seat, 60, 550, 400)
            self.app.push_own(SeatStack(seat, anchor, area), self.menu(player.name))
        self.couch.wait(0.3)
        return anchor

    def tap(self, seat, *buttons):
        for button in buttons:
            self.couch.tap(button, self.pads[seat])


@pytest.fixture
def trio(sit):
    return Trio(sit(instant=False))


@pytest.mark.access("know.seat")
def test_three_people_work_their_own_lists_at_once(trio):
    trio.ask_all()
    trio.tap(LISTENER, "down")
    trio.tap(CHILD, "up")
    trio.couch.wait(0.7)
    trio.tap(SWITCH, "x")
    trio.tap(CHILD, "a")
    trio.tap(LISTENER, "a")
    assert trio.chosen == [("Bo", "Pear"), ("Cy", "Plum"), ("Ann", "Pear")]


@pytest.mark.access("say.flow", "know.seat")
def test_only_a_listeners_own_moves_are_spoken(trio):
    trio.couch.heard.clear()
    trio.ask_all()
    trio.tap(CHILD, "down")
    trio.couch.wait(3)
    trio.tap(LISTENER, "down")
    assert trio.couch.heard == ["Fruit.", "Ann. Apple. 1 of 3.", "Pear. 2 of 3."]


@pytest.mark.access("see.fit")
def test_each_seats_page_is_drawn_in_its_own_area(trio):
    trio.ask_all()
    with looking(trio.app, *ROOMY):
        shown = {(line.text, line.rect.left // 570) for line in written(trio.couch)}
    assert {("Ann", 0), ("Bo", 1), ("Cy", 2)} <= shown


def test_what_a_seat_opens_is_its_own_and_all_closes_with_the_anchor(trio):
    anchor = trio.ask_all()
    trio.app.seat_stacks[CHILD].top.listed[0].why = "It keeps well."
    trio.tap(CHILD, "y")
    assert trio.app.top is anchor
    assert [len(own.scenes) for own in trio.app.seat_stacks] == [1, 1, 2]
    anchor.close()
    assert not trio.app.seat_stacks


def test_a_screen_over_the_anchor_pauses_every_seat_and_loses_no_place(trio):
    trio.ask_all()
    trio.tap(CHILD, "down")
    trio.app.push(over := trio.menu("Paused"))
    trio.couch.wait(0.3)
    trio.tap(CHILD, "down", "down")
    over.close()
    trio.couch.wait(0.3)
    trio.tap(CHILD, "a")
    assert trio.chosen == [("Cy", "Pear")]


@pytest.mark.access("move.guard")
def test_one_players_pause_after_a_press_holds_nobody_else_up(sit):
    trio = Trio(sit(instant=False), child=Needs(press_pause_ms=1000))
    trio.ask_all()
    trio.tap(CHILD, "down", "down")
    trio.tap(LISTENER, "down", "down")
    assert [trio.app.seat_stacks[seat].top.focused.label for seat in (CHILD, LISTENER)] == ["Pear", "Plum"]


def test_a_press_and_its_release_know_their_seat_and_their_time(trio):
    seen = []
    trio.app.filters.insert(0, lambda signal: seen.append(signal) or True)
    trio.pads[CHILD].down("a")
    trio.couch.wait(0.5)
    trio.pads[CHILD].up("a")
    trio.couch.wait()
    assert [(type(each), each.seat) for each in seen] == [(Press, CHILD), (Release, CHILD)]
    assert seen[1].time - seen[0].time == pytest.approx(0.5)

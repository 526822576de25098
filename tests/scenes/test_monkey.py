"""Random buttons, clicks and pulled pads: nothing crashes, and every screen can be left."""

import os
import random

import pygame
import pytest

from game import catalog
from game.party.cup import Cup
from scenes.input.seating import Seating
from scenes.input.signals import KEYBOARD, Action, Press
from scenes.kiosk.attract import Attract
from scenes.match.replay import replay_of
from scenes.menus.join.screen import JoinScreen
from scenes.menus.profiles import ProfilePage
from scenes.menus.title import Title
from scenes.menus.welcome import Welcome
from scenes.party.standings import open_round
from scenes.ui.focus import stops
from tests.couch import KEYS, players
from tests.pads import AXES, BUTTONS, VirtualPad
from tests.replays import logged

pytestmark = pytest.mark.access("move.pads")

SIZE = (640, 360)
# Set this for a longer hunt.
SEEDS = range(int(os.environ.get("WINDFALL_MONKEYS", "1")))
LEAVING = ("Quit", "Save and leave", "Leave")


class Monkey:
    def __init__(self, couch, seed):
        self.couch, self.chance = couch, random.Random(seed)
        self.pads = [couch.pad]
        self.met = set()
        couch.app.quit = lambda: None

    def play(self, moves):
        acts = [self.button, self.key, self.pointer, self.tilt, self.plug, self.text, self.idle, self.visit]
        for _ in range(moves):
            self.chance.choices(acts, [8, 4, 3, 1, 1, 1, 2, 5])[0]()
            self.couch.wait()
            if type(self.couch.top) not in self.met:
                self.met.add(type(self.couch.top))
                self.couch.app.draw()

    def button(self):
        if self.pads:
            self.couch.tap(self.chance.choice([*BUTTONS, *"aaaaaa"]), self.chance.choice(self.pads))

    def key(self):
        key = self.chance.choice(
            [*KEYS.values(), pygame.K_SPACE, pygame.K_F9, pygame.K_TAB, pygame.K_PAGEDOWN]
        )
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key))

    def pointer(self):
        pos = tuple(self.chance.randrange(-9, side + 9) for side in SIZE)
        kind = self.chance.choice([pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL])
        pygame.event.post(pygame.Event(kind, pos=pos, button=self.chance.choice([1, 1, 2, 3]), y=1))
        if self.chance.random() < 0.7:
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=1))

    def tilt(self):
        if self.pads:
            pad, axis = self.chance.choice(self.pads), self.chance.choice(AXES)
            pad.axis(axis, self.chance.uniform(-1, 1))
            self.couch.wait()
            pad.axis(axis, 0)

    def plug(self):
        if self.chance.randrange(3) < len(self.pads):
            pad = self.pads.pop(self.chance.randrange(len(self.pads)))
            pad.down(self.chance.choice(BUTTONS))
            self.couch.wait()
            pad.unplug()
        else:
            self.pads.append(VirtualPad(known=self.chance.random() < 0.7))

    def text(self):
        self.couch.type(self.chance.choice(["A&B", "<b>", "Даша", "\n", "{x}", "$5%"]))

    def idle(self):
        self.couch.wait(0.6)

    def visit(self):
        """Chance alone would seldom get to the bottom of a list."""
        top = self.couch.top
        if listed := [n for n in stops(top.listed) if top.listed[n].label not in LEAVING]:
            top.focus_on(self.chance.choice(listed))
            self.couch.app.controls.take(Press(KEYBOARD, Action.CONFIRM, "return"))

    def walk_out(self):
        """Back leads home, by way of a menu's Leave."""
        couch, app = self.couch, self.couch.app
        for _ in range(60):
            top = couch.top
            if isinstance(top, Title) or isinstance(app.ground, Attract):
                return
            app.device = app.seating.devices.get(top.seat, KEYBOARD)
            doors = [n for n, item in enumerate(top.listed) if item.label in LEAVING]
            if isinstance(top, JoinScreen):
                # Back leaves those who are choosing alone, so this is "Start without them".
                top.start()
                continue
            if doors:
                top.focus_on(doors[0])
            app.controls.perform(Action.CONFIRM if doors else Action.BACK)
            couch.wait()
        raise AssertionError(f"Back never leaves {[type(scene).__name__ for scene in app.stack]}")


def first_launch(couch):
    couch.app.swap(couch.top, Welcome(couch.app))


def profile(couch):
    couch.app.push(ProfilePage(couch.app, couch.store.profiles.create("Ann")))


def results(couch):
    couch.open_match("startup", "cpu,cpu", rounds=1).play_to_results()


def cup(couch):
    seated = players("Ann,Bo,cpu")
    open_round(couch.app, Cup.plan(seated, ("startup",), 15, 5, 1), Seating(seated))


def replay(couch):
    couch.app.push(replay_of(couch.app, [logged()]))


@pytest.mark.parametrize("seed", SEEDS)
def test_behind_every_item_of_the_title(sit, seed):
    couch = sit(size=SIZE).open_title().open_match("startup")
    couch.table.close()
    monkey = Monkey(couch, seed)
    for label in couch.labels[:-1]:
        # It may have deleted the saved match by now.
        if label in couch.labels:
            couch.top.listed[couch.labels.index(label)].action()
            monkey.play(40)
            monkey.walk_out()
    assert len(monkey.met) >= 10


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("begin", [first_launch, profile, results, cup, replay])
def test_on_the_screens_that_lie_deeper(sit, begin, seed):
    couch = sit(size=SIZE, instant=begin is not replay).open_title()
    begin(couch)
    monkey = Monkey(couch, seed)
    monkey.play(100)
    monkey.walk_out()
    assert len(monkey.met) >= 2


@pytest.mark.parametrize("seed", SEEDS)
def test_at_a_kiosk(sit, seed):
    monkey = Monkey(sit(size=SIZE, kiosk=True), seed)
    monkey.play(150)
    monkey.walk_out()
    assert len(monkey.met) >= 3


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", catalog.GAMES)
def test_in_a_match(sit, game, seed):
    ways = [{}, {"instant": False}, {"scanning": "one-switch", "scan_ms": 500}]
    couch = sit(size=SIZE, **ways[(catalog.GAMES.index(game) + seed) % len(ways)]).open_title()
    couch.open_match(game, "Ann,Bo,cpu", seed, {0: couch.app.device})
    monkey = Monkey(couch, f"{game} {seed}")
    monkey.play(150)
    monkey.walk_out()
    assert len(monkey.met) >= 3

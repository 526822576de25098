"""A couch for scene tests: the real app in a real SDL window that nobody sees, faster than real time."""

import os
from functools import cached_property

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game import catalog
from game.core.setup import COMPUTER_NAMES, Player, Setup
from game.records.booth import Booth
from game.records.sitting import Sitting
from game.records.store import Store
from scenes.app.engine import Engine
from scenes.app.loop import STEP
from scenes.app.options import LaunchOptions
from scenes.cli.routes import Routes
from scenes.kiosk.kiosk import Kiosk
from scenes.match.arcade.briefing import Briefing
from scenes.match.opening import open_match
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.menus.welcome import open_title
from tests import pads
from tests.ears import Ear, TimedVoices

KEYS = {
    "a": pygame.K_RETURN,
    "b": pygame.K_BACKSPACE,
    "x": pygame.K_s,
    "y": pygame.K_w,
    "start": pygame.K_ESCAPE,
    "lb": pygame.K_h,
    "rb": pygame.K_r,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
}


def players(seats):
    """Such as "Ann,Bo,cpu" or "Ann,cpu:hard"."""
    robots = iter(COMPUTER_NAMES)
    kinds = ["cpu:normal" if seat == "cpu" else seat for seat in seats.split(",")]
    return tuple(Player(next(robots), kind) if kind.startswith("cpu:") else Player(kind) for kind in kinds)


class Couch:
    """Buttons have a pad's names, whether `pad` is a virtual pad or None for the keyboard."""

    def __init__(
        self,
        folder,
        size=(1280, 720),
        instant=True,
        pad=True,
        welcomed=True,
        seed=1,
        kiosk=False,
        sound=False,
        idle_seconds=90,
        **needs,
    ):
        self.heard, self.log = [], []
        self.store = Booth(Store(folder)) if kiosk else Store(folder)
        self.store.settings.welcomed = welcomed
        launch = LaunchOptions(size, mute=not sound, instant=instant, needs=needs, seed=seed)
        launch.log, launch.transcript = self.log.append, self.heard.append
        pygame.display.init()
        pygame.event.clear()
        self.pad = pads.VirtualPad() if pad else None
        self.app = Engine(self.store, launch, Routes)
        if kiosk:
            self.kiosk = Kiosk(self.app, self.store, idle_seconds)
            self.kiosk.open()

    top = property(lambda self: self.app.top)
    # What the device that was used last is working: the top scene, or its seat's own.
    screen = property(lambda self: self.app.screen_for(self.app.device))
    labels = property(lambda self: [item.label for item in self.screen.listed])
    table = property(lambda self: next(scene for scene in self.app.stack if isinstance(scene, MatchScene)))
    match = property(lambda self: self.table.match)
    asked = property(lambda self: isinstance(self.top, Asking) and not self.top.moving)

    @cached_property
    def voices(self):
        """From its first use, speech takes time."""
        return TimedVoices(self.app)

    def ear(self, seat=None):
        """What reaches this seat's sound device from now on, or the room's speaker: see `Ear`."""
        return Ear(self.app, self.voices, seat)

    def listen(self):
        """Waits for silence."""
        while self.app.running and self.app.narrator.busy:
            self.wait()

    def open_title(self):
        open_title(self.app)
        self.wait()
        return self

    def open_match(self, game, seats="Ann,Bo", seed=1, devices=None, **settings):
        """As `windfall play` does. `game` is an id or an edition."""
        edition = catalog.edition(game) if isinstance(game, str) else game
        seated = players(seats) if isinstance(seats, str) else tuple(seats)
        open_match(self.app, Sitting.new(edition, Setup(seated, **settings), seed), devices)
        self.wait()
        return self

    def wait(self, seconds=STEP):
        for _ in range(max(1, round(seconds / STEP))):
            if self.app.running:
                self.app.pump()
            if self.app.running:
                self.app.step(STEP)

    def tap(self, button="a", pad=None):
        """One press, however soon it comes."""
        if pad := pad or self.pad:
            pad.down(button)
            self.wait()
            pad.up(button)
        else:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=KEYS[button]))
        self.wait()

    def press(self, *buttons, pad=None):
        """As a calm person does: only once the guards have let go."""
        for button in buttons or ["a"]:
            if not self.app.instant:
                self.wait(0.6 if button == "a" else 0.05)
            self.tap(button, pad)

    def type(self, text):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.wait()

    def click(self, position):
        self.app.draw()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=1, pos=position))
        self.wait()

    def reach(self, wanted):
        """Moves the focus to the item whose id is this, or whose label begins with it."""
        for _ in range(2 * len(self.screen.listed) + 20):
            item = self.screen.focused
            if item and (item.id == wanted or item.label.startswith(wanted)):
                return item
            self.press("down" if item is None or item.adjust or item.field else "right")
        raise AssertionError(f"No {wanted!r} among {self.labels}")

    def choose(self, *wanted):
        for each in wanted:
            self.reach(each)
            self.press()

    def play_until(self, done, most=20_000):
        """Confirms whatever waits for a person, and lets all else take its time."""
        for _ in range(most):
            if not self.app.running or done():
                return
            if isinstance(self.top, Briefing) and not self.top.is_everyone_ready:
                self.press()
            elif self.top.moving or (self.top is self.app.ground and not isinstance(self.top, Results)):
                self.wait()
            else:
                self.press()
        raise AssertionError(f"Still on {type(self.top).__name__}: {self.heard[-3:]}")

    def play_to_results(self):
        self.play_until(lambda: isinstance(self.top, Results), most=300_000)

    def close(self):
        self.app.close()
        self.store.close()
        pads.unplug_all()

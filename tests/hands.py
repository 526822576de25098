"""Players who have only one thing to press with: a switch, or a mouse."""

import pygame

from scenes.app.loop import STEP
from scenes.input.signals import Action
from scenes.ui.focus import stops

_MOST_STEPS = 20_000
_MODIFIERS = {
    "shift": (pygame.K_LSHIFT, pygame.KMOD_LSHIFT),
    "ctrl": (pygame.K_LCTRL, pygame.KMOD_LCTRL),
    "alt": (pygame.K_LALT, pygame.KMOD_LALT),
    "altgr": (pygame.K_RALT, pygame.KMOD_RALT),
    "cmd": (pygame.K_LGUI, pygame.KMOD_LGUI),
}


def index_of(scene, wanted):
    """The first item whose id is this, or whose label begins with it."""
    listed = scene.listed
    found = [n for n in stops(listed) if listed[n].id == wanted or listed[n].label.startswith(wanted)]
    assert found, f"No {wanted!r} among {[item.label for item in listed]}"
    return found[0]


class Switch:
    """One key that is bound to nothing, or a button of `pad`. With `stepper`, a second key steps."""

    def __init__(self, couch, key=pygame.K_F9, stepper=None, pad=None):
        self.pad = pad
        self.couch, self.key, self.stepper = couch, key, stepper
        # How many stops have been waited through.
        self.waits = 0

    def press(self, key=None):
        if not self.couch.app.instant:
            self.couch.wait(0.6)
        if self.pad:
            self.couch.tap("rb", self.pad)
            return
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key or self.key))
        self.couch.wait(STEP)

    def press_on(self, is_wanted):
        scanner = self.couch.screen.scanner
        for _ in range(_MOST_STEPS):
            stop = scanner.stop
            if is_wanted(stop):
                self.press()
                return stop
            self.press(self.stepper) if self.stepper else self.couch.wait(STEP)
            self.waits += scanner.stop is not stop
        raise AssertionError(f"The scan never got there: {self.couch.heard[-5:]}")

    def pick(self, index):
        """Opens each group on the way, and stops inside a choice."""
        while len(self.press_on(lambda stop: index in stop.items and stop.label != "Why?").items) > 1:
            pass

    def choose(self, *wanted):
        for each in wanted:
            self.pick(index_of(self.couch.screen, each))

    def take(self, *labels):
        """Stops that are not items, such as Back or More."""
        for label in labels:
            self.press_on(lambda stop, label=label: stop.label == label)

    def go_on(self):
        self.press()

    def back(self):
        self.press_on(lambda stop: stop.action in (Action.BACK, Action.MENU))


class Mouse:
    def __init__(self, couch):
        self.couch = couch

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.couch.wait(STEP)

    def click(self, position, button=pygame.BUTTON_LEFT):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=button))
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def place_of(self, index):
        """Scrolls until the item is in view."""
        top = self.couch.screen
        for _ in range(4 * len(top.listed)):
            if place := top.arranged().page.placed(top.focus.top).get(index):
                return place
            self.post(pygame.MOUSEWHEEL, y=-1)
        raise AssertionError(f"The wheel never shows {top.listed[index].label!r}")

    def pick(self, index):
        top = self.couch.screen
        self.place_of(index)
        if top.arranged().page.only_full not in (None, index):
            self.click(self.place_of(index).center)
        self.click(self.place_of(index).center)

    def choose(self, *wanted):
        for each in wanted:
            self.pick(index_of(self.couch.screen, each))

    def go_on(self):
        self.click(self.couch.screen.arranged().page.rect.topleft)

    def back(self):
        self.click((0, 0), pygame.BUTTON_RIGHT)

    def drag(self, start, *way, touch=True):
        """With `touch`, the events that SDL makes of a finger."""
        self.post(pygame.MOUSEMOTION, pos=start, touch=touch)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=touch)
        for position in way:
            self.post(pygame.MOUSEMOTION, pos=position, touch=touch)
        self.post(pygame.MOUSEBUTTONUP, pos=(start, *way)[-1], button=1, touch=touch)


def strike(couch, *chords, text=""):
    """Chords such as "ctrl+shift+left", in SDL's names. `text` is what the system makes of each."""
    for chord in chords:
        held, keys = 0, []
        for name in chord.split("+"):
            key, bit = _MODIFIERS.get(name) or (pygame.key.key_code(name), 0)
            held |= bit
            keys.append(key)
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=keys[-1], mod=held))
        if text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        for key in reversed(keys):
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key))
        couch.wait(STEP)

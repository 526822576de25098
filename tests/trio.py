"""Three people at one screen, each with a pad: a listener, a player with one switch, and a young player."""

import re

from scenes.app.loop import STEP
from scenes.match.scene import MatchScene
from tests.ears import Ear
from tests.pads import another_pad

# Seconds that a person takes over a press.
REACTION = 0.7


class Person:
    """What they do is a generator that yields at each step of the game, so that several can act at once."""

    def __init__(self, couch, pad):
        self.couch, self.pad, self.presses = couch, pad, 0
        self.device = couch.app.inputs.pads.devices[-1]

    @property
    def screen(self):
        return self.couch.app.screen_for(self.device)

    def pause(self, seconds):
        for _ in range(round(seconds / STEP)):
            yield

    def until(self, happens, seconds=120):
        for _ in range(round(seconds / STEP)):
            if happens():
                return
            yield
        raise AssertionError(f"{type(self).__name__} waits in vain after {self.couch.heard[-4:]}")

    def press(self, button="a"):
        yield from self.pause(REACTION)
        self.presses += 1
        self.pad.down(button)
        yield
        self.pad.up(button)
        yield


class Listener(Person):
    """Has only the lines that the room's voice says to their end, whoever they are meant for."""

    def __init__(self, couch, pad):
        super().__init__(couch, pad)
        # Those since the last press.
        self.ear = Ear(couch.app, couch.voices, None)

    def hears(self, pattern):
        yield from self.until(lambda: self.heard(pattern))

    def heard(self, pattern):
        return any(re.search(pattern, line) for line in self.ear.heard)

    def press(self, button="a"):
        self.ear.clear()
        yield from super().press(button)

    def choose(self, words):
        for _ in range(30):
            yield from self.hears(r"\d of \d")
            if self.heard(rf"(^|\. ){re.escape(words)}[.:,].* of \d"):
                yield from self.press()
                return
            yield from self.press("down")
        raise AssertionError(f"Never heard {words!r} in {self.couch.heard[-12:]}")

    def join(self):
        yield from self.hears("Press any button")
        yield from self.press("x")
        yield from self.hears("press Down once, then Confirm")
        yield from self.press("down")
        yield from self.press()
        yield from self.hears("Speech: on")
        yield from self.press("up")
        yield from self.choose("Next: your name")
        yield from self.hears("pick a name")
        yield from self.press()
        yield from self.hears("is ready")


class SwitchPlayer(Person):
    """Sees the screen, and has one button."""

    button = "rb"

    def _is_lit(self, id):
        screen = self.screen
        stop = screen.scanner.stop
        lit = stop.items if stop else () if screen.focused is None else (screen.focus.index,)
        return (not stop or stop.label != "Why?") and any(screen.listed[n].id == id for n in lit)

    def choose(self, *ids):
        for id in ids:
            for _ in range(4):
                yield from self.until(lambda id=id: self._is_lit(id))
                stop = self.screen.scanner.stop
                yield from self.press(self.button)
                if not (stop and len(stop.items) > 1):
                    break

    def join(self):
        yield from self.press(self.button)
        yield from self.choose("one-switch", "ready")
        yield from self.press(self.button)


class YoungPlayer(Person):
    """Goes by the pictures, with Down and Confirm."""

    def choose(self, *ids):
        for id in ids:
            for _ in self.screen.listed:
                if self.screen.focused.id != id:
                    yield from self.press("down")
            assert self.screen.focused.id == id
            yield from self.press()

    def join(self):
        yield from self.press()
        yield from self.choose("young")
        for _ in range(self.screen.focus.index):
            yield from self.press("up")
        yield from self.press()
        yield from self.press()


def together(couch, *doings):
    """Steps the game while each does their part."""
    doings, done = list(doings), object()
    while doings := [doing for doing in doings if next(doing, done) is not done]:
        couch.wait()


def after(seconds, person, doing):
    yield from person.pause(seconds)
    yield from doing


class Trio:
    """Give it a couch with `pad=False` and `welcomed=False`, on which nothing is open yet."""

    def __init__(self, couch):
        self.couch, self.people = couch, []
        for kind in (Listener, SwitchPlayer, YoungPlayer):
            self.people.append(kind(couch, another_pad(couch)))
        self.listener, self.switch, self.young = self.people
        couch.open_title()

    def join(self, delays=(0, 0, 0)):
        """Each begins so many seconds after the launch."""
        pairs = zip(delays, self.people, strict=True)
        together(self.couch, *(after(delay, person, person.join()) for delay, person in pairs))
        return self

    def start(self, title):
        """The listener leads the table from the welcome into a new match of the game with this name."""

        def lead():
            yield from self.listener.press("down")
            yield from self.listener.press("up")
            for words in ("Start playing", "New match", title, "Start"):
                yield from self.listener.choose(words)

        together(self.couch, lead())
        assert isinstance(self.couch.app.ground, MatchScene)
        return self

    def seat_of(self, person):
        (seat,) = self.couch.app.seating.seats_of(person.device)
        return seat

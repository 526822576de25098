"""Decides whom each line is for, which screen it goes with, and whether it is captioned."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from msgspec.structs import replace

from game.records.settings import Needs
from scenes.access.captions import Captions
from scenes.access.narrator import Narrator
from scenes.access.speech_queue import Line, Seat, Source


class Spoken(Source, Protocol):
    """What speech needs of a scene."""

    seat: int | None
    secret: bool
    headset_only: bool


class SpeechHost(Protocol):
    """What speech needs of the app."""

    narrator: Narrator
    captions: Captions
    needs: Needs
    asked_needs: Needs
    actor: int | None

    @property
    def acted_in(self) -> Sequence[Spoken]: ...

    @property
    def is_in_own_stack(self) -> bool: ...

    def needs_of(self, seat: int | None) -> Needs: ...


class Announcer:
    def __init__(self, app: SpeechHost) -> None:
        self._app = app
        self._listeners: list[Seat] = []
        # They are told their own lines, on the room's speaker, and cut nobody else's.
        self._young: list[Seat] = []
        self._introduced: Spoken | None = None
        # Those of this step. "Done." outlasts the screen that the same press closes.
        self._replies: list[Line] = []

    def tune(self, people: Sequence[int]) -> None:
        app = self._app
        seated: list[Seat] = [seat for seat in people if app.needs_of(seat).speech]
        self._listeners = seated or ([None] if app.needs.speech else [])
        self._young = [seat for seat in people if app.needs_of(seat).young and seat not in seated]
        young = {seat: replace(app.needs_of(seat), speech_device="") for seat in self._young}
        app.narrator.tune(app.needs, {seat: app.needs_of(seat) for seat in self._listeners} | young)

    def update(self, dt: float) -> None:
        self._replies.clear()
        self._app.narrator.update()

    def is_told(self, seat: Seat) -> bool:
        """Whether this seat's lines are said. If nobody listens, all reach captions and the transcript."""
        return not self._listeners or seat in self._listeners + self._young or self._app.needs_of(seat).speech

    def say(self, text: str, interrupt: bool = False) -> None:
        """For the table. A line that interrupts, or comes from a seat's own scene, is the actor's alone."""
        screen = self._screen
        if interrupt or self._app.is_in_own_stack:
            self.say_to(self._app.actor, text, interrupt)
        elif screen and screen.secret and screen.seat is not None:
            self.say_to(screen.seat, text)
        elif text:
            self._send(Line(text, screen=self._introduced))

    def say_to(self, seat: Seat, text: str, interrupt: bool = False) -> None:
        if not (text and self.is_told(seat)):
            return
        app, line = self._app, self._about_screen(text, self._audience(seat))
        line.is_reply = interrupt
        if interrupt:
            # Under a seat's own scene the match goes on, and its events must still be heard.
            app.narrator.interrupt(seat, keeps_events=app.is_in_own_stack)
            self._replies.append(line)
        self._send(line, interrupt)

    def tell(self, text: str, seat: int | None = None) -> None:
        """An event, for one seat or else every listener, whatever screen is open."""
        if text:
            self._send(Line(text, None if seat is None else (seat,)))

    def remark(self, text: str, interrupt: bool = True) -> None:
        """Says a line and shows it for a moment. What must not be missed belongs in a `Message`."""
        if text:
            self._app.narrator.say(text, secret=self._is_secret)
            self._app.captions.add(text, interrupt)

    def aside(self, text: str) -> None:
        """Tells a listener what the screen already shows. It stays out of captions and Repeat."""
        app = self._app
        if text and app.needs.speech and app.asked_needs.scanning == "off":
            seats = self._audience(app.actor) if app.is_in_own_stack else None
            app.narrator.send(self._about_screen(text, seats), repeatable=False)

    def reply(self, text: str, first: bool = False) -> None:
        """Answers the actor's press with a line that is in no caption, and stays out of Repeat."""
        app = self._app
        if self.is_told(app.actor):
            line = Line(text, self._audience(app.actor), self._screen, is_reply=True)
            app.narrator.send(line, repeatable=False, first=first)

    def repeat(self, text: str) -> None:
        """Shown to all, but said only to whoever asked."""
        app = self._app
        if not text:
            return
        if self.is_told(app.actor):
            app.narrator.interrupt(app.actor, keeps_events=True)
        self.reply(text, first=True)
        app.captions.add(text, True)

    @contextmanager
    def introducing(self, screen: Spoken) -> Iterator[None]:
        """What is said meanwhile is dropped if the screen goes before its turn comes."""
        before, self._introduced = self._introduced, screen
        try:
            yield
        finally:
            self._introduced = before

    def screens_changed(self) -> None:
        self._app.narrator.drop_stale(self._is_stale, self._app.actor)

    def _about_screen(self, text: str, seats: tuple[Seat, ...] | None) -> Line:
        screen = self._screen
        if not (screen and screen.secret and screen.seat is not None):
            return Line(text, seats, screen)
        headset_only = any(scene.headset_only for scene in self._app.acted_in)
        return Line(text, (screen.seat,), screen, is_secret=True, headset_only=headset_only)

    def _is_stale(self, line: Line) -> bool:
        is_kept = line in self._replies and not line.is_secret
        return bool(line.screen and not line.screen.is_in_front and not is_kept)

    def _audience(self, seat: Seat) -> tuple[Seat, ...] | None:
        """A device that has no seat may be in any listener's hands."""
        return (seat,) if seat in self._listeners + self._young else None

    @property
    def _screen(self) -> Spoken | None:
        return scenes[-1] if (scenes := self._app.acted_in) else None

    @property
    def _is_secret(self) -> bool:
        return any(scene.secret for scene in self._app.acted_in)

    def _send(self, line: Line, interrupt: bool = False) -> None:
        app = self._app
        app.narrator.send(line, repeatable=not self._is_secret, first=interrupt and app.is_in_own_stack)
        if app.needs.captions and not self._is_secret:
            app.captions.add(line.text, interrupt)

"""A minigame's opening: one sentence over a demonstration, until everyone has pressed their button."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose
from game.core.book import Book
from language import in_a_row, joined, tr, tr_later
from scenes.access.switches import chooses
from scenes.arcade.conductor import Conductor
from scenes.input.signals import Action, Point, Press, Signal
from scenes.match.arcade.buttons import Buttons, as_press
from scenes.match.arcade.demonstrations import Demonstration
from scenes.match.arcade.overlay import SetOverlay
from scenes.match.live import LiveMatch
from scenes.match.view import BoardView
from scenes.stage.world import Plate
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, note

# What a switch is offered in turn.
_STOPS = {
    Action.CONFIRM: tr_later("Start"),
    Action.STATUS: tr_later("Practice"),
    Action.MENU: tr_later("Menu"),
}
# Then it rests on the first.
_LAPS = 3
# Seconds between the last press and the start, in which the last plate is seen to change.
_BREATH = 0.35
# Under large text, a longer one would hide what it describes.
_SHORT_CAPTION = 50


@dataclass
class _Scan:
    steps: int = 0
    waited: float = 0.0


class Briefing(SetOverlay):
    def __init__(
        self,
        live: LiveMatch,
        view: BoardView,
        conductor: Conductor | None,
        demonstration: Demonstration,
        sentence: str,
        people: list[int],
        start: Callable[[], object],
        practise: Callable[[], object] | None = None,
    ) -> None:
        """`start` is called as it closes."""
        super().__init__(live.host, view, conductor)
        self.frame = demonstration.stage.frame
        self._live, self._demonstration, self._sentence = live, demonstration, sentence
        self._people, self._start, self._practise = people, start, practise
        self._stops = [action for action in _STOPS if practise or action is not Action.STATUS]
        self.ready: set[int] = set()
        self._scans: dict[int, _Scan] = {}
        self._caption, self._ready_for = demonstration.caption, 0.0
        self._take_stock()

    def enter(self) -> None:
        super().enter()
        self.app.guard.hand_over()

    def resume(self) -> None:
        """After a practice, everyone says again whether they are ready."""
        self.ready.clear()
        self._take_stock()
        self.app.guard.hand_over()
        super().resume()

    @property
    def moving(self) -> bool:
        return not self._demonstration.is_over or self.is_everyone_ready

    @property
    def is_everyone_ready(self) -> bool:
        return self.ready >= {*self._people}

    @property
    def area(self) -> Rect:
        return self.view.below_plates(self.app.canvas, super().area)

    def heading(self) -> Heading:
        return Heading(self._sentence, "" if self.app.canvas.tight else self.words.icon)

    def items(self) -> list[Item]:
        if not self._caption or (self.app.canvas.tight and len(self._caption) > _SHORT_CAPTION):
            return []
        caption = note(self._caption, strong=True)
        caption.tone = "accent"
        return [caption]

    def hints(self) -> list[ButtonHint]:
        practice = [ButtonHint(Action.STATUS, tr("Practice"))] if self._practise else []
        return [ButtonHint(Action.CONFIRM, tr("Ready")), *practice, *self.host.review_hints()[:2]]

    def why(self) -> str:
        if not self._practise:
            return tr(
                "Every screen and every hand is a little late. This finds by how much, and allows for it."
            )
        return joined("\n", (text for _, text in Book(self._live.match.edition).rules))

    def announce(self) -> None:
        app = self.app
        app.say(in_a_row(self.words.name if self._practise else "", self._sentence))
        for seat in self._people:
            needs, name = app.needs_of(seat), self.players[seat].name
            if needs.young and not app.narrator.overhears_events(seat):
                app.announcer.tell(in_a_row(self._sentence, tr("Press your button to start!")), seat)
            if glyph := self.buttons.glyph(seat):
                app.say(tr("{name}'s button is {button}.", name=name, button=glyph.said))
            elif needs.speech and needs.scanning == "off" and (device := self.buttons.device_of(seat)):
                ready, practice = (
                    app.inputs.glyph(device, each).said for each in (Action.CONFIRM, Action.STATUS)
                )
                how = tr("{button} to practise.", button=practice) if self._practise else ""
                app.say_to(seat, in_a_row(tr("{button} when you are ready.", button=ready), how))

    def update(self, dt: float) -> None:
        self._demonstration.update(dt)
        if self._caption != self._demonstration.caption:
            self._caption = self._demonstration.caption
            self.refresh()
        for seat, scan in self._scans.items():
            self._scan(seat, scan, dt)
        self._ready_for = self._ready_for + dt if self.is_everyone_ready else 0.0
        if self._ready_for >= _BREATH:
            self.app.remove(self, resume=False)
            self._start()

    # Presses.

    def intercepts(self, signal: Signal) -> bool:
        app, press = self.app, as_press(signal)
        if press is None or app.screen_for(press.device) is not self:
            return False
        seat = self.buttons.seat_of(press)
        if seat in self._scans and seat is not None and isinstance(signal, Press | Point):
            self._switched(
                seat, press, chooses(signal, app.needs_of(seat), app.inputs.bindings(press.device))
            )
            return True
        is_own = seat is not None and self.buttons.is_shared(press.device)
        if isinstance(signal, Point) or not (is_own or press.action in (Action.CONFIRM, None)):
            return False
        app.device = press.device
        waiting = (each for each in self.buttons.seats_at(press.device) if each not in self.ready)
        seat = next(waiting, None) if seat is None and press.action else seat
        if seat is not None and app.guard.of(seat).admits(True, 0):
            self._make_ready(seat)
        return True

    def point(self, point: Point) -> Action | None:
        return super().point(point) or (Action.CONFIRM if point.click else None)

    def confirm(self) -> None:
        """For the first who is not ready, at the device in use."""
        theirs = self.buttons.seats_at(self.app.device) or self._people
        if (seat := next((each for each in theirs if each not in self.ready), None)) is not None:
            self._make_ready(seat)

    def review(self, action: Action) -> bool:
        if action is Action.STATUS and self._practise:
            self._practise()
            return True
        return False

    def _make_ready(self, seat: int) -> None:
        """Each hears the instrument that will be theirs."""
        app, name = self.app, self.players[seat].name
        if self.conductor:
            self.conductor.sound_seat(seat, 2, 1.0)
        else:
            app.play("turn", self.players[seat].piece, self.view.playback.pan(seat))
        if seat in self.ready:
            return
        self.ready.add(seat)
        if device := self.buttons.device_of(seat):
            app.inputs.rumble(device, app.needs_of(seat))
        waiting = [self.players[each].name for each in self._people if each not in self.ready]
        if app.needs_of(seat).speech:
            app.narrator.interrupt(seat)
        if waiting:
            with app.announcer.introducing(self):
                app.say(
                    in_a_row(
                        tr("{name} is ready.", name=name), tr("Waiting for {names:list}.", names=waiting)
                    )
                )

    def _take_stock(self) -> None:
        app = self.app
        self._people = [seat for seat in self._people if app.seating.players[seat].is_human]
        self.buttons = Buttons(app, self._people)
        self._scans = {seat: _Scan() for seat in self._people if app.needs_of(seat).scanning != "off"}

    # Each switch's own scan, on its plate.

    def _stop_of(self, seat: int) -> Action:
        return self._stops[self._scans[seat].steps % len(self._stops)]

    def _scan(self, seat: int, scan: _Scan, dt: float) -> None:
        needs = self.app.needs_of(seat)
        is_held = seat in self.ready or (needs.speech and self.app.narrator.is_busy_for(seat))
        if needs.scanning == "one-switch" and not is_held and scan.steps < _LAPS * len(self._stops):
            scan.waited += dt
            # Starting is what is usually wanted, so it is offered for longest.
            if scan.waited * 1000 >= needs.scan_ms * (3 if self._stop_of(seat) is Action.CONFIRM else 1):
                self._step(seat)

    def _step(self, seat: int) -> None:
        self._scans[seat], self.app.dirty = _Scan(self._scans[seat].steps + 1), True
        if self.app.needs_of(seat).speech:
            self.app.say_to(seat, tr(_STOPS[self._stop_of(seat)]), interrupt=True)

    def _switched(self, seat: int, press: Press, is_choice: bool) -> None:
        app = self.app
        app.device = press.device
        if not app.guard.of(seat).admits(is_choice, app.needs_of(seat).press_pause_ms / 1000):
            return
        if not is_choice and seat not in self.ready:
            self._step(seat)
        elif self._stop_of(seat) is Action.MENU:
            self.host.open_menu()
        elif not self.review(self._stop_of(seat)):
            self._make_ready(seat)

    # Drawing.

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        self._demonstration.draw(canvas, self.set_rect if self.frame is Frame.SCENE else rect)

    def draw_over(self, canvas: Canvas) -> None:
        seats = range(len(self.players))
        waits = [seat in self._people and seat not in self.ready for seat in seats]
        plates = [Plate(self._wanted_of(seat) if waits[seat] else tr("Ready")) for seat in seats]
        self.draw_plates(canvas, plates, [Pose.THINK if each else Pose.CHEER for each in waits])

        if self._practise and not canvas.tight:
            canvas.tag(tr("Demonstration"), "body", topleft=self.area.topleft)

    def _wanted_of(self, seat: int) -> str:
        if seat in self._scans:
            return tr(_STOPS[self._stop_of(seat)])
        device = self.buttons.device_of(seat) or self.app.device
        glyph = self.buttons.glyph(seat) or self.app.inputs.glyph(device, Action.CONFIRM)
        button = glyph.text or glyph.said
        return button if self.app.canvas.tight else tr("Press {button}", button=button)

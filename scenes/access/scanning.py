"""Playing with one switch, by a focus that moves by itself, or with two, by step and choose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import Rect

from art.canvas import Canvas
from game.records.settings import Needs
from language import tr
from scenes.access.narrator import Narrator
from scenes.access.scan_order import Stop, order_of, takes_any_press
from scenes.input.glyphs import Glyph, unbound, worded
from scenes.input.inputs import Inputs
from scenes.input.seating import Seating
from scenes.input.signals import POINTER, Action, Device, Point, Press, Signal
from scenes.ui.items import ButtonHint, Item
from scenes.ui.page import Page
from scenes.ui.screen import Screen

CLICKED = Press(POINTER, Action.CONFIRM, "left button")
# Then it waits in silence, so that a player can think or talk.
_LAPS = 4

Perform = Callable[[Action], None]


class ScanHost(Protocol):
    """What scanning needs of the app."""

    asked_needs: Needs
    device: Device
    dirty: bool
    inputs: Inputs
    narrator: Narrator
    seating: Seating

    @property
    def stack(self) -> Sequence[Screen]: ...

    @property
    def top(self) -> Screen: ...

    def needs_of(self, seat: int | None) -> Needs: ...

    def glyph(self, action: Action) -> Glyph: ...

    def admits(self, action: Action) -> bool: ...

    def play(self, effect: str) -> None: ...

    def say(self, line: str, interrupt: bool = False) -> None: ...


@dataclass
class _Lap:
    stops: tuple[Stop, ...]
    place: int = 0
    # Since the last press.
    steps: int = 0


class Scanner:
    def __init__(self, app: ScanHost) -> None:
        self.app = app
        # The screen's own lap, then each group that has been opened.
        self._laps: list[_Lap] = []
        self._scanned: tuple[Screen, list[Item]] | None = None
        self._asked: tuple[Seating, int] | None = None
        self._waited = 0.0
        self._resting = False

    @property
    def stop(self) -> Stop | None:
        """What a press would choose now; None while nothing is being scanned."""
        self._follow()
        if not self._laps:
            return None
        return Stop(tr("Scan again")) if self._resting else self._laps[-1].stops[self._laps[-1].place]

    @property
    def on_first_lap(self) -> bool:
        """Whether the scan has yet to offer everything once since the last press."""
        moving = self.stop is not None and self.needs.scanning == "one-switch"
        return moving and self._laps[0].steps < len(self._laps[0].stops)

    @property
    def needs(self) -> Needs:
        """Those of whoever works the screen on top."""
        app = self.app
        return app.asked_needs if app.top.seat is not None else self._needs_at(app.device)

    # What is drawn.

    def lit(self, focus: int | None) -> int | None:
        stop = self.stop
        return focus if stop is None or len(stop.items) == 1 else None

    def prompts(self, screen: Screen) -> list[tuple[ButtonHint, Glyph]]:
        """The screen's hints; or, for a switch, what it would do now and the ways out that are to come."""
        app, stop, scanning = self.app, self.stop, self.needs.scanning
        if scanning == "off":
            return [(hint, app.glyph(hint.action)) for hint in screen.hints()]
        glyph = worded(tr("Switch")) if scanning == "one-switch" else app.glyph(Action.CONFIRM)
        if stop is None:
            return [(hint, glyph) for hint in screen.hints() if hint.action is self._lone_action()]
        later = [way for way in self._laps[-1].stops if not way.items and way is not stop]
        return [
            (ButtonHint(stop.action, stop.label), glyph),
            *((ButtonHint(way.action, way.label), unbound()) for way in later if not self._resting),
        ]

    def draw_marks(self, canvas: Canvas, page: Page, hints: list[tuple[Rect, ButtonHint]]) -> None:
        """Rings a group, or the hint when that is all there is to choose."""
        stop = self.stop
        if stop is None or len(stop.items) == 1:
            return
        places = page.placed(self.app.top.focus.top)
        rects = [places[index] for index in stop.items if index in places]
        rects = rects or [rect.inflate(canvas.px(20), -canvas.px(4)) for rect, _ in hints[:1]]
        for rect in rects:
            ring = rect.inflate(canvas.px(12), canvas.px(12))
            canvas.outline(canvas.theme.ring, ring, canvas.px(6), canvas.px(24))

    # Whose switch it is.

    def _needs_at(self, device: Device) -> Needs:
        """A shared device follows the seat that was asked last, so it scans only for the one who needs it."""
        app, seating = self.app, self.app.seating
        seats = [
            seat
            for seat, player in enumerate(seating.players)
            if player.is_human and seating.answers_for(seat, device)
        ]
        if self._asked and self._asked[0] is seating and self._asked[1] in seats:
            return app.needs_of(self._asked[1])
        owners = [app.needs_of(seat) for seat in seats] or [app.needs_of(None)]
        return next((needs for needs in owners if needs.scanning != "off"), owners[0])

    def keeps(self, perform: Perform, signal: Signal) -> bool:
        """Takes a signal that is a switch's, and says whether it did."""
        if not isinstance(signal, Press | Point):
            return False
        self._follow()
        press = CLICKED if isinstance(signal, Point) else signal
        needs = self._needs_at(press.device)
        if needs.scanning == "off":
            return False
        if signal.down if isinstance(signal, Point) else not signal.repeat:
            self._switched(press, needs.scanning == "one-switch" or self._chooses(press), perform)
        return True

    def _chooses(self, press: Press) -> bool:
        """Of two switches, the one that prompts show for Confirm chooses. Any other steps."""
        confirms = self.app.inputs.bindings(press.device).controls(Action.CONFIRM)
        return press.control == (confirms[0] if confirms else CLICKED.control)

    def _switched(self, press: Press, chooses: bool, perform: Perform) -> None:
        app = self.app
        if not app.admits(Action.CONFIRM if chooses else Action.DOWN):
            return
        stop, app.device = self.stop, press.device
        if not app.top.accepts(press.device):
            # On someone else's turn it answers nothing, but the menu is everyone's.
            perform(Action.MENU)
        elif takes_any_press(app.top):
            perform(self._lone_action() if chooses else Action.MENU)
        elif stop is None or self._resting:
            self._scanned = None
            app.say(app.top.focus_line(), interrupt=True)
        elif chooses:
            self._choose(stop, perform)
        else:
            self._step()

    def _lone_action(self) -> Action:
        """While only computers play, no decision will come to offer the menu."""
        top = self.app.top
        watching = top.moving and not any(player.is_human for player in self.app.seating.players)
        has_menu = any(hint.action is Action.MENU for hint in top.hints())
        return Action.MENU if watching and has_menu else Action.CONFIRM

    # The scan.

    def _follow(self) -> None:
        """Starts afresh whenever the screen or its items have changed."""
        app = self.app
        if app.stack and app.top.seat is not None:
            self._asked = (app.seating, app.top.seat)
        if not app.stack or self.needs.scanning == "off" or takes_any_press(app.top):
            self._laps, self._scanned = [], None
        elif not self._scanned or self._scanned[0] is not app.top or self._scanned[1] is not app.top.listed:
            order = order_of(app.top, len(app.stack) > 1)
            self._laps, self._resting = [_Lap(order)] if order else [], False
            self._scanned = (app.top, app.top.listed)
            self._linger()

    def _linger(self) -> None:
        """The first stop lasts twice as long, as nothing led up to it."""
        self._waited = -self.needs.scan_ms / 1000
        self.app.dirty = True

    def update(self, dt: float) -> None:
        if not self.stop or self._resting or self.needs.scanning != "one-switch" or self.app.narrator.busy:
            return
        self._waited += dt
        if self._waited >= self.needs.scan_ms / 1000:
            self._step()

    def _step(self) -> None:
        top, lap = self.app.top, self._laps[-1]
        self._waited, self.app.dirty = 0.0, True
        if lap.stops[lap.place].items == (top.focus.index,) and top.focus.turn_leaf(top.arranged().page, 1):
            return
        lap.place, lap.steps = (lap.place + 1) % len(lap.stops), lap.steps + 1
        if lap is self._laps[0] and not lap.place:
            # A switch cannot go back, so each lap shows a long heading from its start.
            top.focus.rewind_heading()
        if len(self._laps) > 1 and lap.steps == len(lap.stops):
            self._laps.pop()
        elif lap.steps >= _LAPS * len(lap.stops) and self.needs.scanning == "one-switch":
            self._resting = True
            top.focus.go(next(iter(lap.stops[0].items), top.focus.index))
            self.app.say(tr("Press your switch to scan again."))
            return
        self._arrive()

    def _arrive(self) -> None:
        top, lap = self.app.top, self._laps[-1]
        stop = lap.stops[lap.place]
        if not stop.said:
            top.focus_on(stop.items[0])
            return
        if stop.items:
            top.focus.go(stop.items[0])
        self.app.play("focus")
        self.app.say(stop.said, interrupt=True)

    def _choose(self, stop: Stop, perform: Perform) -> None:
        app, top = self.app, self.app.top
        for lap in self._laps:
            lap.steps = 0
        self._linger()
        if stop.inside:
            self._laps.append(_Lap(stop.inside))
            self._arrive()
            return
        count = len(top.listed)
        perform(stop.action)
        # A value is often changed by several steps, so the scan stays where it is.
        adjusting = stop.action in (Action.LEFT, Action.RIGHT) and top in app.stack[-1:]
        self._scanned = (top, top.listed) if adjusting and len(top.listed) == count else None

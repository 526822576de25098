"""Playing with one switch, by a focus that moves by itself, or with two, by step and choose."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pygame import Rect

from art.canvas import Canvas
from game.records.settings import Needs
from language import tr
from scenes.access.narrator import Narrator
from scenes.access.scan_order import Stop, order_of, takes_any_press
from scenes.input.glyphs import Glyph, unbound, worded
from scenes.input.seating import Seating
from scenes.input.signals import Action, Device
from scenes.ui.items import ButtonHint, Item
from scenes.ui.page import Page
from scenes.ui.screen import Screen

# Then it waits in silence, so that a player can think or talk.
_LAPS = 4

Perform = Callable[[Action], None]


class ScanHost(Protocol):
    """What scanning needs of the app."""

    device: Device
    dirty: bool
    narrator: Narrator
    seating: Seating

    def seat_at(self, device: Device) -> int | None: ...

    def needs_of(self, seat: int | None) -> Needs: ...

    def play(self, effect: str) -> None: ...

    def say_to(self, seat: int | None, line: str, interrupt: bool = False) -> None: ...


@dataclass
class _Lap:
    stops: tuple[Stop, ...]
    place: int = 0
    # Since the last press.
    steps: int = 0


class Scanner:
    """The scan of one screen."""

    def __init__(self, app: ScanHost, screen: Screen) -> None:
        self.app = app
        self._screen = screen
        # The screen's own lap, then each group that has been opened.
        self._laps: list[_Lap] = []
        self._scanned: list[Item] | None = None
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
    def seat(self) -> int | None:
        """Whoever works the screen: the seat that it asks, or else whoever pressed last."""
        seat = self._screen.seat
        return self.app.seat_at(self.app.device) if seat is None else seat

    @property
    def needs(self) -> Needs:
        return self.app.needs_of(self.seat)

    @property
    def _is_aloud(self) -> bool:
        """A scan that moves by itself would wear the room out, so it sounds only for whoever needs that."""
        needs = self.needs
        return needs.speech or needs.scanning != "one-switch"

    # What is drawn.

    def lit(self, focus: int | None) -> int | None:
        stop = self.stop
        return focus if stop is None or len(stop.items) == 1 else None

    def prompts(self) -> list[tuple[ButtonHint, Glyph]]:
        """The screen's hints; or, for a switch, what it would do now and the ways out that are to come."""
        screen, stop, scanning = self._screen, self.stop, self.needs.scanning
        if scanning == "off":
            return [(hint, screen.glyph(hint.action)) for hint in screen.hints()]
        glyph = worded(tr("Switch")) if scanning == "one-switch" else screen.glyph(Action.CONFIRM)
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
        places = page.placed(self._screen.focus.top)
        rects = [places[index] for index in stop.items if index in places]
        rects = rects or [rect.inflate(canvas.px(20), -canvas.px(4)) for rect, _ in hints[:1]]
        for rect in rects:
            ring = rect.inflate(canvas.px(12), canvas.px(12))
            canvas.outline(canvas.theme.ring, ring, canvas.px(6), canvas.px(24))

    # The switch.

    def switched(self, device: Device, chooses: bool, perform: Perform) -> None:
        """A press that does not choose steps. One that takes over from someone else starts the scan."""
        stop, screen = self.stop, self._screen
        self.app.device = device
        if not screen.accepts(device):
            # On someone else's turn it answers nothing, but the menu is everyone's.
            perform(Action.MENU)
        elif takes_any_press(screen):
            perform(self._lone_action() if chooses else Action.MENU)
        elif stop is None or self._resting:
            self.restart()
            self.app.say_to(self.seat, screen.focus_line(), interrupt=True)
        elif chooses:
            self._choose(stop, perform)
        else:
            self._step()

    def _lone_action(self) -> Action:
        """While only computers play, no decision will come to offer the menu."""
        screen = self._screen
        watching = screen.moving and not any(player.is_human for player in self.app.seating.players)
        has_menu = any(hint.action is Action.MENU for hint in screen.hints())
        return Action.MENU if watching and has_menu else Action.CONFIRM

    # The scan.

    def restart(self) -> None:
        self._scanned = None

    def _follow(self) -> None:
        """Starts afresh whenever the screen's items have changed."""
        screen = self._screen
        if self.needs.scanning == "off" or takes_any_press(screen):
            self._laps, self._scanned = [], None
        elif self._scanned is not screen.listed:
            order = order_of(screen)
            self._laps, self._resting = [_Lap(order)] if order else [], False
            self._scanned = screen.listed
            self._linger()

    def _linger(self) -> None:
        """The first stop lasts twice as long, as nothing led up to it."""
        self._waited = -self.needs.scan_ms / 1000
        self.app.dirty = True

    def update(self, dt: float) -> None:
        if not self.stop or self._resting or self.needs.scanning != "one-switch":
            return
        narrator = self.app.narrator
        if self._is_aloud and (narrator.busy if self.seat is None else narrator.is_busy_for(self.seat)):
            return
        self._waited += dt
        if self._waited >= self.needs.scan_ms / 1000:
            self._step()

    def _step(self) -> None:
        screen, lap = self._screen, self._laps[-1]
        self._waited, self.app.dirty = 0.0, True
        if lap.stops[lap.place].items == (screen.focus.index,) and screen.focus.turn_leaf(
            screen.arranged().page, 1
        ):
            return
        lap.place, lap.steps = (lap.place + 1) % len(lap.stops), lap.steps + 1
        if lap is self._laps[0] and not lap.place:
            # A switch cannot go back, so each lap shows a long heading from its start.
            screen.focus.rewind_heading()
        if len(self._laps) > 1 and lap.steps == len(lap.stops):
            self._laps.pop()
        elif lap.steps >= _LAPS * len(lap.stops) and self.needs.scanning == "one-switch":
            self._resting = True
            screen.focus.go(next(iter(lap.stops[0].items), screen.focus.index))
            if self._is_aloud:
                self.app.say_to(self.seat, tr("Press your switch to scan again."))
            return
        self._arrive()

    def _arrive(self) -> None:
        screen, lap = self._screen, self._laps[-1]
        stop = lap.stops[lap.place]
        if self._is_aloud and not stop.said:
            screen.focus_on(stop.items[0])
            return
        if stop.items:
            screen.focus.go(stop.items[0])
        if self._is_aloud:
            self.app.play("focus")
            self.app.say_to(self.seat, stop.said, interrupt=True)

    def _choose(self, stop: Stop, perform: Perform) -> None:
        screen = self._screen
        for lap in self._laps:
            lap.steps = 0
        self._linger()
        if stop.inside:
            self._laps.append(_Lap(stop.inside))
            self._arrive()
            return
        count = len(screen.listed)
        perform(stop.action)
        # A value is often changed by several steps, so the scan stays where it is.
        adjusting = stop.action in (Action.LEFT, Action.RIGHT) and screen.is_open and screen.is_on_top
        self._scanned = screen.listed if adjusting and len(screen.listed) == count else None

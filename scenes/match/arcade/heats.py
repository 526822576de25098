"""A heat on the screen: watched, or played by everyone at once."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose
from art.motion import overshoot
from art.palettes import GOLD
from game.arcade.cues import Cue
from game.arcade.heat import Heat
from language import number, tr
from scenes.arcade.act import Act
from scenes.arcade.conductor import Conductor
from scenes.arcade.props import burst
from scenes.arcade.show import HeatShow
from scenes.input.signals import Action, Left, Point, Press, Signal
from scenes.match.arcade.bar import Bar
from scenes.match.arcade.buttons import Buttons, as_press
from scenes.match.arcade.overlay import SetOverlay
from scenes.match.host import Host
from scenes.match.live import LiveMatch
from scenes.match.overlays.seats import PadLost
from scenes.match.view import BoardView
from scenes.stage.full_scene import Shot
from scenes.stage.stages import StageState
from scenes.stage.world import Plate
from scenes.ui.frames import Arrangement
from scenes.ui.items import ButtonHint, Heading

# It waits this long at most for its set to be painted.
_PATIENCE = 2.0
_WARMED_A_STEP = 4
# After a longer stall than this, in seconds, it counts in again.
_ASLEEP = 1.5
# A press this long before the moment at which play was paused may yet be meant for an open cue.
_GRACE = 150
_RUMBLE_MS, _WARNING_RUMBLE_MS = 90, 300


class Watching(SetOverlay):
    """Nobody presses, so Confirm skips to its end."""

    conductor: Conductor

    def __init__(
        self,
        host: Host,
        view: BoardView,
        conductor: Conductor,
        show: HeatShow,
        heat: Heat,
        then: Callable[[], object] = lambda: None,
        title: str = "",
    ) -> None:
        """`then` is called as it ends, just before it closes."""
        super().__init__(host, view, conductor)
        self.show, self.heat, self._then, self._title = show, heat, then, title
        self._warming: Iterator[None] = iter(())
        self._bar: tuple[object, Arrangement] | None = None

    @property
    def is_running(self) -> bool:
        return self.conductor.playing is self.show and self.show.heat is self.heat

    def enter(self) -> None:
        self.conductor.end()
        self.show.heat, self.show.now = self.heat, -1e9
        self._warming = chain(self.show.warm_up(self.set_rect), self.conductor.warm_up(self.show, self.heat))
        super().enter()

    def heading(self) -> Heading:
        name, heat = self.words.name, self.heat
        if heat.HEATS > 1:
            name = tr("{game}: {number} of {count}", game=name, number=heat.deal.number + 1, count=heat.HEATS)
        return Heading(self._title or name)

    def announce(self) -> None:
        """Briefly, as the count-in waits for it."""
        self.app.say(tr("Watch!") if self._title == "" else self._title)

    def hints(self) -> list[ButtonHint]:
        menu = self.host.review_hints()[:1]
        # A kiosk has no menu, and shows its invitation over the set.
        return [ButtonHint(Action.CONFIRM, tr(self.host.hurry_label) if menu else tr("Play")), *menu]

    def confirm(self) -> None:
        self.conductor.end()
        self.heat.play_out()
        self._finish()

    def update(self, dt: float) -> None:
        if self.is_running:
            self.poll()
        elif not self._is_held():
            self.begin()
        if self.heat.is_over:
            self._finish()

    def begin(self) -> None:
        self.conductor.begin(self.show, self.heat)

    def poll(self) -> None:
        self.conductor.poll()

    def _is_held(self) -> bool:
        """No cue may sound under speech, or while anything is still being painted."""
        is_warming = bool([*islice(self._warming, _WARMED_A_STEP)])
        is_painting = self.view.backdrop.is_painting and self.age < _PATIENCE
        return is_warming or is_painting or self.app.narrator.busy

    def _finish(self) -> None:
        self.app.guard.hand_over()
        self._then()
        self.close()

    def arranged(self) -> Arrangement:
        canvas, area = self.app.canvas, self.area
        if not self._bar or self._bar[0] != (canvas, area):
            self._bar = (canvas, area), Arrangement(Bar(canvas, self.heading(), area), self.set_rect)
        return self._bar[1]

    def plate(self, seat: int) -> Plate:
        return Plate(number(self.heat.scores[seat]))

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        self.view.draw_stage(canvas, self.show, rect, StageState(None, None))
        if count := self.conductor.count:
            act, tempo = Act(canvas, Shot.of(rect), ()), self.heat.TEMPO
            grown = (
                1.0
                if canvas.still
                else overshoot(0.4 + (self.show.now - self.heat.replay_from) % tempo / 250)
            )
            act.prop(burst, 0, -300, "#e2483d", size=2, scale=grown)
            act.figure(count, 150, 0, -300, GOLD, grown)

    def draw_over(self, canvas: Canvas) -> None:
        seats = self.heat.seats
        bottom = self.arranged().page.rect.top - canvas.px(12)
        self.draw_plates(canvas, [*map(self.plate, seats)], [Pose.IDLE] * len(seats), bottom)


class Playing(Watching):
    def __init__(
        self,
        live: LiveMatch,
        view: BoardView,
        conductor: Conductor,
        show: HeatShow,
        heat: Heat,
        then: Callable[[], object],
        title: str,
    ) -> None:
        super().__init__(live.host, view, conductor, show, heat, then, title)
        self._live = live
        self._seats = [seat for seat, entry in enumerate(heat.deal.entries) if entry.skill is None]
        self.buttons = Buttons(self.app, self._seats)
        self.polled_at = 0.0

    def enter(self) -> None:
        self.app.poll_hooks.append(self.poll)
        super().enter()

    def leave(self) -> None:
        self.app.poll_hooks.remove(self.poll)
        self.conductor.on_cue = lambda cue: None
        super().leave()

    def resume(self) -> None:
        self.conductor.end()
        self.buttons = Buttons(self.app, self._seats)
        super().resume()

    def announce(self) -> None:
        self.app.say(self._title or tr("Get ready!"))

    def hints(self) -> list[ButtonHint]:
        menu = ButtonHint(Action.MENU, tr("Menu"))
        is_shared = any(map(self.buttons.glyph, self._seats))
        return [menu] if is_shared else [ButtonHint(Action.CONFIRM, tr("Press")), menu]

    def confirm(self) -> None:
        """Real presses are intercepted, and nothing may skip a heat."""

    def begin(self) -> None:
        app = self.app
        devices = (app.seating.devices.get(seat) for seat in self._seats)
        if gone := next((each for each in devices if each and each not in app.inputs.devices), None):
            self._live.interrupt(PadLost(self._live, gone))
            return
        # They are about to press together, which must not be taken for one pad that is shown twice.
        app.inputs.pads.tell_apart([each for each in map(self.buttons.device_of, self._seats) if each])
        self.conductor.on_cue, self.polled_at = self._rumble, self._clock()
        super().begin()

    def poll(self) -> None:
        if not (self.is_running and self.is_on_top):
            return
        before, self.polled_at = self.polled_at, self._clock()
        if self.polled_at - before > _ASLEEP:
            self.conductor.end()
        else:
            self.conductor.poll(voids=True)

    def intercepts(self, signal: Signal) -> bool:
        if isinstance(signal, Left) and self.buttons.seats_at(signal.device) and self._is_in_use(signal):
            self._live.interrupt(PadLost(self._live, signal.device))
            return True
        if (press := as_press(signal)) is None:
            return isinstance(signal, Press | Point)
        seat, now = self.buttons.seat_of(press), self.conductor.track.now
        if press.action is Action.MENU or self._clicks_menu(signal):
            self.app.device = press.device
            self.host.open_menu()
        elif seat is not None and self.is_running and now >= self.heat.now - _GRACE:
            self.app.device = press.device
            self.heat.press(seat, max(0, int(now)))
            self.conductor.react()
        return True

    def lose_window(self) -> None:
        self.host.open_menu()

    def plate(self, seat: int) -> Plate:
        glyph = self.buttons.glyph(seat)
        return Plate(super().plate(seat).main, (("🔘", glyph.text or glyph.said),) if glyph else ())

    def _is_in_use(self, left: Left) -> bool:
        return left.device in (*map(self.buttons.device_of, self._seats), *self.app.seating.mates.values())

    def _clicks_menu(self, signal: Signal) -> bool:
        menus = (rect for rect, hint in self.pointing.hints if hint.action is Action.MENU)
        return isinstance(signal, Point) and any(rect.collidepoint(signal.pos) for rect in menus)

    def _clock(self) -> float:
        return self.app.real_clock() if self.app.real_clock else self.app.time

    def _rumble(self, cue: Cue) -> None:
        for device, seat in {self.buttons.device_of(seat): seat for seat in self._seats}.items():
            if device:
                length = _WARNING_RUMBLE_MS if cue.avoid else _RUMBLE_MS
                self.app.inputs.rumble(device, self.app.needs_of(seat), length)

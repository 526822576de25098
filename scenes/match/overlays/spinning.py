"""A question that a spin answers. Its wheel can be wound up and let go, and a plain tap does as well."""

from dataclasses import replace

from game.core.decisions import SPIN
from game.core.reports import Offer, Prompt
from language import joined, tr
from scenes.input.signals import DIRECTIONS, POINTER, Action, Point, Press, Release, Signal
from scenes.match.live import LiveMatch
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.wind_up import WindUp
from scenes.match.overlays.young_asking import YoungAsking
from scenes.match.view import BoardView
from scenes.stage.stages import StageState
from scenes.ui.focus import stops
from scenes.ui.items import ButtonHint


def spin_of(prompt: Prompt, view: BoardView) -> Offer | None:
    """The offer that spins the wheel of this question's stage."""
    stage = view.stage_named(prompt.stage)
    spins = (offer for offer in prompt.offers if offer.option.id == SPIN[0].id and not offer.reason)
    return next(spins, None) if stage and stage.winds_up else None


class Spinning(Asking):
    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp, prompt: Prompt) -> None:
        super().__init__(live, view, spoken_help, prompt)
        self.wind_up = WindUp(self.app, self._let_go)
        self._spin = spin_of(prompt, view)
        # The press that is on its way to `act`.
        self._press: Press | None = None

    @property
    def _winds(self) -> bool:
        """A switch spins as it is pressed, since it may be slow to come up again."""
        return self.scanner.needs.scanning == "off" and not self.app.instant

    def resume(self) -> None:
        self.wind_up.cancel()
        super().resume()

    def update(self, dt: float) -> None:
        self._press = None
        self.wind_up.update(dt)

    def hints(self) -> list[ButtonHint]:
        wind = [ButtonHint(Action.CONFIRM, tr("Hold to wind up"))]
        is_offered = self._winds and self._is_on_spin and self.app.device != POINTER
        return [*super().hints(), *(wind if is_offered else [])]

    def why(self) -> str:
        how = tr("For fun, wind it up first: hold the button, flick a stick or drag. The odds stay the same.")
        return joined("\n", (super().why(), how)) if self._winds else super().why()

    def intercepts(self, signal: Signal) -> bool:
        """A stick that is bound to nothing flicks, wherever the focus is."""
        self._press = None
        if not (isinstance(signal, Press) and self._winds and self.accepts(signal.device)):
            return False
        if signal.action is None and _is_stick(signal):
            if not self.wind_up.is_winding and self.app.admits(Action.CONFIRM):
                self.wind_up.hold(signal)
            return True
        self._press = None if signal.repeat or signal.device == POINTER else signal
        return False

    def act(self, action: Action) -> None:
        press, self._press = self._press, None
        if self.wind_up.is_winding:
            if action is Action.BACK:
                self.app.play("back")
                self.wind_up.cancel()
            elif action is Action.CONFIRM:
                self.wind_up.finish()
        elif press and action is Action.CONFIRM and self._is_on_spin:
            self.wind_up.hold(press)
        elif press and action in DIRECTIONS and _is_stick(press) and self._has_nothing_to_steer:
            if self.app.guard.of(self.app.actor).is_open:
                self.wind_up.hold(press)
        else:
            super().act(action)

    def released(self, release: Release) -> None:
        self.wind_up.release(release)

    def point(self, point: Point) -> Action | None:
        page, start = self.arranged().page, point.dragged_from
        if start and self._winds and self.accepts(POINTER):
            if not (page.scrolls and page.rect.collidepoint(start)):
                self.wind_up.drag(point)
                return None
        elif point.down:
            # The end of the last drag may have been lost with the window's focus.
            self.wind_up.cancel()
        return super().point(point)

    def stage_state(self) -> StageState:
        return replace(super().stage_state(), wound=self.wind_up.wound)

    @property
    def _is_on_spin(self) -> bool:
        return self._spin is not None and self._offer() is self._spin

    @property
    def _has_nothing_to_steer(self) -> bool:
        """A listener's stick reads the button out again."""
        return len(stops(self.listed)) < 2 and self.arranged().page.shows_all and not self.is_by_ear

    def _let_go(self, wound: float) -> None:
        if self.stage and self._spin:
            self.stage.wound = wound
            self.app.play("twang" if wound else "confirm")
            self._choose(self._spin)


class YoungSpinning(Spinning, YoungAsking):
    """The same, with a young player's words and pictures."""


def _is_stick(press: Press) -> bool:
    return "stick" in press.control

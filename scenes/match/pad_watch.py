"""Notices a pad that has gone or come back in the middle of a match."""

from language import tr
from scenes.input.signals import Arrived, Device, Left, Signal
from scenes.match.live import LiveMatch
from scenes.match.overlays.seats import PadLost


class PadWatch:
    """Pauses a match when the pad whose turn it is has gone. The others can play on until then."""

    def __init__(self, live: LiveMatch) -> None:
        self.live = live

    def start(self) -> None:
        pads = self.live.app.inputs.pads
        for device in self._seated:
            pads.identify(device, device)
        self.live.app.filters.append(self._notice)
        self.live.app.step_hooks.append(self._check)

    def stop(self) -> None:
        self.live.app.filters.remove(self._notice)
        self.live.app.step_hooks.remove(self._check)

    def _notice(self, signal: Signal) -> bool:
        live, app = self.live, self.live.app
        seating, active = live.seating, live.playback.active
        if isinstance(signal, Left) and active is not None and live.match.decision:
            in_use = seating.devices.get(active, app.device) == signal.device
            if in_use and seating.players[active].is_human and self._playing:
                live.interrupt(PadLost(live, signal.device))
                return True
        if isinstance(signal, Arrived) and (seats := seating.seats_of(signal.device)):
            app.play("join")
            app.remark(tr("{name}'s pad is back.", name=seating.players[seats[0]].name))
            return True
        return False

    def _check(self, dt: float) -> None:
        app = self.live.app
        app.inputs.pads.tell_apart(self._seated)
        at_once = [own.seat for own in app.seat_stacks if own.anchor is app.top and not own.outlasts_overlays]
        for seat in at_once if app.top.seat is None else [app.top.seat]:
            device = self.live.seating.devices.get(seat)
            if device and device not in app.inputs.devices:
                self.live.interrupt(PadLost(self.live, device))
                return

    @property
    def _seated(self) -> set[Device]:
        return {*self.live.seating.devices.values(), *self.live.seating.mates.values()}

    @property
    def _playing(self) -> bool:
        """Under any menu, the match is held already."""
        return all(scene.keeps_plates for scene in self.live.host.overlays)

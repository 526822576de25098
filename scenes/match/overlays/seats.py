"""Who plays each seat and with what, changed in the middle of a match or when a pad is lost."""

from functools import partial

from game.core.setup import Kind
from language import tr
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.input.seating import KINDS, held, played_by
from scenes.input.signals import Action, Arrived, Device, Left, Signal
from scenes.match.live import LiveMatch
from scenes.ui.items import ButtonHint, Heading, Item, note


class Seats(Scene):
    def __init__(self, live: LiveMatch) -> None:
        super().__init__(live.app)
        self.live = live

    def heading(self) -> Heading:
        return Heading(tr("Seats"), "🪑")

    def items(self) -> list[Item]:
        seating, items = self.live.seating, []
        for seat, player in enumerate(self.live.match.setup.players):
            item = Item(
                player.name, partial(self._open, seat), piece=self.live.playback.piece_of(seat), id=str(seat)
            )
            device = seating.devices.get(seat)
            gone = player.is_human and device and device not in self.app.inputs.devices
            who = played_by(player, device)
            item.detail = tr("{device}, disconnected", device=who) if gone else who
            item.across = 2
            items.append(item)
        return items

    def _open(self, seat: int) -> None:
        heading = Heading(self.live.seating.players[seat].name, piece=self.live.playback.piece_of(seat))
        self.app.push(Menu(self.app, heading, partial(self._ways, seat)))

    def _ways(self, seat: int) -> list[Item]:
        take = Item(tr("Take this seat"), partial(self._sit, seat, False), id="take", icon="🎮")
        take.detail = tr("Confirm on the pad or keyboard that it should use.")
        share = Item(tr("Share every pad"), partial(self._sit, seat, True), id="share", icon="🤝")
        computers = [
            Item(tr(label), partial(self._hand_to, seat, kind), id=kind, icon="🤖")
            for kind, label in KINDS.items()
            if kind not in ("human", self.live.seating.players[seat].kind)
        ]
        return [take, share, *computers]

    def _sit(self, seat: int, shared: bool) -> None:
        seating = self.live.seating
        if shared:
            seating.devices.pop(seat, None)
            self.app.remark(tr("{name} can use any pad or keyboard.", name=seating.players[seat].name))
        else:
            _take_over(self.live, seat)
        if seating.players[seat].is_human:
            self.app.top.close()
        else:
            self.live.reseat(seat, "human")

    def _hand_to(self, seat: int, kind: Kind) -> None:
        self.app.remark(tr("A computer plays for {name}.", name=self.live.seating.players[seat].name))
        self.live.reseat(seat, kind)


def _take_over(live: LiveMatch, seat: int) -> None:
    app = live.app
    live.seating.claim(seat, app.device)
    name, device = live.seating.players[seat].name, held(app.device)
    app.remark(tr("{name} plays with {device}.", name=name, device=device.name), interrupt=False)
    app.inputs.rumble(app.device, app.needs_of(seat))


class PadLost(Scene):
    """Holds the match until the pad is back, or another device has its seats."""

    def __init__(self, live: LiveMatch, device: Device) -> None:
        super().__init__(live.app)
        self.live = live
        self.device = device
        self._was_claimed = bool(self._seats)

    @property
    def _seats(self) -> list[int]:
        seating = self.live.seating
        return [seat for seat in seating.seats_of(self.device) if seating.players[seat].is_human]

    def heading(self) -> Heading:
        return Heading(tr("Paused: {device} is disconnected", device=self.device.name), "🔌")

    def items(self) -> list[Item]:
        names = [self.live.seating.players[seat].name for seat in self._seats]
        advice = (
            tr(
                "Plug it back in, or confirm on another pad or the keyboard to play for {names:list}.",
                names=names,
            )
            if names
            else tr("Plug it back in, or confirm on another pad or the keyboard to play for it.")
        )
        return [
            note(advice),
            Item(tr("Play on with this one"), self._play_on, id="play-on", icon="🎮", across=2),
            Item(
                tr("Change the seats"),
                lambda: self.app.push(Seats(self.live)),
                id="seats",
                icon="🪑",
                across=2,
            ),
        ]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("Choose")), ButtonHint(Action.MENU, tr("Menu"))]

    def enter(self) -> None:
        self.app.play("warning")
        # Another player's press, already on its way, must not take the seat.
        self.app.guard.hand_over()
        super().enter()

    def back(self) -> None:
        self.live.host.open_menu()

    def resume(self) -> None:
        (self.close if self._is_over else super().resume)()

    def update(self, dt: float) -> None:
        if self._is_over:
            self.close()

    @property
    def _is_over(self) -> bool:
        return self.device in self.app.inputs.devices or (self._was_claimed and not self._seats)

    def _play_on(self) -> None:
        for seat in self._seats:
            _take_over(self.live, seat)
        self.close()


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

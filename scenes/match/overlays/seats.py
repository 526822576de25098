"""Who plays each seat and with what, changed in the middle of a match or when a pad is lost."""

from functools import partial

from game.core.setup import Kind
from language import tr
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.input.seating import KINDS, held, played_by
from scenes.input.signals import Action, Device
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

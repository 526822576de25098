"""Who plays each seat and with what, changed in the middle of a match or when a pad is lost."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.setup import Kind
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.input.seating import KINDS, held
from scenes.input.signals import Action, Arrived, Device, Left, Signal
from scenes.menus.guests import Guest
from scenes.ui.items import ButtonHint, Heading, Item, note

if TYPE_CHECKING:
    from scenes.match.scene import MatchScene


class Seats(Scene):
    def __init__(self, table: "MatchScene") -> None:
        super().__init__(table.app)
        self.table = table

    def heading(self) -> Heading:
        return Heading("Seats", "🪑")

    def items(self) -> list[Item]:
        seating, items = self.table.seating, []
        for seat, player in enumerate(seating.players):
            item = Item(player.name, partial(self._open, seat), piece=self.table.piece_of(seat), id=str(seat))
            device = seating.devices.get(seat)
            gone = player.is_human and device and device not in self.app.inputs.devices
            item.detail = Guest(player, device).description + (", disconnected" if gone else "")
            item.across = 2
            items.append(item)
        return items

    def _open(self, seat: int) -> None:
        heading = Heading(self.table.seating.players[seat].name, piece=self.table.piece_of(seat))
        self.app.push(Menu(self.app, heading, partial(self._ways, seat)))

    def _ways(self, seat: int) -> list[Item]:
        take = Item("Take this seat", partial(self._sit, seat, False), icon="🎮")
        take.detail = "Confirm on the pad or keyboard that it should use."
        share = Item("Share every pad", partial(self._sit, seat, True), icon="🤝")
        computers = [
            Item(label, partial(self._hand_to, seat, kind), icon="🤖")
            for kind, label in KINDS.items()
            if kind not in ("human", self.table.seating.players[seat].kind)
        ]
        return [take, share, *computers]

    def _sit(self, seat: int, shared: bool) -> None:
        seating = self.table.seating
        if shared:
            seating.devices.pop(seat, None)
            self.app.remark(f"{seating.players[seat].name} can use any pad or keyboard.")
        else:
            _take_over(self.table, seat)
        if seating.players[seat].is_human:
            self.app.top.close()
        else:
            self.table.reseat(seat, "human")

    def _hand_to(self, seat: int, kind: Kind) -> None:
        self.app.remark(f"A computer plays for {self.table.seating.players[seat].name}.")
        self.table.reseat(seat, kind)


def _take_over(table: "MatchScene", seat: int) -> None:
    app = table.app
    table.seating.claim(seat, app.device)
    app.remark(f"{table.seating.players[seat].name} plays with {held(app.device).name}.", interrupt=False)
    if app.needs_of(seat).rumble:
        app.inputs.rumble(app.device)


class PadLost(Scene):
    """Holds the match until the pad is back, or another device has its seats."""

    def __init__(self, table: "MatchScene", device: Device) -> None:
        super().__init__(table.app)
        self.table = table
        self.device = device
        self._was_claimed = bool(self._seats)

    @property
    def _seats(self) -> list[int]:
        seating = self.table.seating
        return [seat for seat in seating.seats_of(self.device) if seating.players[seat].is_human]

    def heading(self) -> Heading:
        return Heading(f"Paused: {self.device.name} is disconnected", "🔌")

    def items(self) -> list[Item]:
        names = " and ".join(self.table.seating.players[seat].name for seat in self._seats)
        return [
            note(f"Plug it back in, or confirm on another pad or the keyboard to play for {names or 'it'}."),
            Item("Play on with this one", self._play_on, icon="🎮", across=2),
            Item("Change the seats", lambda: self.app.push(Seats(self.table)), icon="🪑", across=2),
        ]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, "Choose"), ButtonHint(Action.MENU, "Menu")]

    def enter(self) -> None:
        self.app.play("warning")
        # Another player's press, already on its way, must not take the seat.
        self.app.guard.hand_over()
        super().enter()

    def back(self) -> None:
        self.table.open_menu()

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
            _take_over(self.table, seat)
        self.close()


class PadWatch:
    """Pauses a match when the pad whose turn it is has gone. The others can play on until then."""

    def __init__(self, table: "MatchScene") -> None:
        self.table = table

    def start(self) -> None:
        pads = self.table.app.inputs.pads
        for device in self._seated:
            pads.identify(device, device)
        self.table.app.filters.append(self._notice)
        self.table.app.step_hooks.append(self._check)
        self.table.app.halt = self.table.halt

    def stop(self) -> None:
        self.table.app.filters.remove(self._notice)
        self.table.app.step_hooks.remove(self._check)
        self.table.app.halt = self.table.app.push

    def _notice(self, signal: Signal) -> bool:
        table, app = self.table, self.table.app
        seating, active = table.seating, table.active
        if isinstance(signal, Left) and active is not None and table.match.decision:
            in_use = seating.devices.get(active, app.device) == signal.device
            if in_use and seating.players[active].is_human and self._playing:
                table.halt(PadLost(table, signal.device))
                return True
        if isinstance(signal, Arrived) and (seats := seating.seats_of(signal.device)):
            app.play("join")
            app.remark(f"{seating.players[seats[0]].name}'s pad is back.")
            return True
        return False

    def _check(self, dt: float) -> None:
        app = self.table.app
        app.inputs.pads.tell_apart(self._seated)
        device = None if app.top.seat is None else self.table.seating.devices.get(app.top.seat)
        if device and device not in app.inputs.devices:
            self.table.halt(PadLost(self.table, device))

    @property
    def _seated(self) -> set[Device]:
        return {*self.table.seating.devices.values(), *self.table.seating.mates.values()}

    @property
    def _playing(self) -> bool:
        """Under any menu, the match is held already."""
        stack = self.table.app.stack
        return all(scene.keeps_plates for scene in stack[stack.index(self.table) + 1 :])

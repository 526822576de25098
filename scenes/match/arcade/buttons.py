"""Whose button a press is. A seat that has a device to itself may press anything on it but Menu."""

from scenes.access.switches import CLICKED
from scenes.app.app import App
from scenes.input.glyphs import Glyph
from scenes.input.seating import held
from scenes.input.signals import KEYBOARD, Action, Device, Point, Press, Signal

# From left to right, as the seats stand, and as far apart as their number allows.
_KEYS = ("q", "x", "t", "n", "k", "p")
_PAD_BUTTONS = ("lb", "lt", "y", "b", "rt", "rb")
_SPARE = ("x", "left", "right", "up", "down", *(f"button {number}" for number in range(1, 13)), "a")


def as_press(signal: Signal) -> Press | None:
    """A click is a button too, and a repeat is not."""
    if isinstance(signal, Point):
        return CLICKED if signal.down else None
    return signal if isinstance(signal, Press) and not signal.repeat else None


class Buttons:
    """Make a new one whenever the seats or the devices may have changed."""

    def __init__(self, app: App, seats: list[int]) -> None:
        """`seats` are those that press."""
        self._app = app
        seating, pads = app.seating, app.inputs.pads.devices
        self._seats = {
            device: [seat for seat in seating.people_at(device) if seat in seats]
            for device in (*pads, KEYBOARD)
        }
        free = [pad for pad in pads if not seating.seats_of(pad)]
        unplaced = [seat for seat in seats if seat not in seating.devices]
        # Those who have claimed no device get a pad each, if there are enough.
        if 1 < len(unplaced) <= len(free):
            self._seats |= {pad: unplaced[place : place + 1] for place, pad in enumerate(free)}
        self._controls = {
            device: self._share_out(device, sharers)
            for device, sharers in self._seats.items()
            if len(sharers) > 1
        }

    def seat_of(self, press: Press) -> int | None:
        if self.is_shared(press.device):
            return self._controls[held(press.device)].get(press.control)
        seat = next(iter(self.seats_at(press.device)), None)
        # A thumb may rest on a stick, but for someone who scans it may be the switch.
        is_lean = "stick" in press.control and self._app.needs_of(seat).scanning == "off"
        return None if is_lean or press.action is Action.MENU else seat

    def is_shared(self, device: Device) -> bool:
        return held(device) in self._controls

    def seats_at(self, device: Device) -> list[int]:
        return self._seats.get(held(device), [])

    def device_of(self, seat: int) -> Device | None:
        """Of several, one that is theirs alone, and then the one that was used last."""
        devices = [device for device, seats in self._seats.items() if seat in seats]
        last = held(self._app.device)
        return min(devices, key=lambda device: (self.is_shared(device), device != last), default=None)

    def glyph(self, seat: int) -> Glyph | None:
        """Only for a seat that shares its device, and so has one button."""
        if (device := self.device_of(seat)) is None:
            return None
        controls = (control for control, owner in self._controls.get(device, {}).items() if owner == seat)
        return next(map(self._app.inputs.bindings(device).layout.glyph, controls), None)

    def _share_out(self, device: Device, seats: list[int]) -> dict[str, int]:
        bindings = self._app.inputs.bindings(device)
        # A switch is wired to Confirm, and its player can reach nothing else.
        switches = [seat for seat in seats if self._app.needs_of(seat).scanning != "off"]
        given = dict(zip(bindings.controls(Action.CONFIRM), switches, strict=False))
        rest = [seat for seat in seats if seat not in given.values()]
        best = _KEYS if device == KEYBOARD else _PAD_BUTTONS
        spread = [best[round(place * (len(best) - 1) / max(1, len(rest) - 1))] for place in range(len(rest))]
        usable = (
            control
            for control in dict.fromkeys((*spread, *best, *_SPARE))
            if bindings.layout.glyph(control)
            and control not in given
            and bindings.actions.get(control) is not Action.MENU
        )
        return given | dict(zip(usable, rest, strict=False))

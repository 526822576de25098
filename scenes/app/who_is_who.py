"""Tells apart pads of one model, which may come back in any order, by asking the people who hold them."""

from language import tr
from scenes.app.app import App
from scenes.app.listening import PUT_OFF, AskingPads, Listening
from scenes.input.signals import Action, Arrived, Device, Press, Signal
from scenes.ui.items import Heading, Item, note

# Seconds of quiet before the next player is asked, while some of the pads are still away.
NEXT_NAME = 6.0
# What every mapping has comes first.
_TELLING = (Action.CONFIRM, Action.BACK, *Action)


def _candidates(app: App, device: Device) -> list[Device]:
    return app.inputs.pads.identities.candidates(device)


def _seats_in_doubt(app: App, device: Device) -> list[Device]:
    """The seated devices that this pad may be, unless it can be only one device."""
    candidates = _candidates(app, device)
    seated = [each for each in candidates if _owner(app, each)]
    return sorted(seated, key=app.seating.seats_of) if len(candidates) > 1 else []


def _owner(app: App, device: Device) -> str:
    players = (app.seating.players[seat] for seat in app.seating.seats_of(device))
    return next((player.name for player in players if player.is_human), "")


def _telling_action(app: App, devices: list[Device]) -> Action | None:
    """An action that the devices all have, but not on the same control."""
    for action in _TELLING:
        controls = [app.inputs.bindings(device).controls(action)[:1] for device in devices]
        if all(controls) and any(each != controls[0] for each in controls):
            return action
    return None


class WhosePad(AskingPads):
    """Calls a name and takes any press, so it needs neither a known mapping nor more than one switch."""

    def __init__(self, app: App, device: Device) -> None:
        super().__init__(app)
        self._kind = device.kind
        self._called = _seats_in_doubt(app, device)[0]
        self._quiet = 0.0

    @property
    def _pads(self) -> list[Device]:
        app = self.app
        return [
            pad for pad in app.inputs.pads.devices if pad.kind == self._kind and _seats_in_doubt(app, pad)
        ]

    def heading(self) -> Heading:
        return Heading(tr("Who is who?"), "🎮")

    def items(self) -> list[Item]:
        name = _owner(self.app, self._called)
        return [
            note(tr("{name}, press any button on your pad.", name=name), strong=True),
            note(tr("These pads look alike to the game. Everyone else, wait for your name.")),
            note(tr(PUT_OFF)),
        ]

    def wants(self, press: Press) -> bool:
        return press.device in self._pads

    def heard(self, press: Press) -> None:
        app = self.app
        if self._called not in _candidates(app, press.device):
            return
        app.inputs.pads.identify(press.device, self._called)
        app.device = self._called
        app.play("join")
        app.remark(tr("{name}'s pad is back.", name=_owner(app, self._called)))
        self._call_next()

    def back(self) -> None:
        for pad in self._pads:
            self.app.inputs.pads.identify(pad, pad)
        super().back()

    def update(self, dt: float) -> None:
        pads = self._pads
        self._quiet += 0 if self.app.narrator.busy else dt
        if not pads or (self._quiet > NEXT_NAME and len(pads) < len(_seats_in_doubt(self.app, pads[0]))):
            self._call_next()

    def _call_next(self) -> None:
        if not (pads := self._pads):
            self.close()
            return
        names = _seats_in_doubt(self.app, pads[0])
        after = names.index(self._called) + 1 if self._called in names else 0
        self._called, self._quiet = names[after % len(names)], 0.0
        self.app.guard.hand_over()
        self.refresh()
        self.app.say(self.listed[0].line)


class WhichMapping(AskingPads):
    """With no seats to name, a pad is known by where its buttons are."""

    def __init__(self, app: App, device: Device, action: Action) -> None:
        super().__init__(app)
        self.device = device
        self._left = _candidates(app, device)
        self._action = action
        self._missed = False

    def heading(self) -> Heading:
        return Heading(tr("Who is who?"), "🎮")

    def items(self) -> list[Item]:
        ask = tr("On the same pad, press your button for {action}.", action=self._action.label)
        return [
            note(ask, strong=True),
            note(tr("Pads of this model look alike to the game, but their buttons are set differently.")),
            note(tr(PUT_OFF)),
        ]

    def wants(self, press: Press) -> bool:
        return press.device == self.device

    def heard(self, press: Press) -> None:
        app = self.app
        fits = [
            each
            for each in self._left
            if app.inputs.bindings(each).actions.get(press.control) is self._action
        ]
        # The first button that a mapping has for an action is the one that its player chose.
        chosen = [
            each for each in fits if app.inputs.bindings(each).controls(self._action)[0] == press.control
        ]
        fits = chosen or fits
        if not fits and not self._missed:
            self._missed = True
            app.play("refuse")
            app.remark(tr("No pad is set that way. Try once more."))
        elif 1 < len(fits) < len(self._left) and (action := _telling_action(app, fits)):
            self._left, self._action = fits, action
            self.refresh()
            app.say(self.listed[0].line, interrupt=True)
        else:
            unmapped = [each for each in self._left if not app.inputs.bindings(each).entry]
            app.device = (fits or unmapped or self._left)[0]
            app.inputs.pads.identify(self.device, app.device)
            app.play("join")
            app.remark(tr("This is {device}.", device=app.device.name))
            self.close()

    def back(self) -> None:
        self.app.inputs.pads.identify(self.device, self.device)
        super().back()

    def update(self, dt: float) -> None:
        if self.device not in self.app.inputs.devices:
            self.close()


def asks_who_is_who(app: App, signal: Signal) -> bool:
    """Seats are asked about as a pad arrives, and mappings at its first press."""
    if not isinstance(signal, Arrived | Press):
        return False
    device, pressed = signal.device, isinstance(signal, Press)
    candidates = _candidates(app, device)
    if _seats_in_doubt(app, device):
        if not isinstance(app.top, AskingPads):
            app.halt(WhosePad(app, device))
        return True
    if pressed and len(candidates) > 1 and (action := _telling_action(app, candidates)):
        if not isinstance(app.top, Listening):
            app.halt(WhichMapping(app, device, action))
        return True
    if pressed:
        app.inputs.pads.identify(device, device)
    return False

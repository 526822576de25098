"""Takes each signal to where it belongs: the review keys, or the scene on top."""

from language import tr
from scenes.app.app import App
from scenes.app.pad_setup import offers_setup
from scenes.app.why import Why
from scenes.input.signals import (
    ESSENTIAL,
    KEYBOARD,
    POINTER,
    Action,
    Arrived,
    Composing,
    Left,
    Point,
    Press,
    Signal,
    Typed,
)
from scenes.ui.scrolling import jump


class Controls:
    def __init__(self, app: App) -> None:
        self.app = app

    def take(self, signal: Signal) -> None:
        app = self.app
        app.dirty = True
        # The set-up comes last, as a switch that is scanned for needs none.
        if any(keeps(signal) for keeps in list(app.filters)) or offers_setup(app, signal):
            if isinstance(signal, Point) and signal.down:
                # It has counted as a switch, so its release must not count as a click.
                app.inputs.pointer.cancel()
            return
        match signal:
            case Press(device, edit=edit) if edit and app.top.accepts(device) and app.top.edited(edit):
                app.device = device
            case Press(device, action) if action and app.admits(action, signal.repeat):
                app.device = device
                if not signal.jump:
                    self.perform(action)
                elif app.top.accepts(device):
                    jump(app.top, signal.jump)
            case Point():
                app.device = POINTER
                if (meant := app.top.point(signal)) and app.admits(meant):
                    self.perform(meant)
            case Typed(text) if app.top.accepts(KEYBOARD):
                app.top.typed(text)
            case Composing() if app.top.accepts(KEYBOARD):
                app.top.composed(signal)
            case Arrived(device):
                app.play("join")
                app.remark(tr("{device} is connected.", device=device.name))
            case Left(device):
                app.play("leave")
                app.remark(tr("{device} is disconnected.", device=device.name))

    def perform(self, action: Action) -> None:
        """Acts as `app.device`."""
        app, top = self.app, self.app.top
        is_personal = action is Action.CONFIRM or (action is Action.WHY and top.secret)
        if action in ESSENTIAL and top.accepts(app.device):
            top.act(action)
        elif action is Action.BACK:
            self.perform(Action.MENU)
        elif top.seat is not None and is_personal and not top.accepts(app.device):
            self._name_who_answers(top.seat)
        elif action is Action.REPEAT:
            app.remark(app.narrator.last_line)
        elif action is Action.WHY:
            if isinstance(top, Why):
                top.back()
            elif why := top.why():
                app.push(Why(app, why, owner=top.seat if top.secret else None))
        elif action not in ESSENTIAL:
            taken = any(scene.review(action) for scene in reversed(app.stack[:]))
            if action is Action.MENU and not taken and top.accepts(app.device):
                top.back()

    def _name_who_answers(self, seat: int) -> None:
        app, asking = self.app, self.app.top
        name, device = app.seating.players[seat].name, app.seating.devices[seat].name
        app.play("refuse")
        line = tr(
            "{name} answers this, with {device}. Seats can be changed in the menu.", name=name, device=device
        )
        # It stays out of Repeat, which would say it after the turn had passed.
        app.narrator.say(line, secret=True)
        app.captions.add(line, False, lambda: app.top is asking)

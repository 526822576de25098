"""Takes each signal to where it belongs: the review keys, or the scene on top."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from scenes.shell.guard import Guard
from scenes.shell.input.signals import (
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
from scenes.shell.messages import Message
from scenes.shell.page import Heading
from scenes.shell.scrolling import jump

if TYPE_CHECKING:
    from scenes.shell.app import App


WHY = Heading("Why?", "💡")


class Why(Message):
    def __init__(self, app: "App", text: str, heading: Heading = WHY, owner: int | None = None) -> None:
        """`owner` is the seat whose secret it explains."""
        super().__init__(app, heading, *text.split("\n"))
        self.seat, self.secret = owner, owner is not None

    def back(self) -> None:
        if self.secret and self.app.stack[-2].secret:
            # The table has not looked back, so the secret below needs no second curtain.
            self.app.play("back")
            self.app.remove(self, resume=False)
            self.app.top.announce()
        else:
            super().back()

    def resume(self) -> None:
        if self.secret:
            self.close()
        else:
            super().resume()


class Controls:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.guard = Guard()
        # Each sees every signal first, in order, and returns True to keep it.
        self.filters: list[Callable[[Signal], bool]] = []

    def take(self, signal: Signal) -> None:
        app = self.app
        app.dirty = True
        if any(keeps(signal) for keeps in list(self.filters)):
            if isinstance(signal, Point) and signal.down:
                # It has counted as a switch, so its release must not count as a click.
                app.inputs.pointer.cancel()
            return
        match signal:
            case Press(device, edit=edit) if edit and app.top.accepts(device) and app.top.edited(edit):
                app.device = device
            case Press(device, action) if action and self.admits(action, signal.repeat):
                app.device = device
                if not signal.jump:
                    self.perform(action)
                elif app.top.accepts(device):
                    jump(app.top, signal.jump)
            case Point():
                app.device = POINTER
                if (meant := app.top.point(signal)) and self.admits(meant):
                    self.perform(meant)
            case Typed(text) if app.top.accepts(KEYBOARD):
                app.top.typed(text)
            case Composing() if app.top.accepts(KEYBOARD):
                app.top.composed(signal)
            case Arrived(device):
                app.play("join")
                app.remark(f"{device.name} is connected.")
            case Left(device):
                app.play("leave")
                app.remark(f"{device.name} is disconnected.")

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
        line = f"{name} answers this, with {device}. Seats can be changed in the menu."
        # It stays out of Repeat, which would say it after the turn had passed.
        app.narrator.say(line, secret=True)
        app.ticker.add(line, False, lambda: app.top is asking)

    def admits(self, action: Action, repeat: bool = False) -> bool:
        pause = 0.0 if repeat else self.app.asked_needs.press_pause_ms / 1000
        return self.app.instant or self.guard.admits(action is Action.CONFIRM, pause)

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
    Left,
    Point,
    Press,
    Signal,
    Typed,
)
from scenes.shell.messages import Message
from scenes.shell.page import Heading

if TYPE_CHECKING:
    from scenes.shell.app import App


class Why(Message):
    def __init__(self, app: "App", text: str) -> None:
        super().__init__(app, Heading("Why?", "💡"), *text.split("\n"))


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
            return
        match signal:
            case Press(device, action) if action and self.admits(action, signal.repeat):
                app.device = device
                self.perform(action)
            case Point():
                app.device = POINTER
                if (meant := app.top.point(signal)) and self.admits(meant):
                    self.perform(meant)
            case Typed(text) if app.top.accepts(KEYBOARD):
                app.top.typed(text)
            case Arrived(device):
                app.play("join")
                app.remark(f"{device.name} is connected.")
            case Left(device):
                app.play("leave")
                app.remark(f"{device.name} is disconnected.")

    def perform(self, action: Action) -> None:
        """Acts as `app.device`."""
        app, top = self.app, self.app.top
        if action in ESSENTIAL and top.accepts(app.device):
            top.act(action)
        elif action is Action.BACK:
            self.perform(Action.MENU)
        elif action is Action.CONFIRM and top.seat is not None:
            name, device = app.seating.players[top.seat].name, app.seating.devices[top.seat].name
            app.play("refuse")
            app.remark(
                f"{name} answers this, with {device}. Seats can be changed in the menu.", interrupt=False
            )
        elif action is Action.REPEAT:
            app.remark(app.narrator.last_line)
        elif action is Action.WHY:
            if isinstance(top, Why):
                top.back()
            elif why := top.why():
                app.push(Why(app, why))
        elif action not in ESSENTIAL:
            taken = any(scene.review(action) for scene in reversed(app.stack[:]))
            if action is Action.MENU and not taken and top.accepts(app.device):
                top.back()

    def admits(self, action: Action, repeat: bool = False) -> bool:
        pause = 0.0 if repeat else self.app.asked_needs.press_pause_ms / 1000
        return self.app.instant or self.guard.admits(action is Action.CONFIRM, pause)

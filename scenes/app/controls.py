"""Takes each signal to where it belongs: a filter, the review keys, or the scene of whoever pressed."""

from contextlib import AbstractContextManager
from dataclasses import replace

from language import tr
from scenes.access.switches import chooses, is_a_press
from scenes.app.app import App
from scenes.app.pad_setup import offers_setup
from scenes.app.review import answer_press, open_review
from scenes.app.scene import Scene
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
    Release,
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
        device = getattr(signal, "device", KEYBOARD)
        seat = app.seat_at(device)
        if isinstance(signal, Press | Release):
            signal = replace(signal, seat=seat, time=app.time)
        with app.acting(seat):
            # The set-up comes last, as a switch that is scanned for needs none.
            kept = any(keeps(signal) for keeps in list(app.filters)) or offers_setup(app, signal)
            if not kept:
                self._deliver(signal, app.screen_for(device))
            elif isinstance(signal, Point) and signal.down:
                # It has counted as a switch, so its release must not count as a click.
                app.inputs.pointer.cancel()

    def takes_as_switch(self, signal: Signal) -> bool:
        """The filter for a seat that scans."""
        app, needs = self.app, self.app.needs_of(self.app.actor)
        if not isinstance(signal, Press | Point) or needs.scanning == "off":
            return False
        device = signal.device
        choosing = chooses(signal, needs, app.inputs.bindings(device))
        if is_a_press(signal) and app.admits(Action.CONFIRM if choosing else Action.DOWN):
            screen = app.screen_for(device)
            with self._acting_on(screen):
                screen.scanner.switched(device, choosing, self.perform)
        return True

    def perform(self, action: Action) -> None:
        """Acts as `app.device`."""
        app = self.app
        screen = app.screen_for(app.device)
        is_theirs = screen.accepts(app.device)
        is_personal = action is Action.CONFIRM or (action is Action.WHY and screen.secret)
        if action in ESSENTIAL and is_theirs:
            screen.act(action)
        elif action is Action.BACK:
            self.perform(Action.MENU)
        elif screen.seat is not None and is_personal and not is_theirs:
            self._name_who_answers(screen.seat)
        elif action is Action.REPEAT:
            answer_press(app, app.narrator.last_line_of(app.actor))
        elif action is Action.WHY:
            if isinstance(screen, Why):
                screen.back()
            elif why := screen.why():
                page = Why(app, why, owner=screen.seat if screen.secret else None)
                if screen.secret or app.is_in_own_stack or not open_review(app, page):
                    app.push(page)
        elif action not in ESSENTIAL:
            self._review(action, screen)

    def _deliver(self, signal: Signal, screen: Scene) -> None:
        app = self.app
        with self._acting_on(screen):
            match signal:
                case Press(device, edit=edit) if edit and screen.accepts(device) and screen.edited(edit):
                    app.device = device
                case Press(device, action) if action and app.admits(action, signal.repeat):
                    app.device = device
                    if not signal.jump:
                        self.perform(action)
                    elif screen.accepts(device):
                        jump(screen, signal.jump)
                case Release(device) if screen.accepts(device):
                    screen.released(signal)
                case Point():
                    app.device = POINTER
                    if (meant := screen.point(signal)) and app.admits(meant):
                        self.perform(meant)
                case Typed(text) if screen.accepts(KEYBOARD):
                    screen.typed(text)
                case Composing() if screen.accepts(KEYBOARD):
                    screen.composed(signal)
                case Arrived(device):
                    app.play("join")
                    app.remark(tr("{device} is connected.", device=device.name))
                case Left(device):
                    app.play("leave")
                    app.remark(tr("{device} is disconnected.", device=device.name))

    def _acting_on(self, screen: Scene) -> AbstractContextManager[None]:
        return self.app.acting(self.app.actor, self.app.seat_stacks.holding(screen))

    def _review(self, action: Action, screen: Scene) -> None:
        """A seat's own scene is offered it first, then the table's from the top down."""
        app = self.app
        if screen is not app.top and screen.review(action):
            return
        with app.acting(app.actor):
            taken = any(scene.review(action) for scene in reversed(app.stack[:]))
        if action is Action.MENU and not taken and screen.accepts(app.device):
            screen.back()

    def _name_who_answers(self, seat: int) -> None:
        app, asking = self.app, self.app.top
        name, device = app.seating.players[seat].name, app.seating.devices[seat].name
        app.play("refuse")
        line = tr(
            "{name} answers this, with {device}. Seats can be changed in the menu.", name=name, device=device
        )
        # A child who keeps pressing would have it read out over and over.
        if not app.needs_of(app.actor).young:
            app.announcer.reply(line)
        app.captions.add(line, False, lambda: app.top is asking)

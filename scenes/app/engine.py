"""The app as the loop drives it: events are pumped, time is stepped, and a frame is drawn."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.records.store import Store
from language import tr
from scenes.app.app import App
from scenes.app.compositor import Compositor
from scenes.app.controls import Controls
from scenes.app.drops import take_drop
from scenes.app.frame_budget import FrameBudget
from scenes.app.navigation import Navigation
from scenes.app.notices import Notices
from scenes.app.options import LaunchOptions
from scenes.app.who_is_who import asks_who_is_who
from scenes.input.signals import FullScreen

STEP = 1 / 60
# With no GPU a fast screen gets every second or third frame, but never fewer a second than this.
_LEAST_RATE = 55
_OUT_OF_SIGHT = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class Engine(App):
    """Scenes see only the `App` in it."""

    def __init__(self, store: Store, launch: LaunchOptions, routes: Callable[[App], Navigation]) -> None:
        super().__init__(store, launch, routes)
        self.controls = Controls(self)
        self.compositor = Compositor(self)
        self._notices = Notices(self)
        self._frame_budget = FrameBudget()
        self.visible = True
        # The clock of what idles, such as clouds and bobbing pins, which slows while the game waits.
        self.ambient_speed = 1.0
        self._ambient_time = 0.0
        self.filters += [
            partial(asks_who_is_who, self),
            lambda signal: self.top.intercepts(signal),
            self.controls.takes_as_switch,
        ]

    def pump(self) -> None:
        self._frame_budget.begin_frame()
        events = pygame.event.get()
        for hook in self.poll_hooks[:]:
            hook()
        for event in events:
            if event.type == pygame.MOUSEMOTION and self.placement.is_moving:
                continue
            if event.type == pygame.QUIT and not self.launch.kiosk_log:
                self.quit()
            elif event.type == pygame.AUDIODEVICEREMOVED:
                self.speaker.notice(event)
            elif event.type == pygame.DROPFILE and self.running:
                take_drop(self, Path(event.file))
            elif event.type == pygame.WINDOWSIZECHANGED:
                self.placement.resized()
                self.dirty = True
            elif event.type == pygame.WINDOWEXPOSED:
                self.dirty = True
            elif event.type in _OUT_OF_SIGHT + _IN_SIGHT:
                self.visible, self.dirty = event.type in _IN_SIGHT, True
            if self.running and event.type in (*_OUT_OF_SIGHT, pygame.WINDOWFOCUSLOST):
                self.top.lose_window()
            self.window.notice(event)
            signals = self.inputs.read(self.window.onto_picture(event))
            for signal in (*self.inputs.releases(), *signals):
                if self.running and isinstance(signal, FullScreen):
                    self.fill_screen(not self.fullscreen)
                    self.aside(tr("Full screen.") if self.fullscreen else tr("In a window."))
                elif self.running:
                    self.controls.take(signal)

    def step(self, dt: float) -> None:
        self.time += dt
        self._ambient_time += dt * self.ambient_speed
        self.placement.update(dt)
        self.guard.update(dt)
        self.speaker.duck(self.narrator.busy)
        self.speaker.update(dt)
        self.dirty |= self.captions.update(dt, self.canvas)
        self._notices.give()
        for press in self.inputs.tick(dt):
            if self.running:
                self.controls.take(press)
        if self.running:
            self._update_seats(dt)
        for hook in self.step_hooks[:]:
            if self.running:
                hook(dt)
        if self.running:
            self.ground.animate(dt)
            self.top.age += dt
            self.top.update(dt)

    def _update_seats(self, dt: float) -> None:
        """Each scan moves on, and so does each seat's own scene."""
        live = self.seat_stacks.live(self.top)
        if not any(own.anchor is self.top or own.seat == self.scanner.seat for own in live):
            with self.acting(self.scanner.seat):
                self.scanner.update(dt)
        for own in live:
            if own.scenes:
                with self.acting(own.seat, own):
                    own.top.scanner.update(dt)
                    own.top.age += dt
                    own.top.update(dt)

    @property
    def playing(self) -> bool:
        """Whether something is happening, beyond what idles."""
        seats_move = any(own.top.moving for own in self.seat_stacks.live(self.top))
        return self.top.moving or self.ground.moving or seats_move

    @property
    def moving(self) -> bool:
        return not self.needs.reduced_motion or self.playing

    @property
    def accelerated(self) -> bool:
        """Whether a GPU draws, with vsync."""
        return self.window.accelerated and self.window.vsync

    @property
    def refresh_rate(self) -> int:
        return self.window.refresh_rate

    @property
    def frame_seconds(self) -> float:
        """A whole number of the screen's refreshes."""
        rate = self.refresh_rate
        return (1 if self.accelerated else max(1, rate // _LEAST_RATE)) / rate

    def draw(self, between: float = 1.0) -> None:
        """Shows the moment that lies this far from the step before the last to the last."""
        with self.window.drawing():
            self._draw(between)

    def _draw(self, between: float) -> None:
        top, age, lag = self.top, self.top.age, (1 - between) * STEP
        if self.dirty:
            self.glyphs_drawn.clear()
        # Whatever a scene times by its age is then smooth at any rate, with no code of its own.
        top.age, self._drawn_on, self.layouts_drawn = max(0.0, age - lag), self.canvas, {}
        try:
            self.compositor.draw(between, lag, self._ambient_time - lag * self.ambient_speed)
        finally:
            top.age, self._drawn_on, self.layouts_drawn = age, None, None
        self._frame_budget.spend(self.ground.work_ahead(self.canvas), self.frame_seconds)
        self.dirty = False

    def close(self) -> None:
        if self.stack:
            self.remove(self.stack[0])
        self.inputs.close()
        self.narrator.close()
        self.speaker.close()
        self.placement.close()

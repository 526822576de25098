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


class Engine(App):
    """Scenes see only the `App` in it."""

    def __init__(self, store: Store, launch: LaunchOptions, routes: Callable[[App], Navigation]) -> None:
        super().__init__(store, launch, routes)
        self.controls = Controls(self)
        self.compositor = Compositor(self)
        self._notices = Notices(self)
        self._frame_budget = FrameBudget()
        self.filters += [partial(asks_who_is_who, self), partial(self.scanner.keeps, self.controls.perform)]
        self.step_hooks.append(self.scanner.update)

    def pump(self) -> None:
        self._frame_budget.begin_frame()
        for event in pygame.event.get():
            if event.type == pygame.QUIT and not self.launch.caretaker:
                self.quit()
            elif event.type == pygame.AUDIODEVICEREMOVED:
                self.speaker.notice(event)
            elif event.type == pygame.DROPFILE and self.running:
                take_drop(self, Path(event.file))
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self.dirty = True
            for signal in self.inputs.read(self.window.onto_surface(event)):
                if self.running and isinstance(signal, FullScreen):
                    self.fill_screen(not self.fullscreen)
                    self.aside(tr("Full screen.") if self.fullscreen else tr("In a window."))
                elif self.running:
                    self.controls.take(signal)

    def step(self, dt: float) -> None:
        self.time += dt
        self.guard.update(dt)
        self.speaker.duck(self.narrator.busy)
        self.speaker.update(dt)
        self.dirty |= self.captions.update(dt, self.canvas)
        self._notices.give()
        for press in self.inputs.tick(dt):
            if self.running:
                self.controls.take(press)
        for hook in self.step_hooks[:]:
            if self.running:
                hook(dt)
        if self.running:
            self.ground.animate(dt)
            self.top.age += dt
            self.top.update(dt)

    @property
    def moving(self) -> bool:
        return not self.needs.reduced_motion or self.top.moving or self.ground.moving

    def draw(self, between: float = 1.0) -> None:
        self.compositor.draw(between)
        self._frame_budget.spend(self.ground.work_ahead(self.canvas))
        self.dirty = False

    def close(self) -> None:
        if self.stack:
            self.remove(self.stack[0])
        self.inputs.close()
        self.narrator.close()
        self.speaker.close()

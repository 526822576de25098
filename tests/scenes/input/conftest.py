"""The input layer alone, on SDL's real event queue."""

import pygame
import pytest

from scenes.input.inputs import Inputs
from scenes.input.signals import Press
from tests.pads import VirtualPad, unplug_all


class Desk:
    def __init__(self):
        self.stored = {}
        self.inputs = Inputs(self.stored)

    def signals(self):
        return [signal for event in pygame.event.get() for signal in self.inputs.read(event)]

    def actions(self):
        return [signal.action for signal in self.signals() if isinstance(signal, Press)]

    def plug(self, **kind):
        pad = VirtualPad(**kind)
        (arrived,) = self.signals()
        pad.device = arrived.device
        return pad

    def tap(self, pad, name):
        pad.down(name)
        signals = self.signals()
        pad.up(name)
        return signals + self.signals()

    def tilt(self, pad, axis, *values):
        actions = []
        for value in values:
            pad.axis(axis, value)
            actions += self.actions()
        return actions

    def send(self, kind, **fields):
        return self.inputs.read(pygame.Event(kind, fields))

    def key(self, key, text="", **fields):
        signals = self.send(pygame.KEYDOWN, key=key, **fields)
        if text:
            signals += self.send(pygame.TEXTINPUT, text=text)
        return signals + self.send(pygame.KEYUP, key=key, **fields)

    def wait(self, seconds):
        return [press for _ in range(round(seconds * 60)) for press in self.inputs.tick(1 / 60)]


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.event.clear()
    unplug_all()
    desk = Desk()
    desk.signals()
    yield desk
    desk.inputs.close()
    unplug_all()
    pygame.event.clear()

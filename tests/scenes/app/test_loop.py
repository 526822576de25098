"""The real loop and app, on a clock and a screen that the test moves."""

import math
from itertools import pairwise
from typing import NamedTuple

import pygame
import pytest

from scenes.app import loop
from scenes.app.engine import Engine


class Frame(NamedTuple):
    shown_at: float
    age: float
    ambient: float
    focus: int


class Display:
    """Time passes only in sleep, in drawing and in the wait for vsync."""

    def __init__(self, couch, monkeypatch, rate=60, gpu=False, vsync=False, cost=0.002):
        self.app, self.rate, self.vsync, self.cost = couch.app, rate, vsync, cost
        self.now, self.passes, self.frames = 0.0, 0, []
        monkeypatch.setattr(Engine, "refresh_rate", round(rate))
        monkeypatch.setattr(Engine, "accelerated", gpu)
        monkeypatch.setattr(self.app.window, "show", self._show)
        monkeypatch.setattr(self.app.compositor, "_draw_ground", lambda canvas: None)
        monkeypatch.setattr(self.app.compositor, "_draw_page", self._draw)

    def run(self, seconds, events=(), stall=0.0):
        """`events` are pairs of a moment and an event."""
        self._seconds, self._events, self._stall = seconds, list(events), stall
        loop.run(self.app, lambda: self.now, self._sleep)
        return self

    def between(self, start, end):
        return [frame for frame in self.frames if start <= frame.shown_at < end]

    def _draw(self, canvas, *_):
        self.now += self.cost
        self._drawn = self.app.top.age, canvas.time, self.app.top.focus.index

    def _show(self):
        if self.vsync:
            self.now = math.ceil(self.now * self.rate) / self.rate
        self.frames.append(Frame(self.now, *self._drawn))

    def _sleep(self, seconds):
        self.now, self._stall, self.passes = self.now + seconds + self._stall, 0.0, self.passes + 1
        while self._events and self._events[0][0] <= self.now:
            pygame.event.post(self._events.pop(0)[1])
        if self.now >= self._seconds:
            self.app.quit()


@pytest.fixture
def display(sit, monkeypatch):
    def open_on(reduced_motion=False, **screen):
        couch = sit(size=(640, 360), pad=False, reduced_motion=reduced_motion).open_title()
        monkeypatch.setattr(couch.top, "draw_art", lambda canvas, rect: None)
        return Display(couch, monkeypatch, **screen)

    return open_on


@pytest.mark.parametrize("rate", [50, 59.94, 60, 60.4, 120, 144])
def test_each_refresh_shows_one_frame_that_has_moved_on_by_one_refresh(display, rate):
    screen = display(rate=rate, gpu=True, vsync=True).run(1)
    assert screen.app.time == pytest.approx(1, abs=3 * loop.STEP)
    assert len(screen.frames) >= int(rate)
    for before, after in pairwise(screen.frames[2:]):
        assert [now - was for was, now in zip(before[:3], after[:3], strict=True)] == pytest.approx(
            [1 / rate] * 3
        )


@pytest.mark.parametrize(("rate", "frames"), [(50, 50), (60, 60), (120, 60), (144, 72)])
def test_with_no_gpu_frames_are_a_whole_number_of_refreshes_apart(display, rate, frames):
    screen = display(rate=rate).run(0.5)
    ages = [after.age - before.age for before, after in pairwise(screen.frames)]
    assert ages == pytest.approx([1 / frames] * len(ages))
    assert len(screen.frames) == pytest.approx(frames / 2, abs=1)


@pytest.mark.parametrize("rate", [60, 144])
def test_it_does_not_spin_when_vsync_is_ignored(display, rate):
    assert rate <= display(rate=rate, gpu=True, cost=0.0001).run(1).passes <= rate * 1.05


@pytest.mark.parametrize(
    ("away", "back"),
    [(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN)],
)
def test_out_of_sight_it_draws_nothing_and_plays_on(display, away, back):
    events = [(0, pygame.Event(away)), (0.5, pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN))]
    events += [(0.5, pygame.Event(pygame.KEYUP, key=pygame.K_DOWN)), (1, pygame.Event(back))]
    screen = display(gpu=True, vsync=True).run(1.1, events)
    assert not screen.between(0.02, 1)
    assert screen.passes <= 68
    assert screen.between(1, 1.05)[0].focus != screen.frames[0].focus


@pytest.mark.parametrize("cost", [0.001, 0.003, 0.008])
def test_waiting_is_cheap_and_calm_and_a_press_is_shown_at_once(display, cost):
    screen = display(cost=cost).run(12.5, [(12, pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN))])
    waiting, woken = screen.between(10, 12), screen.between(12, 12.5)
    assert len(screen.between(3, 4)) == pytest.approx(60, abs=1)
    assert 0.025 < len(waiting) * cost / 2 < 0.055
    assert all(0.03 < after.ambient - before.ambient < 0.035 for before, after in pairwise(waiting))
    assert (
        next(frame for frame in woken if frame.focus != waiting[0].focus).shown_at
        < 12 + loop.STEP + cost * 1.01
    )
    assert len(woken) >= 29


def test_while_it_waits_steps_are_taken_together_and_no_time_is_lost(display):
    screen, stepped = display(cost=0.008), []
    screen.app.step_hooks.append(lambda _: stepped.append(screen.now))
    screen.run(12)
    waiting = [at for at in stepped if at >= 10]
    assert len(waiting) == pytest.approx(120, abs=4) and len(set(waiting)) < 50
    assert max(after - before for before, after in pairwise(waiting)) < 0.09


def test_a_scene_that_plays_by_itself_keeps_every_frame(display, monkeypatch):
    screen = display()
    monkeypatch.setattr(type(screen.app.top), "moving", True)
    assert len(screen.run(7).between(6, 7)) == pytest.approx(60, abs=1)


@pytest.mark.pitfall("after sleep, the game races to catch up")
def test_lost_time_is_dropped(display):
    assert 0.5 <= display().run(3600.5, stall=3600).app.time < 0.62


@pytest.mark.access("see.motion")
def test_with_reduced_motion_a_waiting_screen_is_drawn_once(display):
    screen = display(reduced_motion=True).run(3)
    assert len(screen.frames) == 1
    assert screen.passes <= 181


def test_with_reduced_motion_the_last_frame_shows_where_things_stopped(display, monkeypatch):
    screen = display(reduced_motion=True, rate=50)
    monkeypatch.setattr(type(screen.app.top), "moving", property(lambda top: top.age < 0.51))
    assert screen.run(1).frames[-1].age == pytest.approx(31 * loop.STEP)

import pygame
import pytest

from scenes.app import loop
from scenes.app.engine import Engine


class Clock:
    """Time passes only in sleep; the app quits after so many seconds."""

    def __init__(self, app, seconds, stall=0.0):
        self.app, self.seconds, self.stall, self.now, self.naps = app, seconds, stall, 0.0, 0

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.now, self.stall, self.naps = self.now + seconds + self.stall, 0.0, self.naps + 1
        if self.now >= self.seconds:
            self.app.quit()


def run(couch, monkeypatch, seconds, stall=0.0):
    frames, began, draw = [], couch.app.time, Engine.draw
    monkeypatch.setattr(Engine, "draw", lambda app, between: (frames.append(between), draw(app, between)))
    clock = Clock(couch.app, seconds, stall)
    loop.run(couch.app, clock, clock.sleep)
    return couch.app.time - began, frames, clock.naps


def test_a_second_is_sixty_steps(sit, monkeypatch):
    played, frames, _ = run(sit(size=(640, 360)).open_title(), monkeypatch, 1)
    assert played == pytest.approx(1, abs=2 * loop.STEP)
    assert 59 <= len(frames) <= 61
    assert all(0 <= between < 1 for between in frames)


@pytest.mark.pitfall("after sleep, the game races to catch up")
def test_lost_time_is_dropped(sit, monkeypatch):
    played, _, _ = run(sit(size=(640, 360)).open_title(), monkeypatch, 3600.5, stall=3600)
    assert 0.5 <= played < 0.6


@pytest.mark.access("see.motion")
def test_with_reduced_motion_a_waiting_screen_is_drawn_once(sit, monkeypatch):
    _, frames, naps = run(sit(reduced_motion=True).open_title(), monkeypatch, 3)
    assert len(frames) == 1
    assert naps < 110


@pytest.mark.pitfall("after a resize, clicks miss or text blurs")
def test_layout_and_pointer_follow_the_real_size(sit):
    couch = sit().open_title()
    small = couch.app.canvas.font().size
    pygame.display.set_mode((1920, 1080), pygame.RESIZABLE)
    couch.wait()
    assert couch.app.canvas.font().size > small * 1.4
    couch.click(couch.top.arranged().page.placed(0)[couch.labels.index("QuickPlay")].center)
    assert type(couch.top).__name__ == "QuickPlay"


@pytest.mark.pitfall("with no sound device the game dies at launch")
def test_with_no_sound_device_it_plays_silently_and_says_so_once(sit):
    couch = sit().open_title()
    couch.app.launch.mute = False
    couch.wait(1)
    assert [line for line in couch.heard if "silently" in line] == [
        "There is no sound device, so the game plays silently."
    ]
    assert couch.app.captions.showing

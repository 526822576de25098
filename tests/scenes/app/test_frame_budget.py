"""Work ahead fills light frames and spares heavy ones, on a clock that the test moves."""

import pytest

from scenes.app.frame_budget import FrameBudget
from scenes.app.loop import STEP


class Frames:
    def __init__(self, usual, period=STEP):
        self.now, self.piece, self.period = 0.0, usual / 50, period
        self.frame_budget = FrameBudget(lambda: self.now)
        for _ in range(2000):
            self.lasts(usual)

    def work(self):
        while True:
            self.now += self.piece
            yield

    def lasts(self, own_work):
        began = self.now
        self.frame_budget.begin_frame()
        self.now += own_work
        self.frame_budget.spend(self.work(), self.period)
        return self.now - began


@pytest.mark.parametrize("usual", [0.0005, 0.005])
def test_light_frames_are_filled_to_one_level_on_any_machine(usual):
    frames = Frames(usual)
    assert usual * 1.2 < frames.lasts(usual) < usual * 1.7
    assert usual * 1.2 < frames.lasts(usual / 2) < usual * 1.7


def test_a_heavy_frame_does_nothing_more():
    assert Frames(0.001).lasts(0.004) == pytest.approx(0.004)


@pytest.mark.parametrize("period", [STEP, 1 / 144])
def test_work_ahead_never_makes_a_frame_late(period):
    assert Frames(period * 0.8, period).lasts(period * 0.8) < period

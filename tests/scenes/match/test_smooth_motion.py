"""A frame between two steps shows everything part of the way from the one to the other."""

import pytest
from pygame import Vector2

from art import confetti
from art.cast import Pose
from scenes.app.loop import STEP
from scenes.match.overlays.telling import Telling
from scenes.stage.acting import Acting
from scenes.stage.pieces import Pieces


@pytest.fixture
def couch(sit):
    return sit(size=(640, 360), instant=False).open_match("ratrace")


def at_three_moments(couch, seen):
    """The last thing seen in frames at the start, the middle and the end of the last step."""
    moments = []
    for between in (0.0, 0.5, 1.0):
        couch.app.draw(between)
        moments.append(seen[-1])
    assert moments[0] != moments[2]
    return moments


def spy(monkeypatch, owner, name, note):
    seen, real = [], getattr(owner, name)

    def spied(*given):
        result = real(*given)
        seen.append(note(result, *given))
        return result

    monkeypatch.setattr(owner, name, spied)
    return seen


def test_a_roll_and_then_a_hop(couch, monkeypatch):
    view = couch.table.view
    couch.play_until(lambda: isinstance(couch.top, Telling) and 0.2 < couch.top.stage_state.progress < 1)
    seen = spy(monkeypatch, couch.top.stage, "draw", lambda _, canvas, rect, state: state.progress)
    first, middle, last = at_three_moments(couch, seen)
    assert middle == pytest.approx((first + last) / 2)

    couch.play_until(lambda: view.playback.pieces.travelling)
    couch.app.draw()
    monkeypatch.setattr(type(view.camera), "follow", lambda camera, target, dt: camera.cut_to(camera.centre))
    before = spy(
        monkeypatch, Pieces, "draw", lambda drawn, *_: Vector2(drawn[view.playback.active].midbottom)
    )
    couch.wait(2 * STEP)
    couch.app.draw()
    a_step_ago = before[-1]
    couch.wait()
    first, middle, last = at_three_moments(couch, before)
    assert first == a_step_ago
    assert middle.distance_to((first + last) / 2) < 1.5


def test_confetti_and_the_dimming(couch, monkeypatch):
    view = couch.table.view
    couch.play_until(lambda: view.playback.effects._playing)
    couch.wait(3 * STEP)
    seen = spy(monkeypatch, confetti, "draw_confetti", lambda _, canvas, source, age, *rest: age)
    first, middle, last = at_three_moments(couch, seen)
    assert (middle - first, last - middle) == pytest.approx((STEP / 2, STEP / 2))

    couch.play_until(lambda: 0.2 < view.dimming.depth < 0.8)
    seen = spy(monkeypatch, couch.app.canvas, "dim", lambda _, strength: strength)
    first, middle, last = at_three_moments(couch, seen)
    assert middle == pytest.approx((first + last) / 2)


def test_seats_take_turns_to_change_pose_unless_no_frame_is_to_follow(sit):
    canvas, acting = sit().app.canvas, Acting()

    def frame(between):
        canvas.between, canvas.is_busy = between, False
        return [acting.shown(canvas, seat) is Pose.THINK for seat in range(3)]

    assert frame(0.5) == [False] * 3
    acting.thinking = (0, 1, 2)
    assert frame(0.5) == [True, False, False]
    assert frame(1) == [True] * 3

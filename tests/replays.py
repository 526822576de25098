"""A short logged match, and its replay in the window."""

from scenes.match.overlays.replay_controls import ReplayEnd
from scenes.match.replay import replay_of
from tests.evenings import as_logged, begun, play


def logged(game="startup", rounds=2):
    return as_logged(play(begun(None, game, rounds=rounds)))


def watch(couch, *matches):
    couch.app.push(replay_of(couch.app, matches))
    couch.wait()
    return couch


def hurry_to_the_end(couch):
    for _ in range(1000):
        couch.app.draw()
        if isinstance(couch.top, ReplayEnd):
            return couch.app.ground
        couch.app.top.confirm()
        couch.wait()
    raise AssertionError("The replay never ended")

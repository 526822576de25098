"""Getting to a screen without waiting."""

from scenes.match.overlays.thinking import Thinking


def hurry_until(couch, done):
    for _ in range(5000):
        if done():
            return
        if isinstance(couch.top, Thinking):
            couch.app.step(1)
        else:
            couch.top.confirm()
            couch.wait()
    raise AssertionError(f"Still on {type(couch.top).__name__}")


def hurry_to(couch, kind):
    hurry_until(couch, lambda: isinstance(couch.top, kind))

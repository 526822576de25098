"""The tour of a spin that is being wound up, by a young player."""

from scenes.input.signals import KEYBOARD, Action, Press
from scenes.match.overlays.spinning import Spinning


def young_spin(walker):
    couch = walker.couch
    walker.app.launch.needs["young"] = True
    couch.open_match("life", first=0)
    while not isinstance(couch.top, Spinning):
        couch.top.confirm()
        couch.wait()
    couch.top.wind_up.hold(Press(KEYBOARD, Action.CONFIRM, "return"))
    couch.wait(1.1)
    walker.check()

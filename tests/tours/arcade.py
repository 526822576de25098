"""The tours of the arcade: its menus, what all minigames share, and each game's own show."""

from benchmarks.fairness import GAMES as LIVE
from game import catalog
from game.core.setup import Player
from scenes.match.arcade.briefing import Briefing
from scenes.match.arcade.heats import Playing, Watching
from scenes.match.overlays.results import Results
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.together.sealed_choice import SealedChoice
from tests.tours.players import NAMES, ROBOTS, SIX


def _until(couch, kind, done=lambda top: True):
    """Hurries all else."""
    for _ in range(3000):
        top = couch.top
        if isinstance(top, kind) and done(top):
            return top
        if not isinstance(top, kind) and top is not couch.table:
            top.confirm()
        couch.app.step(0.045)
    raise AssertionError(f"Still on {type(couch.top).__name__}")


def arcade(walker):
    couch, app = walker.couch, walker.app
    couch.open_title()
    walker.enter("arcade", "games")
    couch.open_match("arcade.stork", SIX)
    walker.check()
    _until(couch, Playing, lambda top: top.conductor.count)
    walker.check()
    _until(couch, Briefing, lambda top: top.age > 1.5)
    walker.check()
    _until(couch, Playing, lambda top: top.show.now > 900).heat.play_out()
    _until(couch, Results, lambda top: top.complete)
    walker.check()
    couch.open_match("arcade.heartbeat", ROBOTS)
    _until(couch, Watching, lambda top: top.show.now > 900)
    walker.check()
    couch.open_match("party.hospital", SIX)
    _until(couch, Briefing, lambda top: top.age > 2.5)
    walker.check()
    app.remove(app.stack[1])


def minigames(walker):
    """Untimed, as that has every screen: the plan, the heat itself, and what is told of it."""
    couch, app = walker.couch, walker.app
    app.launch.needs["timing"] = "untimed"
    for game in catalog.MINIGAMES:
        couch.open_match(game, (*SIX[:5], Player(NAMES[5], "cpu:easy")), rounds=1)
        _until(couch, Briefing, lambda top: top.age > 2.6)
        walker.check()
        _until(couch, SealedChoice, lambda top: not top.computers.awaited)
        walker.check()
        if game in LIVE:
            _until(couch, Watching, lambda top: top.show.now > 3000)
        else:
            _until(couch, Telling)
        walker.watch(seconds=2)
        _until(couch, Telling, lambda top: top.revealed)
        walker.check()

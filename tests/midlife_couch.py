"""Sets a scene of Midlife Meltdown in the window, such as a secret hand."""

from game import catalog


def asks(couch, ask):
    return couch.asked and couch.top.prompt.decision.ask == ask


def set_scene(couch, **players):
    """At the first turn, changes some players and asks that turn again."""
    couch.play_until(lambda: asks(couch, "turn"))
    for name, fields in players.items():
        for field, value in fields.items():
            setattr(couch.match.state.players[("ann", "bo").index(name)], field, value)
    couch.match.record()
    couch.match.advance()
    couch.top.close()
    couch.wait()


def zap(id):
    return [card.id for card in catalog.edition("midlife").content.zaps].index(id)

"""Whether one kind of computer really plays better than another."""

from game import catalog
from game.bots.players import decide
from game.core.match import Match
from game.core.setup import Player
from tests.table import NAMES, setup_for


def first_seats_share(game, kind, rivals, matches):
    """Of the wins against three rivals. A shared win is divided, so an even share is a quarter."""
    kinds, won = (kind, rivals, rivals, rivals), 0
    setup = setup_for([Player(name, each) for name, each in zip(NAMES, kinds, strict=False)])
    for seed in range(matches):
        match = Match.start(catalog.edition(game), setup, seed)
        while question := match.question:
            match.answer(question.seat, decide(match, kinds[question.seat]))
        won += (0 in match.state.winners) / len(match.state.winners)
    return won / matches


def plays_better(game, kind, rivals, matches):
    """Luck can lift any seat over a quarter, so it must also outdo a rival who has its seat and seeds."""
    share, par = (first_seats_share(game, each, rivals, matches) for each in (kind, rivals))
    return share > max(par, 1 / 4)

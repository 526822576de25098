"""A table under Wild rules, with hands dealt by the test and no dilemma unless it asks for one."""

from msgspec.structs import replace

from game import catalog
from game.core.setup import choosing
from tests.table import Table


def wild_table(game="startup", seats=3, hands=(), content=None, choices=None, rounds=None, **terms):
    """It is Ann's turn, at the start of the board. Startup Mania's stake is $10,000 throughout."""
    edition = catalog.edition(game)
    terms = {"dilemma_one_in": 10**9} | ({"stakes": (10_000,)} if game == "startup" else {}) | terms
    changed = replace(edition.content, wild=replace(edition.content.wild, **terms), **content or {})
    choices = choosing("wild") | (choices or {})
    table = Table(game, seats, edition=replace(edition, content=changed), choices=choices, rounds=rounds)
    table.skip_opening()
    table.state.wild.hands = [list(hand) for hand in (*hands, *[()] * 6)][: len(table.players)]
    table.begin_turn()
    return table


def cash(table):
    return [player.cash for player in table.players]


def options(table):
    return [option.id for option in table.decision.legal]

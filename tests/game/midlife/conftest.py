"""A Midlife Meltdown table, with shortcuts for setting a scene."""

import pytest
from msgspec.structs import replace

from game import catalog
from tests.table import Table, index_of

# The examples use these amounts, whatever tuning does to the real cards.
PINNED = {
    "real-job": {"cash": 6_000},
    "exam-dream": {"fee": 2_000},
    "cosy-starter-home": {"fee": 3_000},
    "small-boat": {"cash": -5_000, "divorce": 1},
    "digital-gold": {"cash": -6_000},
    "golden-oldies": {"stress": 200},
    "great-aunts-will": {"cash": 10_000, "stress": 300},
    "red-convertible": {"cash": -6_000, "stress": -100},
    "splitting-the-bill": {"cash": -3_000},
    "hot-tip": {"cash": -6_000},
    "gone-viral": {"stress": 600},
    "audit": {"cash": -8_000, "stress": 200},
    "diary": {"divorce": 2},
}


def pinned_edition():
    edition = catalog.edition("midlife")
    decks = {
        deck: tuple(replace(card, **PINNED.get(card.id, {})) for card in getattr(edition.content, deck))
        for deck in ("spaces", "crises", "zaps")
    }
    return replace(edition, content=replace(edition.content, **decks))


class Suburb(Table):
    """Ann is the Psychiatrist and goes first. Play runs against seat order."""

    def __init__(self, seats=3, **settings):
        super().__init__("midlife", seats, edition=pinned_edition(), **settings)
        self.skip_opening()
        self.ann, self.bo = self.players[:2]
        self.passage = min(self.content.passages)

    def space(self, id):
        return index_of(self.content.board, id)

    def land_on(self, id, seat=0):
        self.players[seat].space = self.space(id) - 1
        self.begin_turn(seat)
        self.answer("roll", rolls=[1])

    def draw_crisis(self, id, seat=0):
        deck, card = self.state.crises, index_of(self.content.crises, id)
        (deck.pile if card in deck.pile else deck.used).remove(card)
        deck.pile.append(card)
        self.land_on("crisis", seat)

    def deal(self, seat, *ids):
        for id in ids:
            card = index_of(self.content.zaps, id)
            self.state.zaps.pile.remove(card)
            self.players[seat].hand.append(card)

    def zap(self, id, giver, receiver):
        self.deal(giver, id)
        self.begin_turn(giver)
        self.answer("hand")
        self.answer(self.decision.options[-2].id)
        self.answer(f"target:{receiver}")

    def force(self, crisis, stress=600):
        """Ann forces a life crisis on Bo, who stands on the first Passage."""
        self.bo.space, self.bo.stress = self.passage, stress
        self.begin_turn(0)
        self.answer("crisis:1")
        self.answer(crisis)

    def blocked(self, option):
        return self.decision.option(option).blocked


@pytest.fixture
def suburb():
    return Suburb


@pytest.fixture
def table():
    return Suburb()

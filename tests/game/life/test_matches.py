"""Whole matches."""

import pytest

from game import catalog
from game.bots.players import at_random
from game.core.chance import Chance
from game.core.match import Match
from tests.table import setup_for


@pytest.mark.pitfall("a deck, a token pile or the list of free careers runs out")
def test_2000_random_matches_end_at_every_seat_count():
    edition = catalog.edition("life")
    for seed in range(2000):
        seats, chance = 2 + seed % 5, Chance(seed)
        match = Match.start(edition, setup_for(seats), seed)
        while match.decision and match.answered < 2000:
            match.answer(match.decision.seat, at_random(match.decision, chance))
        players = match.state.players
        assert match.state.ending == "retired", seed
        assert sorted(driver.place for driver in players) == list(range(1, seats + 1))
        assert max(driver.cash for driver in players) == players[match.state.winners[0]].cash

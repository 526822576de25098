"""Whole matches, and the computer's choices."""

import pytest

from game import catalog
from game.bots.players import at_random, decide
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


@pytest.mark.parametrize(("cash", "road"), [(900_000, "safe"), (0, "extreme")])
def test_the_computer_protects_a_lead_and_gambles_from_behind(table, cash, road):
    table.give(1, space=table.space("fork"), cash=300_000)
    table.land("fork", cash=cash)
    assert decide(table.match, "cpu:normal").option == road


@pytest.mark.pitfall("a computer keeps paying for something useless")
@pytest.mark.parametrize(("children", "choice"), [(1, "halt"), (2, "pass")])
def test_the_computer_wants_no_baby_that_daycare_would_swallow(table, children, choice):
    table.land("try_baby", married=True, children=children)
    assert decide(table.match, "cpu:normal").option == choice


@pytest.mark.parametrize(("cash", "choice"), [(100_000, "spin"), (900_000, "repay")])
def test_the_computer_repays_only_with_cash_to_spare(table, cash, choice):
    table.before("wedding", loans=2, cash=cash)
    assert decide(table.match, "cpu:normal").option == choice

"""The statement adds up."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalog
from game.bots.players import at_random, by_strategy
from game.core.chance import Chance
from game.core.match import Match
from game.ratrace.statement import expense_lines, income_lines
from tests.game.ratrace.race import Race
from tests.table import setup_for

EDITION = catalog.edition("ratrace")
CONTENT = EDITION.content


def total(lines):
    return sum(line.facts["amount"] for line in lines)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(seed=st.integers(0, 2**32), seats=st.integers(1, 6), whims=st.integers(0, 10))
def test_the_totals_always_equal_their_lines(seed, seats, whims):
    match, chance = Match.start(EDITION, setup_for(seats, rounds=30), seed), Chance(seed)
    while match.decision:
        answer = at_random(match.decision, chance) if chance.below(10) < whims else by_strategy(match, chance)
        match.answer(match.decision.seat, answer)
        for player in match.state.players:
            if player.salary:
                assert total(income_lines(player, CONTENT)) == player.income
                assert total(expense_lines(player, CONTENT)) == player.expenses
                assert player.cash >= 0


def test_thirty_assets_each_have_their_own_lines():
    race = Race()
    race.own(0, *["haunted-house", "hats-for-cats"] * 15)
    rows = race.sitting.teller.sheet(0)
    assert len({row.id for row in rows}) == len(rows)
    assert Counter(row.section for row in rows if "Haunted" in row.label) == dict.fromkeys(
        ("Income", "Assets", "Liabilities"), 15
    )
    assert {row.label: row.value for row in rows}["Total income"] == "$9,700"

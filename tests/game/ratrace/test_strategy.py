"""The normal computer's choices."""

import pytest

from game.bots.players import by_strategy
from game.core.chance import Chance
from tests.game.ratrace.race import Race


def computer(race):
    answer = by_strategy(race.match, Chance(0))
    race.answer(answer.option, answer.amount)
    return answer.option


@pytest.mark.parametrize(
    ("card", "cash", "choice"),
    [
        ("snack-machines", 0, "borrow-buy"),
        ("sinking-semis", 0, "pass"),
        ("video-rental-shop", 50_000, "pass"),
        ("a-rival-rolls-in", 500, "buy-shares"),
        ("scooter-fever", 500, "pass"),
    ],
)
def test_the_computer_tells_bargains_from_traps(card, cash, choice):
    race = Race(1, cash=cash)
    race.deal(card)
    assert computer(race) == choice


def test_the_computer_sells_shares_at_the_top_of_their_range():
    race = Race(1)
    race.hold(0, "zippy", 100, 500)
    race.deal("new-cycle-lanes")
    assert (computer(race), race.ann.shares) == ("sell-shares", {})


def test_the_computer_clears_costly_debt_and_then_rolls():
    race = Race(1)
    assert [computer(race) for _ in range(3)] == ["bank", "pay-off:retail", "roll"]

"""How long a match is expected to take."""

from game import catalog
from game.records.pace import minutes


def test_minutes_follow_the_seats_and_the_round_limit():
    assert minutes("life", 4, 0) in range(16, 21)
    for game in catalog.GAMES:
        assert minutes(game, 4, 0, most_rounds=5) < minutes(game, 4, 0) < minutes(game, 6, 0)
        assert minutes(game, 1, 0) <= minutes(game, 1, 3) < minutes(game, 4, 0)

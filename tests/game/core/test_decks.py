import pytest

from game.core.chance import Chance
from game.core.decks import Deck


@pytest.mark.pitfall("a deck runs out")
def test_a_deck_that_runs_out_is_reshuffled_and_an_empty_one_gives_nothing():
    chance = Chance.seeded(1)
    deck = Deck.shuffled(3, chance)
    drawn = [deck.draw(chance) for _ in range(3)]
    assert deck.draw(chance) is None
    deck.put_under(drawn[0])
    assert deck.draw(chance) == drawn[0]

from collections import Counter
from itertools import permutations

import pytest

from game.core.boards import Track
from game.core.chance import Chance
from game.core.decks import Deck


def test_the_generator_gives_splitmix64s_published_numbers():
    chance = Chance(1234567)
    assert [chance.below(1 << 64) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_every_order_of_a_shuffle_is_as_likely():
    chance, orders = Chance.seeded(1), Counter()
    for _ in range(12_000):
        cards = [0, 1, 2, 3]
        chance.shuffle(cards)
        orders[tuple(cards)] += 1
    assert set(orders) == set(permutations(range(4)))
    assert 420 < min(orders.values()) <= max(orders.values()) < 580


@pytest.mark.pitfall("a deck runs out")
def test_a_deck_that_runs_out_is_reshuffled_and_an_empty_one_gives_nothing():
    chance = Chance.seeded(1)
    deck = Deck.shuffled(3, chance)
    drawn = [deck.draw(chance) for _ in range(3)]
    assert deck.draw(chance) is None
    deck.put_under(drawn[0])
    assert deck.draw(chance) == drawn[0]


def test_a_walk_ends_at_a_stop_a_fork_or_the_end():
    track = Track([(1,), (2,), (3, 5), (4,), (5,), ()])
    assert track.walk(0, 6) == [1, 2]
    assert track.walk(0, 6, stops={1}) == [1]
    assert track.walk(3, 6) == [4, 5]
    assert track.route(0, 5) == [1, 2, 5]
    assert track.route(5, 0) is None

from collections import Counter
from itertools import permutations

from game.core.chance import Chance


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

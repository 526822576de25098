"""The match's luck: a SplitMix64 generator that is saved and copied with the state."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Self, TypeVar

from msgspec import Struct, field

T = TypeVar("T")

DIE = 6
FACES = range(1, DIE + 1)

_MASK = (1 << 64) - 1


class Chance(Struct):
    state: int
    # Results that the next rolls must give, for tests.
    script: list[int] = field(default_factory=list)

    @classmethod
    def seeded(cls, *numbers: int) -> Self:
        """A generator whose stream shares nothing with that of any other list of numbers."""
        chance = cls(len(numbers))
        for number in numbers:
            chance.state = chance.below(1 << 64) ^ (number & _MASK)
        return chance

    @classmethod
    def nth(cls, seed: int, stream: int, number: int) -> Self:
        """As `seeded(seed, stream, number)`, for a caller that changes only the last."""
        return cls(_stream(seed, stream) ^ (number & _MASK))

    def below(self, limit: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) % limit

    def roll(self, sides: int) -> int:
        return self.script.pop(0) if self.script else self.below(sides) + 1

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def pick_weighted(self, weights: Mapping[T, int]) -> T:
        left = self.below(sum(weights.values()))
        return next(thing for thing, weight in weights.items() if (left := left - weight) < 0)

    def new_seed(self) -> int:
        """Small enough for any JSON reader to hold exactly."""
        return self.below(1 << 53)

    def shuffle(self, things: list[T]) -> None:
        # One draw holds several swaps, which matters to a search that deals every deck again and again.
        bits = room = 0
        for last in range(len(things) - 1, 0, -1):
            if room < 1 << 32:
                room = 1 << 64
                bits = self.below(room)
            bits, other = divmod(bits, last + 1)
            room //= last + 1
            things[last], things[other] = things[other], things[last]


@lru_cache(16)
def _stream(seed: int, stream: int) -> int:
    return Chance.seeded(seed, stream, 0).state


@cache
def odds_of_totals(dice: int, sides: int = DIE) -> dict[int, float]:
    ways = Counter(map(sum, product(range(1, sides + 1), repeat=dice)))
    return {total: count / sides**dice for total, count in ways.items()}

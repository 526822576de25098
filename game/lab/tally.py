"""Adds up a trial's outcomes as they come, in a space that does not grow with their number."""

from collections import Counter
from math import sqrt
from typing import Self

from msgspec import Struct

from game.lab.trial import Outcome, Trial
from language import percent, tr

# Standard errors on each side of a 95% interval.
Z = 1.96


class Rate(Struct, frozen=True):
    """A share from 0 to 1, with its 95% Wilson interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: float, tries: int) -> Self:
        if not tries:
            return cls(0, 0, 1)
        middle = (hits + Z * Z / 2) / (tries + Z * Z)
        half = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
        return cls(round(hits / tries, 4), round(max(0, middle - half), 4), round(min(1, middle + half), 4))

    def __str__(self) -> str:
        share, low, high = (percent(100 * each, places=1) for each in (self.share, self.low, self.high))
        return str(tr("{share} ({low} to {high})", share=share, low=low, high=high))


class Length(Struct, frozen=True):
    """Of a match, in rounds."""

    least: int
    median: int
    mean: float
    most: int


class Summary(Struct, frozen=True, kw_only=True):
    """What `simulate --json` prints. A shared win counts for each of its winners."""

    game: str
    pack: str
    seed: int
    seats: list[str]
    asked: int
    matches: int
    decisions: int
    wins: list[int]
    win_rates: list[Rate]
    # For whoever starts, then whoever plays second, and so on.
    wins_by_turn: list[int]
    shared: int
    unwon: int
    rounds: Length
    # Rounds -> the matches that took so many.
    lengths: dict[int, int]
    endings: dict[str, int]


class Tally:
    def __init__(self, trial: Trial, asked: int) -> None:
        self.trial = trial
        self.asked = asked
        self.decisions = 0
        self._lengths: Counter[int] = Counter()
        self._results: Counter[tuple[int, tuple[int, ...], str]] = Counter()

    def add(self, outcome: Outcome) -> None:
        self.decisions += outcome.decisions
        self._lengths[outcome.rounds] += 1
        # One count holds the whole result, so Ctrl-C cannot leave half of it in the figures.
        self._results[outcome.first, outcome.winners, outcome.ending] += 1

    def summary(self) -> Summary:
        edition, players = self.trial.edition, self.trial.setup.players
        wins, by_turn = [0] * len(players), [0] * len(players)
        endings: Counter[str] = Counter()
        crowds: Counter[int] = Counter()
        for (first, winners, ending), count in self._results.items():
            endings[ending] += count
            crowds[min(2, len(winners))] += count
            for winner in winners:
                wins[winner] += count
                by_turn[(winner - first) * edition.game.state.DIRECTION % len(players)] += count
        matches, lengths = self._results.total(), self._lengths
        return Summary(
            game=edition.game.id,
            pack=edition.pack,
            seed=self.trial.seed,
            seats=[player.kind for player in players],
            asked=self.asked,
            matches=matches,
            decisions=self.decisions,
            wins=wins,
            win_rates=[Rate.of(count, matches) for count in wins],
            wins_by_turn=by_turn,
            shared=crowds[2],
            unwon=crowds[0],
            rounds=_length(lengths),
            lengths=dict(sorted(lengths.items())),
            endings=dict(endings.most_common()),
        )


def _length(lengths: Counter[int]) -> Length:
    matches, passed = lengths.total(), 0
    for rounds in sorted(lengths):
        passed += lengths[rounds]
        if 2 * passed >= matches:
            mean = sum(length * count for length, count in lengths.items()) / matches
            return Length(min(lengths), rounds, round(mean, 2), max(lengths))
    return Length(0, 0, 0, 0)

"""A profile's best score in each minigame, kept apart for each timing setting."""

from typing import get_args

from game import catalog
from game.arcade.hands import Timing
from game.arcade.live import hands_of
from game.core.decisions import Seat
from game.core.match import Match
from game.records.statistics import Career, Measures


def score_measure(match: Match, seat: Seat) -> Measures:
    """A sealed choice is untimed for everyone."""
    if match.edition.game.id not in catalog.ALL_PLAY:
        return {}
    hands = hands_of(match)
    return {f"score.{hands[seat].timing if hands else 'untimed'}": match.state.fortune(seat)}


def beats_a_record(career: Career, score: Measures) -> bool:
    return any(value > career.bests.get(name, value) for name, value in score.items())


def records_in(career: Career) -> dict[Timing, int]:
    return {
        each: career.bests[f"score.{each}"] for each in get_args(Timing) if f"score.{each}" in career.bests
    }

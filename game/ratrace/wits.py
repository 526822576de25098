"""Which choices the easy and the hard computer weigh, and how hard they think."""

from game.core.decisions import Decision, Option
from game.core.rulebook import Wits
from game.ratrace.state import RatRace

_OPEN_QUESTIONS = frozenset({"deal", "asset", "quote", "sale", "charity"})
# Borrowing and haggling are left to the strategy, so that no whim can ruin a player.
_RISKY = frozenset({"borrow-buy", "borrow-shares", "offer"})


def weighs(state: RatRace, decision: Decision, option: Option) -> bool:
    return decision.ask in _OPEN_QUESTIONS and option.id not in _RISKY


WITS = Wits(weighs=weighs, whims=50, stride=100, doubt=1, rounds=6, lead=30)

"""Which choices the easy and the hard computer weigh, and how hard they think."""

from game.core.decisions import Decision, Option
from game.core.rulebook import Wits

_OPEN_QUESTIONS = frozenset({"deal", "asset", "quote", "sale", "charity"})
# The forecast cannot judge these, so they are left to the strategy.
_GAMBLES = frozenset({"offer", "borrow-shares"})


def weighs(decision: Decision, option: Option) -> bool:
    return decision.ask in _OPEN_QUESTIONS and option.id not in _GAMBLES


WITS = Wits(weighs=weighs, rash=frozenset({"borrow-buy"}), stride=80, doubt=1, rounds=3, lead=12)

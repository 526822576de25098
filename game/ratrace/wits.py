"""Which choices the easy and the hard computer weigh, and how hard they think."""

from game.core.decisions import Decision, Option
from game.core.rulebook import Wits
from game.ratrace.investor import invest

_OPEN_QUESTIONS = frozenset({"deal", "asset", "quote", "sale", "charity"})
# The forecast cannot judge these, so they are left to the rules in `investor.py`.
_GAMBLES = frozenset({"offer", "borrow-shares"})


def weighs(decision: Decision, option: Option) -> bool:
    return decision.ask in _OPEN_QUESTIONS and option.id not in _GAMBLES


WITS = Wits(weighs=weighs, expert=invest, rash=frozenset({"borrow-buy"}), stride=160, rounds=3, lead=12)

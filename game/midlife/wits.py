"""Which choices the easy and the hard computer weigh, and how hard they think."""

from game.core.decisions import Decision, Option
from game.core.rulebook import Wits

_OPEN_QUESTIONS = frozenset({"turn", "hand", "target", "zap-too", "life-crisis", "gift", "limit", "retreat"})
_POINTLESS = frozenset({"back", "nothing"})


def weighs(decision: Decision, option: Option) -> bool:
    return decision.ask in _OPEN_QUESTIONS and option.id not in _POINTLESS


WITS = Wits(weighs=weighs, whims=60, stride=150, doubt=0.7, lead=4_000)

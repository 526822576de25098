"""Which choices the easy and the hard computer weigh, and how hard they think."""

from game.core.decisions import Decision, Option
from game.core.rulebook import Wits

# A plot, a lottery number and a face-down token are all blind picks, and no thought improves them.
_OPEN_QUESTIONS = frozenset({"start", "career", "resit", "house", "trade", "try", "swap", "fork"})


def weighs(decision: Decision, option: Option) -> bool:
    return decision.ask in _OPEN_QUESTIONS


WITS = Wits(weighs=weighs, stride=220, doubt=1, rounds=4, lead=300_000)

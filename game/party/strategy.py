"""The computer in a party round. It imagines what its rivals might pick, and favours what wins most often.

It then draws its pick by lot, as a player whose pick could be foreseen would be easy to beat.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import exp
from typing import Any

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Seat
from game.core.rulebook import Strategy, Wits
from game.core.steps import Step
from game.party.rounds import AnyRound, Picks

# A lead of this share of the prizes still to come makes a player about three times as likely to win.
_TELLING_LEAD = 0.3
# The same after the last heat, in dollars.
_LAST_LEAD = 2000


def _any_picks(values: list[int], party: AnyRound, chance: Chance) -> Iterator[list[int]]:
    """Each random table is turned through all the options, so that none looks empty by accident."""
    while True:
        places = [chance.below(len(values)) for _ in party.seats]
        for turn in range(len(values)):
            yield [values[(place + turn) % len(values)] for place in places]


def _chance_to_win(party: AnyRound, seat: Seat, picks: Picks) -> float:
    lead = _LAST_LEAD + _TELLING_LEAD * sum(party.prizes[party.heats_played + 1 :])
    before, outcomes = [party.fortune(each) for each in party.seats], party.outcomes(picks)
    total = 0.0
    for gains, slices in Counter(tuple(gains.items()) for gains in outcomes).items():
        after = before[:]
        for each, dollars in gains:
            after[each] += dollars
        best = max(after)
        odds = [exp((fortune - best) / lead) for fortune in after]
        total += slices * odds[seat] / sum(odds)
    return total / len(outcomes)


def _favour(wins: dict[int, float], tables: int, care: float) -> dict[int, int]:
    """Weights that are greater for the picks that have won more. `care` makes small gaps count for more."""
    best = max(wins.values())
    return {pick: round(100 * exp(care * (total - best) / tables)) for pick, total in wins.items()}


def _imagining(tables: int, care: float, copied: int) -> Strategy:
    """A rival is taken to pick by the same reasoning `copied` percent of the time, and otherwise anyhow."""

    def choose(party: AnyRound, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
        if not decision.sealed:
            return decision.default_answer()
        ids = {option.value: option.id for option in decision.options}
        wins, favour = dict.fromkeys(ids, 0.0), dict.fromkeys(ids, 1)
        for imagined, anyhow in enumerate(islice(_any_picks(list(ids), party, chance), tables), 1):
            picks = [chance.pick_weighted(favour) if chance.below(100) < copied else pick for pick in anyhow]
            for pick in ids:
                picks[decision.seat] = pick
                wins[pick] += _chance_to_win(party, decision.seat, picks)
            favour = _favour(wins, imagined, care * len(picks))
        return Answer(ids[chance.pick_weighted(favour)])

    return choose


strategy = _imagining(tables=4, care=20, copied=0)
# The hard computer imagines more tables, and cleverer rivals. It needs no search besides.
WITS = Wits(expert=_imagining(tables=24, care=25, copied=70), slices=0)

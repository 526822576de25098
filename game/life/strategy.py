"""The normal computer player. The defaults already take the best career, house, swap and token."""

from typing import Any

from game.core.chance import Chance
from game.core.decisions import Answer, Decision
from game.core.steps import Step
from game.life import prospects
from game.life.lottery import PickNumber
from game.life.state import Life

# A loan costs the same whenever it is settled, so repaying is only safe with this much left for a big bill.
CUSHION = 500_000


def strategy(life: Life, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    seat, last = decision.seat, decision.options[-1]
    if last.id == "repay" and last.amount:
        loans = last.amount.most
        if life.players[seat].cash - loans * life.content.loan.dearest >= CUSHION:
            return Answer("repay", loans)
    if decision.ask == "fork":
        # Big swings help whoever is behind.
        return Answer("safe" if prospects.lead(life, seat) >= 0 else "extreme")
    if isinstance(step, PickNumber):
        return Answer(chance.pick(step.uncontested(decision)).id)
    if decision.ask in ("start", "plot", "lottery", "pick"):
        return Answer(chance.pick([option.id for option in decision.legal]))
    return decision.default_answer()

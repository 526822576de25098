"""The normal computer player: it pays a fee when what the fee buys is worth more."""

from typing import Any

from game.core.chance import Chance
from game.core.decisions import Answer, Decision
from game.core.steps import Step
from game.startup.forecast import cost_of_waiting
from game.startup.state import Startup
from game.startup.stuck import GetUnstuck


def strategy(startup: Startup, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    if isinstance(step, GetUnstuck) and not decision.option("pay").blocked:
        is_worth_it = cost_of_waiting(startup, step.seat) > startup.content.stuck_fee
        return Answer("pay" if is_worth_it else "roll")
    # Marketing's default already weighs the fee against the pay days ahead.
    return decision.default_answer()

"""The normal computer does no sums: it plays a Trick as soon as it can, and takes what looks good today."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option
from game.core.rulebook import Strategy
from game.core.steps import Step
from game.core.words import is_wild
from game.wild.dilemmas import WAYS, PickWay
from game.wild.hands import ON_RIVALS
from game.wild.moves import Steer
from game.wild.outcomes import rule_of_thumb
from game.wild.state import AnyWild
from game.wild.tricks import PLAYABLE

# Picks among the Tricks that can be played, for a question that a spin or roll would answer; "" is none.
PickTrick = Callable[[AnyWild, Step[Any], int, list[str]], str]

_THROWS = ("spin", "roll", "dice")


def with_tricks(classic: Strategy, own: Strategy, pick_trick: PickTrick) -> Strategy:
    """`own` answers the questions of Wild rules, and `classic` is never shown a Trick."""

    def strategy(state: AnyWild, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
        if state.wild is None:
            return classic(state, step, decision, chance)
        if is_wild(decision.ask):
            return own(state, step, decision, chance)
        if decision.options[-1].id not in PLAYABLE:
            return classic(state, step, decision, chance)
        plain = tuple(option for option in decision.options if option.id not in PLAYABLE)
        answer = classic(state, step, replace(decision, options=plain), chance)
        usable = (*ON_RIVALS, *(PLAYABLE if answer.kind in _THROWS else ()))
        trick = pick_trick(
            state, step, decision.seat, [each.id for each in decision.legal if each.id in usable]
        )
        return Answer(trick) if trick else answer

    return strategy


def first_trick(state: AnyWild, step: Step[Any], seat: int, tricks: list[str]) -> str:
    """A leader has too much to lose by a duel, and whoever wants to lose has no use for a rival's money."""
    useless = ("lawsuit", "cut-in") if state.hooks.wants_to_lose(state, seat) else ()
    held_back = () if state.doing_better(seat) else ("duel",)
    return next((trick for trick in tricks if trick not in (*useless, *held_back)), "")


def by_thumb(state: AnyWild, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    if decision.ask in ("wild-back", "wild-guess"):
        return Answer(chance.pick(decision.options).id)
    if isinstance(step, PickWay):
        return Answer(WAYS[rule_of_thumb(state, step.seat, step.ways(state))].id)
    if isinstance(step, Steer):
        best = max if decision.seat == step.seat else min
        return Answer(best(decision.options, key=lambda each: (_looks(state, step, each), each.value)).id)
    return decision.default_answer()


def _looks(state: AnyWild, step: Steer, option: Option) -> int:
    """To the nearest half stake. Among spaces that look alike, farther is better."""
    return round(2 * step.worth(state, option) / state.stake(step.seat))

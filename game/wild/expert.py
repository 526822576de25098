"""The hard computer keeps each Trick for its moment, and answers a dilemma by its chance of winning."""

from itertools import product
from math import exp, sqrt
from typing import Any, cast

from game.core.chance import Chance, odds_of_totals
from game.core.decisions import Answer, Decision, Seat
from game.core.steps import Step
from game.wild.bills import CLAIM, Bill
from game.wild.breaks import next_break
from game.wild.components import TrickId, Way
from game.wild.dilemmas import WAYS, PickWay
from game.wild.hands import ON_MOVES
from game.wild.money import affordable
from game.wild.moves import KEEP, Nudge
from game.wild.outcomes import futures, rounds_left
from game.wild.state import AnyWild, WildGame
from game.wild.tricks import PickVictim, at_stake, victims

# With so many rounds left, luck has as much to say as the game's `Wits.lead` allows for.
_USUAL_ROUNDS = 8


def expert(state: AnyWild, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    seat = decision.seat
    match step:
        case PickWay() if seat == step.decider:
            return Answer(WAYS[best_way(state, seat, step.ways(state))].id)
        case PickVictim():
            rivals = decision.options[:-1]
            return Answer(max(rivals, key=lambda each: _against(state, seat, step.trick, each.value)).id)
        case Nudge():
            best = decision.option(decision.default)
            gain = step.worth(state, best) - step.worth(state, decision.option(KEEP))
            return Answer(best.id if gain > 1.5 * _bar(state, seat) else KEEP)
        case Bill() if not state.hooks.wants_to_lose(state, seat):
            bar = min(_bar(state, seat), state.dollars(state.terms.insurance / 2, seat))
            return Answer(CLAIM if step.notice(state).amount >= bar else "endure")
    return (
        Answer(chance.pick(decision.options).id) if decision.ask == "wild-back" else decision.default_answer()
    )


def best_trick(state: AnyWild, step: Step[Any], seat: Seat, tricks: list[str]) -> str:
    """A Nudge costs nothing until it is used, so it comes last and always."""
    bar, gains = _bar(state, seat), {}
    for trick in cast(list[TrickId], tricks):
        if trick not in ON_MOVES:
            gains[trick] = max(_against(state, seat, trick, rival) for rival in victims(state, seat, trick))
            gains[trick] -= bar if trick == "back-seat" else 0
        elif trick == "twice":
            gains[trick] = _choice_of_two(state, seat, getattr(step, "how", None)) - bar
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > 0 else "nudge" if "nudge" in tricks else ""


def _bar(state: AnyWild, seat: Seat) -> float:
    """What a Trick must be worth now. It falls as the match ends, or a full hand is about to cost one."""
    left, after = rounds_left(state), next_break(state)
    if after is not None and len(state.extras.hands[seat]) == state.terms.most_tricks:
        left = min(left, max(0, after - state.round))
    return state.hooks.PATIENCE * state.stake(seat) * min(1, left / 5)


def _against(state: AnyWild, seat: Seat, trick: TrickId, rival: Seat) -> float:
    """In dollars of advantage."""
    hooks, most = state.hooks, at_stake(state, trick, seat, rival)
    threat = 1 / state.ranks()[rival] if len(state.players) > 2 else 1.0
    if trick == "back-seat":
        gain = _choice_of_two(state, rival, None) * threat
    elif trick == "duel":
        is_full = len(state.extras.hands[seat]) == state.terms.most_tricks
        gain = most * threat / 10 * (is_full or state.outlook(rival) > state.outlook(seat))
    else:
        taken = most if trick == "lawsuit" else min(most, hooks.next_pay(state, rival) / 2)
        own, theirs = (-1 if hooks.wants_to_lose(state, each) else 1 for each in (seat, rival))
        gain = taken * (own + theirs * threat)
    return gain / 4 if state.may_play(rival, "insurance") else gain


def _choice_of_two(state: AnyWild, seat: Seat, how: int | None) -> float:
    """How far the better, or the worse, of two throws lies from one. It is the same either way."""
    hooks = state.hooks
    how = hooks.usual_move(state, seat) if how is None else how
    odds = [
        (chance, hooks.worth(state, seat, how, total))
        for total, chance in odds_of_totals(*hooks.dice(state, how)).items()
    ]
    return sum(p * q * abs(one - other) for (p, one), (q, other) in product(odds, odds)) / 2


def best_way(state: AnyWild, seat: Seat, ways: tuple[Way, Way]) -> int:
    chances = [
        sum(chance * _winning_chance(state, seat, changes) for chance, changes in futures(state, seat, way))
        for way in ways
    ]
    return chances.index(max(chances))


def _winning_chance(state: AnyWild, seat: Seat, changes: dict[Seat, int]) -> float:
    then = state.copy()
    for each, by in changes.items():
        then.hooks.add_cash(then, each, affordable(then, each, by))
    lead = cast(WildGame, state.game).wits.lead * sqrt((1 + rounds_left(state)) / _USUAL_ROUNDS)
    outlooks = [then.outlook(each) / lead for each in then.seats]
    if len(outlooks) == 1:
        return outlooks[0]
    return exp(outlooks[seat] - max(outlooks)) / sum(exp(each - max(outlooks)) for each in outlooks)

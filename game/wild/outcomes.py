"""What an answer to a dilemma would do as the match stands, and what that is likely to be worth."""

from math import exp, inf

from game.core.chance import DIE
from game.core.decisions import Seat
from game.wild.components import Way
from game.wild.state import AnyWild

# What a Trick is usually worth, in stakes, to a leader and to whoever is last. A Lawsuit needs a rival ahead.
_TRICK_STAKES = (1.0, 2.0)


def rounds_left(state: AnyWild) -> float:
    left, limit = state.hooks.rounds_left(state), state.setup.rounds
    return left if limit is None else min(left, limit - state.round)


def comes_in_time(state: AnyWild, rounds: int) -> float:
    """The chance that the match lasts so many more rounds."""
    limit, left = state.setup.rounds, state.hooks.rounds_left(state)
    if limit is not None and state.round + rounds > limit:
        return 0.0
    return 1 / (1 + exp(min(30, (rounds - left) / (0.5 + left / 8))))


def table_changes(state: AnyWild, seat: Seat, way: Way) -> dict[Seat, int]:
    """What it asks of each rival, or gives them, before any floor."""
    if way.ahead_pay:
        return {rival: -state.dollars(way.ahead_pay, seat, rival) for rival in state.doing_better(seat)}
    behind = state.doing_worse(seat) if way.behind_gain else []
    return {rival: state.dollars(way.behind_gain, seat, rival) for rival in behind}


def futures(state: AnyWild, seat: Seat, way: Way) -> list[tuple[float, dict[Seat, int]]]:
    """Each way that it can turn out: its chance, and what it is worth to each seat in dollars today."""
    now, rivals = state.dollars(way.now, seat), table_changes(state, seat, way)
    if way.odds:
        return [(way.odds / DIE, {seat: now}), (1 - way.odds / DIE, {seat: -state.dollars(way.loses, seat)})]
    if way.later:
        chance = comes_in_time(state, way.rounds)
        later = state.dollars(way.later * state.hooks.discount(state, seat) ** way.rounds, seat)
        return [(chance, {seat: now + later}), (1 - chance, {seat: now})]
    if way.trick and len(state.extras.hands[seat]) < state.terms.most_tricks:
        least, most = _TRICK_STAKES
        stakes = least + (most - least) * len(state.doing_better(seat)) / max(1, len(state.players) - 1)
        now += state.dollars(stakes * comes_in_time(state, 3) * state.hooks.still_moves(state, seat), seat)
    return [(1, rivals | {seat: now - sum(by for by in rivals.values() if by < 0)})]


def likely_gain(state: AnyWild, seat: Seat, way: Way) -> float:
    """On average, and against the average rival."""
    rivals = max(1, len(state.players) - 1)
    return sum(
        chance * (changes[seat] - (sum(changes.values()) - changes[seat]) / rivals)
        for chance, changes in futures(state, seat, way)
    )


def on_average(state: AnyWild, seat: Seat, ways: tuple[Way, Way]) -> int:
    sign = -1 if state.hooks.wants_to_lose(state, seat) else 1
    gains = [sign * likely_gain(state, seat, way) for way in ways]
    return gains.index(max(gains))


def rule_of_thumb(state: AnyWild, seat: Seat, ways: tuple[Way, Way]) -> int:
    """Whichever pays more today. A gamble is for whoever trails."""
    sign = -1 if state.hooks.wants_to_lose(state, seat) else 1
    daring = inf if len(state.doing_better(seat)) > len(state.doing_worse(seat)) else -inf
    gains = [daring if way.odds else sign * way.now for way in ways]
    return gains.index(max(gains))

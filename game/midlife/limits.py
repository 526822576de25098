"""What follows a change in a player's figures: a retreat, a declaration or the meltdown."""

from typing import Any

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife import prospects
from game.midlife.components import Retreat
from game.midlife.meltdown import check_meltdown, declare
from game.midlife.retreats import rejoin, send_away
from game.midlife.state import Midlife

_CHOICES = (Option("retreat"), Option("declare"))


def suffer(
    state: Midlife,
    seat: Seat,
    rule: str,
    cash: int = 0,
    stress: int = 0,
    divorce: int = 0,
    line: str = "",
    **facts: Any,
) -> Steps:
    """Changes a player for better or worse, tells it, and returns what that leads to."""
    player = state.players[seat]
    held = player.limits_held(state.content.limits)
    state.tell_shift(rule, seat, player.change(cash, stress, divorce), line, **facts)
    return reckoning(state, seat, held)


def reckoning(state: Midlife, seat: Seat, held_before: tuple[Retreat, ...]) -> Steps:
    player = state.players[seat]
    held = player.limits_held(state.content.limits)
    if not held:
        return ()
    if player.declared:
        return check_meltdown(state, seat)
    reached = tuple(limit for limit in held if limit not in held_before)
    return (AtLimit(seat, reached),) if reached else ()


class Reckon(Step[Midlife], frozen=True):
    seat: Seat
    held_before: tuple[Retreat, ...]

    def run(self, state: Midlife) -> Steps:
        return reckoning(state, self.seat, self.held_before)


class AtLimit(Step[Midlife], frozen=True):
    """Retreat, or declare a meltdown."""

    seat: Seat
    reached: tuple[Retreat, ...]

    def ask(self, state: Midlife) -> Decision:
        return Decision(self.seat, "limit", _CHOICES)

    def facts(self, state: Midlife) -> Facts:
        player, content = state.players[self.seat], state.content
        limits, turns = content.limits, prospects.turns_left(state)
        return {
            "limit": f"limit-{self.reached[0]}",
            "cure": f"cure-{self.reached[0]}",
            "retreat": content.retreat(self.reached[0]),
            "later": [content.retreat(retreat).name for retreat in self.reached[1:]],
            "group": content.group_at(player.space),
            "cash_to_go": max(0, player.cash - limits.cash),
            "stress_to_go": max(0, limits.stress - player.stress),
            "divorce_to_go": max(0, limits.divorce - player.divorce),
            "turns": round(turns),
            "relief": prospects.relief(player, content, turns),
        }

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        if answer.option == "retreat":
            send_away(state, self.seat, self.reached)
            return ()
        declare(state, self.seat)
        if state.players[self.seat].visits:
            rejoin(state, self.seat)
        return check_meltdown(state, self.seat)

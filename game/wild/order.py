"""The order of play under Wild rules, which wraps the game's own."""

from typing import cast

from msgspec.structs import replace

from game.core.decisions import Seat
from game.core.match import BadSetup
from game.core.order import OrderOfPlay
from game.core.steps import Step, Steps
from game.wild.breaks import CallBreak, next_break
from game.wild.dilemmas import FallDue, MaybeDilemma
from game.wild.hands import deal_tricks
from game.wild.minigames import allowed
from game.wild.state import AnyWild, Extras, WildGame
from language import tr


class GoWild(Step[AnyWild], frozen=True):
    def run(self, state: AnyWild) -> Steps:
        state.wild = Extras(hands=[[] for _ in state.seats])
        deal_tricks(state)
        return ()


class WildTurn(Step[AnyWild], frozen=True):
    """Finds the game's own turn only now, as a break or a debt may have changed it."""

    seat: Seat

    def run(self, state: AnyWild) -> Steps:
        state.extras.played.clear()
        turn = cast(WildGame, state.game).classic.order.turn(state, self.seat)
        return (*turn, MaybeDilemma(self.seat)) if turn else ()


def wrapped(classic: OrderOfPlay) -> OrderOfPlay:
    def opening(state: AnyWild) -> Steps:
        if not state.setup.is_wild:
            return classic.opening(state)
        if not allowed(state.setup.choices):
            raise BadSetup(tr("Wild rules need a minigame that two can play. Leave one in."))
        return (*classic.opening(state), GoWild())

    def turn(state: AnyWild, seat: Seat) -> Steps:
        if not state.wild:
            return classic.turn(state, seat)
        is_break = seat == state.first and (next_break(state) or state.round) < state.round
        dues = (FallDue(due) for due in state.wild.dues if due.seat == seat and due.round <= state.round)
        return [*[CallBreak()] * is_break, *dues, WildTurn(seat)]

    def closing(state: AnyWild, out_of_time: bool) -> Steps:
        if state.wild and not state.wild.breaks:
            return (CallBreak(), CloseLate(out_of_time))
        return classic.closing(state, out_of_time)

    return replace(classic, opening=opening, turn=turn, closing=closing)


class CloseLate(Step[AnyWild], frozen=True):
    """After the one break of a match that had no time for it."""

    out_of_time: bool

    def run(self, state: AnyWild) -> Steps:
        return cast(WildGame, state.game).classic.order.closing(state, self.out_of_time)

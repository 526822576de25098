"""The order of play: careers, a turn and the tally."""

from game.core.decisions import Seat
from game.core.order import OrderOfPlay
from game.core.steps import Steps
from game.core.turns import Crown, PickFirst
from game.midlife.opening import QuickStart, ShareCareers
from game.midlife.retreats import RetreatTurn
from game.midlife.state import Midlife
from game.midlife.tally import CallTime, FinalCount
from game.midlife.turns import TakeTurn


def opening(state: Midlife) -> Steps:
    steps: Steps = [PickFirst("midlife.first"), ShareCareers()]
    return [*steps, QuickStart()] if state.setup.is_on("quick") else steps


def turn(state: Midlife, seat: Seat) -> Steps:
    return (RetreatTurn(seat) if state.players[seat].visits else TakeTurn(seat),)


def closing(state: Midlife, out_of_time: bool) -> Steps:
    # The poorest is counted first, to keep the table guessing.
    counts = (FinalCount(seat) for seat in sorted(state.seats, key=state.fortune))
    return (CallTime(out_of_time), *counts, Crown("midlife.winner", "time" if out_of_time else "finish"))


ORDER = OrderOfPlay(opening=opening, turn=turn, closing=closing, restart=turn)

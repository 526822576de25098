"""The order of play: the launch, a turn and the buy-out."""

from game.core.decisions import Seat
from game.core.order import OrderOfPlay
from game.core.steps import Steps
from game.core.turns import Crown, RollTogether
from game.startup.buyout import BuyOut
from game.startup.state import Startup
from game.startup.stuck import GetUnstuck
from game.startup.turns import Launch, free_turn


def opening(startup: Startup) -> Steps:
    return [Launch(), RollTogether("startup.first", tuple(startup.seats))]


def turn(startup: Startup, seat: Seat) -> Steps:
    if startup.has_finished(seat):
        return ()
    return [GetUnstuck(seat) if startup.players[seat].stuck else free_turn(startup, seat)]


def closing(startup: Startup, out_of_time: bool) -> Steps:
    return [BuyOut(out_of_time), Crown("startup.winner", "time" if out_of_time else "sold")]


ORDER = OrderOfPlay(opening=opening, turn=turn, closing=closing)

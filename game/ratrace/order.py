"""The order of play: professions and dreams, a turn, and an end that nobody has won outright."""

from game.core.decisions import Seat
from game.core.order import OrderOfPlay
from game.core.steps import Steps
from game.core.turns import Crown, RollTogether
from game.ratrace.opening import ChooseDreams, DealProfession
from game.ratrace.ring import ClaimPay, ForfeitPay
from game.ratrace.state import RatRace
from game.ratrace.turns import MissTurn, NobodyWins, TakeTurn


def opening(state: RatRace) -> Steps:
    return [
        *map(DealProfession, state.seats),
        ChooseDreams(),
        RollTogether("ratrace.first", tuple(state.seats)),
    ]


def turn(state: RatRace, seat: Seat) -> Steps:
    player = state.players[seat]
    if player.out:
        return ()
    if player.missed_turns:
        return (MissTurn(seat),)
    return (
        (TakeTurn(seat), ClaimPay(seat), ForfeitPay(seat))
        if state.setup.is_on("claim")
        else (TakeTurn(seat),)
    )


def closing(state: RatRace, out_of_time: bool) -> Steps:
    return [Crown("ratrace.time", "time") if out_of_time else NobodyWins()]


ORDER = OrderOfPlay(opening=opening, turn=turn, closing=closing)

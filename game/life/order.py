"""The order of play: setting out, a turn and the final count."""

from game.core.decisions import Seat
from game.core.order import OrderOfPlay
from game.core.steps import Steps
from game.core.turns import Crown, PickFirst
from game.life.careers import Exam
from game.life.opening import SetOut
from game.life.retirement import FinalCount, JumpToTheEnd
from game.life.state import Life
from game.life.turns import Fork, Move


def opening(life: Life) -> Steps:
    return (PickFirst("life.first"), SetOut())


def turn(life: Life, seat: Seat) -> Steps:
    driver = life.players[seat]
    if driver.place:
        return ()
    kind = life.content.roads.kinds[driver.space]
    if kind == "diploma":
        return (Exam(seat, resit=True), Move(seat, again=True))
    return (Fork(seat) if kind == "fork" else Move(seat),)


def closing(life: Life, out_of_time: bool) -> Steps:
    jump = JumpToTheEnd("life.time" if out_of_time else "life.retire")
    return (jump, FinalCount(), Crown("life.winner", "time" if out_of_time else "retired"))


ORDER = OrderOfPlay(opening=opening, turn=turn, closing=closing)

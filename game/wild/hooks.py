"""What a game supplies to be played under Wild rules, besides its content and its words."""

from typing import Any, Generic, TypeVar

from game.core.chance import DIE
from game.core.decisions import Seat
from game.core.state import State
from game.core.steps import Steps

S = TypeVar("S", bound=State[Any, Any])


class Hooks(Generic[S]):
    """`how` is the game's own number for a kind of move, such as the road taken or the count of dice."""

    # The hard computer keeps a Trick that changes a move until that is worth so many stakes.
    PATIENCE = 1.0

    # The stake, and who plays for it.

    def stage(self, state: S, seat: Seat, /) -> float:
        """How far a player has come, from 0 to 1, which picks their stake."""
        raise NotImplementedError

    def can_change_place(self, state: S, seat: Seat, /) -> bool:
        """Whether money still can."""
        return True

    def may_end_suddenly(self, state: S, /) -> bool:
        """If so, the breaks that a whole match is still owed come sooner."""
        return False

    def still_moves(self, state: S, seat: Seat, /) -> bool:
        return True

    # Money.

    def raise_cash(self, state: S, seat: Seat, bill: int, /) -> int:
        """Takes any loan that a bill forces, and returns how much of it will be paid."""
        cash: int = state.players[seat].cash
        return min(bill, cash)

    def add_cash(self, state: S, seat: Seat, amount: int, /) -> None:
        state.players[seat].cash += amount

    def aftermath(self, state: S, seat: Seat, /) -> Steps:
        """Asked before a player's cash changes: what must follow once it has."""
        return ()

    def wants_to_lose(self, state: S, seat: Seat, /) -> bool:
        """Such a player may take a prize as a loss."""
        return False

    # Moves.

    def usual_move(self, state: S, seat: Seat, /) -> int:
        """The `how` of a player's next move, as far as it can be foreseen."""
        return 0

    def dice(self, state: S, how: int, /) -> tuple[int, int]:
        """How many are thrown, and their sides. A spinner is one die."""
        return 1, DIE

    def landing(self, state: S, seat: Seat, how: int, distance: int, /) -> int:
        raise NotImplementedError

    def move(self, state: S, seat: Seat, how: int, dice: tuple[int, ...], distance: int, /) -> Steps:
        """Makes a move that a Trick has settled, and tells it with the line "steered"."""
        raise NotImplementedError

    # What computers and hints judge by. None of it uses a secret.

    def rounds_left(self, state: S, /) -> float:
        """With no round limit."""
        raise NotImplementedError

    def worth(self, state: S, seat: Seat, how: int, distance: int, /) -> float:
        """What a move of this length is likely to bring, in dollars."""
        raise NotImplementedError

    def next_pay(self, state: S, seat: Seat, /) -> float:
        """What a player's next pay day is likely to bring; 0 if none is to come."""
        raise NotImplementedError

    def discount(self, state: S, seat: Seat, /) -> float:
        """What a dollar a round from now is worth to a player today."""
        return 1.0

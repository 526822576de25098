"""The order of play of a party round, and the `Game` that is made from it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.core.decisions import Seat
from game.core.order import OrderOfPlay
from game.core.rulebook import Game
from game.core.setup import MOST_SEATS
from game.core.state import Line
from game.core.steps import Steps
from game.core.turns import Crown
from game.party.in_turn import turn_in_a_heat
from game.party.rounds import AnyRound, BeginHeat, Explain
from game.party.strategy import WITS, strategy


def crowning(party: AnyRound, out_of_time: bool) -> Steps:
    return [Crown(f"{party.ID}.winner", "time" if out_of_time else "played")]


def _sheet(party: AnyRound, seat: Seat) -> list[Line]:
    return [Line(figure) for figure in party.figures(seat)]


def party_game(
    state: type[AnyRound],
    content: type[Struct],
    in_turn: Callable[[Any, Seat], Steps] = turn_in_a_heat,
    closing: Callable[[Any, bool], Steps] = crowning,
) -> Game:
    def turn(party: AnyRound, seat: Seat) -> Steps:
        """A round of turns is one heat."""
        if not party.at_once:
            return in_turn(party, seat)
        return [BeginHeat()] if seat == party.first else ()

    return Game(
        id=state.ID,
        fewest=2,
        most=MOST_SEATS,
        state=state,
        content=content,
        folder=Path(__file__).parent / "content" / state.ID.removeprefix("party."),
        order=OrderOfPlay(opening=lambda party: [Explain()], turn=turn, closing=closing),
        sheet=_sheet,
        strategy=strategy,
        wits=WITS,
    )

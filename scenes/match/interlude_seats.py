"""Who sits where in a break or a duel, and what the board game keeps of any change there."""

from collections.abc import Sequence
from typing import TypeVar

from game.core.setup import Player
from scenes.input.seating import Seating

T = TypeVar("T")


class InterludeSeats:
    """People who only watch sit after the minigame's own seats, so that they keep their voice and text."""

    def __init__(self, table: Seating, contestants: Sequence[int], players: Sequence[Player]) -> None:
        self._table = table
        watchers = [
            seat for seat, each in enumerate(table.players) if each.is_human and seat not in contestants
        ]
        # The seat at the board game -> that in the minigame.
        self._seats = {seat: at for at, seat in enumerate(contestants)}
        self._seats |= {seat: at for at, seat in enumerate(watchers, len(players))}
        self.seating = Seating(
            [*players, *(table.players[seat] for seat in watchers)], self._moved(table.devices)
        )
        self.seating.mates, self.seating.needs = self._moved(table.mates), self._moved(table.needs)

    def hand_back(self) -> None:
        table, played = self._table, self.seating
        for seat, at in self._seats.items():
            table.devices.pop(seat, None)
            if at in played.devices:
                table.devices[seat] = played.devices[at]
            if at in played.needs:
                table.needs[seat] = played.needs[at]

    def _moved(self, by_seat: dict[int, T]) -> dict[int, T]:
        return {self._seats[seat]: value for seat, value in by_seat.items() if seat in self._seats}

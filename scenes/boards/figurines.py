"""The players' own pieces away from the board, cut to size for a podium or a picture."""

from typing import TYPE_CHECKING

from pygame import Surface

if TYPE_CHECKING:
    from scenes.boards.board import BoardScene


class Figurines:
    def __init__(self, board: "BoardScene") -> None:
        self._board = board
        self._made: dict[tuple[int, int, int], Surface] = {}

    def of(self, seat: int, width: int, height: int) -> Surface:
        """The piece as it first looked when asked for, as large as fits."""
        key = (seat, width, height)
        if key not in self._made:
            world, looks = self._board.world, self._board.tableau.looks[seat]
            natural = world.piece(seat, looks, 1.0, 1).get_bounding_rect()
            scale = max(0.1, round(min(width / natural.width, height / natural.height), 2))
            drawn = world.piece(seat, looks, scale, 1)
            self._made[key] = drawn.subsurface(drawn.get_bounding_rect()).copy()
        return self._made[key]

"""The players' own pieces away from the board, cut to size for a podium or a picture."""

from pygame import Surface

from scenes.stage.context import StageContext


class PieceSprites:
    def __init__(self, context: StageContext) -> None:
        self._context = context
        self._made: dict[tuple[int, int, int], Surface] = {}

    def of(self, seat: int, width: int, height: int) -> Surface:
        """The piece as it first looked when asked for, as large as fits."""
        key = (seat, width, height)
        if key not in self._made:
            sprite_of, looks = self._context.piece_sprite, self._context.tableau.looks[seat]
            natural = sprite_of(seat, looks, 1.0, 1).get_bounding_rect()
            scale = max(0.1, round(min(width / natural.width, height / natural.height), 2))
            drawn = sprite_of(seat, looks, scale, 1)
            self._made[key] = drawn.subsurface(drawn.get_bounding_rect()).copy()
        return self._made[key]

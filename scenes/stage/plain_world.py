"""A bare world that can draw any log, for one that the game's own world no longer understands."""

from pygame import Vector2

from art.palettes import CREAM, NIGHT
from art.scenery import Scenery
from game.core.events import Figures, Looks
from game.core.visible import CASH
from game.core.words import Words
from game.records.log import Start
from language import money
from scenes.stage.world import Plate, World

_ACROSS = 10
_PITCH = Vector2(150, 200)
_MARGIN = Vector2(450, 450)


class PlainWorld(World):
    def __init__(self, start: Start, words: Words) -> None:
        super().__init__(start, words)
        for row, place in (divmod(space, _ACROSS) for space in range(len(self.board))):
            column = _ACROSS - 1 - place if row % 2 else place
            self.spots.append(_MARGIN + _PITCH.elementwise() * Vector2(column, row))
        self.size = _MARGIN * 2 + _PITCH.elementwise() * Vector2(_ACROSS - 1, len(self.board) // _ACROSS + 1)

    def scenery(self) -> Scenery:
        return self.plain_scenery("#5fa86a")

    def plain_scenery(self, ground: str) -> Scenery:
        scenery = Scenery(ground)
        scenery.road(CREAM, self.spots, 132)
        scenery.road(NIGHT, self.spots, 120)
        for spot, space in zip(self.spots, self.board, strict=True):
            scenery.box(CREAM, (spot.x - 46, spot.y - 46, 92, 92), 18)
            scenery.picture(space.icon, spot, 76)
        return scenery

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        return Plate(money(figures[CASH]) if CASH in figures else "")

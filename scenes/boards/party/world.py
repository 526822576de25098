"""A studio with curtains and an audience, behind the wheel of a party round."""

import math
from collections.abc import Mapping
from typing import ClassVar

from pygame import Vector2

from art.palettes import GOLD, NIGHT, mix
from art.scenery import Scenery
from game.core.events import Figures, Looks
from game.core.words import Words
from game.party.visible import ClaimFigures
from game.records.log import Start
from language import money
from scenes.boards.party.contestants import LineUpStage
from scenes.boards.party.stages import STAGES
from scenes.stage.reading import read
from scenes.stage.stages import Stage
from scenes.stage.world import Plate, World

_WIDTH, _HEIGHT = 4000, 1500
_FLOOR = 900
_WALL, _CURTAIN = "#3a1458", "#b02a3c"


class PartyWorld(World):
    # With no board to look at, an event that names no stage has the line-up.
    stages: ClassVar[Mapping[str, type[Stage]]] = {**STAGES, "": LineUpStage}
    # A whole round is played in front of it, so its lights stay on.
    dimming = 0.2

    def __init__(self, start: Start, words: Words) -> None:
        super().__init__(start, words)
        self.size = Vector2(_WIDTH, _HEIGHT)

    def scenery(self) -> Scenery:
        studio, middle = Scenery(_WALL), Vector2(_WIDTH / 2, 560)
        for turn in range(0, 360, 20):
            beam = [middle + Vector2(1500, 0).rotate(turn + edge) for edge in (0, 10)]
            studio.polygon(mix(_WALL, GOLD, 0.12), [middle, *beam])
        for depth in range(0, _HEIGHT - _FLOOR, 10):
            studio.box(mix("#7a4ad0", NIGHT, depth / 380), (0, _FLOOR + depth, _WIDTH, 12))
        for left in range(0, _WIDTH, 50):
            if abs(left + 25 - middle.x) > 740:
                studio.box(mix(_CURTAIN, NIGHT, 0.3), (left, 0, 50, _FLOOR + 30), 24)
                studio.box(_CURTAIN, (left + 8, 0, 28, _FLOOR + 22), 14)
        for x in range(0, _WIDTH + 1, 200):
            studio.ellipse(GOLD, (x - 112, 130, 224, 170))
            studio.ellipse(_CURTAIN, (x - 112, 118, 224, 170))
        studio.box(_CURTAIN, (0, 0, _WIDTH, 210))
        for row, shade in enumerate(("#2a2160", "#1a1545")):
            for x in range(row * 55, _WIDTH, 110):
                head = Vector2(x, 1130 + row * 80 + 12 * math.sin(x))
                studio.circle(shade, head, 34)
                studio.box(shade, (head.x - 54, head.y + 28, 108, 400), 40)
        return studio

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        now = read(ClaimFigures, figures)
        return Plate(money(now.cash), (("🧾", money(now.claim)),) if now.claim else ())

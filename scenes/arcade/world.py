"""What lies behind every minigame's curtains, and behind its menu: an arcade's back wall."""

from functools import cache
from importlib import import_module

from pygame import Vector2

from art import shapes
from art.palettes import GOLD, PIECE_COLOURS, mix
from art.scenery import Scenery
from game.arcade.state import SCORE
from game.core.events import Figures, Looks
from game.core.words import Words
from game.records.log import Start
from language import number
from scenes.arcade.show import Show
from scenes.stage.world import Plate, World

# The name by which the words ask for a minigame's show.
SET = "set"
_WIDTH, _HEIGHT = 4000, 1500
_WALL = "#2a1458"


class ArcadeWorld(World):
    # A conductor plays each game's own.
    tune = ""
    dimming = 0.2

    def __init__(self, start: Start, words: Words) -> None:
        super().__init__(start, words)
        self.size = Vector2(_WIDTH, _HEIGHT)

    def scenery(self) -> Scenery:
        wall, middle = Scenery(_WALL), self.size / 2
        for turn in range(0, 360, 20):
            beam = [middle + Vector2(2400, 0).rotate(turn + edge) for edge in (0, 10)]
            wall.polygon(mix(_WALL, GOLD, 0.08), [middle, *beam])
        for n in range(90):
            at = (n * 0.618 % 1 * _WIDTH, n * 0.271 % 1 * _HEIGHT)
            wall.polygon(mix(_WALL, PIECE_COLOURS[n % 6], 0.5), shapes.spokes(at, [14 + n % 3 * 6, 6] * 4))
        return wall

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        return Plate(number(figures.get(SCORE, 0)))


def show_of(game: str) -> type[Show]:
    show: type[Show] = import_module(f"scenes.arcade.games.{game.partition('.')[2]}").SHOW
    return show


@cache
def world_of(game: str) -> type[World]:
    return type("MinigameWorld", (ArcadeWorld,), {"stages": {SET: show_of(game)}})

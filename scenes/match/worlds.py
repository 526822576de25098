"""Finds a game's world. Each board game has a package in `scenes/boards` that offers `WORLD`."""

from importlib import import_module

from game import catalog
from game.core.words import Words
from game.records.log import Start
from scenes.arcade.world import world_of
from scenes.boards.wild import STAGES as WILD_STAGES
from scenes.stage.stages import CardStage, DiceStage, Stage
from scenes.stage.victory import VictoryStage
from scenes.stage.world import World


def world_type(game: str) -> type[World]:
    if game in catalog.MINIGAMES:
        return world_of(game)
    kind: type[World] = import_module(f"scenes.boards.{game.partition('.')[0]}").WORLD
    return kind


def world_for(start: Start, words: Words) -> World:
    return world_type(start.game)(start, words)


def stage_types(world: type[World]) -> dict[str, type[Stage]]:
    """By the names that the words give them."""
    return {"dice": DiceStage, "card": CardStage, "victory": VictoryStage, **WILD_STAGES, **world.stages}

"""Finds a game's world. Each game has a package beside this file that offers `WORLD`."""

from importlib import import_module

from game.core.words import Words
from game.records.log import Start
from scenes.stage.stages import CardStage, DiceStage, Stage
from scenes.stage.victory import VictoryStage
from scenes.stage.world import World


def world_type(game: str) -> type[World]:
    kind: type[World] = import_module(f"scenes.boards.{game.partition('.')[0]}").WORLD
    return kind


def world_for(start: Start, words: Words) -> World:
    return world_type(start.game)(start, words)


def stage_types(world: type[World]) -> dict[str, type[Stage]]:
    """By the names that the words give them."""
    return {"dice": DiceStage, "card": CardStage, "victory": VictoryStage, **world.stages}

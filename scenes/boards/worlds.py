"""Finds a game's world. Each game has a package beside this file that offers `WORLD`."""

from importlib import import_module

from game.core.words import Words
from game.records.log import Start
from scenes.stage.world import World


def world_for(start: Start, words: Words) -> World:
    kind: type[World] = import_module(f"scenes.boards.{start.game.partition('.')[0]}").WORLD
    return kind(start, words)

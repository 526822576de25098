"""Extreme Life on screen: one long road, from dawn in town to sunset on the coast."""

from scenes.boards.life.world import LifeWorld

WORLD = LifeWorld

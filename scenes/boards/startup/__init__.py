"""Startup Mania's board: a neon campus at dusk."""

from scenes.boards.startup.world import StartupWorld

WORLD = StartupWorld

"""Startup Mania's board: a neon campus at dusk."""

from scenes.boards.startup.campus import Campus

WORLD = Campus

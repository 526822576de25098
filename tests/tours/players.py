"""A full table, with names that are hard to lay out."""

from game.core.setup import Player

NAMES = (
    "Wolfgang Wawrzyniaks",
    "Mmmmmmmmmmwwwwwwwwww",
    "Maximiliana Oyelaran",
    "Ægir Þórhallur Mökka",
    "Bartholomew <b>& Co.",
    "Александра Морозова!",
)
SIX = tuple(map(Player, NAMES))
ROBOTS = tuple(Player(name, "cpu:normal") for name in NAMES)

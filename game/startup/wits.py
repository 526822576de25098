"""How hard the computer thinks about a fee."""

from game.core.rulebook import Wits

WITS = Wits(whims=40, stride=150, rounds=3, lead=400_000)

"""How hard the computer thinks about a fee."""

from game.core.rulebook import Wits

WITS = Wits(whims=40, stride=300, doubt=1, rounds=6, lead=150_000)

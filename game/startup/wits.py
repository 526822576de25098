"""How hard the computer thinks about a fee."""

from game.core.rulebook import Wits

WITS = Wits(whims=40, stride=130, rounds=4, lead=300_000)

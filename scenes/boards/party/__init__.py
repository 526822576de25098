"""The board of every party round: a game-show studio."""

from scenes.boards.party.world import PartyWorld

WORLD = PartyWorld

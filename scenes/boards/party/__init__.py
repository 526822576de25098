"""The board of every party round: a game-show studio."""

from scenes.boards.party.studio import Studio

WORLD = Studio

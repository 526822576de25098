"""Rat Race on screen: an island city, with the Rat Race at its heart and the Fast Track round its coast."""

from scenes.boards.ratrace.world import RatRaceWorld

WORLD = RatRaceWorld

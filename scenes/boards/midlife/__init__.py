"""Midlife Meltdown on screen: a suburb that ages by the decade."""

from scenes.boards.midlife.world import MidlifeWorld

WORLD = MidlifeWorld

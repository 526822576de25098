"""Compares what the two back ends draw."""

import pygame


def share_unlike(one, other):
    """The share of pixels that differ clearly, leaving out edges that lie a pixel or two apart."""
    unlike = pygame.mask.from_threshold(one, "black", (12, 12, 12, 255), other)
    unlike.invert()
    whole = unlike.copy()
    for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        unlike = unlike.overlap_mask(whole, offset)
    return unlike.count() / (one.width * one.height)

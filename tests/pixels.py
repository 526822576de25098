"""Reads what is drawn, as pixels or as text, and compares two pictures."""

from typing import NamedTuple

import pygame

from art.fonts import Font


class Written(NamedTuple):
    text: str
    font: Font
    colour: str
    rect: pygame.Rect


def written(couch):
    """Draws a frame, and returns each line of text in it."""
    lines, canvas = [], couch.app.canvas
    canvas.proofreader = lambda *line: lines.append(Written(*line))
    couch.app.draw()
    canvas.proofreader = None
    return lines


def texts_drawn(couch):
    return [line.text for line in written(couch)]


def picture_of(couch):
    couch.app.draw()
    return pygame.image.tobytes(couch.app.window.surface, "RGB")


def art_of(couch):
    """Only the picture beside the items."""
    couch.app.draw()
    return pygame.image.tobytes(couch.app.window.surface.subsurface(couch.top.arranged().art), "RGB")


def share_unlike(one, other):
    """The share of pixels that differ clearly, leaving out edges that lie a pixel or two apart."""
    unlike = pygame.mask.from_threshold(one, "black", (12, 12, 12, 255), other)
    unlike.invert()
    whole = unlike.copy()
    for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        unlike = unlike.overlap_mask(whole, offset)
    return unlike.count() / (one.width * one.height)

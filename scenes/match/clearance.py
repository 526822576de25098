"""Keeps bubbles and passing labels off the piece that moves, and off the spaces where it may go."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from pygame import Rect, Vector2

from art.canvas import Canvas
from scenes.match.director import Director
from scenes.stage.bubble import Bubble
from scenes.stage.world import Viewport

# In world units: a space's width, and how far above a piece's foot it speaks from.
_SPACE = 112
_MOUTH = Vector2(0, 50)


def _space_rect(viewport: Viewport, spot: Vector2) -> Rect:
    return Rect(0, 0, viewport.px(_SPACE), viewport.px(_SPACE)).move_to(center=viewport.at(spot))


@contextmanager
def kept_clear(
    canvas: Canvas, viewport: Viewport, director: Director, pieces: dict[int, Rect]
) -> Iterator[None]:
    """Only meanwhile, as a space's own label belongs beside it."""
    active, first = director.playback.active, len(canvas.taken)
    spaces = (*director.playback.pieces.way(active)[:1], *director.kept)
    needed = [_space_rect(viewport, director.world.spots[space]) for space in spaces]
    needed += [rect for seat, rect in pieces.items() if seat == active]
    canvas.taken += needed
    yield
    del canvas.taken[first : first + len(needed)]


def draw_bubble(
    canvas: Canvas, viewport: Viewport, director: Director, pieces: dict[int, Rect], bubble: Bubble
) -> None:
    """Over open ground if it can, rather than over the road or a rival."""
    road = (_space_rect(viewport, spot) for spot in director.world.spots if viewport.shows(spot))
    bubble.draw(canvas, viewport.at(bubble.spot - _MOUTH), [*canvas.taken], chain(pieces.values(), road))
    director.playback.effects.bubbled = bubble.shown_changes

"""Tiles show the same picture however they came to be painted, and keep to their limit."""

from itertools import islice

import pygame
import pytest
from pygame import Rect, Surface

from art.backends.surfaces import SurfaceBackend
from art.painter import Painter
from art.scenery import Scenery
from art.tile_cache import TileCache

SIDE = 32
VIEW = (100, 70)


class Counted(Scenery):
    def __init__(self):
        super().__init__("#336644")
        self.painted = []
        for number in range(60):
            self.circle(pygame.Color(number * 4, 200, 255 - number * 4), (number * 13, number * 7 % 90), 18)
            self.box("#aa2222", (number * 11, number * 17 % 80, 9, 21))

    def painting(self, onto, area, scale, sheet):
        self.painted.append(area.topleft)
        return super().painting(onto, area, scale, sheet)


def cache_of(scenery, scale):
    return TileCache(SurfaceBackend(Surface(VIEW)), scenery, scale, SIDE)


def seen(tiles, corner):
    tiles.draw(painter := Painter(tiles.backend), corner)
    return pygame.image.tobytes(painter.snapshot(), "RGB")


@pytest.mark.parametrize("scale", [1.0, 2.0])
@pytest.mark.parametrize("strokes", [0, 3, 40, 10_000])
def test_a_view_is_the_same_wherever_painting_ahead_was_broken_off(scale, strokes):
    tiles = cache_of(Counted(), scale)
    ahead = tiles.prepare([Rect(300, 0, 200, 90)])
    list(islice(ahead, strokes))
    for corner in ((5, 9), (310, 3), (5, 9)):
        assert seen(tiles, corner) == seen(cache_of(Counted(), scale), corner)
        list(islice(ahead, strokes))


def test_tiles_show_what_painting_the_view_in_one_piece_does():
    whole = Counted().paint(Rect((45, 11), VIEW), 2.0)
    assert seen(cache_of(Counted(), 2.0), (45, 11)) == pygame.image.tobytes(whole, "RGB")


def test_a_view_that_was_prepared_paints_nothing():
    tiles = cache_of(scenery := Counted(), 1.0)
    list(tiles.prepare([Rect((200, 10), VIEW)]))
    scenery.painted.clear()
    seen(tiles, (200, 10))
    assert not scenery.painted


def test_asking_for_more_than_can_be_kept_spares_the_view_and_what_comes_first():
    tiles = cache_of(scenery := Counted(), 1.0)
    before = seen(tiles, (0, 0))
    list(tiles.prepare([Rect((400, 0), VIEW), Rect(0, 200, 3000, 3000)]))
    assert len(scenery.painted) == len(set(scenery.painted)) < 200
    scenery.painted.clear()
    seen(tiles, (400, 0))
    assert seen(tiles, (0, 0)) == before and not scenery.painted


def test_a_tile_that_is_used_again_keeps_nothing_of_its_old_picture():
    tiles = cache_of(Counted(), 1.0)
    first = seen(tiles, (0, 0))
    for left in range(0, 4000, 90):
        seen(tiles, (left, 0))
    assert seen(tiles, (0, 0)) == first


def test_a_cut_to_unpainted_scenery_is_shared_between_frames():
    tiles = cache_of(scenery := Counted(), 1.0)
    here, there = Rect((0, 0), VIEW), Rect((400, 10), VIEW)
    assert tiles.reach(here) == here
    seen(tiles, here.topleft)
    scenery.painted.clear()
    assert tiles.reach(there) == here
    assert len(scenery.painted) == 9
    assert tiles.reach(there) == there
    assert len(scenery.painted) == 12


def test_painting_that_runs_out_of_time_goes_on_in_the_next_frame():
    tiles, there = cache_of(Counted(), 1.0), Rect((400, 10), VIEW)
    frames = next(frame for frame in range(10_000) if tiles.fill(there, 99, seconds=-1))
    assert frames > 12 and seen(tiles, there.topleft) == seen(cache_of(Counted(), 1.0), there.topleft)

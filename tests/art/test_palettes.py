from itertools import combinations

import pygame
import pytest
from coloraide import Color

from art import shapes
from art.palettes import CREAM, NIGHT, PIECE_COLOURS
from tests.proofreader import contrast


@pytest.mark.access("see.colour")
@pytest.mark.parametrize("vision", [None, "protan", "deutan", "tritan"])
def test_any_two_players_colours_stay_apart(vision):
    seen = [Color(colour).filter(vision) if vision else Color(colour) for colour in PIECE_COLOURS]
    assert min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2)) >= 18


@pytest.mark.access("see.contrast")
def test_a_badge_shows_on_any_ground_and_its_shape_on_the_badge():
    for grey in range(256):
        assert max(contrast(rim, (grey, grey, grey)) for rim in (NIGHT, CREAM)) >= 3
    assert min(contrast(colour, NIGHT) for colour in PIECE_COLOURS) >= 3


@pytest.mark.access("see.shape")
def test_badges_differ_with_no_colour_at_all():
    def shape(piece):
        middle = shapes.badge(piece, 100).subsurface(20, 20, 60, 60)
        return pygame.mask.from_threshold(middle, NIGHT, (30, 30, 30, 255))

    for one, other in combinations(map(shape, range(6)), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.87

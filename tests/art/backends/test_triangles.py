"""A polygon's triangles cover it exactly, whatever was cut before it."""

from itertools import pairwise
from random import Random

import pytest

from art.backends.triangles import triangulate
from art.shapes import spokes


def area(corners):
    return abs(sum(one.cross(other) for one, other in pairwise([*corners, corners[0]]))) / 2


def test_the_triangles_have_the_area_of_the_polygon():
    luck = Random(1)
    for _ in range(300):
        corners = spokes((5, 9), [luck.uniform(5, 90) for _ in range(luck.randint(3, 12))])
        corners = corners[:: luck.choice((1, -1))]
        triangles = [[corners[number] for number in triangle] for triangle in triangulate(corners)]
        assert sum(map(area, triangles)) == pytest.approx(area(corners))


def test_a_shape_that_only_turns_is_not_cut_again():
    assert triangulate(spokes((0, 0), [9, 3] * 7)) is triangulate(spokes((40, 2), [18, 6] * 7, 33))


def test_a_polygon_that_crosses_itself_does_not_hang():
    assert len(triangulate([(0, 0), (9, 9), (9, 0), (0, 9), (5, -4), (5, 20)])) == 4

import pygame
import pytest
from pygame import Rect, Surface

from art.painter import Painter


@pytest.fixture
def painter():
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    painter = Painter(Surface((100, 100)))
    painter.box("blue", painter.rect)
    return painter


def flag():
    """Red on the left and white on the right."""
    sprite = Surface((40, 20))
    sprite.fill("white")
    sprite.fill("red", (0, 0, 20, 20))
    return sprite


def colours(painter, *points):
    return [painter.snapshot().get_at(point)[:3] for point in points]


def test_a_sprite_turns_anticlockwise_about_its_centre(painter):
    assert painter.sprite(flag(), (50, 50), angle=90) == Rect(40, 30, 20, 40)
    assert colours(painter, (50, 60), (50, 40), (35, 50)) == [(255, 0, 0), (255, 255, 255), (0, 0, 255)]


def test_the_corners_of_a_turned_solid_sprite_stay_clear(painter):
    bounds = painter.sprite(flag(), (50, 50), angle=45)
    assert colours(painter, bounds.topleft) == [(0, 0, 255)]


def test_a_negative_scale_mirrors(painter):
    assert painter.sprite(flag(), (50, 50), scale=(-2, 1)) == Rect(10, 40, 80, 20)
    assert colours(painter, (15, 50), (85, 50)) == [(255, 255, 255), (255, 0, 0)]


def test_tint_and_opacity_leave_the_sprite_itself_alone(painter):
    sprite = flag()
    painter.sprite(sprite, (50, 50), tint="#00ff00", opacity=0.5)
    assert colours(painter, (60, 50)) == [pytest.approx((0, 128, 127), abs=2)]
    assert pygame.image.tobytes(sprite, "RGBA") == pygame.image.tobytes(flag(), "RGBA")

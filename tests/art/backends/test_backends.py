"""The renderer draws each sprite and shape as surfaces do."""

import gc
import sys

import pygame
import pytest
from pygame import Color, Rect, Surface, Vector2

from art.painter import Painter
from art.shapes import spokes
from scenes.app.window import Window
from tests.pixels import share_unlike

AREA = Rect(0, 0, 200, 200)
SPIRAL = [
    Vector2(2.2 * step, 0).rotate(lag + step * 7) + AREA.center
    for lag, steps in ((0, range(45)), (70, range(44, -1, -1)))
    for step in steps
]


def flag(alpha=None, flags=0):
    """Red on the left, white on the right, and clear at the top right."""
    sprite = Surface((120, 60), pygame.SRCALPHA)
    sprite.fill("red", (0, 0, 60, 60))
    sprite.fill("white", (60, 30, 60, 30))
    if alpha:
        sprite.set_alpha(alpha, flags)
        # Run-length coding begins with the first blit.
        Surface((9, 9)).blit(sprite)
    return sprite


def solid():
    sprite = Surface((120, 60))
    sprite.fill("orange")
    return sprite


def clipped(painter):
    with painter.within(Rect(20, 20, 100, 100)), painter.within(Rect(60, 60, 100, 100)):
        painter.box("red", AREA)
        with painter.within(Rect(150, 150, 40, 40)):
            painter.box("white", AREA)
    painter.box("green", (150, 0, 40, 40))


def tinted_then_plain(painter):
    painter.sprite(sprite := flag(), (100, 50), tint="green", opacity=0.5)
    painter.blit(sprite, center=(100, 150))


def stored_and_overwritten(painter):
    backend, picture = painter.backend, solid()
    first, second = backend.store(picture, None), backend.store(picture, None)
    picture.fill("green")
    painter.blit_ground([(first, (0, 0)), (backend.store(picture, second), (50, 100))])


def stored_frame(painter):
    painter.box("red", (10, 10, 80, 40))
    frame = painter.backend.store_frame(None)
    painter.box("green", AREA)
    painter.blit_ground([(frame, (0, 0))])


DRAWINGS = {
    "sprite": lambda on: on.blit(flag(), topleft=(-20, 30)),
    "faint sprite": lambda on: on.blit(flag(130), topleft=(20, 30)),
    "run-length coded sprite": lambda on: on.blit(flag(255, pygame.RLEACCEL), topleft=(20, 30)),
    "subsurface": lambda on: on.blit(flag().subsurface(40, 10, 70, 50), topleft=(20, 30)),
    "part": lambda on: on.blit_part(flag(), (40, 10, 500, 40), (20, 30)),
    "turned and mirrored": lambda on: on.sprite(flag(), (100, 100), 30, (-1.2, 1.5)),
    "solid, turned and faded": lambda on: on.sprite(solid(), (100, 100), 45, opacity=0.6),
    "tinted, then plain": tinted_then_plain,
    "box": lambda on: on.box("red", (-30, 20, 100, 100)),
    "rounded box": lambda on: on.box("red", (20, 20, 160, 100), 40),
    "pill": lambda on: on.box("red", (20, 20, 160, 61), 500),
    "outline": lambda on: on.outline("red", (20, 20, 160, 100), 9),
    "rounded outline": lambda on: on.outline("red", (20, 20, 160, 100), 9, 40),
    "ellipse": lambda on: on.ellipse("red", (-50, 60, 230, 90)),
    "ring": lambda on: on.circle("red", (100, 100), 70, 12),
    "star": lambda on: on.polygon("red", spokes(AREA.center, [90, 35] * 5), smooth=True),
    "spiral": lambda on: on.polygon("red", SPIRAL),
    "quads": lambda on: on.quads(
        [("red", spokes((50, 50), [40] * 4)), ("white", spokes((140, 140), [40] * 4))]
    ),
    "line": lambda on: on.line("red", (20, 90), (180, 110), 12, smooth=True),
    "closed lines": lambda on: on.lines("red", [(20, 20), (180, 30), (170, 180), (30, 170)], 7, closed=True),
    "shade": lambda on: on.backend.shade(Color("#808080"), Color("#602000"), Rect(20, 20, 100, 100)),
    "clipped": clipped,
    "stored and overwritten": stored_and_overwritten,
    "stored frame": stored_frame,
}


def picture(painter, draw):
    painter.box("#3050a0", painter.rect)
    draw(painter)
    return painter.snapshot(AREA)


@pytest.fixture
def window(renderer, monkeypatch):
    """With the dummy driver, these would get SDL's software renderer, which turns a sprite off centre."""
    if native := {"win32": "windows", "darwin": "cocoa"}.get(sys.platform):
        monkeypatch.setenv("SDL_VIDEODRIVER", native)
    window = Window((640, 360), False)
    yield window
    window.close()


def test_each_drawing_is_the_same_on_both(window):
    on_surfaces, on_renderer = Painter(Surface(AREA.size)), Painter(window.backend)
    blank, unlike = picture(on_surfaces, lambda _: None), {}
    for name, draw in DRAWINGS.items():
        expected = picture(on_surfaces, draw)
        assert share_unlike(expected, blank) > 0.03, name
        unlike[name] = share_unlike(expected, picture(on_renderer, draw))
    assert {name: share for name, share in unlike.items() if share > 0.003} == {}


@pytest.mark.parametrize(
    "part", [(0, 0, 520, 290), (120, 70, 520, 290), (37, 41, 333, 187), (0, 0, 640, 360)]
)
def test_a_picture_that_is_magnified_in_place_is_the_one_that_a_copy_would_give(part):
    screen = Surface((640, 360))
    for row in range(360):
        screen.fill((row // 2, 0, 180 - row // 2), (0, row, 640, 1))
    screen.fill((0, 200, 0), (200, 0, 50, 360), pygame.BLEND_RGB_ADD)
    expected = pygame.transform.scale(screen.subsurface(part), screen.size)
    Painter(screen).backend.magnify(Rect(part))
    assert pygame.transform.threshold(None, screen, None, (1, 1, 1), None, 0, expected) == 640 * 360


def test_no_texture_outlives_its_window(renderer):
    """pygame would free it a second time, and with it whichever texture had taken its memory."""
    window, sprite = Window((640, 360), False), flag()
    painter = Painter(window.backend)
    painter.blit(sprite)
    kept = [painter.backend.store(solid(), None), painter.backend.store_frame(None)]
    kind = type(kept[0].texture)
    window.close()
    assert not any(isinstance(each, kind) for each in gc.get_objects())


def test_shapes_of_no_size_draw_nothing(window):
    def nothing(on):
        on.blit(Surface((0, 5)))
        on.blit_part(flag(), (0, 0, 0, 60), (0, 0))
        on.sprite(flag(), (50, 50), scale=(0, 1))
        on.box("red", (50, 50, 0, 40), 8)
        on.ellipse("red", (50, 50, 40, 0))
        on.line("red", (0, 0), (90, 90), 0)

    painter = Painter(window.backend)
    drawn, blank = (pygame.image.tobytes(picture(painter, draw), "RGB") for draw in (nothing, lambda _: None))
    assert drawn == blank

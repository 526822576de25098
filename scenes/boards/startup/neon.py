"""The campus's colours, and scenery that can glow."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from art.palettes import mix
from art.scenery import Colour, Scenery
from art.shapes import Point
from art.sprite_cache import cached_sprite

DUSK = "#191040"
INK = "#0c0826"
WALL = "#2a1f62"
LAMP = "#ffe9a8"
CYAN = "#38e8ff"
PINK = "#ff5cc8"
LIME = "#6dff9e"
AMBER = "#ffa94d"
VIOLET = "#b48cff"
NEONS = (CYAN, AMBER, LIME, PINK, VIOLET)

_SIGN = 96
SQUARE_COLOURS = {
    "launch": "#fff6e6",
    "payday": "#8dffb4",
    "marketing": "#ff9ade",
    "mania": "#d2b4ff",
    "stuck": "#ffa285",
    "visitors": "#8eeeff",
    "bonus": "#ffc857",
    "spike": "#fffbb0",
    "slump": "#a9b6dc",
    "finish": "#fff6e6",
}


@cached_sprite
def halo(colour: str, size: tuple[int, int]) -> Surface:
    """Light to be added to what lies under it."""
    small = Surface((64, 64))
    for radius in range(32, 0, -1):
        pygame.draw.circle(small, mix("#000000", colour, 0.55 * (1 - radius / 32) ** 1.5), (32, 32), radius)
    return pygame.transform.smoothscale(small, size)


class NeonScenery(Scenery):
    def glow(self, colour: str, centre: Point, radius: float = 110) -> None:
        middle = Vector2(centre)

        def stroke(on: Surface, scale: float, origin: Vector2) -> None:
            light = halo(colour, (round(2 * radius * scale),) * 2)
            at = Vector2(round(middle.x * scale), round(middle.y * scale)) + origin
            on.blit(light, light.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)

        self.add((middle.x - radius, middle.y - radius, 2 * radius, 2 * radius), stroke)

    def tube(self, colour: str, points: Sequence[Point], width: float = 6, on: Colour = WALL) -> None:
        """A lit glass tube: a haze, the glass and a hot core."""
        self.road(mix(on, colour, 0.3), points, width * 2.4)
        self.road(colour, points, width)
        self.road(mix(colour, "#ffffff", 0.7), points, width * 0.35)

    def sign(self, emoji: str, centre: Point, colour: str) -> None:
        """A picture on a round lightbox, where its black outline shows."""
        self.glow(colour, centre)
        self.circle(INK, centre, _SIGN * 0.62)
        self.circle(colour, centre, _SIGN * 0.58)
        self.circle(mix(colour, "#ffffff", 0.75), centre, _SIGN * 0.52)
        self.picture(emoji, centre, _SIGN)

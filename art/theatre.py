"""The stage on which a match ends: a lit wall, curtains, bunting, a floor and an audience."""

import math
from itertools import pairwise

import pygame
from pygame import Color, Rect, Surface, Vector2

from art.canvas import Canvas
from art.confetti import draw_rays
from art.palettes import CREAM, GOLD, PIECE_COLOURS, mix
from art.shapes import smooth
from art.sprite_cache import cached_sprite

# By palette: the wall, and the light on it.
_WALLS = {
    "dark": ("#231a52", "#ff9f6b"),
    "light": ("#f7dfae", "#ffffff"),
    "high-contrast": ("#000000", "#555555"),
}
_FLAGS = (*PIECE_COLOURS[:3], "#ff7aa8", "#6cc7ff", GOLD)


def wall_colour(canvas: Canvas, light: float = 0.0) -> Color:
    wall, lamp = _WALLS[canvas.style.palette]
    return mix(wall, lamp, light * (2.4 if canvas.style.palette == "light" else 1))


def draw_wall(canvas: Canvas, floor: int, centre: tuple[int, int], glow: float) -> None:
    """`glow`, from 0 to 1, brings up the rays."""
    wall = canvas.rect.move_to(height=floor)
    canvas.box(_WALLS[canvas.style.palette][0], wall)
    if glow:
        draw_rays(canvas, wall, wall_colour(canvas, 0.17 * glow), centre)


def draw_spotlight(canvas: Canvas, source: Vector2, foot: Vector2, width: float) -> None:
    side = Vector2(width / 2, 0)
    for spread, light in ((1.0, 0.14), (0.72, 0.24)):
        beam = (source - side / 8, source + side / 8, foot + side * spread, foot - side * spread)
        canvas.polygon(wall_colour(canvas, light), beam)


def draw_proscenium(canvas: Canvas, floor: int) -> None:
    """All that stands in front of the wall and behind the players."""
    rect, unit = canvas.rect, canvas.unit
    canvas.blit(_floor(rect.width, rect.height - floor, unit), topleft=(0, floor))
    bunting = _bunting(canvas.px(400), canvas.px(90))
    for left in range(rect.centerx % bunting.width - bunting.width, rect.width, bunting.width):
        # The middle is kept clear for the winner's crown.
        if left not in (rect.centerx, rect.centerx - bunting.width):
            canvas.blit(bunting, topleft=(left, 0))
    left_curtain, right_curtain = _curtains(canvas.px(210), floor + canvas.px(14))
    canvas.blit(left_curtain, topleft=rect.topleft)
    canvas.blit(right_curtain, topright=rect.topright)


def draw_audience(canvas: Canvas, floor: int, cheering: bool) -> None:
    """Rows of heads, from the footlights to the bottom edge."""
    size = canvas.px(150)
    for row, top in enumerate(range(floor + canvas.px(96), canvas.rect.bottom - size // 4, size * 3 // 5)):
        for number, left in enumerate(
            range(-size // (2 + row % 2 * 6), canvas.rect.width, size * 4 // 5), row
        ):
            hop = abs(math.sin(canvas.time * (3.4 + number % 3) + number * 1.7)) * (
                0.14 if cheering else 0.02
            )
            place = Rect(left, top - size * (hop - 0.05 * (number * 7 % 3)), size, size)
            if not any(panel.contains(place.inflate(0, -size // 2)) for panel in canvas.taken):
                canvas.blit(
                    _spectator(size, number % 3, row, cheering and number % 4 != 1), topleft=place.topleft
                )


def _run_length_coded(sprite: Surface) -> Surface:
    """Run-length coding skips the clear parts and copies the solid ones."""
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


@cached_sprite
def _floor(width: int, height: int, unit: float) -> Surface:
    floor = Surface((width, max(1, height)))
    deep = round(46 * unit)
    for y in range(height):
        plank, front = mix("#8a5230", "#d2955a", y / deep), mix("#5a1430", "#1a0c26", y / height)
        floor.fill(plank if y < deep else front, (0, y, width, 1))
    for x in range(width // 2 % round(110 * unit), width, round(110 * unit)):
        pygame.draw.aaline(floor, "#6f4024", (x, 0), (x + (x - width / 2) * 0.09, deep))
    floor.fill(GOLD, (0, deep, width, round(6 * unit)))
    for x in range(width // 2 % round(80 * unit), width, round(80 * unit)):
        for colour, radius in (("#8a3c3c", 15), ("#e89a4c", 10), (CREAM, 6)):
            pygame.draw.aacircle(floor, colour, (x, deep + 30 * unit), radius * unit)
    return floor


@cached_sprite
def _bunting(width: int, height: int) -> Surface:
    def paint(large: Surface) -> None:
        count, drop = len(_FLAGS), large.height
        string = [
            Vector2(large.width * n / count, drop * 1.7 * n / count * (1 - n / count)) for n in range(7)
        ]
        for (start, end), colour in zip(pairwise(string), _FLAGS, strict=True):
            tip = (start + end) / 2 + (end - start).rotate(90).normalize() * drop * 0.55
            pygame.draw.polygon(large, colour, (start.lerp(end, 0.12), start.lerp(end, 0.88), tip))
        pygame.draw.lines(large, CREAM, False, string, max(1, drop // 30))

    return _run_length_coded(smooth((width, height), paint, 2))


@cached_sprite
def _curtains(width: int, height: int) -> tuple[Surface, Surface]:
    tie = 0.66

    def reach(down: float) -> float:
        """How far across the cloth comes, this far down."""
        if down < tie:
            return 0.3 + 0.7 * math.pow(math.cos(down / tie * math.pi / 2), 0.8)
        return 0.3 + 0.14 * math.sqrt((down - tie) / (1 - tie))

    def paint(large: Surface) -> None:
        edge = [(reach(n / 50) * large.width, n / 50 * large.height) for n in range(51)]
        for strip in range(30):
            outer, inner = ([(x * part / 30, y) for x, y in edge] for part in (strip + 1, strip))
            shade = mix("#6e0f2c", "#d8334a", 0.5 + 0.5 * math.sin(strip * math.tau / 6))
            pygame.draw.polygon(large, shade, outer + inner[::-1])
        pygame.draw.lines(large, GOLD, False, [(x - 3, y) for x, y in edge], max(2, large.width // 50))
        cord = Rect(-20, 0, large.width * 0.36 + 20, large.width * 0.09).move_to(centery=large.height * tie)
        pygame.draw.rect(large, GOLD, cord, border_radius=cord.height // 2)

    left = smooth((width, height), paint, 2)
    return _run_length_coded(left.copy()), _run_length_coded(pygame.transform.flip(left, True, False))


@cached_sprite
def _spectator(size: int, kind: int, row: int, arms_up: bool) -> Surface:
    def paint(large: Surface) -> None:
        side, shade = large.width, mix("#0c0a20", "#7a55a8", (0.7 + 0.12 * kind) / (1 + row * 0.7))
        pygame.draw.ellipse(large, shade, (side * 0.14, side * 0.48, side * 0.72, side * 1.2))
        pygame.draw.circle(large, shade, (side / 2, side * 0.33), side * 0.19)
        if kind == 1:
            pygame.draw.circle(large, shade, (side / 2, side * 0.12), side * 0.08)
        for way in (-1, 1) if arms_up else ():
            hand = (side * (0.5 + way * 0.42), side * 0.12)
            pygame.draw.line(large, shade, (side * (0.5 + way * 0.25), side * 0.7), hand, side // 10)
            pygame.draw.circle(large, shade, hand, side * 0.075)

    return _run_length_coded(smooth((size, size), paint, 2))

"""The strokes that the cast is drawn with. They are SVG, which SDL paints smoothly at any size."""

import io
import math
from collections.abc import Iterable
from functools import cache

import pygame
from pygame import Color, Rect, Surface

from art.palettes import CREAM, PIECE_SHAPES, mix
from art.shapes import spokes

INK = "#1d1530"
WHITE = "#ffffff"
BRASS = "#ffc93c"
RED = "#ef4b5a"
# A tall adult is this many units high. The origin lies between the soles, and up is negative.
TALL = 200
OUTLINE = 3.6
FINE = 2.3

Disc = tuple[float, float, float]


@cache
def blend(colour: str, other: str, share: float) -> str:
    return mix(colour, other, share).hex[:7]


def darker(colour: str, share: float = 0.2) -> str:
    return blend(colour, "#4a1747", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return blend(colour, "#fff8ec", share)


def _paint(fill: str, edge: float) -> str:
    return f'fill="{fill}" stroke="{INK}" stroke-width="{edge}"' if edge else f'fill="{fill}"'


def shape(path: str, fill: str, edge: float = OUTLINE) -> str:
    return f'<path d="{path}Z" {_paint(fill, edge)}/>'


def oval(x: float, y: float, across: float, down: float, fill: str, edge: float = OUTLINE) -> str:
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}" {_paint(fill, edge)}/>'


def dot(x: float, y: float, radius: float, fill: str, edge: float = 0) -> str:
    return oval(x, y, radius, radius, fill, edge)


def line(path: str, colour: str = INK, width: float = FINE) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}"/>'


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def tube(path: str, colour: str, width: float, edge: float = OUTLINE) -> str:
    """A thick line with an outline, such as a limb."""
    return line(path, INK, width + 2 * edge) + line(path, colour, width)


def cloud(discs: Iterable[Disc], fill: str, edge: float = OUTLINE) -> str:
    """Discs under one outline."""
    discs = list(discs)
    return "".join(dot(x, y, r + grow, ink) for ink, grow in ((INK, edge), (fill, 0)) for x, y, r in discs)


def puff(x: float, y: float, radius: float, fill: str, bumps: int = 9) -> str:
    rim = [(at.x, at.y, radius * 3.2 / bumps) for at in spokes((x, y), [radius * (1 - 2.6 / bumps)] * bumps)]
    return cloud([(x, y, radius * 0.85), *rim], fill)


def star(x: float, y: float, radius: float, fill: str, edge: float = 0, points: int = 5) -> str:
    return polygon(spokes((x, y), [radius, radius * (0.5 if points == 5 else 0.36)] * points), fill, edge)


def polygon(corners: Iterable[pygame.Vector2], fill: str, edge: float) -> str:
    return shape("M" + "L".join(f"{at.x:.1f} {at.y:.1f}" for at in corners), fill, edge)


def placed(
    parts: str, x: float = 0, y: float = 0, turn: float = 0, across: float = 1, down: float = 0
) -> str:
    """Scaled, turned clockwise, and then moved. With no `down`, it keeps its proportions."""
    scale = f"scale({across:.4f} {down or abs(across):.4f})"
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.1f}) {scale}">{parts}</g>'


def both(parts: str) -> str:
    """With their mirror image."""
    return parts + placed(parts, across=-1)


def faded(parts: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{parts}</g>'


def emblem(piece: int, x: float, y: float, size: float) -> str:
    """The seat's shape, as a patch on the clothes."""
    match PIECE_SHAPES[piece]:
        case "circle":
            patch = dot(0, 0, 9, CREAM, FINE)
        case "triangle":
            patch = shape("M0 -10L11 8H-11", CREAM, FINE)
        case "square":
            patch = shape("M-8 -8H8V8H-8", CREAM, FINE)
        case "star":
            patch = star(0, 0.5, 12, CREAM, FINE)
        case "diamond":
            patch = shape("M0 -12L9 0L0 12L-9 0", CREAM, FINE)
        case _:
            patch = shape("M-3.8 -10H3.8V-3.8H10V3.8H3.8V10H-3.8V3.8H-10V-3.8H-3.8", CREAM, FINE)
    return placed(patch, x, y, across=size)


def painted(parts: str, area: Rect, scale: float) -> Surface:
    """`area` is in pixels from the origin. A pale rim keeps the outline apart from a dark ground."""
    drawing = (
        f'<svg width="{area.width}" height="{area.height}">'
        '<g stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">'
        f"{placed(parts, -area.x, -area.y, across=scale)}</g></svg>"
    )
    figure = pygame.image.load(io.BytesIO(drawing.encode()), "cast.svg").convert_alpha()
    inked = figure.get_bounding_rect()
    pale = figure.subsurface(inked).copy()
    pale.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    pale.fill(CREAM, special_flags=pygame.BLEND_RGB_MIN)
    sprite, rim = Surface(area.size, pygame.SRCALPHA), rim_width(scale)
    sprite.fill(Color(CREAM).lerp((255, 246, 230, 0), 1))
    slant = math.floor(rim * 0.75)
    steps = {(rim, 0), (-rim, 0), (0, rim), (0, -rim)} | {
        (x, y) for x in (slant, -slant) for y in (slant, -slant)
    }
    for step in steps:
        sprite.blit(pale, inked.move(step), special_flags=pygame.BLEND_RGBA_MAX)
    sprite.blit(figure, inked, inked)
    return sprite


def rim_width(scale: float) -> int:
    return max(1, round(scale * 1.4))

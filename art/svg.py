"""Curved, outlined shapes as pieces of SVG, which SDL paints smoothly at any size.

Pieces are added together, and later ones lie over earlier ones. `edge` is the width of an outline.
"""

import io
from collections.abc import Iterable, Sequence

import pygame
from pygame import Color, Surface

from art.painter import Colour
from art.shapes import spokes

INK = "#1d1530"
OUTLINE = 3.6
FINE = 2.3

Disc = tuple[float, float, float]


def _paint(kind: str, paint: Colour) -> str:
    """A colour may have an alpha, which SVG takes apart. "url(#name)" names a gradient."""
    if isinstance(paint, str) and (paint.startswith("url") or (paint[0] == "#" and len(paint) == 7)):
        return f'{kind}="{paint}"'
    colour = Color(paint)
    return f'{kind}="{colour.hex[:7]}" {kind}-opacity="{colour.a / 255:.2f}"'


def _filled(element: str, fill: Colour, edge: float, ink: str) -> str:
    outline = f' stroke="{ink}" stroke-width="{edge}"' if edge else ""
    return f"<{element} {_paint('fill', fill)}{outline}/>"


def _stroked(element: str, colour: Colour, width: float) -> str:
    return f'<{element} fill="none" {_paint("stroke", colour)} stroke-width="{width:g}"/>'


def shape(path: str, fill: Colour, edge: float = OUTLINE, ink: str = INK) -> str:
    return _filled(f'path d="{path}Z"', fill, edge, ink)


def box(area: tuple[float, float, float, float], radius: float, fill: Colour, edge: float, ink: str) -> str:
    x, y, width, height = area
    return _filled(f'rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"', fill, edge, ink)


def oval(
    x: float, y: float, across: float, down: float, fill: Colour, edge: float = OUTLINE, ink: str = INK
) -> str:
    """By its middle and its radii."""
    return _filled(f'ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}"', fill, edge, ink)


def dot(x: float, y: float, radius: float, fill: Colour, edge: float = 0) -> str:
    return oval(x, y, radius, radius, fill, edge)


def line(path: str, colour: Colour = INK, width: float = FINE) -> str:
    return _stroked(f'path d="{path}"', colour, width)


def ring(x: float, y: float, radius: float, colour: Colour, width: float) -> str:
    return _stroked(f'circle cx="{x}" cy="{y}" r="{radius}"', colour, width)


def tube(path: str, colour: Colour, width: float, edge: float = OUTLINE, ink: str = INK) -> str:
    """A thick line with an outline, such as a limb."""
    return (line(path, ink, width + 2 * edge) if edge else "") + line(path, colour, width)


def cloud(discs: Sequence[Disc], fill: Colour, edge: float = OUTLINE, ink: str = INK) -> str:
    """Discs under one outline."""
    outline = "".join(dot(x, y, radius + edge, ink) for x, y, radius in discs) if edge else ""
    return outline + "".join(dot(x, y, radius, fill) for x, y, radius in discs)


def puff(x: float, y: float, radius: float, fill: Colour, bumps: int = 9) -> str:
    rim = [(at.x, at.y, radius * 3.2 / bumps) for at in spokes((x, y), [radius * (1 - 2.6 / bumps)] * bumps)]
    return cloud([(x, y, radius * 0.85), *rim], fill)


def star(x: float, y: float, radius: float, fill: Colour, edge: float = 0, points: int = 5) -> str:
    return shape(star_path(x, y, radius, points, 0.5 if points == 5 else 0.36), fill, edge)


def star_path(x: float, y: float, radius: float, points: int, waist: float) -> str:
    """`waist` is the share of the radius that is left between two points."""
    return "M" + "L".join(
        f"{at.x:.1f} {at.y:.1f}" for at in spokes((x, y), [radius, radius * waist] * points)
    )


def gradient(name: str, top: float, bottom: float, colours: Iterable[Colour]) -> str:
    """Draws nothing, but defines a fill that passes through these colours from one height to another."""
    shades = [*map(Color, colours)]
    stops = "".join(
        f'<stop offset="{n / (len(shades) - 1)}" stop-color="{each.hex[:7]}"'
        f' stop-opacity="{each.a / 255:.2f}"/>'
        for n, each in enumerate(shades)
    )
    span = f'x1="0" x2="0" y1="{top}" y2="{bottom}"'
    return f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {span}>{stops}</linearGradient>'


def placed(
    parts: str, x: float = 0, y: float = 0, turn: float = 0, across: float = 1, down: float = 0
) -> str:
    """Scaled, turned clockwise, and then moved. With no `down`, it keeps its proportions."""
    scale = f"scale({across:g} {down or abs(across):g})"
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) {scale}">{parts}</g>'


def both(parts: str) -> str:
    """With their mirror image."""
    return parts + placed(parts, across=-1)


def faded(parts: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{parts}</g>'


def with_holes(parts: str) -> str:
    """A loop inside another of the same path is left clear."""
    return f'<g fill-rule="evenodd">{parts}</g>'


def painted(parts: str, size: tuple[int, int]) -> Surface:
    """At one pixel to a unit, with the origin at the top left."""
    drawing = (
        f'<svg width="{size[0]}" height="{size[1]}">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{parts}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(drawing.encode()), "drawing.svg").convert_alpha()

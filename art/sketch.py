"""A drawing of curved, outlined shapes, in units of its own, which is painted smoothly at any size."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Color, Surface

from art.palettes import NIGHT

Paint = str | Color
OUTLINE = 5.0


def _paint(kind: str, paint: Paint) -> str:
    if isinstance(paint, str) and paint.startswith("url"):
        return f'{kind}="{paint}"'
    colour = Color(paint)
    return f'{kind}="{colour.hex[:7]}" {kind}-opacity="{colour.a / 255:.2f}"'


class Sketch:
    """Later shapes lie over earlier ones. A colour may have an alpha, and a `path` is written as in SVG."""

    def __init__(self, outline: float = OUTLINE) -> None:
        self._outline = outline
        self._parts: list[str] = []

    def box(
        self,
        fill: Paint,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        lined: bool = True,
    ) -> None:
        self._add(f'rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"', fill, lined)

    def oval(
        self, fill: Paint, x: float, y: float, across: float, down: float = 0, lined: bool = True
    ) -> None:
        """By its middle and its radii. With one radius it is a circle."""
        self._add(f'ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down or across}"', fill, lined)

    def shape(self, fill: Paint, path: str, lined: bool = True) -> None:
        self._add(f'path d="{path}Z"', fill, lined)

    def line(self, colour: Paint, path: str, width: float = OUTLINE, lined: bool = False) -> None:
        if lined:
            self.line(NIGHT, path, width + 2 * self._outline)
        self._parts.append(
            f'<path d="{path}" fill="none" {_paint("stroke", colour)} stroke-width="{width}"/>'
        )

    def puffs(self, fill: Paint, *puffs: tuple[float, float, float], lined: bool = True) -> None:
        """Circles that share one outline, as a cloud's do."""
        for paint, more in ((NIGHT, self._outline), (fill, 0))[0 if lined else 1 :]:
            for x, y, radius in puffs:
                self.oval(paint, x, y, radius + more, lined=False)

    def star(
        self, fill: Paint, x: float, y: float, radius: float, points: int = 5, lined: bool = False
    ) -> None:
        corners = ((radius * (0.45 if n % 2 else 1), n * math.pi / points) for n in range(2 * points))
        path = "L".join(
            f"{x + far * math.sin(turn):.1f} {y - far * math.cos(turn):.1f}" for far, turn in corners
        )
        self.shape(fill, "M" + path, lined)

    def heart(self, fill: Paint, x: float, y: float, radius: float, lined: bool = True) -> None:
        with self.moved(x, y, radius / 30):
            self.shape(fill, "M0 28C-52 -6 -22 -44 0 -15C22 -44 52 -6 0 28", lined)

    def fade(self, top: float, bottom: float, *colours: Paint) -> str:
        """A fill that passes through these colours from one height to another."""
        name = f"fade{len(self._parts)}"
        stops = "".join(
            f'<stop offset="{n / (len(colours) - 1)}" stop-color="{Color(each).hex[:7]}"'
            f' stop-opacity="{Color(each).a / 255:.2f}"/>'
            for n, each in enumerate(colours)
        )
        self._parts.append(
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
            f'x1="0" x2="0" y1="{top}" y2="{bottom}">{stops}</linearGradient>'
        )
        return f"url(#{name})"

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0, facing: int = 1) -> Iterator[None]:
        """What is drawn meanwhile is measured from this point, and turned clockwise round it."""
        self._parts.append(
            f'<g transform="translate({x} {y}) rotate({turn}) scale({scale * facing} {scale})">'
        )
        yield
        self._parts.append("</g>")

    def painted(self, view: tuple[float, float, float, float], scale: float) -> Surface:
        """The part with this left, top, width and height, at so many pixels to a unit."""
        left, top, width, height = view
        size = f'width="{max(1, round(width * scale))}" height="{max(1, round(height * scale))}"'
        whole = f'transform="scale({scale}) translate({-left} {-top})" stroke-linejoin="round"'
        text = f'<svg {size}><g {whole} stroke-linecap="round">{"".join(self._parts)}</g></svg>'
        return pygame.image.load(io.BytesIO(text.encode()), "sketch.svg").convert_alpha()

    def _add(self, element: str, fill: Paint, lined: bool) -> None:
        edge = f' stroke="{NIGHT}" stroke-width="{self._outline}"' if lined else ""
        self._parts.append(f"<{element} {_paint('fill', fill)}{edge}/>")

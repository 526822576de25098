"""A pen that collects the shapes of `art/svg.py` one by one, in units of its own and under one outline."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from pygame import Surface

from art import svg
from art.painter import Colour
from art.palettes import NIGHT

OUTLINE = 5.0


class Sketch:
    """Later shapes lie over earlier ones. A colour may have an alpha, and a `path` is written as in SVG."""

    def __init__(self, outline: float = OUTLINE) -> None:
        self._outline = outline
        self._parts: list[str] = []
        self._fades = count()

    def box(
        self,
        fill: Colour,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        lined: bool = True,
    ) -> None:
        self._parts.append(svg.box((x, y, width, height), radius, fill, self._edge(lined), NIGHT))

    def oval(
        self, fill: Colour, x: float, y: float, across: float, down: float = 0, lined: bool = True
    ) -> None:
        """By its middle and its radii. With one radius it is a circle."""
        self._parts.append(svg.oval(x, y, across, down or across, fill, self._edge(lined), NIGHT))

    def shape(self, fill: Colour, path: str, lined: bool = True) -> None:
        self._parts.append(svg.shape(path, fill, self._edge(lined), NIGHT))

    def line(self, colour: Colour, path: str, width: float = OUTLINE, lined: bool = False) -> None:
        self._parts.append(svg.tube(path, colour, width, self._edge(lined), NIGHT))

    def puffs(self, fill: Colour, *puffs: svg.Disc, lined: bool = True) -> None:
        """Circles that share one outline, as a cloud's do."""
        self._parts.append(svg.cloud(puffs, fill, self._edge(lined), NIGHT))

    def star(
        self, fill: Colour, x: float, y: float, radius: float, points: int = 5, lined: bool = False
    ) -> None:
        self.shape(fill, svg.star_path(x, y, radius, points, 0.45), lined)

    def heart(self, fill: Colour, x: float, y: float, radius: float, lined: bool = True) -> None:
        with self.moved(x, y, radius / 30):
            self.shape(fill, "M0 28C-52 -6 -22 -44 0 -15C22 -44 52 -6 0 28", lined)

    def fade(self, top: float, bottom: float, *colours: Colour) -> str:
        """A fill that passes through these colours from one height to another."""
        name = f"fade{next(self._fades)}"
        self._parts.append(svg.gradient(name, top, bottom, colours))
        return f"url(#{name})"

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0, facing: int = 1) -> Iterator[None]:
        """What is drawn meanwhile is measured from this point, and turned clockwise round it."""
        first = len(self._parts)
        yield
        self._parts[first:] = [svg.placed("".join(self._parts[first:]), x, y, turn, scale * facing, scale)]

    def painted(self, view: tuple[float, float, float, float], scale: float) -> Surface:
        """The part with this left, top, width and height, at so many pixels to a unit."""
        left, top, width, height = view
        size = max(1, round(width * scale)), max(1, round(height * scale))
        return svg.painted(svg.placed("".join(self._parts), -left * scale, -top * scale, across=scale), size)

    def _edge(self, lined: bool) -> float:
        return self._outline if lined else 0

"""What every back end offers the painter, and what one that owns a window offers the window."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from pygame import Color, Rect, Surface, Vector2

Point = tuple[float, float] | Vector2
Colour = str | Color
Size = tuple[int, int]
# A sprite, where it goes, and which part of it.
Piece = tuple[Surface, Rect, Rect]
# Pixels in a back end's own form. Only the back end that made one can draw it.
Image = Any


class Backend(Protocol):
    """A sprite must never change once it has been drawn, as a back end may keep a copy of it."""

    # Whether a pixel that is hidden later is worth the trouble of leaving out.
    overdraw_is_slow: bool
    clip: Rect

    @property
    def size(self) -> Size: ...

    def blit(self, sprite: Surface, rect: Rect) -> None: ...

    def blit_pieces(self, pieces: Iterable[Piece]) -> None: ...

    def blit_transformed(
        self, sprite: Surface, rect: Rect, angle: float, flip: tuple[bool, bool], shade: Color
    ) -> None:
        """Scaled to `rect`, flipped, multiplied by `shade`, and then turned anticlockwise."""

    def box(self, colour: Colour, rect: Rect, radius: int, width: int) -> None:
        """With a `width`, only its border."""

    def ellipse(self, colour: Colour, rect: Rect) -> None: ...

    def circle(self, colour: Colour, centre: Point, radius: float, width: int) -> None: ...

    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None: ...

    def quads(self, quads: Iterable[tuple[Colour, Sequence[Point]]]) -> None: ...

    def lines(self, colour: Colour, points: Sequence[Point], width: int, smooth: bool) -> None: ...

    def shade(self, multiply: Color, add: Color | None, rect: Rect) -> None:
        """Multiplies each pixel by one colour, and then adds the other."""

    def store(self, picture: Surface, reuse: Image | None) -> Image:
        """Copies a solid picture, so that the surface can be painted again. It may overwrite `reuse`."""

    def store_frame(self, reuse: Image | None) -> Image:
        """Copies all that has been drawn."""

    def blit_stored(self, placed: Iterable[tuple[Image, tuple[int, int]]]) -> None: ...

    def magnify(self, part: Rect) -> None:
        """Fills the picture with a part of itself."""

    def read(self, part: Rect) -> Surface:
        """The real pixels, which are good only until something else is drawn."""


class WindowBackend(Backend, Protocol):
    name: str
    accelerated: bool
    vsync: bool

    def resize(self, size: Size) -> None:
        """Sets the size of the picture, which need not be the window's."""

    def present(self, place: Rect | None) -> None:
        """Shows the picture: as it is, or scaled into `place` with black around it."""

    def close(self) -> None:
        """Call before its window is destroyed."""

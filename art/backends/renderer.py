"""Draws with SDL's renderer. pygame-ce calls its module experimental, so no other file imports it."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from weakref import WeakSet

import pygame
from pygame import Color, Rect, Surface, Vector2
from pygame._sdl2 import video  # noqa: TID251
from pygame._sdl2.sdl2 import error as RendererError

from art.backends import masks, sdl
from art.backends.base import Colour, Piece, Point, Size
from art.backends.texture_cache import TextureCache
from art.backends.triangles import triangulate
from art.resolution import screenful

__all__ = ["RendererBackend", "RendererError"]

# The frame and its still take one each, a world's tiles nearly five, and the sprites that are kept four.
_SCREENFULS = 11
# These draw with the processor, yet tell SDL that they are accelerated.
_SOFTWARE = re.compile(
    "llvmpipe|softpipe|swrast|swiftshader|software|gdi generic|microsoft (basic|hyper-v)", re.IGNORECASE
)
_WHITE = Color("white")


@dataclass(eq=False)
class _Stored:
    texture: video.Texture


class RendererBackend:
    """Each frame is drawn on a texture, which can be read, copied and scaled, and then put on the window."""

    overdraw_is_slow = False

    def __init__(
        self, window: pygame.Window, renderer: video.Renderer | None = None, any_driver: bool = True
    ) -> None:
        """Without `any_driver`, SDL's own software renderer is refused before it costs any time."""
        self._window = window
        self._renderer = renderer or video.Renderer(
            window, accelerated=-1 if any_driver else 1, vsync=True, target_texture=True
        )
        info = sdl.renderer_info(window)
        device = sdl.device_name(info.driver)
        self.name = f"{info.driver} on {device}" if device else info.driver
        self.accelerated = info.accelerated and not _SOFTWARE.search(device)
        self.vsync = info.vsync
        # SDL's software renderer does not filter a quad's texture, so a soft edge would thicken a line.
        self._has_soft_edges = info.driver != "software"
        self.textures = TextureCache(partial(_upload, self._renderer))
        self._images = WeakSet[_Stored]()
        # A texture cannot be drawn on itself.
        self._spare: _Stored | None = None
        self._make_frame(sdl.size_in_pixels(window))

    def renewed(self) -> "RendererBackend":
        """For when the device has lost its textures. Whoever has stored an image sees a new back end."""
        self.close()
        return RendererBackend(self._window, self._renderer)

    def close(self) -> None:
        """SDL frees a window's textures with it, and pygame would free any that are left a second time."""
        with suppress(RendererError):
            self._renderer.target = None
        self.textures.clear()
        for stored in self._images:
            del stored.texture
        self._images.clear()

    def resize(self, size: Size) -> None:
        if size != self.size:
            self._make_frame(size)

    def present(self, place: Rect | None) -> None:
        renderer = self._renderer
        renderer.target = None
        renderer.draw_color = "black"
        renderer.clear()
        self._frame.texture.draw(None, place or (0, 0))
        renderer.present()
        renderer.target = self._frame.texture

    @property
    def clip(self) -> Rect:
        return self._clip

    @clip.setter
    def clip(self, rect: Rect) -> None:
        # To SDL an empty rectangle means no clipping, so one pixel outside the picture stands for it.
        self._clip = rect
        sdl.set_clip(self._window, rect or Rect(self.size, (1, 1)))

    # Sprites.

    def blit(self, sprite: Surface, rect: Rect) -> None:
        if rect:
            self.textures.of(sprite).draw(None, rect)

    def blit_pieces(self, pieces: Iterable[Piece]) -> None:
        last = None
        for sprite, to, part in pieces:
            if part:
                if sprite is not last:
                    last, texture = sprite, self.textures.of(sprite)
                texture.draw(part, to)

    def blit_transformed(
        self, sprite: Surface, rect: Rect, angle: float, flip: tuple[bool, bool], shade: Color
    ) -> None:
        if not rect:
            return
        texture = self.textures.of(sprite)
        alpha, mode = texture.alpha, texture.blend_mode
        texture.color, texture.alpha = shade, alpha * shade.a // 255
        texture.blend_mode = pygame.BLENDMODE_BLEND
        texture.draw(None, rect, -angle, None, *flip)
        texture.color, texture.alpha, texture.blend_mode = _WHITE, alpha, mode

    # Shapes.

    def box(self, colour: Colour, rect: Rect, radius: int, width: int) -> None:
        left, top, across, down = rect
        if across <= 0 or down <= 0:
            return
        most = min(across, down) // 2
        radius, width = max(0, min(radius, most)), 0 if width > most else width
        self._renderer.draw_color = colour
        between, tall = across - 2 * radius, down - 2 * radius
        if width:
            parts = [(left + radius, y, between, width) for y in (top, rect.bottom - width)]
            parts += [(x, top + radius, width, tall) for x in (left, rect.right - width)]
        else:
            parts = [(left + radius, top, between, down)]
            parts += [(x, top + radius, radius, tall) for x in (left, rect.right - radius)]
        for part in parts:
            if part[2] and part[3]:
                self._renderer.fill_rect(part)
        if radius:
            corners = self._tinted(masks.corners(radius, width), colour)
            for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
                to = (left + x * (across - radius), top + y * (down - radius), radius, radius)
                corners.draw((x * radius, y * radius, radius, radius), to)

    def ellipse(self, colour: Colour, rect: Rect) -> None:
        if rect.width > 0 and rect.height > 0:
            self._tinted(masks.ellipse(*rect.size), colour).draw(None, rect)

    def circle(self, colour: Colour, centre: Point, radius: float, width: int) -> None:
        if radius >= 1:
            mask = masks.circle(int(radius), width)
            self._tinted(mask, colour).draw(None, mask.get_rect(center=centre))

    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None:
        self._renderer.draw_color = colour
        fill = self._renderer.fill_triangle
        for a, b, c in triangulate(corners):
            fill(corners[a], corners[b], corners[c])

    def quads(self, quads: Iterable[tuple[Colour, Sequence[Point]]]) -> None:
        renderer = self._renderer
        for renderer.draw_color, corners in quads:
            renderer.fill_quad(*corners)

    def lines(self, colour: Colour, points: Sequence[Point], width: int, smooth: bool) -> None:
        """Every line is smooth, as that costs nothing here."""
        if width < 1:
            return
        self._renderer.draw_color = colour
        stroke = self._tinted(masks.stroke(width), colour)
        draw_quad = stroke.draw_quad if self._has_soft_edges else self._renderer.fill_quad
        # Edges then fall between pixels, so that a level or upright line stays sharp.
        middle = Vector2(0.5 if width % 2 else 1.0)
        path = [Vector2(int(x), int(y)) + middle for x, y in points]
        for joint in path[1 : None if path[0] == path[-1] else -1] if width > 2 else ():
            self.ellipse(colour, Rect(joint - Vector2(width / 2), (width, width)))
        for start, end in pairwise(path):
            if start != end:
                along = (end - start).normalize()
                side = along.rotate(90) * (width / 2 + self._has_soft_edges)
                # The pixels at both ends belong to the line.
                start, end = start - along / 2, end + along / 2
                draw_quad(start - side, end - side, end + side, start + side)

    def shade(self, multiply: Color, add: Color | None, rect: Rect) -> None:
        renderer = self._renderer
        for mode, colour in ((pygame.BLENDMODE_MOD, multiply), (pygame.BLENDMODE_ADD, add)):
            if colour is not None:
                renderer.draw_blend_mode, renderer.draw_color = mode, colour
                renderer.fill_rect(rect)
        renderer.draw_blend_mode = pygame.BLENDMODE_NONE

    # Images that have no surface.

    def store(self, picture: Surface, reuse: _Stored | None) -> _Stored:
        stored = self._stored(picture.size, reuse, target=False)
        stored.texture.update(picture)
        return stored

    def store_frame(self, reuse: _Stored | None) -> _Stored:
        stored = self._stored(self.size, reuse, target=True)
        self._renderer.target = stored.texture
        self._frame.texture.draw()
        self._renderer.target = self._frame.texture
        self.clip = self._clip
        return stored

    def blit_stored(self, placed: Iterable[tuple[_Stored, tuple[int, int]]]) -> None:
        for stored, corner in placed:
            stored.texture.draw(None, corner)

    def magnify(self, part: Rect) -> None:
        self._spare = self.store_frame(self._spare)
        self._spare.texture.draw(part, Rect((0, 0), self.size))

    def read(self, part: Rect) -> Surface:
        return self._renderer.to_surface(area=part)

    def _make_frame(self, size: Size) -> None:
        self.textures.limit = _SCREENFULS * screenful(size)
        self._frame = self._stored(size, None, target=True)
        self._renderer.target = self._frame.texture
        self.size, self._clip = size, Rect((0, 0), size)

    def _stored(self, size: Size, reuse: _Stored | None, target: bool) -> _Stored:
        if reuse and reuse.texture.get_rect().size == size:
            return reuse
        stored = _Stored(_texture(self._renderer, size, target))
        self._images.add(stored)
        self.textures.reserve(stored, size)
        return stored

    def _tinted(self, mask: Surface, colour: Colour) -> video.Texture:
        texture = self.textures.of(mask)
        texture.color = colour
        return texture


def _texture(renderer: video.Renderer, size: Size, target: bool = False) -> video.Texture:
    return video.Texture(renderer, size, target=target, scale_quality=video.SCALEQUALITY_LINEAR)


def _upload(renderer: video.Renderer, sprite: Surface) -> video.Texture:
    texture, alpha = _texture(renderer, sprite.size), sprite.get_alpha()
    # Only a copy of a run-length coded surface has pixels that can be read.
    texture.update(sprite.convert_alpha() if sprite.get_flags() & pygame.RLEACCEL else sprite)
    if alpha is not None and (alpha < 255 or sprite.get_masks()[3]):
        texture.blend_mode, texture.alpha = pygame.BLENDMODE_BLEND, alpha
    return texture

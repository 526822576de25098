"""Turns shaped glyphs into pixels. Each function also returns the top left corner, from the baseline."""

from itertools import product
from math import ceil
from typing import NamedTuple

import pygame
import uharfbuzz as hb
from pygame import Surface


class Glyph(NamedTuple):
    number: int
    # In pixels, with y upwards.
    x: float
    y: float


def draw_outlines(font: hb.Font, glyphs: list[Glyph], scale: float, colour: str) -> tuple[Surface, int, int]:
    raster = hb.RasterDraw()
    for glyph in glyphs:
        raster.transform = (scale, 0, 0, -scale, glyph.x, -glyph.y)
        raster.draw_glyph(font, glyph.number)
    image = raster.render()
    if image is None or not (image.extents.width and image.extents.height):
        return Surface((0, 0), pygame.SRCALPHA), 0, 0
    extents = image.extents
    pixels = bytearray([*pygame.Color(colour)]) * (extents.stride * extents.height)
    pixels[3::4] = image.buffer
    drawn = pygame.image.frombytes(bytes(pixels), (extents.stride, extents.height), "RGBA")
    return drawn, extents.x_origin, extents.y_origin


def draw_emoji(
    font: hb.Font, glyphs: list[Glyph], scale: float, colour: str, rim: int
) -> tuple[Surface, int, int]:
    """With a rim in the text's colour, or their black outlines would be lost on a dark panel."""
    em = ceil(font.face.upem * scale)
    left, top, size = (
        -em // 2,
        -3 * em // 2,
        (ceil(max(glyph.x for glyph in glyphs)) + 5 * em // 2, 5 * em // 2),
    )
    pictures, shape, drawn = (Surface(size, pygame.SRCALPHA) for _ in range(3))
    raster = hb.RasterPaint()
    for glyph in glyphs:
        raster.transform = (scale, 0, 0, -scale, round(glyph.x), -glyph.y)
        raster.extents = hb.RasterExtents(round(glyph.x) + left, top, 5 * em // 2, size[1], 0)
        raster.paint_glyph(font, glyph.number)
        if image := raster.render():
            picture = pygame.image.frombytes(image.buffer, (5 * em // 2, size[1]), "BGRA")
            pictures.blit(picture, (round(glyph.x), 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    shape.fill((255, 255, 255, 0))
    for shift in product((-rim, 0, rim), repeat=2):
        shape.blit(pictures, shift, special_flags=pygame.BLEND_RGBA_MAX)
    drawn.fill(colour)
    drawn.blit(pictures, special_flags=pygame.BLEND_PREMULTIPLIED)
    drawn.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return drawn, left, top

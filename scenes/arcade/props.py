"""Sketched things that move on a set, and the numerals that float over it."""

from collections.abc import Callable, Hashable

import pygame
from msgspec import Struct
from pygame import Surface, Vector2

from art.fonts import font
from art.palettes import NIGHT
from art.shapes import spokes
from art.sketch import Sketch
from art.sprite_cache import cached_sprite

View = tuple[float, float, float, float]


class Prop(Struct, frozen=True):
    # The left, top, width and height of its drawing, round the point by which it is placed.
    view: View
    sketch: Callable[..., None]


def drawn(*view: float) -> Callable[[Callable[..., None]], Prop]:
    """Makes a prop of a function that takes a pen, and whatever else tells its forms apart."""
    left, top, width, height = view
    return lambda sketch: Prop((left, top, width, height), sketch)


@cached_sprite
def sprite_of(prop: Prop, scale: float, *form: Hashable) -> Surface:
    pen = Sketch()
    prop.sketch(pen, *form)
    return pen.painted(prop.view, scale)


@cached_sprite
def numeral(text: str, typeface: str, size: int, colour: str) -> Surface:
    """With a dark rim, so that it shows on any set."""
    face, rim = font(typeface, max(8, size), True), max(2, size // 16)
    ink, dark = face.render(text, colour), face.render(text, NIGHT)
    sprite = Surface((ink.width + 2 * rim, ink.height + 2 * rim), pygame.SRCALPHA)
    for turn in range(0, 360, 30):
        sprite.blit(dark, Vector2(rim, rim) + Vector2(rim, 0).rotate(turn))
    sprite.blit(ink, (rim, rim))
    return sprite


@drawn(-70, -70, 140, 140)
def burst(pen: Sketch, colour: str) -> None:
    path = "L".join(f"{corner.x:.1f} {corner.y:.1f}" for corner in spokes((0, 0), [66, 51] * 12))
    pen.shape(colour, f"M{path}", lined=False)
    pen.line(NIGHT, f"M{path}Z", 2.5)


@drawn(-60, -46, 120, 92)
def puff(pen: Sketch) -> None:
    pen.puffs("#ffffff", (-28, 6, 24), (0, -10, 30), (30, 8, 22), (2, 16, 24))


@drawn(-34, -34, 68, 68)
def coin(pen: Sketch) -> None:
    pen.oval("#f5b52e", 0, 0, 30)
    pen.oval("#ffe07a", 0, 0, 22, lined=False)
    pen.star("#d98e1c", 0, 0, 15)

"""A character on foot as a piece: on a base of their colour, with whatever the game has given them."""

from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose, character_sprite, draw_character
from art.palettes import CREAM, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite

# How far the feet are above the bottom of the base, as a share of the height.
_RAISED = 0.09
# The height at which a character is measured, so that a new zoom need not paint one for that.
_MEASURED_AT = 100


class Accessory(NamedTuple):
    sprite: Surface
    # From the feet to its middle, in heights, for a character who faces right.
    across: float
    up: float
    is_behind: bool = False


class Standing(NamedTuple):
    costume: Costume
    height: int
    props: tuple[Accessory, ...] = ()
    facing: int = 1

    def draw(self, canvas: Canvas, pose: Pose, age: float, foot: shapes.Point) -> Rect:
        """Returns the room that it takes at rest, so that a pin or a label beside it holds still."""
        feet = Vector2(foot) - Vector2(0, self.height * _RAISED)
        base = canvas.blit(_base(self.costume.piece, self.height), midbottom=foot)
        for prop in self.props:
            if prop.is_behind:
                canvas.blit(prop.sprite, center=self.place(prop, feet))
        draw_character(canvas, self.costume, pose, age, self.height, feet, self.facing)
        for prop in self.props:
            if not prop.is_behind:
                canvas.blit(prop.sprite, center=self.place(prop, feet))
        at_rest = character_sprite(self.costume, Pose.IDLE, _MEASURED_AT).get_rect()
        return base.union(at_rest.scale_by(self.height / _MEASURED_AT).move_to(midbottom=feet))

    def sprite(self, pose: Pose) -> Surface:
        return _still(self, pose)

    def place(self, prop: Accessory, feet: Vector2) -> Vector2:
        return feet + Vector2(prop.across * self.facing, -prop.up) * self.height


@cached_sprite
def token(emoji: str, size: int) -> Surface:
    """A picture on a disc, to be carried."""
    sprite, drawn = shapes.disc(size, CREAM, NIGHT).copy(), picture(emoji, max(1, size * 84 // 100))
    sprite.blit(drawn, drawn.get_rect(center=sprite.get_rect().center))
    return sprite


@cached_sprite
def _base(piece: int, height: int) -> Surface:
    def paint(large: Surface) -> None:
        k, colour = large.width / 100, PIECE_COLOURS[piece]
        for fill, grow in ((CREAM, 5.5), (NIGHT, 3), (mix(colour, NIGHT, 0.3), 0)):
            for top in range(6, 13):
                pygame.draw.ellipse(
                    large, fill, FRect(6 * k, top * k, 88 * k, 20 * k).inflate(2 * grow * k, 2 * grow * k)
                )
        pygame.draw.ellipse(large, colour, FRect(6 * k, 6 * k, 88 * k, 20 * k))

    width = max(3, height * 56 // 100)
    return shapes.smooth((width, width * 38 // 100), paint)


@cached_sprite
def _still(standing: Standing, pose: Pose) -> Surface:
    feet = Vector2(0, -standing.height * _RAISED)
    base = _base(standing.costume.piece, standing.height)
    body = character_sprite(standing.costume, pose, standing.height, standing.facing)
    layers = [(base, base.get_rect(midbottom=(0, 0))), (body, body.get_rect(midbottom=feet))]
    for prop in standing.props:
        layers.insert(
            1 if prop.is_behind else len(layers),
            (prop.sprite, prop.sprite.get_rect(center=standing.place(prop, feet))),
        )
    whole = layers[0][1].unionall([rect for _, rect in layers])
    half = max(-whole.left, whole.right)
    sprite = Surface((2 * half, whole.height), pygame.SRCALPHA)
    sprite.blits([(layer, rect.move(half, -whole.top)) for layer, rect in layers])
    return sprite

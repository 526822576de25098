"""A player's car, with their own family in it."""

import pygame
from pygame import FRect, Surface, Vector2

from art import shapes
from art.cast import Costume, Pose, portrait
from art.painter import Colour
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.sprite_cache import cached_sprite
from game.life.visible import LifeLooks

_MOST_SEATED = 4
# The grid is 100 wide. The door's top edge lies this far down it.
_HEIGHT, _DOOR = 86, 49


def car_of(
    costume: Costume, looks: LifeLooks, width: int, facing: int = 1, pose: Pose = Pose.IDLE
) -> Surface:
    return car(costume, len(looks.pegs) > 1, min(_MOST_SEATED, looks.seated), width, facing, pose)


def _riders(costume: Costume, married: bool, children: int) -> list[tuple[Costume, Vector2, float]]:
    """Each with the middle of their head and its size, from the back to the front."""
    if not children:
        partner = [(costume.partner(), Vector2(25, 30), 44.0)] if married else []
        return [*partner, (costume, Vector2(59 if married else 52, 26), 52)]
    # The first two children lean on the door, and the next two stand on the seat behind them.
    seats = (
        ((14, 38), (35, 39), (13, 18), (33, 17)) if not married else ((13, 39), (33, 41), (12, 20), (27, 14))
    )
    young = [(costume.child(nth), Vector2(seats[nth]), 28.0) for nth in range(children)]
    partner = [(costume.partner(), Vector2(41, 23), 40.0)] if married else []
    return [*young[:1:-1], *partner, *young[:2], (costume, Vector2(67, 27), 50)]


@cached_sprite
def car(costume: Costume, married: bool, children: int, width: int, facing: int, pose: Pose) -> Surface:
    """An open car in the player's colour, with their shape on the door."""
    colour, unit = costume.colour, width / 100
    size, riders = (width, round(_HEIGHT * unit)), _riders(costume, married, children)

    def box(large: Surface, fill: Colour, area: tuple[float, ...], radius: float, grow: float = 0) -> None:
        k = large.width / 100
        rect = FRect([length * k for length in area]).inflate(2 * grow * k, 2 * grow * k)
        pygame.draw.rect(large, fill, rect, 0, round((radius + grow) * k))

    def paint_shoulders(large: Surface) -> None:
        for _, head, across in riders:
            body = (
                head.x - across * 0.24,
                head.y + across * 0.2,
                across * 0.48,
                _DOOR + 12 - head.y - across * 0.2,
            )
            box(large, NIGHT, body, across * 0.2, 1.3)
            box(large, mix(colour, CREAM, 0.35), body, across * 0.2)

    def paint_body(large: Surface) -> None:
        k, body = large.width / 100, (4, _DOOR + 1, 92, 24)
        screen = [Vector2(x, _DOOR + y) * k for x, y in ((83, -13), (87, -13), (92, 3), (85, 3))]
        pygame.draw.polygon(large, "#cdefff", screen)
        pygame.draw.polygon(large, NIGHT, screen, max(1, round(1.5 * k)))
        box(large, CREAM, body, 11, 3.4)
        box(large, NIGHT, body, 11, 2)
        box(large, mix(colour, NIGHT, 0.25), body, 11)
        box(large, colour, (4, _DOOR + 1, 92, 18), 9)
        box(large, mix(colour, "#ffffff", 0.5), (13, _DOOR + 3.5, 20, 2.6), 1.3)
        box(large, GOLD, (89, _DOOR + 7, 6, 6), 3)
        for x in (24, 76):
            for fill, radius in ((CREAM, 11.6), (NIGHT, 10.4), (CREAM, 5), (NIGHT, 1.8)):
                pygame.draw.circle(large, fill, Vector2(x, _DOOR + 25) * k, radius * k)
        door = Vector2(50, _DOOR + 13) * k
        pygame.draw.circle(large, CREAM, door, 10.5 * k)
        shapes.draw_shape(large, costume.piece, NIGHT, door, 7.4 * k)

    sprite = shapes.smooth(size, paint_shoulders, 2)
    for rider, head, across in riders:
        # Only the driver has anything to think over or to boast of.
        shared = Pose.IDLE if pose is Pose.THINK else Pose.CHEER if pose is Pose.GLOAT else pose
        face = portrait(rider, max(1, round(across * unit)), pose if rider is costume else shared)
        sprite.blit(face, face.get_rect(center=head * unit))
    sprite.blit(shapes.smooth(size, paint_body, 2))
    return pygame.transform.flip(sprite, facing < 0, False)

"""Framed pictures of a player's life, and those that celebrate its great days."""

import math
from dataclasses import dataclass

from pygame import Rect

from art.canvas import Canvas
from art.cast import Costume, Pose
from art.confetti import draw_rays
from art.motion import arc, ease_out, overshoot, part
from art.palettes import CREAM, NIGHT, mix
from art.shapes import spot
from game.life.visible import LifeLooks
from scenes.boards.life import sprites
from scenes.boards.life.cars import car_of

_SKY = "#bfe5ff"


@dataclass(frozen=True)
class Celebration:
    sky: str
    # What stands behind the car, and what floats up on either side.
    sights: tuple[str, ...]
    floats: str


def postcard(canvas: Canvas, rect: Rect, rays: bool = False, sky: str = _SKY) -> Rect:
    """A framed picture of sky and grass. Returns its inside."""
    side = min(rect.width, rect.height - canvas.px(12), canvas.px(700))
    frame = Rect(0, 0, side, side).move_to(center=rect.center)
    canvas.panel(frame, canvas.theme.paper, lifted=True)
    inside = frame.inflate(-canvas.px(36), -canvas.px(36))
    canvas.box(sky, inside)
    if rays:
        draw_rays(canvas, inside, mix(sky, "#ffffff", 0.6))
    for across, down, size in ((0.2, 0.14, 0.26), (0.76, 0.22, 0.2)):
        drift = math.sin(canvas.time * 0.4 + across * 9) * 0.04
        at = spot(inside, across + drift, down)
        canvas.blit(sprites.cloud(round(inside.width * size)), center=at)
    canvas.box("#82c56a", inside.move_to(height=inside.height * 2 // 5).move_to(bottom=inside.bottom))
    canvas.outline(NIGHT, inside, canvas.px(3))
    return inside


def draw_street(canvas: Canvas, inside: Rect) -> Rect:
    width = inside.width
    street = Rect(
        inside.left + canvas.px(3), inside.bottom - width * 0.17, width - 2 * canvas.px(3), width * 0.13
    )
    canvas.box(CREAM, street.inflate(0, canvas.px(12)))
    canvas.box("#434b6b", street)
    return street


def draw_celebration(
    canvas: Canvas, rect: Rect, celebration: Celebration, costume: Costume, looks: LifeLooks, age: float
) -> None:
    """`age` is the seconds since it was first shown."""
    inside = postcard(canvas, rect, rays=True, sky=celebration.sky)
    width, count = inside.width, len(celebration.sights)
    with canvas.within(inside.inflate(-canvas.px(6), -canvas.px(6))):
        size = round(width * min(0.56, 1 / count))
        for number, sight in enumerate(celebration.sights):
            fall = 1 - overshoot(part(age, number * 0.1, number * 0.1 + 0.4))
            across = 0.5 + (number - (count - 1) / 2) * 0.3
            canvas.picture(sight, size, midbottom=spot(inside, across, 0.62 - fall * 0.6))
        for number, across in enumerate((0.1, 0.9, 0.19, 0.82)):
            rise = (canvas.time * 0.3 + 0.3 + number * 0.17) % 1
            sway = math.sin(canvas.time * 2 + number) * 0.02
            canvas.picture(
                celebration.floats, width // 6, center=spot(inside, across + sway, 1.1 - rise * 1.2)
            )
        street = draw_street(canvas, inside)
        x = inside.centerx - width * 0.8 * (1 - ease_out(part(age, 0, 0.45)))
        hop = arc(canvas.time * 1.8 % 1) * width * 0.015
        car = car_of(costume, looks, round(width * 0.52), pose=Pose.CHEER)
        canvas.blit(car, midbottom=(x, street.centery + width * 0.03 - hop))

"""Framed pictures of a player's life."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.confetti import draw_rays
from art.palettes import CREAM, NIGHT, mix
from art.shapes import spot
from scenes.boards.life import sprites

_SKY = "#bfe5ff"


def postcard(canvas: Canvas, rect: Rect, rays: bool = False) -> Rect:
    """A framed picture of sky and grass. Returns its inside."""
    side = min(rect.width, rect.height - canvas.px(12), canvas.px(700))
    frame = Rect(0, 0, side, side).move_to(center=rect.center)
    canvas.panel(frame, canvas.theme.paper, lifted=True)
    inside = frame.inflate(-canvas.px(36), -canvas.px(36))
    canvas.box(_SKY, inside)
    if rays:
        draw_rays(canvas, inside, mix(_SKY, "#ffffff", 0.6))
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

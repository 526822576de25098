"""Shows how much of a list or a heading is in view, and which way there is more."""

from pygame import Rect

from art import shapes
from art.canvas import SCROLL_BAR, Canvas
from art.palettes import Skin


def draw_scroll_bar(canvas: Canvas, gutter: Rect, skin: Skin, first: int, shown: int, count: int) -> None:
    """Of `count` equal parts, `shown` are in view, from the `first`."""
    size = canvas.px(34)
    if first > 0:
        canvas.blit(shapes.arrow(size, skin.accent, 0), midtop=gutter.midtop)
    if first + shown < count:
        canvas.blit(shapes.arrow(size, skin.accent, 180), midbottom=gutter.midbottom)
    length = gutter.height - 2 * size - canvas.px(12)
    if length < canvas.px(12):
        return
    controls = canvas.theme.controls(skin)
    rail = Rect(0, 0, canvas.px(SCROLL_BAR), length).move_to(center=gutter.center)
    canvas.panel(rail, controls.rail)
    thumb = Rect(rail.left, rail.top + length * first // count, rail.width, length * shown // count)
    thumb.height = max(thumb.height, rail.width)
    canvas.panel(thumb.clamp(rail), controls.thumb)

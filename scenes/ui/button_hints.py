"""The row that says which button does what, in the symbols of the device in use."""

from collections.abc import Sequence

from pygame import Rect

from art import shapes
from art.canvas import LEAST_TARGET, Canvas
from art.palettes import Skin
from scenes.input.glyphs import Glyph
from scenes.ui.items import ButtonHint


def hints_height(canvas: Canvas) -> int:
    return max(canvas.px(LEAST_TARGET), canvas.font().height + canvas.px(6))


def draw_hints(
    canvas: Canvas, row: Rect, skin: Skin, hints: Sequence[tuple[ButtonHint, Glyph]]
) -> list[tuple[Rect, ButtonHint]]:
    """Draws as many as fit, first things first, and returns where each can be clicked."""
    targets = []
    left, side, gap = row.left, canvas.font().height + canvas.px(2), canvas.px(10)
    key_cap = canvas.theme.controls(skin).key_cap
    for hint, glyph in hints:
        cap_width = max(side, canvas.font("bold").width(glyph.text) + canvas.px(20))
        cap_width = side if glyph.symbol else cap_width if glyph.text else 0
        whole = Rect(left, row.top, cap_width + gap + canvas.font().width(hint.label), row.height)
        if whole.right > row.right:
            continue
        cap = Rect(left, 0, cap_width, side).move_to(centery=row.centery)
        if cap_width:
            canvas.panel(cap, key_cap)
        if glyph.symbol:
            canvas.blit(shapes.pad_symbol(glyph.symbol, side * 2 // 3, key_cap.ink), center=cap.center)
        elif glyph.text:
            canvas.text(glyph.text, "bold", key_cap.ink, center=cap.center)
        canvas.text(hint.label, "body", skin.muted, midleft=(cap.right + gap, row.centery))
        targets.append((whole, hint))
        left = whole.right + canvas.px(26)
    return targets

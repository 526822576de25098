"""Where each person's panel goes, and the one-line strips that stand in when whole pages do not fit."""

from msgspec import Struct
from pygame import Rect

from art.canvas import LEAST_TARGET, Canvas
from art.cast import costume_of
from art.portraits import medallion
from game.core.setup import Player
from language import tr
from language.letters import letters
from scenes.app.scene import Scene
from scenes.app.text_entry import TextEntry

# The least that a page can be read in, in lines of text.
_PAGE_WIDTH, _PAGE_HEIGHT = 9, 7
_POSTER_HEIGHT = 210


class Cell(Struct, frozen=True):
    rect: Rect
    poster: Rect | None = None
    # With None, the cell is a strip.
    page: Rect | None = None


def cells(canvas: Canvas, area: Rect, people: int) -> list[Cell]:
    """One for each person, and any that are left over for those who have yet to join."""
    line = canvas.font().height
    for columns, rows in ((3, 1), (2, 1), (1, 1), (3, 2), (2, 2)):
        rects = _grid(canvas, area, columns, rows)
        wide, tall = rects[0].width >= _PAGE_WIDTH * line, rects[0].height >= _PAGE_HEIGHT * line
        if people <= len(rects) and wide and tall:
            return [_with_page(canvas, rect) for rect in rects]
    tallest = 2 * line + canvas.px(28)
    columns = 1 if area.height >= people * (line + canvas.px(14)) else 2
    rows = -(-people // columns)
    return [
        Cell(rect)
        for rect in _grid(canvas, area.move_to(height=min(area.height, rows * tallest)), columns, rows, 8)
    ]


def _grid(canvas: Canvas, area: Rect, columns: int, rows: int, gap: int = 20) -> list[Rect]:
    space = canvas.px(gap)
    width, height = (area.width + space) // columns, (area.height + space) // rows
    return [
        Rect(area.left + column * width, area.top + row * height, width - space, height - space)
        for row in range(rows)
        for column in range(columns)
    ]


def _with_page(canvas: Canvas, rect: Rect) -> Cell:
    above = canvas.px(_POSTER_HEIGHT)
    if rect.height - above < (_PAGE_HEIGHT + 4) * canvas.font().height:
        return Cell(rect, page=rect)
    page = rect.move_to(height=rect.height - above).move_to(bottom=rect.bottom)
    return Cell(rect, rect.move_to(height=above - canvas.px(10)), page)


def strip_arrows(canvas: Canvas, rect: Rect) -> dict[int, Rect]:
    """Where a click moves the focus back or on."""
    side = canvas.px(LEAST_TARGET)
    onward = rect.move_to(width=side).move_to(right=rect.right - canvas.px(8))
    return {-1: onward.move(-side, 0), 1: onward}


def draw_strip(canvas: Canvas, rect: Rect, player: Player, scene: Scene) -> None:
    """Shows the item that has the focus, or the group that a switch would open."""
    skin, font, arrows = canvas.theme.panel, canvas.font(), strip_arrows(canvas, rect)
    canvas.panel(rect, skin, lifted=True)
    gap = canvas.px(12)
    side = min(rect.height - 2 * gap, canvas.px(84))
    left = (
        canvas.blit(medallion(costume_of(player), side), midleft=(rect.left + gap, rect.centery)).right + gap
    )
    name_width = rect.width // 5 if rect.width > 2 * _PAGE_WIDTH * font.height else 0
    if canvas.font("bold").width(player.name) < name_width:
        canvas.text(player.name, "bold", skin.ink, midleft=(left, rect.centery))
    left += name_width
    button = Rect(left, rect.top, arrows[-1].left - left, rect.height).inflate(0, -gap)
    canvas.panel(button, canvas.theme.focus)
    left += gap
    item, stop = scene.focused, scene.scanner.stop
    if stop and stop.said:
        text = stop.said
    elif item is None:
        text = scene.heading().text
    else:
        named = item.label and item.value
        text = tr("{label}: {value}", label=item.label, value=item.value) if named else item.label
        if item.icon:
            left = canvas.icon(item.icon, side, midleft=(left, rect.centery)).right + canvas.px(12)
    if isinstance(scene, TextEntry):
        # The end of what has been typed, where the next letter goes.
        text = tr("{typed}_ {key}", typed="".join(letters(scene.text)[-10:]), key=text)
    lines = font.wrap(text, button.right - gap - left)[: max(1, button.height // font.height)]
    top = rect.centery - len(lines) * font.height // 2
    for number, line in enumerate(lines):
        canvas.text(line, "body", canvas.theme.focus.ink, topleft=(left, top + number * font.height))
    for way, arrow in arrows.items():
        canvas.pointer(canvas.px(40), 180 if way > 0 else 0, center=arrow.center)


def draw_free_place(canvas: Canvas, rect: Rect, piece: int) -> None:
    """A seat that nobody has taken yet."""
    side = min(canvas.px(220), rect.height, rect.width)
    card = Rect(0, 0, side, side).move_to(center=rect.center)
    canvas.panel(card, canvas.theme.panel, lifted=True)
    canvas.icon("🎮", side * 6 // 10, center=card.center)
    canvas.badge(piece, side // 4, topleft=(card.left + side // 14, card.top + side // 14))

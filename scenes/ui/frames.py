"""Where on the screen a page and its picture go, and what gives way when room is short."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import Rect

from art.canvas import Canvas
from scenes.ui.items import Heading, Item, Role
from scenes.ui.page import Page

# The least, at 1080p.
DOCK_HEIGHT = 176
# What a full scene leaves for its band: at 1080p, and in lines of large text.
_BAND_HEIGHT, _BAND_LINES = 250, 4.3


class Frame(Enum):
    # Along the bottom, leaving the board in view. A picture stands at its left.
    DOCK = auto()
    # A large picture on the left and the page on the right.
    STAGE = auto()
    # A page in the middle.
    PANEL = auto()
    WIDE = auto()
    # A picture that fills the screen, and the page in a band along the bottom.
    SCENE = auto()

    @property
    def is_band(self) -> bool:
        return self in (Frame.DOCK, Frame.SCENE)


class Art(Enum):
    NONE = auto()
    IF_ROOM = auto()
    KEPT = auto()


@dataclass
class Arrangement:
    page: Page
    # Where the picture goes; None when there is none, or no room for it.
    art: Rect | None = None


def arrange(
    canvas: Canvas, frame: Frame, area: Rect, heading: Heading, items: Sequence[Item], art: Art, focus: int
) -> Arrangement:
    """The first way in which everything fits: then with brief buttons, and failing that with scrolling."""
    line = canvas.font().height
    # Type has a least size, so in a sliver of a window the page overflows instead of vanishing.
    area = area.move_to(size=(max(area.width, 8 * line), max(area.height, 6 * line)))
    if frame is Frame.SCENE:
        band = arrange(canvas, Frame.DOCK, area, heading, items, Art.NONE, focus).page
        return Arrangement(band, above_band(canvas, area))
    tried = []
    for arrangement in _ways(canvas, frame, area, heading, items, art is not Art.NONE, focus):
        if art is Art.KEPT or (arrangement.page.shows_all and arrangement.page.rect.height <= area.height):
            return arrangement
        tried.append(arrangement)
    wordy = any(item.detail or item.rows for item in items if not item.is_reading)
    if wordy and (canvas.tight or not tried[-1].page.shows_answers):
        return _placed(Page(canvas, heading, items, area.size, only_full=focus), frame, area)
    staged = tried[0].page
    keeps_stage = frame is Frame.STAGE and not canvas.tight and not staged.header.is_paged
    return tried[0] if keeps_stage and staged.shows_answers else tried[-1]


def above_band(canvas: Canvas, area: Rect) -> Rect:
    """Where a full scene is played. It does not follow the band's height, or the set would jump."""
    band = max(canvas.px(_BAND_HEIGHT), round(_BAND_LINES * canvas.font().height))
    return area.move_to(height=max(area.height - band, area.height // 3))


def _ways(
    canvas: Canvas,
    frame: Frame,
    area: Rect,
    heading: Heading,
    items: Sequence[Item],
    has_art: bool,
    focus: int,
) -> Iterator[Arrangement]:
    gap = canvas.px(24)
    # On an ultrawide screen, a panel from edge to edge would be hard to read.
    widest = min(area.width, canvas.px(1728) * canvas.style.text_scale // 100)
    area = area.move_to(width=widest).move_to(centerx=area.centerx)
    if frame is Frame.DOCK:
        side = min(canvas.px(380), area.height) if has_art else 0
        art = Rect(0, 0, side, side).move_to(bottomleft=area.bottomleft) if has_art else None
        rest = (
            Rect(area.left + side + gap, area.top, area.width - side - gap, area.height) if has_art else area
        )
        least = canvas.px(DOCK_HEIGHT)
        dock = partial(Page, canvas, heading, items, least_height=least, most_height=rest.height)
        if len(items) == 2 and items[focus].go and not canvas.tight:
            # The everyday spin or roll keeps the dock low, though there is something else to do first.
            yield _placed(dock((rest.width, least), True, focus), frame, rest, art)
        if canvas.tight and (low := _abreast(canvas, area, rest, art, heading, items, focus)):
            yield low
        # The board is what a dock is for, so buttons turn brief before the dock grows tall.
        for beside, only_full in ((True, None), (False, None), (True, focus)):
            if not (beside and canvas.tight):
                size = (rest.width, min(rest.height, canvas.px(280 if beside else 330)))
                page = dock(size, beside, only_full)
                # A long heading would make a tall, narrow column.
                if not (beside and page.header.height > 6 * canvas.font().height):
                    yield _placed(page, frame, rest, art)
        yield _placed(dock(rest.size, False, focus), frame, rest, art)
        if not has_art:
            return
    elif frame is Frame.STAGE and has_art:
        for share in (0.42, 0.26) if canvas.tight else (0.46, 0.3):
            art = area.move_to(width=round(area.width * share))
            rest = Rect(art.right + gap, area.top, area.right - art.right - gap, area.height)
            yield _placed(Page(canvas, heading, items, rest.size), frame, rest, art)
    elif frame is not Frame.WIDE:
        narrow = min(area.width, canvas.px(1120) * canvas.style.text_scale // 100)
        yield _placed(Page(canvas, heading, items, (narrow, area.height)), frame, area)
        return
    yield _placed(Page(canvas, heading, items, area.size), frame, area)


def _abreast(
    canvas: Canvas,
    area: Rect,
    rest: Rect,
    art: Rect | None,
    heading: Heading,
    items: Sequence[Item],
    focus: int,
) -> Arrangement | None:
    """With large text, a dock's buttons share a row, or they would hide the road. The picture goes last."""
    buttons = [item for item in items if not item.is_reading]
    if len(buttons) < 2 or any(item.rows or item.adjust or item.role is not Role.BUTTON for item in buttons):
        return None
    page = Page(canvas, heading, items, rest.size, only_full=focus, abreast=True)
    # Counted in lines and not by height, which changes with the focus: the picture would come and go.
    lines = len(page.rows) + any(item.detail for item in buttons)
    if art and lines > 2:
        wide = Page(canvas, heading, items, area.size, only_full=focus, abreast=True)
        if wide.shows_all and len(wide.rows) < len(page.rows):
            return _placed(wide, Frame.DOCK, area)
    return _placed(page, Frame.DOCK, rest, art) if page.shows_all else None


def _placed(page: Page, frame: Frame, area: Rect, art: Rect | None = None) -> Arrangement:
    page.rect.center = area.center
    if frame is Frame.DOCK:
        page.rect.bottom = area.bottom
    return Arrangement(page, art)

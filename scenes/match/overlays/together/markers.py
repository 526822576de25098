"""Each seat's badge on the option that it wants, and the strip that shows who is ready."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from pygame import Rect, Surface, Vector2, draw

from art.canvas import Canvas
from art.motion import approach, arc
from art.palettes import CREAM, NIGHT, PIECE_COLOURS
from art.shapes import smooth, spot
from art.sprite_cache import cached_sprite

_GREEN = "#0c6b34"
_SIZE = 64
_HOP_SECONDS = 0.3


class Marker(Struct, frozen=True):
    seat: int
    # The item that it lies on.
    index: int
    is_locked: bool


class Chip(Struct, frozen=True):
    piece: int
    text: str
    is_ready: bool
    # Whether its device answers for it now.
    has_the_go: bool
    # Whether its text is where a scan has got to, which must not give way.
    is_scan: bool


def draw_badge(canvas: Canvas, piece: int, size: int, centre: Vector2, is_ready: bool) -> None:
    badge = canvas.badge(piece, size, center=centre)
    if is_ready:
        canvas.blit(tick(size * 5 // 8), center=(badge.right - size // 7, badge.bottom - size // 4))


@cached_sprite
def tick(size: int) -> Surface:
    def paint(large: Surface) -> None:
        whole = large.get_rect()
        draw.circle(large, NIGHT, whole.center, whole.width / 2)
        draw.circle(large, CREAM, whole.center, whole.width * 0.43)
        stroke = [spot(whole, 0.27, 0.52), spot(whole, 0.44, 0.69), spot(whole, 0.73, 0.34)]
        draw.lines(large, _GREEN, False, stroke, whole.width // 6)

    return smooth((size, size), paint)


class Markers:
    """They glide from option to option, and hop as they lock."""

    def __init__(self, piece_of: Callable[[int], int | None]) -> None:
        self._piece_of = piece_of
        self._spots: dict[int, Vector2] = {}
        self._locked_at: dict[int, float] = {}
        self._places: dict[int, Rect] = {}
        self._age = 0.0

    def draw(self, canvas: Canvas, markers: Sequence[Marker], places: dict[int, Rect], age: float) -> None:
        size, share = canvas.px(_SIZE), approach(1e-9, max(0.0, age - self._age))
        if places != self._places:
            # On a page that has changed, they would cross its words from where they lay on the last.
            self._spots.clear()
        self._age, self._places = age, places
        self._locked_at = {m.seat: self._locked_at.get(m.seat, age) for m in markers if m.is_locked}
        for index, rect in places.items():
            here = [marker for marker in markers if marker.index == index]
            stride = min(size * 5 // 4, (rect.width - size) // max(1, len(here) - 1))
            for place, marker in enumerate(here):
                goal = Vector2(rect.centerx + (place - (len(here) - 1) / 2) * stride, rect.bottom - size // 5)
                at = goal if canvas.still else self._spots.get(marker.seat, goal).lerp(goal, min(1, share))
                self._spots[marker.seat] = at
                hop = arc((age - self._locked_at[marker.seat]) / _HOP_SECONDS) if marker.is_locked else 0
                lift = Vector2(0, 0 if canvas.still else hop * size / 4)
                draw_badge(canvas, self._piece_of(marker.seat) or 0, size, at - lift, marker.is_locked)


def draw_outlines(canvas: Canvas, rect: Rect, pieces: Sequence[int]) -> None:
    """The border of an item, shared out among the seats that are on it."""
    ring = rect.inflate(canvas.px(10), canvas.px(10))
    for place, piece in enumerate(pieces):
        left, right = (ring.left + ring.width * end // len(pieces) for end in (place, place + 1))
        with canvas.within(Rect(left, ring.top, right - left, ring.height)):
            canvas.outline(PIECE_COLOURS[piece], ring, canvas.px(8), canvas.px(24))


def roster_height(canvas: Canvas) -> int:
    """With the gap below it."""
    return max(canvas.px(64), canvas.font("bold").height) + canvas.px(16)


def draw_roster(canvas: Canvas, page: Rect, chips: Sequence[Chip]) -> None:
    """Above the page. Where names do not fit, those who have the go keep theirs longest."""
    font, gap, height = canvas.font("bold"), canvas.px(14), roster_height(canvas) - canvas.px(16)
    size, scans = height - canvas.px(10), [chip for chip in chips if chip.is_scan]
    for named in (chips, [chip for chip in chips if chip.has_the_go or chip.is_scan], scans, scans[:1], []):
        texts = [chip.text if chip in named else "" for chip in chips]
        widths = [height + gap + (font.width(text) + gap if text else 0) for text in texts]
        if (width := sum(widths) + gap * (len(chips) - 1)) <= page.width:
            break
    strip = (
        Rect(0, 0, width, height)
        .move_to(midbottom=(page.centerx, page.top - canvas.px(14)))
        .clamp(canvas.safe)
    )
    left, theme = strip.left, canvas.theme
    for chip, text, width in zip(chips, texts, widths, strict=True):
        rect = Rect(left, strip.top, width, height)
        skin = theme.focus if chip.has_the_go else theme.item
        canvas.panel(rect, skin)
        centre = Vector2(left + gap // 2 + height // 2, rect.centery)
        draw_badge(canvas, chip.piece, size, centre, chip.is_ready)
        if text:
            canvas.text(text, "bold", skin.ink, midleft=(left + height + gap, rect.centery))
        left += width + gap

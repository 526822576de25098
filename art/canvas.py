"""The window as scenes draw on it: sizes that follow it and the text scale, and all text and panels."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace
from pygame import Color, Rect, Surface
from pygame.typing import RectLike

from art import shapes
from art.backends.base import Backend, Piece
from art.fonts import Font, font
from art.painter import Colour, Painter
from art.palettes import CREAM, GOLD, NIGHT, Skin
from art.pictures import picture
from art.skins import flat_pieces, skin_pieces
from art.theme import load_theme
from art.wrapping import LONGEST_LINE

T = TypeVar("T")
Weight = Literal["body", "bold", "story", "heading", "big"]

# At 1080p and 100%: the least body that any text has, and the least side of anything that can be clicked.
LEAST_BODY = 28
LEAST_TARGET = 64
SCROLL_BAR = 14


class Style(Struct, frozen=True):
    palette: str = "dark"
    typeface: str = "hyperlegible"
    text_scale: int = 100
    line_spacing: int = 100
    # Reduced motion.
    still: bool = False


class Canvas(Painter):
    def __init__(self, target: Backend | Surface, style: Style) -> None:
        super().__init__(target)
        self.style = style
        self.still = style.still
        self.theme = load_theme(style.palette)
        # Real pixels to one pixel at 1080p.
        self.unit = min(self.rect.height / 1080, self.rect.width / 1728)
        # Clear of a television's edges.
        self.safe = self.rect.inflate(-2 * -(-self.rect.width // 20), -2 * -(-self.rect.height // 20))
        self._fonts = self._choose_fonts()
        # Room for so few lines that only what matters now is shown.
        self.tight = self.safe.height < 17 * self._fonts["body"].height
        # Seconds, for things that idle. It stands still under reduced motion.
        self.time = 0.0
        # How far this frame lies between the last step and the next.
        self.between = 1.0
        # The same, as the seconds by which this frame lies before the last step.
        self.lag = 0.0
        # Whether this frame already has slow work: a new page, a new zoom or a character to paint.
        self.is_busy = False
        # What labels on the board must keep clear of in this frame.
        self.taken: list[Rect] = []
        # Told of each text just before it is drawn, so that a test can check what really is on screen.
        self.proofreader: Callable[[str, Font, str, Rect], None] | None = None
        # Work for spare moments, as a first list would otherwise wait for all of its skins.
        self.preparing = self._prepare_skins()
        self._recording: list[Piece] | None = None
        self._recordings: dict[str, tuple[object, int, list[Piece], object]] = {}

    def px(self, length: float) -> int:
        return round(length * self.unit) or 1

    def shown_age(self, age: float) -> float:
        """What seconds that are counted up at each step come to in this frame."""
        return max(0.0, age - self.lag)

    def font(self, weight: Weight = "body") -> Font:
        return self._fonts[weight]

    def pitch(self, weight: Weight = "body") -> int:
        """From one line of a paragraph to the next."""
        return self._fonts[weight].height * self.style.line_spacing // 100

    @property
    def can_wait(self) -> bool:
        """Whether another frame follows at once, so that slow painting may be left to it."""
        return self.between < 1 and not self.still

    def blit(self, sprite: Surface, **anchor: Any) -> Rect:
        self.backend.blit(sprite, rect := sprite.get_rect(**anchor))
        if self._recording is not None:
            self._recording.append((sprite, rect.copy(), sprite.get_rect()))
        return rect

    def box(self, colour: Colour, rect: RectLike, radius: int = 0) -> None:
        if self._recording is None or radius:
            super().box(colour, rect, radius)
        else:
            self._draw_pieces(flat_pieces(Color(colour).hex, Rect(rect)))

    def cover(self, panel: Rect) -> None:
        """Gives notice that a panel will lie here, so that the ground beneath it need not be drawn."""
        whole, corners = self.rect, 2 * self.px(self.theme.panel.radius)
        solid = self.backend.overdraw_is_slow and panel.inflate(-corners, 0).clip(whole)
        # Going round a small one costs more than it saves.
        if not solid or solid.width * solid.height * 8 < whole.width * whole.height:
            self._uncovered = [whole]
            return
        parts = (
            Rect(0, 0, whole.width, solid.top),
            Rect(0, solid.top, solid.left, solid.height),
            Rect(solid.right, solid.top, whole.width - solid.right, solid.height),
            Rect(0, solid.bottom, whole.width, whole.height - solid.bottom),
        )
        self._uncovered = [part for part in parts if part]

    def repeat(self, part: str, key: object, draw: Callable[[], T], top: int = 0) -> T:
        """Draws a part of the screen, or with the same key as last time, replays its cached blits.

        That skips all its layout. `draw` may use only text, panels, square boxes, `blit` and `repeat`. A part
        that only slides up or down gives its `top`, and its blits are moved with it.
        """
        kept = self._recordings.get(part)
        if kept and kept[0] == key and not self.proofreader:
            _, was, pieces, result = kept
            if drop := top - was:
                pieces = [(source, to.move(0, drop), area) for source, to, area in pieces]
            self._draw_pieces(pieces)
            return cast(T, result)
        outer = self._recording
        self._recording = recording = list[Piece]()
        try:
            result = draw()
        finally:
            self._recording = outer
        if outer is not None:
            outer += recording
        self._recordings[part] = (key, top, recording, result)
        return result

    def text(self, text: str, weight: Weight, colour: str, **anchor: Any) -> Rect:
        """One line. It belongs on a solid panel, in one of that skin's tones."""
        face = self._fonts[weight]
        sprite = face.render(text, colour)
        line = Rect(0, 0, face.width(text) or 1, face.height).move_to(**anchor)
        if self.proofreader:
            self.proofreader(text, face, colour, sprite.get_rect(center=line.center))
        self.blit(sprite, center=line.center)
        return line

    def text_part(self, text: str, weight: Weight, colour: str, line: Rect, part: Rect) -> None:
        """Draws again what lies inside `part`, of a text that was drawn at `line`."""
        sprite = self._fonts[weight].render(text, colour)
        whole = sprite.get_rect(center=line.center)
        if shown := whole.clip(part):
            self._draw_pieces([(sprite, shown, shown.move(-whole.left, -whole.top))])

    def tag(self, text: str, weight: Weight = "bold", colour: str = "", **anchor: Any) -> Rect | None:
        """A label on a plate of its own, for a board or a stage. Where it has no room it is left out."""
        if len(text) > LONGEST_LINE:
            return None
        font = self._fonts[weight]
        rect = Rect(0, 0, font.width(text) + self.px(28), font.height + self.px(6)).move_to(**anchor)
        if not self.safe.clip(self.backend.clip).contains(rect) or rect.collidelist(self.taken) >= 0:
            return None
        self.taken.append(rect)
        self.panel(rect, self.theme.tag)
        self.text(text, weight, colour or self.theme.tag.ink, center=rect.center)
        return rect

    def panel(self, rect: Rect, skin: Skin, lifted: bool = False) -> None:
        """`lifted` gives it a shadow."""
        theme = self.theme
        if lifted:
            shadow, below = (
                replace(theme.shadow, radius=skin.radius),
                rect.move(0, self.px(theme.shadow_drop)),
            )
            self._draw_pieces(skin_pieces(theme, shadow, below, self.unit, hollow=True))
        self._draw_pieces(skin_pieces(theme, skin, rect, self.unit))

    def ring(self, rect: Rect, gap: str, around: Skin) -> None:
        """The focus ring, drawn before what it goes round, with the colour `gap` showing between them."""
        skin = self._ring_skin(gap, around)
        reach = self.px(skin.radius - around.radius)
        self.panel(rect.inflate(2 * reach, 2 * reach), skin)

    def gauge(self, rect: Rect, share: float, ground: Skin, colour: str = "") -> None:
        controls = self.theme.controls(ground)
        self.panel(rect, controls.track)
        inside = rect.inflate(-2 * self.px(4), -2 * self.px(4))
        if share > 0:
            inside.width = max(inside.height, round(inside.width * min(1.0, share)))
            self.panel(inside, controls.level.tinted(colour) if colour else controls.level)

    def picture(self, emoji: str, size: int, **anchor: Any) -> Rect:
        return self.blit(picture(emoji, size), **anchor)

    def icon(self, emoji: str, size: int, tint: str = CREAM, **anchor: Any) -> Rect:
        """A picture on a light disc, so that its black outline shows on any panel."""
        rect = self.blit(shapes.disc(size, tint, GOLD if size > self.px(90) else ""), **anchor)
        self.picture(emoji, round(size * 0.84), center=rect.center)
        return rect

    def badge(self, piece: int, size: int, **anchor: Any) -> Rect:
        return self.blit(shapes.badge(piece, size), **anchor)

    def pointer(self, size: int, turn: int = 180, **anchor: Any) -> Rect:
        return self.blit(shapes.arrow(size, GOLD, turn, NIGHT), **anchor)

    def dim(self, strength: float = 1.0) -> None:
        *colour, alpha = self.theme.dimming
        share = strength * alpha / 255
        # For a dark colour, multiplying alone is close enough, and saves a pass over the screen.
        dark, solid, black = sum(colour) < 384, Color(colour), Color("black")
        multiply, add = Color("white").lerp(solid if dark else black, share), black.lerp(solid, share)
        for area in self._uncovered if share else ():
            self.backend.shade(multiply, None if dark else add, area)

    def _ring_skin(self, gap: str, around: Skin) -> Skin:
        ring = self.theme.focus_ring
        return replace(ring.tinted(gap), radius=around.radius + ring.border + self.theme.ring_gap)

    def _prepare_skins(self) -> Iterator[None]:
        theme, controls = self.theme, self.theme.controls(self.theme.panel)
        wide = (theme.item, theme.focus, self._ring_skin(theme.panel.fill, theme.focus), theme.paper)
        for skins, width in ((wide, 200), ((controls.rail, controls.thumb), SCROLL_BAR)):
            for skin in skins:
                skin_pieces(theme, skin, Rect(0, 0, self.px(width), self.px(200)), self.unit)
                yield

    def _draw_pieces(self, pieces: list[Piece]) -> None:
        self.backend.blit_pieces(pieces)
        if self._recording is not None:
            self._recording += pieces

    def _choose_fonts(self) -> dict[Weight, Font]:
        scale, typeface = self.style.text_scale / 100, self.style.typeface

        def sized(points: float, bold: bool) -> Font:
            size = max(8, round(points * self.unit))
            # Hinting can leave a size a pixel or two short of its share.
            while font(typeface, size, bold).body < LEAST_BODY * scale * self.unit:
                size += 1
            return font(typeface, size, bold)

        # Headings grow less than the body does, since large text leaves no room to spare.
        return {
            "body": sized(31 * scale, False),
            "bold": sized(31 * scale, True),
            "story": sized(max(40, 31 * scale), False),
            "heading": sized(max(44, 32 * scale), True),
            "big": sized(max(68, 42 * scale), True),
        }

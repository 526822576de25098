"""How reactions look: the player's face in a bubble below their plate, and the legend of the directions."""

import math
from dataclasses import dataclass

from msgspec import Struct
from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose
from art.motion import ease_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT
from art.pictures import picture
from art.portraits import medallion
from language import tr
from scenes.stage.plates import PlateRects
from scenes.stage.standing import token

_SECONDS = 1.8
_SPARKS = 7


class Reaction(Struct, frozen=True):
    # Also the name of its sound.
    id: str
    pose: Pose
    # Stands for it where it is offered.
    face: str
    spark: str
    # Its direction, in degrees from up.
    arrow: int
    # How far it bounces and sinks, at 1080p, and how many degrees it wags.
    bounce: int = 0
    sink: int = 0
    wag: int = 0


CHEER = Reaction("cheer", Pose.CHEER, "🥳", "🎉", 0, bounce=30, wag=6)
GROAN = Reaction("groan", Pose.SULK, "😩", "💧", 180, sink=60)
TEASE = Reaction("tease", Pose.GLOAT, "😜", "😂", 90, wag=22)
REACTIONS = (CHEER, GROAN, TEASE)


@dataclass
class _Shown:
    reaction: Reaction
    costume: Costume
    age: float = 0.0


class ReactionFaces:
    def __init__(self) -> None:
        self.shown: dict[int, _Shown] = {}
        # What each seat's switch would send now.
        self.offered: dict[int, Reaction] = {}
        self.has_legend = False

    def show(self, seat: int, costume: Costume, reaction: Reaction) -> None:
        self.shown[seat] = _Shown(reaction, costume)

    def update(self, dt: float) -> None:
        for shown in self.shown.values():
            shown.age += dt
        self.shown = {seat: shown for seat, shown in self.shown.items() if shown.age < _SECONDS}

    def draw_on_plates(self, canvas: Canvas, plates: dict[int, PlateRects]) -> None:
        """What a switch would send: over the face, and up and left from it, where there is no text."""
        for seat, (_, badge) in plates.items():
            if seat in self.offered:
                size = badge.width + canvas.px(10)
                disc = canvas.blit(shapes.disc(size, CREAM, GOLD), midright=badge.midright)
                canvas.picture(self.offered[seat].face, size, center=disc.center)

    def draw_bubbles(self, canvas: Canvas, plates: dict[int, PlateRects]) -> None:
        """Call it before any text is drawn, so that it passes behind."""
        for seat, shown in self.shown.items():
            if seat in plates:
                _draw_bubble(canvas, plates[seat], shown)

    def draw_legend(self, canvas: Canvas, dock: Rect) -> None:
        if not self.has_legend:
            return
        words = "" if canvas.tight else tr("While you wait")
        step, pad, skin = canvas.px(104), canvas.px(14), canvas.theme.tag
        width = len(REACTIONS) * step + pad + (canvas.font().width(words) + pad if words else 0)
        rect = Rect(0, 0, width, max(canvas.px(64), canvas.font().height if words else 0))
        rect.bottomright = (dock.right, dock.top - canvas.px(14))
        if rect.collidelist(canvas.taken) >= 0:
            return
        canvas.taken.append(rect)
        canvas.panel(rect, skin)
        if words:
            canvas.text(words, "body", skin.ink, midleft=(rect.left + pad, rect.centery))
        for place, reaction in enumerate(REACTIONS, -len(REACTIONS)):
            at = (rect.right + place * step, rect.centery)
            arrow = canvas.blit(shapes.arrow(canvas.px(30), skin.ink, reaction.arrow), midleft=at)
            canvas.picture(reaction.face, canvas.px(62), midleft=arrow.midright)


def _draw_bubble(canvas: Canvas, plate: PlateRects, shown: _Shown) -> None:
    reaction, size = shown.reaction, canvas.px(170)
    centre, scale, angle = Vector2(plate.whole.centerx, plate.whole.bottom + canvas.px(150)), 1.0, 0.0
    if not canvas.still:
        age = canvas.shown_age(shown.age)
        left = 1 - part(age, _SECONDS - 0.2, _SECONDS)
        scale, angle = overshoot(part(age, 0, 0.35)) * left, reaction.wag * math.sin(age * 13)
        drop = reaction.sink * ease_out(part(age, 0.3, _SECONDS)) - reaction.bounce * abs(math.sin(age * 7))
        centre = Vector2(plate.badge.center).lerp(centre, ease_out(part(age, 0, 0.3)))
        centre.y += drop * canvas.unit
        if 0 < (burst := part(age, 0.2, 1.3)) < 1:
            spark = picture(reaction.spark, canvas.px(60))
            for number in range(_SPARKS):
                way = Vector2(0, -170).rotate(360 * (number + 0.5) / _SPARKS) * ease_out(burst)
                fall = Vector2(0, (30 + reaction.sink) * burst**2)
                canvas.sprite(spark, centre + (way + fall) * canvas.unit, scale=min(1.0, 4 * (1 - burst)))
    if scale < 0.05:
        return
    colour, tip = shown.costume.colour, centre - Vector2(0, size * 0.6 * scale)
    canvas.sprite(shapes.arrow(size // 3, colour, 0, NIGHT), tip, scale=scale)
    canvas.sprite(medallion(shown.costume, size, reaction.pose), centre, angle, scale)
    corner = centre + Vector2(-0.38, 0.32) * size * scale
    canvas.sprite(token(reaction.spark, size * 36 // 100), corner, scale=scale)

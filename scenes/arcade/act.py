"""One frame of a minigame: puts props, numerals and the cast on the set, in the set's own units."""

import math
from collections.abc import Hashable, Sequence

from pygame import Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose, character_sprite, draw_character
from art.motion import arc, ease_out, overshoot
from art.painter import Colour
from art.palettes import CREAM, GOLD, NIGHT
from art.pictures import picture
from language import number
from scenes.arcade.props import Prop, coin, numeral, sprite_of
from scenes.stage.full_scene import WIDTH, Shot

GAIN, LOSS = "#a6ff9e", "#ff9a8c"
HEIGHT = 220
_WIDEST_COLUMN = 452
_SQUASH_SECONDS = 0.3
POP_SECONDS = 0.9


class Act:
    def __init__(self, canvas: Canvas, shot: Shot, costumes: Sequence[Costume]) -> None:
        self.canvas, self.shot, self.costumes = canvas, shot, costumes
        self.still = canvas.still
        self.seats = range(len(costumes))
        # Once it is over: who has won, and how many seconds ago that was told.
        self.winners: Sequence[int] = ()
        self.since_won = 0.0

    def column(self, seat: int) -> float:
        """Each seat stands over its plate."""
        count = len(self.seats)
        return (seat - (count - 1) / 2) * min(_WIDEST_COLUMN, WIDTH / count)

    def wobble(self, age: float, seconds: float = 0.4) -> float:
        """Swings between 1 and -1, and dies away."""
        if self.still or not 0 <= age < seconds:
            return 0.0
        return math.cos(age / seconds * 3 * math.pi) * (1 - age / seconds)

    def sway(self, speed: float, phase: float = 0.0) -> float:
        return math.sin(self.canvas.time * speed + phase)

    def put(
        self, sprite: Surface, x: float, y: float, angle: float = 0, scale: float = 1, squash: float = 0
    ) -> None:
        """By its middle. It keeps its foot where it was as it is squashed."""
        at = self.shot.at(x, y)
        if not (angle or squash) and scale == 1:
            self.canvas.blit(sprite, center=at)
            return
        at.y += sprite.height * scale * squash / 2
        self.canvas.sprite(sprite, at, angle, (scale * (1 + squash), scale * (1 - squash)))

    def prop(
        self,
        prop: Prop,
        x: float,
        y: float,
        *form: Hashable,
        size: float = 1,
        angle: float = 0,
        scale: float = 1,
        squash: float = 0,
    ) -> None:
        """Each `size` is painted afresh, so what grows or shrinks uses `scale`."""
        left, top, width, height = prop.view
        middle = Vector2(left + width / 2, top + height / 2).rotate(-angle) * size * scale
        sprite = sprite_of(prop, round(self.shot.scale * size, 3), *form)
        self.put(sprite, x + middle.x, y + middle.y, angle, scale, squash)

    def emoji(self, emoji: str, size: float, x: float, y: float, angle: float = 0, scale: float = 1) -> None:
        self.put(picture(emoji, self.shot.px(size)), x, y, angle, scale)

    def text(self, text: str, size: float, x: float, y: float, colour: str = CREAM, scale: float = 1) -> None:
        """Figures and signs, which are part of the picture. They grow a little under large text."""
        grown = size * (1 + (self.canvas.style.text_scale - 100) / 400)
        self.put(numeral(text, self.canvas.style.typeface, self.shot.px(grown), colour), x, y, scale=scale)

    def figure(
        self, value: int, size: float, x: float, y: float, colour: str = CREAM, scale: float = 1
    ) -> None:
        self.text(number(value), size, x, y, colour, scale)

    def box(
        self, colour: Colour, left: float, top: float, width: float, height: float, round: int = 0
    ) -> None:
        self.canvas.box(colour, self.shot.rect(left, top, width, height), round and self.shot.px(round))

    def line(self, colour: Colour, points: Sequence[tuple[float, float]], width: float) -> None:
        self.canvas.lines(colour, [self.shot.at(*point) for point in points], self.shot.px(width))

    def badge(self, seat: int, size: float, x: float, y: float) -> None:
        self.put(shapes.badge(self.costumes[seat].piece, self.shot.px(size)), x, y)

    def arrow(self, place: int, count: int, x: float, y: float) -> None:
        """The direction that picks one of three or four things in a row."""
        ways = ("left", "up", "down", "right") if count == 4 else ("left", "up", "right")
        self.put(shapes.disc(self.shot.px(76), GOLD, NIGHT), x, y)
        self.put(shapes.pad_symbol(ways[place], self.shot.px(50), NIGHT), x, y)

    def ring(self, x: float, y: float, radius: float, left: float, colour: str = GOLD) -> None:
        """Closes on its target as `left` goes from 1 to 0. Under reduced motion it is all that moves."""
        at, px = self.shot.at(x, y), self.shot.px
        for paint, more in ((NIGHT, 3), (colour, 0)):
            self.canvas.circle(paint, at, px(radius * (1 + 0.9 * left) + more), px(7 + 2 * more))
        self.canvas.circle(CREAM, at, px(radius), px(3))

    def pose(self, seat: int, pose: Pose) -> Pose:
        """At the end, the result is all that anyone feels."""
        return pose if not self.winners else Pose.CHEER if seat in self.winners else Pose.SULK

    def actor(
        self, seat: int, x: float, y: float, pose: Pose, age: float = math.inf, height: float = HEIGHT
    ) -> None:
        """`age` is the seconds since the pose struck them, which they take with a squash and a bounce."""
        canvas, px, costume = self.canvas, self.shot.px, self.costumes[seat]
        feet, pose = self.shot.at(x, y), self.pose(seat, pose)
        if pose is not Pose.SIT:
            canvas.blit(shapes.shadow(px(height * 0.55), px(height * 0.09)), center=feet)
        if squash := 0.16 * self.wobble(age, _SQUASH_SECONDS):
            sprite = character_sprite(costume, pose, px(height))
            self.put(sprite, x, y - sprite.height / 2 / self.shot.scale, squash=squash)
        else:
            draw_character(canvas, costume, pose, canvas.time + 1 + seat * 0.37, px(height), feet)
        self.crown(seat, x, y - height * 1.2)

    def crown(self, seat: int, x: float, y: float) -> None:
        if seat in self.winners:
            self.emoji("👑", 120, x, y - (0 if self.still else (1 - overshoot(self.since_won / 0.5)) * 300))

    def pop(self, points: int, x: float, y: float, age: float) -> None:
        """A gain or a loss, which floats up."""
        if points and 0 <= age < POP_SECONDS:
            rise, grown = (
                (0.0, 1.0) if self.still else (ease_out(age / POP_SECONDS), overshoot(0.3 + age * 5))
            )
            self.text(number(points, signed=True), 64, x, y - 50 * rise, GAIN if points > 0 else LOSS, grown)

    def spray(
        self, x: float, y: float, age: float, count: int = 6, reach: float = 130, emoji: str = ""
    ) -> None:
        """Coins, or else small pictures, thrown up from a point."""
        for n in range(count if not self.still and 0 <= age < 0.6 else 0):
            way, flown = (n + 0.5) / count * 2 - 1, age / 0.6
            at = (
                x + way * reach * flown,
                y - arc(flown * 0.85) * reach * (1 - 0.5 * abs(way) + n % 2 * 0.25),
            )
            if emoji:
                self.emoji(emoji, 54, *at)
            else:
                self.prop(coin, *at, size=0.6)

"""Sell the Bubble: one balloon over the trading floor, with a string for each holder."""

import math
from typing import ClassVar

from pygame.math import lerp

from art import shapes
from art.cast import Pose
from art.motion import arc, overshoot
from art.palettes import CREAM, NIGHT, mix
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.bubble import PRICES, SAFE, SellTheBubble
from game.arcade.cues import Cue
from scenes.arcade.act import Act
from scenes.arcade.props import burst, drawn
from scenes.arcade.show import RISING, SOUR, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, band, tiled_floor
from sounds.band import Part, Tune
from sounds.track import Sound

_SCALE = (-7, -5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12)
_KNOT = -250


@drawn(-190, -400, 380, 410)
def balloon(pen: Sketch, colour: str) -> None:
    pen.shape(colour, "M0 -20L-18 4H18")
    pen.shape(
        pen.fade(-390, -10, mix(colour, CREAM, 0.4), colour),
        "M0 -14C-90 -30 -184 -110 -184 -215"
        "C-184 -325 -100 -394 0 -394S184 -325 184 -215C184 -110 90 -30 0 -14",
    )
    pen.line("#ffffffc0", "M-138 -250Q-124 -322 -58 -350", 18)


class BubbleShow(HeatShow):
    heat_type = SellTheBubble
    tint = "#ff6f9d"
    reactions: ClassVar = {
        "sell": Reaction(Pose.GLOAT, RISING, "coin", 30),
        "buy": Reaction(Pose.REACH, 0, seconds=30),
        "caught": Reaction(Pose.FAINT, SOUR, seconds=30),
        "bonus": Reaction(Pose.CHEER, 7, seconds=30),
        "fidget": Reaction(Pose.WAVE, seconds=0.3),
    }
    tune = Tune(
        Part("bass", "C2 G2 C2 G2 D2 A2 D2 A2 E2 B2 E2 B2 F2 C3 F2 C3 G2 D3 G2 D3 G2 D3 G2 D3"),
        Part(
            "piano", ". E4+G4 . E4+G4 . F4+A4 . F4+A4 . G4+B4 . G4+B4 . A4+C5 . A4+C5" + " . B4+D5" * 4, 0.4
        ),
        Part("snare", "x x", 0.5, enters=0.4),
    )

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#16305c")
        for n, x in enumerate(range(-WINGS + 30, WINGS, 290)):
            if abs(x + 130) > 300:
                on.box(NIGHT, (x - 5, -545, 270, 220), 12)
                on.box("#0f4a4a", (x + 5, -535, 250, 200), 8)
                line = [(x + 20 + 36 * k, -360 - 20 * k - (k + n) * 0.618 % 1 * 44) for k in range(7)]
                on.road("#7dff9b", line, 6)
        band(on, "#0b1830", -640, 56)
        for n, x in enumerate(range(-WINGS, WINGS, 90)):
            on.polygon(
                "#7dff9b" if n % 4 else "#ff8a7a", shapes.spokes((x, -610), [16] * 3, 0 if n % 4 else 180)
            )
        band(on, "#7a4a2c", -290)
        for x in range(-WINGS, WINGS, 180):
            on.box("#935c38", (x + 14, -268, 152, 126), 8)
        tiled_floor(on, -120, "#d8cfc0", "#a99f94")
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        if cue.kind == "burst":
            return [Sound(cue.time, "pop")]
        return [Sound(cue.time, "stretch", semitones=_SCALE[cue.value - 1])]

    def perform(self, act: Act) -> None:
        cue, since_burst = self.heard("rise"), self.beat("burst")
        rises, is_whole = cue.value if cue else 0, since_burst == math.inf
        for seat in act.seats:
            x, (last, age) = act.column(seat), self.latest(seat, "sell", "buy")
            has_sold = last is not None and last.kind == "sell"
            if is_whole and not has_sold:
                slack = [
                    (lerp(0, x + 44, n / 8), lerp(_KNOT, -190, n / 8) + 26 * arc(n / 8)) for n in range(9)
                ]
                act.line(NIGHT, slack, 8)
                act.line(act.costumes[seat].colour, slack, 4)
            act.actor(seat, x, 0, *self.mood(seat, Pose.REACH))
            if last and has_sold:
                act.emoji("💰", 120, x + 92, -56, scale=1 + 0.3 * act.wobble(age))
                act.figure(last.points, 44, x + 92, -36)
                act.spray(x + 92, -90, age)
        if is_whole:
            size = 0.42 + 0.062 * rises
            colour = "#6fd68a" if rises <= SAFE else "#ffb13d" if rises < 9 else "#ff5a6e"
            shake = max(0, rises - SAFE) * 1.5 * act.sway(40)
            act.prop(balloon, shake, _KNOT, colour, size=size, squash=0.07 * act.wobble(self.beat()))
            act.figure(PRICES[max(0, rises - 1)], min(130, 40 + 130 * size), shake, _KNOT - 215 * size, CREAM)
            for side in (-1, 1) if rises > SAFE else ():
                act.emoji("💦", 70, side * (190 * size + 30), _KNOT - 300 * size)
        else:
            act.prop(
                burst,
                0,
                -420,
                "#ff5a6e",
                size=2.2,
                scale=1 if act.still else overshoot(0.4 + since_burst * 4),
            )
            act.emoji("📉", 170, 0, -420)
            act.spray(0, -420, since_burst, 12, 520, "💸")
        for seat in act.seats:
            self.pops(act, seat, act.column(seat), -270)


SHOW = BubbleShow

"""Rush Hour: scooters in lanes, and a traffic light that counts each jump in."""

import math
from typing import ClassVar

from art import shapes
from art.cast import Pose
from art.motion import arc, ease_out
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.commute import RushHour
from game.arcade.cues import Cue
from scenes.arcade.act import Act
from scenes.arcade.props import drawn
from scenes.arcade.show import RISING, SOUR, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, band, sky
from sounds.band import Part, Tune
from sounds.track import Sound

_KERB, _NEAR = -380, 20
# Units of road in a millisecond.
_SPEED = 0.95
_LAMPS = ("#ff5a4a", GOLD, "#6dff8f")
_JUMPS = ("clean", "scrape", "skid")


@drawn(-110, -130, 220, 136)
def scooter(pen: Sketch, colour: str) -> None:
    for x in (-62, 70):
        pen.oval("#39425f", x, -25, 25)
        pen.oval("#dfe7f5", x, -25, 11, lined=False)
    pen.line("#c9d2e8", "M70 -28L52 -112H30", 8, lined=True)
    pen.shape(colour, "M-100 -30C-104 -76 -30 -78 -16 -44H34L46 -96H66C70 -66 100 -62 100 -36L40 -22H-96")
    pen.oval("#fff3c4", 70, -92, 11)


@drawn(-74, -26, 148, 52)
def pothole(pen: Sketch) -> None:
    pen.oval(GOLD, 0, 0, 68, 21)
    pen.shape(NIGHT, "M-56 0L-38 -13L-8 -10L14 -16L44 -10L57 2L34 13L4 10L-30 15", lined=False)


@drawn(-190, -70, 380, 140)
def signal(pen: Sketch, lit: int) -> None:
    pen.box("#2a3050", -184, -64, 368, 128, 44)
    for place, colour in enumerate(_LAMPS):
        x = (place - 1) * 116
        pen.oval(colour if place < lit else mix(colour, NIGHT, 0.75), x, 0, 48)
    pen.shape(NIGHT, "M116 -30L144 4H127V28H105V4H88", lined=False)


@drawn(-130, -340, 260, 346)
def office(pen: Sketch) -> None:
    pen.box("#dfe7f5", -120, -330, 240, 330, 8)
    for row in range(4):
        for x in (-92, -24, 44):
            pen.box("#8fd3ff", x, -300 + row * 56, 48, 38, 4)
    pen.box("#e2483d", -40, -70, 80, 70, 6)


@drawn(-60, -190, 120, 196)
def lamp_post(pen: Sketch) -> None:
    pen.line("#5a6488", "M-20 0V-150Q-20 -176 14 -176H30", 8, lined=True)
    pen.oval("#fff3c4", 34, -164, 17, 12)


class RushShow(HeatShow):
    heat_type = RushHour
    tint = "#ff9a5c"
    tempo = 420
    height = 160
    unfelt = ("office",)
    reactions: ClassVar = {
        "clean": Reaction(Pose.SIT, RISING),
        "scrape": Reaction(Pose.SIT, 0),
        "bump": Reaction(Pose.SIT, SOUR),
        "skid": Reaction(Pose.SIT, SOUR),
    }
    tune = Tune(
        Part("kick", "x .", 0.7),
        Part("hat", ". x", 0.8),
        Part("bass", "A2 A2 A2 C3 A2 A2 G2 G2 F2 F2 F2 A2 G2 G2 G2 B2"),
        Part("snare", ". . x .", 0.8, enters=0.25),
        Part("guitar", "A3+E4 . . A3+E4 . . G3+D4 . F3+C4 . . F3+C4 . . G3+D4 .", 0.45, enters=0.1),
        Part("synth", ". . . . . . A4 C5 . . . . . . D5 B4 . . . . . . E5 G5 . . . . . . D5 E5", 0.35, 0.55),
    )

    @staticmethod
    def paint() -> Scenery:
        on = sky("#5a5fc8", "#ffc48c", _KERB)
        on.circle("#fff0b0", (520, -500), 110)
        for shade, least, stride in (("#b283b8", 150, 130), ("#7d66a8", 70, 170)):
            for n, x in enumerate(range(-WINGS, WINGS, stride)):
                tall = least + n * 0.618 % 1 * 150
                on.box(shade, (x, _KERB - tall, stride - 14, tall))
                for down in range(20, int(tall) - 30, 38) if least < 100 else ():
                    for left in (22, 66, 110):
                        on.box("#ffe9a8", (x + left, _KERB - tall + down, 22, 18))
        band(on, "#c9c2dc", _KERB - 22)
        band(on, "#4a5070", _KERB)
        band(on, "#c9c2dc", _NEAR + 16)
        band(on, "#57a06a", _NEAR + 44)
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        if cue.kind == "office":
            return [Sound(cue.time, "fanfare")]
        jump = [Sound(cue.due, "band-clap", volume=0.8)] if cue.due else []
        return [Sound(cue.time, "toot", int(cue.kind == "dong")), *jump]

    def perform(self, act: Act) -> None:
        arrival, lane = self.heat.cues[-1].time, (_NEAR - _KERB) / len(act.seats)
        driven = 0.0 if act.still else min(max(self.now, -3000), arrival + 500) * _SPEED
        for x in range(-1680, 2200, 560):
            act.prop(lamp_post, x - driven * 0.6 % 560, _KERB - 6)
        if self.now > arrival - 1500:
            act.prop(
                office, 700 + (0 if act.still else max(0, arrival - self.now) * 0.8), _KERB - 6, size=0.7
            )
        for seat in act.seats[1:]:
            for x in range(-1680, 2000, 280):
                act.box("#c9d2e8", x - driven % 280, _KERB + seat * lane - 3, 120, 6)
        holes = [cue for cue in self.heat.cues if cue.due and -1200 < cue.due - self.now < 1500]
        cue = self.heard("ding")
        is_due = cue is not None and self.now >= cue.due
        lit = 0 if cue is None or self.now > cue.due + 260 else 3 if is_due else 1 + (self.heard() is not cue)
        act.prop(signal, 420, -490, lit, squash=0.1 * act.wobble(self.beat(), 0.2))
        for seat in act.seats:
            self._draw_rider(act, seat, _KERB + (seat + 0.5) * lane + 22, holes)

    def _draw_rider(self, act: Act, seat: int, y: float, holes: list[Cue]) -> None:
        mine = self.so_far(seat)
        ahead = sum(each.points * (1 if act.still else ease_out(self.age(each.time) / 0.8)) for each in mine)
        # Lanes start a little apart, so that nobody is hidden behind a neighbour.
        x, gear = (
            -700 + seat % (2 if len(act.seats) < 5 else 3) * 150 + ahead * 8.5,
            mine[-1].streak if mine else 0,
        )
        for cue in holes:
            left = cue.due - self.now
            if not act.still:
                act.prop(pothole, x + left * _SPEED, y - 6)
            elif -200 < left < cue.due - cue.time:
                act.prop(pothole, x + 190, y - 6)
                act.ring(x + 190, y - 6, 30, max(0, left) / (cue.due - cue.time))
        last, age = self.latest(seat, *self.reactions)
        is_up = last is not None and last.kind in _JUMPS and age < 0.42
        is_bumped = last is not None and last.kind in ("bump", "skid") and age < 0.6
        # It starts well off the ground, so that the press is seen at once.
        lift = is_up * (50 if act.still else 110 * arc(0.15 + age * 2))
        tilt = (
            0 if act.still else 14 * math.cos(min(age, 1) * 7) * is_up + 20 * act.wobble(age, 0.6) * is_bumped
        )
        top = y - lift + 2 * act.sway(22, seat)
        act.put(shapes.shadow(act.shot.px(190), act.shot.px(22)), x, y)
        for n in range(gear if self.is_live else 0):
            act.box(
                GOLD if gear > 3 else CREAM,
                x - 190 - (0 if act.still else self.now + n * 37) % 60,
                top - 24 - n * 17,
                76,
                7,
            )
        act.actor(seat, x - 34, top - 44, Pose.SIT, age, self.height)
        act.prop(scooter, x, top, act.costumes[seat].colour, angle=tilt)
        if is_bumped:
            act.emoji("💥", 100, x + 70, top - 40)
        elif last and last.kind == "clean":
            act.spray(x - 60, y - 20, age, 3, 110, "⭐")
        self.pops(act, seat, x + 130, top - 110)


SHOW = RushShow

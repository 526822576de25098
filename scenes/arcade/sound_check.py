"""The tap test's show: everyone claps along to one big drum."""

from typing import ClassVar

from art.cast import Pose
from art.palettes import CREAM, GOLD, NIGHT
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.cues import Cue
from game.arcade.tap_test import BEAT, TAPS, TapTest
from scenes.arcade.act import Act
from scenes.arcade.props import drawn
from scenes.arcade.show import RISING, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, band, prop, tiled_floor
from sounds.track import Sound


@drawn(-160, -160, 320, 320)
def drum(pen: Sketch) -> None:
    pen.oval("#e2483d", 0, 0, 150)
    for turn in range(0, 360, 45):
        with pen.moved(0, 0, turn=turn):
            pen.box(GOLD, -9, -154, 18, 34, 5)
    pen.oval(CREAM, 0, 0, 122)
    pen.star("#e2483d", 0, 4, 70, lined=True)


class SoundCheck(HeatShow):
    heat_type = TapTest
    tint = "#3b1470"
    reactions: ClassVar = {"tap": Reaction(Pose.CHEER, RISING, seconds=0.35)}

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#2b1b5e")
        for x in range(-WINGS, WINGS, 110):
            on.box("#38247a", (x, -1400, 55, 1400))
        tiled_floor(on, -110, "#4a2f96", "#38247a")
        band(on, GOLD, -118, 8)
        for x in (-1100, -620, 620, 1100):
            with prop(on, x, -100, 240, 420) as pen:
                pen.box("#221a3d", -110, -410, 220, 410, 14)
                for y, radius in ((-310, 56), (-130, 84)):
                    pen.oval("#5a5488", 0, y, radius)
                    pen.oval("#221a3d", 0, y, radius / 3)
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        return [Sound(cue.time, "tap-drum")]

    def perform(self, act: Act) -> None:
        cue = self.heard()
        act.prop(drum, 0, -400, squash=0.14 * act.wobble(self.beat()))
        if self.is_live and -BEAT < self.now < (TAPS - 1) * BEAT:
            act.ring(0, -400, 122, -self.now % BEAT / BEAT * 0.7)
        for tap in range(TAPS):
            x = (tap - 3.5) * 70 + (210 if tap > 3 else -210)
            act.canvas.circle(NIGHT, act.shot.at(x, -400), act.shot.px(25))
            act.canvas.circle(
                GOLD, act.shot.at(x, -400), act.shot.px(21), 0 if cue and tap <= cue.value else 3
            )
        for seat in act.seats:
            act.actor(seat, act.column(seat), 0, *self.mood(seat))
            act.spray(act.column(seat), -220, self.latest(seat, "tap")[1], 2, 90, "🎵")

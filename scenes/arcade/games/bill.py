"""Pass the Bill: a long table, a growing bill, and a penguin who is on his way."""

import math
from typing import ClassVar

from pygame.math import lerp

from art import shapes
from art.cast import Pose
from art.motion import arc, clamp, ease_out
from art.palettes import GOLD, NIGHT
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.bill import STEPS, PassTheBill
from game.arcade.cues import Cue
from scenes.arcade.act import LOSS, Act
from scenes.arcade.props import burst, drawn
from scenes.arcade.show import RISING, SOUR, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, band, prop, tiled_floor
from sounds.band import Part, Tune
from sounds.track import Sound

_COURSES = ("🥖", "🍲", "🥗", "🍝", "🍕", "🍔", "🌮", "🧀")
_PUDDINGS = ("🍰", "🍮", "🍨")


@drawn(-130, -290, 280, 296)
def waiter(pen: Sketch, is_stern: bool) -> None:
    for x in (-36, 36):
        pen.oval("#ff9a3c", x, -8, 32, 11)
    pen.line("#2a3050", "M60 -150Q110 -150 104 -206", 22, lined=True)
    pen.shape(
        "#2a3050",
        "M0 -280C-70 -280 -70 -200 -84 -120C-98 -40 -60 -12 0 -12S98 -40 84 -120C70 -200 70 -280 0 -280",
    )
    pen.shape(
        "#ffffff",
        "M0 -232C-50 -270 -56 -200 -56 -120C-66 -50 -40 -20 0 -20S66 -50 56 -120C56 -200 50 -270 0 -232",
        False,
    )
    for x in (-20, 20):
        pen.oval(NIGHT, x, -218, 6, 8, lined=False)
    pen.line(
        NIGHT,
        "M-34 -238L-10 -228M34 -238L10 -228" if is_stern else "M-32 -232q10 -8 20 0M12 -238q10 -8 20 0",
        5,
    )
    pen.shape("#ff9a3c", "M-16 -204H16L0 -182")
    pen.shape("#e2483d", "M0 -160L-32 -176V-144L32 -176V-144")
    pen.box("#c9d2e8", 56, -222, 90, 10, 5)
    pen.shape("#dfe7f5", "M66 -222C66 -272 136 -272 136 -222")


@drawn(-66, -90, 132, 180)
def paper(pen: Sketch) -> None:
    pen.shape("#ffffff", "M-60 -84H60V84l-15 -12l-15 12l-15 -12l-15 12l-15 -12l-15 12l-15 -12l-15 12")
    pen.line("#8794aa", "M-42 -62h84M-42 -42h56M-42 -22h70", 6)


@drawn(-170, -90, 340, 100)
def table(pen: Sketch) -> None:
    pen.box("#ffffff", -164, -84, 328, 88, 8)
    pen.line(
        "#e2483d80", "".join(f"M{x} -74V-6" for x in range(-140, 141, 56)) + "M-154 -56H154M-154 -20H154", 16
    )


class DinnerShow(HeatShow):
    heat_type = PassTheBill
    tint = "#2f7a54"
    tempo = 440
    height = 240
    reactions: ClassVar = {
        "eat": Reaction(Pose.GLOAT, RISING, seconds=0.4),
        "got": Reaction(Pose.SHOCK, 7, "card", 0.4),
        "lost": Reaction(Pose.IDLE, 1, seconds=0.3),
        "reach": Reaction(Pose.REACH, 0, seconds=0.5),
        "offer": Reaction(Pose.WAVE, 0, seconds=0.5),
        "clash": Reaction(Pose.SULK, SOUR, seconds=0.4),
        "pay": Reaction(Pose.FAINT, SOUR, seconds=30),
        "fidget": Reaction(Pose.WAVE, seconds=0.3),
    }
    tune = Tune(
        Part("bass", "A2 . . E2 . . A2 . . E2 . . D2 . . F2 . . E2 . . G#2 . ."),
        Part("piano", ". A3+C4 A3+C4 " * 4 + ". A3+D4 A3+D4 " * 2 + ". G#3+D4 G#3+D4 " * 2, 0.3),
        Part("keys", "E5 . A5 E5 . C5 B4 C5 D5 E5 . . F5 . A5 F5 . D5 E5 D5 C5 B4 . .", 0.35),
        steps_a_beat=3,
    )

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#1f5a44")
        for x in range(-WINGS + 200, WINGS, 400):
            with prop(on, x, -360, 240, 270) as pen:
                pen.shape(GOLD, "M-110 0V-150C-110 -300 110 -300 110 -150V0")
                pen.shape("#27306b", "M-96 -12V-150C-96 -280 96 -280 96 -150V-12")
                pen.star("#fff3c4", -44, -160, 13, 4)
                pen.star("#fff3c4", 40, -90, 10, 4)
                pen.line(GOLD, "M0 -244V-14M-94 -120H94", 6)
            on.circle("#3f7a54", (x + 200, -520), 56)
            on.circle("#fff0b0", (x + 200, -520), 24)
        band(on, "#5a3320", -340)
        tiled_floor(on, -290, "#d9b98a", "#a8543c", 130)
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        if cue.kind == "step":
            return [Sound(cue.time, "footstep", cue.value % 2, cue.value - 4, 0.7 + 0.04 * cue.value)]
        return [
            Sound(cue.time, "ahem", semitones=2 * cue.value - 2)
            if cue.kind == "hover"
            else Sound(cue.time, "till")
        ]

    def perform(self, act: Act) -> None:
        cue, bob = self.heard(), act.wobble(self.beat())
        handed = [each for each in self.heat.outcomes if each.kind == "got" and each.time <= self.now]
        holders = [act.column(each.seat or 0) for each in handed[-2:]] or [0.0]
        self._draw_waiter(act, cue, holders[-1], bob)
        total = 0
        for seat in act.seats:
            x, meals = act.column(seat), [each for each in self.so_far(seat) if each.kind == "eat"]
            total += sum(each.points for each in meals)
            act.actor(seat, x, -16, *self.mood(seat), self.height)
            act.prop(table, x, 10, size=0.9)
            for n in range(len(meals)):
                act.box(NIGHT, x + 56, -80 - n * 11, 76, 14, 6)
                act.box("#ffffff", x + 59, -77 - n * 11, 70, 8, 4)
            if handed and handed[-1].seat == seat and cue and cue.kind != "waiter":
                dishes = _PUDDINGS if cue.kind == "hover" else _COURSES
                act.emoji(dishes[cue.value % len(dishes)], 110, x, -90, scale=1 + 0.25 * bob)
            self.pops(act, seat, x - 100, -240)
        if not act.winners:
            flown = 1.0 if act.still or not handed else clamp(self.age(handed[-1].time) / 0.18)
            x, y = lerp(holders[0], holders[-1], flown), -345 - 60 * arc(flown)
            act.put(shapes.arrow(act.shot.px(70), GOLD, 180, NIGHT), x, y + 92)
            act.prop(paper, x, y, angle=8 * bob)
            act.figure(total, 64, x, y + 26, LOSS)

    def _draw_waiter(self, act: Act, cue: Cue | None, holder: float, bob: float) -> None:
        """He walks as if the room were at its widest, so where he stands gives nothing away."""
        if cue is None or cue.kind == "step":
            steps = cue.value - (0 if act.still else 1 - ease_out(self.beat() / 0.25)) if cue else 0
            near, size = steps / STEPS[-1], 0.6 + 0.045 * (cue.value if cue else 0)
            act.prop(waiter, -780 + 640 * near, -285, False, angle=10 * bob, size=size)
            return
        x = 0.0 if cue.kind == "hover" else holder - math.copysign(190, holder)
        act.prop(burst, x, -420, "#e2483d", size=2.4, scale=1 + 0.1 * bob)
        act.prop(waiter, x, -240, True, size=1.1, squash=0.1 * bob)


SHOW = DinnerShow

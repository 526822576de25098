"""Tax Inspector: a swivel chair with its back to the room, and a mattress for each seat."""

from typing import ClassVar

from pygame.math import lerp

from art import shapes
from art.cast import Pose
from art.motion import arc
from art.palettes import CREAM, GOLD, NIGHT
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.cues import Cue
from game.arcade.inspector import TaxInspector
from scenes.arcade.act import LOSS, Act
from scenes.arcade.props import burst, drawn
from scenes.arcade.show import RISING, SOUR, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, band, prop, tiled_floor
from sounds.band import Part, Tune
from sounds.track import Sound

_CHAIR = -240


@drawn(-140, -340, 280, 346)
def inspector(pen: Sketch, turned: int) -> None:
    """With his back turned at 0, glancing round at 1, and glaring at 2."""
    pen.line("#8e9ad0", "M0 -60V-20M-70 -8L0 -24L70 -8", 12, lined=True)
    if turned == 2:
        pen.box("#8f1630", -110, -220, 220, 170, 44)
        pen.shape("#4a5070", "M-80 -56C-86 -190 86 -190 80 -56")
        pen.shape("#ffffff", "M-24 -158H24L0 -100")
    for x in (-62, 62):
        pen.oval("#e8b088", x, -214, 14, 18)
    pen.oval("#e8b088", 0, -216, 62, 60)
    if turned == 0:
        pen.shape("#c9d2e8", "M-60 -230Q0 -214 60 -230Q56 -170 0 -168T-60 -230")
    elif turned == 1:
        pen.shape("#c9d2e8", "M-60 -230L-4 -224Q0 -176 -20 -168Q-58 -176 -60 -230")
        pen.oval("#e8b088", 70, -204, 20, 14)
        pen.oval("#ffffff", 32, -222, 17)
        pen.oval(NIGHT, 24, -222, 7, lined=False)
    else:
        for x in (-25, 25):
            pen.oval("#ffffff", x, -220, 21)
            pen.oval(NIGHT, x, -216, 7, lined=False)
        pen.line(NIGHT, "M-50 -248L-8 -234M50 -248L8 -234", 9)
        pen.shape("#c9d2e8", "M0 -196Q-34 -204 -52 -172Q-16 -170 0 -184Q16 -170 52 -172Q34 -204 0 -196")
    pen.shape("#2a3050", "M-56 -256C-60 -350 60 -350 56 -256")
    pen.box("#2a3050", -84, -264, 168, 16, 8)
    if turned < 2:
        pen.box("#8f1630", -110 + 24 * turned, -184, 220 - 60 * turned, 134, 44)
        for x in (-50, 0, 50)[turned:]:
            pen.oval(GOLD, x - 28 * turned, -120, 7, lined=False)


@drawn(-120, -170, 240, 176)
def mattress(pen: Sketch, colour: str, lumps: int) -> None:
    top = -40 - lumps * 11
    for n in range(lumps):
        with pen.moved((n * 0.618 % 1 - 0.5) * 170, top + 4, turn=n * 47 % 70 - 35):
            pen.box("#8fe08f", -15, -30, 30, 44, 3)
    pen.shape(CREAM, f"M-108 0Q-118 -22 -108 -42Q-60 {top - 12} 0 {top}T108 -42Q118 -22 108 0")
    pen.line(colour, "".join(f"M{x} -8V{top * (1 - abs(x) / 260) + 16}" for x in (-72, -24, 24, 72)), 15)


class InspectorShow(HeatShow):
    heat_type = TaxInspector
    tint = "#6b5aa8"
    tempo = 560
    unfelt = ("tick",)
    reactions: ClassVar = {
        "start": Reaction(Pose.RUN, 2, seconds=30),
        "stuff": Reaction(Pose.RUN, RISING, seconds=30),
        "stop": Reaction(Pose.WAVE, 0, seconds=30),
        "caught": Reaction(Pose.SHOCK, SOUR, "loss", 1.2),
        "fidget": Reaction(Pose.THINK, seconds=0.3),
    }
    tune = Tune(
        Part("bass", "A2 . C3 . E3 . D#3 D3 C3 . A2 . E2 . G#2 ."),
        Part("pizzicato", ". A3 . C4 . E4 . . . E4 . C4 . B3 . .", 0.5),
        Part("shaker", ". x", 0.6, enters=0.4),
    )

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#54468c")
        for n, x in enumerate(range(-WINGS, WINGS, 120)):
            for y in range(-1000 + n % 2 * 60, -260, 120):
                on.polygon("#66589e", shapes.spokes((x, y), [24, 12] * 2))
        band(on, "#efe2f5", -270)
        tiled_floor(on, -250, "#a2744a", "#96683f", 120)
        for x in (-1100, -620, -420, 420, 620, 1100):
            with prop(on, x, -225, 190, 330) as pen:
                pen.box("#8794aa", -80, -250, 160, 250, 6)
                for top in (-238, -160, -82):
                    pen.box("#aebbd6", -68, top, 136, 68, 4)
                    pen.line(NIGHT, f"M-18 {top + 34}h36", 7)
                for n in range(2 + x // 200 % 4):
                    pen.box("#ffffff", -56 + n * 7 % 16, -264 - n * 13, 104, 13, 2)
        with prop(on, 0, -235, 560, 190) as pen:
            pen.box("#5a3320", -250, -140, 500, 140)
            pen.box("#935636", -270, -160, 540, 26, 6)
        on.picture("🧮", (-200, -440), 110)
        on.picture("☕", (200, -425), 80)
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        if cue.kind == "tick":
            return [Sound(cue.time, "clock", self.heat.cues.index(cue) % 2 if cue in self.heat.cues else 0)]
        return [Sound(cue.time, {"creak": "creak", "turn": "gotcha", "bell": "whistle"}[cue.kind])]

    def perform(self, act: Act) -> None:
        cue, bob = self.heard(), act.wobble(self.beat())
        turned = {"creak": 1, "turn": 2}.get(cue.kind, 0) if cue else 0
        if turned:
            act.prop(burst, 0, _CHAIR - 210, GOLD if turned == 1 else "#e2483d", size=2.4)
            for side in (-200, 200):
                act.text("?" if turned == 1 else "!", 150, side, -520, GOLD if turned == 1 else LOSS)
        act.prop(
            inspector, 0, _CHAIR, turned, angle=bob * (2, 12, 0)[turned], squash=0.12 * bob * (turned == 2)
        )
        for seat in act.seats:
            x, mine = act.column(seat), self.so_far(seat)
            last = self.latest(seat, "start", "stuff", "stop", "caught")[0]
            is_stuffing = last is not None and last.kind in ("start", "stuff") and self.is_live
            pose, age = self.mood(seat)
            act.actor(seat, x - 40, -30, pose if is_stuffing or pose is not Pose.RUN else Pose.IDLE, age)
            lumps, since = (
                min(8, (sum(each.points for each in mine) + 11) // 12),
                self.latest(seat, "stuff")[1],
            )
            act.prop(mattress, x + 20, 14, act.costumes[seat].colour, lumps, squash=0.12 * act.wobble(since))
            if is_stuffing:
                act.emoji("💵", 96, x + 66, -130 + (0 if act.still else 50 * (act.canvas.time * 3 % 1)))
            caught, since = self.latest(seat, "caught")
            if caught and since < 0.7 and not act.still:
                act.emoji(
                    "💰", 110, lerp(x, 0, since / 0.7), lerp(-60, -400, since / 0.7) - 100 * arc(since / 0.7)
                )
            self.pops(act, seat, x + 70, -220)


SHOW = InspectorShow

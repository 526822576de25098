"""Piggy Bank: one fat pig on a kitchen table, and a row of innocent faces."""

import math

from pygame.math import lerp

from art.cast import Pose
from art.motion import arc, part
from art.palettes import GOLD, NIGHT
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.piggy import FIRST_BANK
from game.arcade.visible import PiggyData
from scenes.arcade.act import GAIN, Act
from scenes.arcade.props import coin, drawn
from scenes.arcade.show import Show
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import since_result
from scenes.stage.sets.building import WINGS, band, prop, tiled_floor
from scenes.stage.stages import StageState
from sounds.band import Part, Tune

_PINK, _FOOT = "#ffa8c4", -250


@drawn(-200, -290, 420, 296)
def pig(pen: Sketch, mood: str) -> None:
    """It is "calm", "glad", "wary" or "broken"."""
    if mood == "broken":
        for side in (-1, 1):
            with pen.moved(side * 40, 0, facing=side):
                pen.shape(_PINK, "M10 -4L30 -50L4 -74L44 -104L36 -150C150 -150 190 -30 110 -4")
        pen.oval("#ff86ac", 0, -26, 32, 22)
        return
    pen.line(_PINK, "M-164 -150c-36 -6 -30 -44 -10 -34s-6 34 -18 10", 8, lined=True)
    for x in (-110, 50):
        pen.box("#ff86ac", x, -60, 58, 60, 14)
    pen.oval(pen.fade(-260, -30, "#ffc4d8", _PINK), 0, -146, 170, 116)
    pen.shape("#ff86ac", "M56 -236L74 -284L118 -220")
    pen.oval("#ff86ac", 168, -136, 34, 42)
    pen.line(NIGHT, "M160 -146v18M180 -146v18M-66 -238Q-24 -250 18 -244", 8)
    eyes = {"calm": "M108 -186v12", "glad": "M94 -176q14 -24 28 0", "wary": "M90 -190l34 6M108 -184v10"}
    pen.line(NIGHT, eyes[mood] + ("M96 -96h34" if mood == "wary" else "M92 -104q20 22 40 8"), 8)
    if mood == "wary":
        pen.line(NIGHT, "M-110 -228l16 34l-22 18l20 30", 5)


class PiggyShow(Show):
    data: DataReader[PiggyData] = DataReader(PiggyData)
    tint = "#ffa8c4"
    tempo = 420
    tune = Tune(
        Part("bass", "C3 . G2 . C3 . G2 . F2 . C3 . G2 . B2 ."),
        Part("guitar", ". E4+G4 . E4+G4 . E4+G4 . E4+G4 . F4+A4 . F4+A4 . D4+G4 . D4+G4", 0.4),
        Part(
            "flute", "G4 A4 C5 . E5 . C5 . A4 C5 F5 . D5 . . . E5 D5 C5 . G4 . E5 . F5 E5 D5 B4 C5 . . .", 0.4
        ),
    )

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#ffe9b8")
        for x in range(-WINGS, WINGS, 90):
            on.box("#ffdf9c", (x, -1400, 45, 1200))
        for x in (-1300, -600, 600, 1300):
            on.box("#b9793f", (x - 190, -420, 380, 18), 6)
            for n, thing in enumerate(("🫖", "🍯", "🪴") if x < 0 else ("📻", "🍪", "⏰")):
                on.picture(thing, (x + (n - 1) * 120, -466), 110)
        band(on, "#8fd6cd", -290)
        band(on, "#ffffff", -300, 16)
        tiled_floor(on, -130, "#fff6e6", "#7fb4d8")
        with prop(on, 0, -120, 560, 150) as pen:
            pen.line("#935636", "M-210 -110V-8M210 -110V-8", 26, lined=True)
            pen.box("#b9793f", -270, -132, 540, 30, 10)
        return on

    def begin(self, state: StageState) -> float:
        if self.data(state).missing is None:
            return 0.0
        self.context.play("teeter")
        return 1.7

    def update(self, state: StageState, before: float) -> None:
        if before < 0.45 <= state.progress:
            self.context.play("coin")
        elif state.progress >= 1:
            self.context.play("crash" if self.data(state).sneaks else "oink")

    def play(self, act: Act, state: StageState) -> None:
        told, since = self.data(state), since_result(act.canvas, state)
        bank, sneaks = told.bank or FIRST_BANK, told.sneaks or []
        is_weighed = told.missing is not None and since is not None
        mood = "calm" if not is_weighed else "broken" if sneaks else "wary" if told.missing else "glad"
        tremble = 7 * part(state.progress, 0.45, 1) * act.sway(34) * (since is None and not state.asking)
        fat = 0.8 + 0.07 * math.log2(bank / FIRST_BANK)
        act.prop(pig, 0, _FOOT, mood, angle=tremble, size=fat, squash=0.15 * act.wobble(since or 9))
        if mood == "broken":
            act.spray(0, -340, since or 0, 12, 360)
        elif told.bank and not told.pockets:
            act.figure(bank * (2 if is_weighed else 1), 96, -20, _FOOT - 135 * fat, GOLD)
        for n in range((told.missing or 0) if mood == "wary" else 0):
            act.prop(coin, 250 + n * 76, -480)
            act.text("?", 52, 250 + n * 76, -480)
        for seat in act.seats:
            x, pose = act.column(seat), Pose.GLOAT if seat in state.ready else Pose.THINK
            if told.missing is not None and since is None:
                # Everyone seems to throw one, so that the picture gives no sneak away.
                pose, flown = Pose.REACH, part(state.progress, 0, 0.45)
                if flown < 1 and not act.still:
                    act.prop(coin, lerp(x, -20, flown), lerp(-220, -450, flown) - 140 * arc(flown))
            elif since is not None and told.bank:
                is_wary = mood == "wary" or bool(told.pockets)
                pose = Pose.THINK if is_wary else Pose.CHEER
                if seat in sneaks:
                    pose = Pose.GLOAT if told.pockets else Pose.SHOCK
                    act.emoji("😈", 100, x + 84, -200)
                gain = told.pockets[seat] if told.pockets else bank * (seat not in sneaks)
                if gain:
                    act.text(f"+{gain}", 60, x, -265, GAIN)
                    act.spray(x, -120, since)
            act.actor(seat, x, 0, pose, math.inf if since is None else since)


SHOW = PiggyShow

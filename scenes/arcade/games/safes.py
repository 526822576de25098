"""Pick a Safe: a row of safes by torchlight, and burglars who tiptoe up to them."""

import math

from pygame.math import lerp

from art.cast import Pose
from art.motion import ease_in_out, part
from art.palettes import GOLD, NIGHT, mix
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.visible import SafesData
from scenes.arcade.act import GAIN, Act
from scenes.arcade.props import burst, drawn
from scenes.arcade.show import Show
from scenes.stage.context import StageContext
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import since_result
from scenes.stage.sets.building import WINGS, tiled_floor
from scenes.stage.stages import StageState
from sounds.band import Part, Tune

_EMBLEMS = ("🌙", "❤️", "🍀", "🔔")
_COLOURS = ("#7f9be0", "#e08a9a", "#7cc49a", "#d9b866")
_FOOT = -190


@drawn(-190, -270, 380, 276)
def safe(pen: Sketch, colour: str, is_open: bool) -> None:
    for x in (-100, 64):
        pen.box("#39425f", x, -16, 36, 16, 4)
    pen.box(mix(colour, NIGHT, 0.35), -126, -262, 252, 250, 22)
    if is_open:
        pen.box("#1a1f3d", -104, -240, 208, 206, 12)
        pen.line("#39425f", "M-100 -136H100", 6)
        pen.shape(colour, "M-104 -240L-182 -262V-12L-104 -34")
        return
    pen.box(colour, -104, -240, 208, 206, 12)
    pen.oval("#dfe7f5", 0, -172, 54)
    for y in (-206, -96):
        pen.box(GOLD, -116, y, 20, 32, 5)


class SafesShow(Show):
    data: DataReader[SafesData] = DataReader(SafesData)
    tint = "#27306b"
    tempo = 520
    tune = Tune(
        Part("bass", "A2 . . A2 C3 . A2 . D3 . D#3 E3 . . E2 ."),
        Part("hat", "x . x x", 0.8),
        Part("marimba", ". . . . . . . . . . . . . A4 C5 D5 E5 . D#5 D5 . . C5 . A4 . . . . . . .", 0.5),
    )

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self._safes = [0] * (4 if len(context.players) > 3 else 3)

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#1c2452")
        for row, y in enumerate(range(-1000, -230, 70)):
            for x in range(-WINGS + row % 2 * 80, WINGS, 160):
                on.box("#27306b", (x, y, 152, 62), 6)
        for x in (-1000, 1000):
            on.circle("#8e9ad0", (x, -480), 120)
            on.circle("#fff3c4", (x, -480), 100)
            for bar in (-50, 0, 50):
                on.box(NIGHT, (x + bar - 6, -590, 12, 220))
        tiled_floor(on, -230, "#48508c", "#383f78", 130)
        for x in range(-WINGS, WINGS, 560):
            on.road("#c23a5a", ((x, -720), (x + 280, -560), (x + 560, -720)), 4)
        return on

    def begin(self, state: StageState) -> float:
        if self.data(state).picks is None:
            return 0.0
        self.context.play("ratchet")
        return 1.3

    def update(self, state: StageState, before: float) -> None:
        picks = self.data(state).picks or []
        if int(before * 6) != int(state.progress * 6):
            self.context.play(
                "footstep" if state.progress < 1 else "alarm" if len({*picks}) < len(picks) else "coin"
            )

    def play(self, act: Act, state: StageState) -> None:
        told, since = self.data(state), since_result(act.canvas, state)
        self._safes, picks = told.safes or self._safes, told.picks or []
        places = [(n - (len(self._safes) - 1) / 2) * 410 for n in range(len(self._safes))]
        for n, (x, held) in enumerate(zip(places, self._safes, strict=True)):
            crowd = picks.count(n) if since is not None else 0
            act.prop(safe, x, _FOOT, _COLOURS[n], crowd == 1, angle=4 * (crowd > 1) * act.sway(30))
            if crowd != 1:
                act.emoji(_EMBLEMS[n], 84, x, _FOOT - 172)
            if held and crowd != 1:
                act.figure(held, 72, x, _FOOT - 78, GOLD)
            if state.asking:
                act.arrow(n, len(places), x, _FOOT - 290)
            if crowd > 1:
                act.prop(burst, x, _FOOT - 310, "#e2483d", angle=act.canvas.time * 90)
                act.emoji("🚨", 110, x, _FOOT - 310)
            elif crowd and since is not None:
                act.spray(x, _FOOT - 150, since, 10, 220)
                act.text(f"+{held}", 84, x, _FOOT - 300, GAIN)
        for seat in act.seats:
            x, pose = act.column(seat), Pose.GLOAT if seat in state.ready else Pose.THINK
            if picks:
                pick, walked = picks[seat], 1.0 if act.still else ease_in_out(part(state.progress, 0.1, 0.9))
                crowd = picks.count(pick)
                x = lerp(x, places[pick] + (picks[:seat].count(pick) - (crowd - 1) / 2) * 115, walked)
                pose = Pose.RUN if since is None else Pose.SHOCK if crowd > 1 else Pose.CHEER
            act.actor(seat, x, 0, pose, math.inf if since is None else since, 200)


SHOW = SafesShow

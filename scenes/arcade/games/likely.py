"""Most Likely To: the nominees' portraits in gold frames, and votes that fly up to them."""

import math

from pygame.math import lerp

from art.cast import Pose, portrait
from art.motion import ease_out
from art.palettes import CREAM, GOLD, mix
from art.portraits import medallion
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.visible import VoteData
from scenes.arcade.act import GAIN, Act
from scenes.arcade.props import burst, drawn
from scenes.arcade.show import Show
from scenes.stage.context import StageContext
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import since_result
from scenes.stage.sets.building import WINGS, band
from scenes.stage.stages import StageState
from sounds.band import Part, Tune

_FRAME = -410


@drawn(-130, -140, 260, 280)
def frame(pen: Sketch, colour: str) -> None:
    pen.box(GOLD, -122, -132, 244, 264, 26)
    for x in (-110, 110):
        for y in (-120, 120):
            pen.oval("#f5b52e", x, y, 15)
    pen.box(pen.fade(-110, 110, mix(colour, CREAM, 0.6), colour), -98, -108, 196, 216, 14)


class VoteShow(Show):
    data: DataReader[VoteData] = DataReader(VoteData)
    tint = "#c23fb4"
    tempo = 460
    tune = Tune(
        Part("bass", "C3 . E3 . A2 . C3 . D3 . F2 . G2 . B2 ."),
        Part("clap", ". . x .", 0.7),
        Part("piano", ". E4+G4 . . C4+E4 . . C4+E4 . D4+F4 . . D4+G4 . D4+G4 .", 0.45),
        Part("horn", "G4 . C5 . . . . . . . . . . A4 B4 . C5 . E5 . . . . . F5 E5 D5 . G4 . . .", 0.3),
    )

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self._nominees = list(range(min(4, len(context.players))))

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#1f3a8c")
        for x in range(-WINGS, WINGS, 80):
            on.box("#2a4aa8", (x, -1400, 44, 1240), 22)
        for x in range(-WINGS, WINGS, 440):
            on.polygon("#4a6ac8", ((x, -900), (x + 330, -170), (x + 110, -170)))
        for n, x in enumerate(range(-WINGS, WINGS, 70)):
            top = -640 + 26 * math.sin(x / 140)
            on.polygon(("#ff7aa8", GOLD, "#7dffd0")[n % 3], ((x, top), (x + 60, top), (x + 30, top + 56)))
        band(on, GOLD, -180)
        band(on, "#b02a3c", -168)
        band(on, "#c2394a", -70)
        for x in range(-WINGS, WINGS, 110):
            on.circle("#fff3b8", (x, -174), 11)
        return on

    def begin(self, state: StageState) -> float:
        return 1.6 if self.data(state).picks else 0.0

    def update(self, state: StageState, before: float) -> None:
        count = len(self.context.players)
        if (landed := int(state.progress * (count + 1))) > int(before * (count + 1)) and landed <= count:
            self.context.play("music-box", landed)

    def play(self, act: Act, state: StageState) -> None:
        told, since = self.data(state), since_result(act.canvas, state)
        self._nominees, picks = told.nominees or self._nominees, told.picks or []
        chosen = told.chosen or [] if since is not None else []
        places = {seat: (n - (len(self._nominees) - 1) / 2) * 400 for n, seat in enumerate(self._nominees)}
        for seat, x in places.items():
            costume, swell = act.costumes[seat], 1 + 0.2 * act.wobble(since or 9) * (seat in chosen)
            if seat in chosen:
                act.prop(burst, x, _FRAME, CREAM, size=2.9)
            act.prop(frame, x, _FRAME, costume.colour, scale=swell)
            pose = Pose.SHOCK if seat in chosen else Pose.GLOAT if chosen else Pose.IDLE
            act.put(portrait(costume, act.shot.px(200), pose), x, _FRAME, scale=swell)
            act.badge(seat, 64, x - 100, _FRAME - 110)
            if state.asking:
                act.arrow(self._nominees.index(seat), len(places), x, _FRAME + 130)
        for seat in act.seats:
            x, pose = act.column(seat), Pose.GLOAT if seat in state.ready else Pose.THINK
            if picks:
                pose = Pose.REACH if since is None else Pose.CHEER if picks[seat] in chosen else Pose.SULK
            act.actor(seat, x, 0, pose, math.inf if since is None else since, 200)
        for seat, pick in enumerate(picks):
            flown = 1.0 if act.still else ease_out(state.progress * (len(picks) + 1) - seat)
            x, place = act.column(seat), picks[:seat].count(pick) - (picks.count(pick) - 1) / 2
            face = medallion(act.costumes[seat], act.shot.px(76))
            act.put(face, lerp(x, places[pick] + place * 62, flown), lerp(-230, _FRAME + 140, flown))
            if pick in chosen:
                act.text(f"+{told.points}", 56, x + 96, -170, GAIN)


SHOW = VoteShow

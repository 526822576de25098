"""Going, Going, Gone: a lot on its plinth, a falling price, and an owl with a gavel."""

from typing import ClassVar

from art import shapes
from art.cast import Pose
from art.motion import overshoot
from art.palettes import CREAM, GOLD, NIGHT
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.auction import CLUES, PRICES, GoingGoingGone
from game.arcade.cues import Cue
from scenes.arcade.act import GAIN, LOSS, Act
from scenes.arcade.props import burst, drawn
from scenes.arcade.show import SOUR, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, band, prop, tiled_floor
from sounds.band import Part, Tune
from sounds.track import Sound

_SCALE = (7, 5, 4, 2, 0, -1, -3, -5, -7)
_LOT = -440


@drawn(-150, -90, 300, 180)
def ticket(pen: Sketch, colour: str) -> None:
    pen.shape(colour, "M-144 -84H96L146 0L96 84H-144")
    pen.oval(NIGHT, 108, 0, 9, lined=False)


@drawn(-50, -150, 100, 156)
def gavel(pen: Sketch) -> None:
    pen.line("#b9793f", "M0 0V-110", 12, lined=True)
    pen.box("#7a4428", -44, -144, 88, 46, 10)
    pen.line(GOLD, "M-24 -140v38M24 -140v38", 5)


@drawn(-46, -140, 92, 146)
def paddle(pen: Sketch, colour: str) -> None:
    pen.line("#b9793f", "M0 0V-60", 10, lined=True)
    pen.oval(colour, 0, -94, 41)
    pen.star(CREAM, 0, -94, 26)


class AuctionShow(HeatShow):
    heat_type = GoingGoingGone
    tint = "#a83250"
    height = 200
    reactions: ClassVar = {
        "bid": Reaction(Pose.REACH, 4, seconds=30),
        "short": Reaction(Pose.SULK, SOUR),
        "profit": Reaction(Pose.CHEER, 7, "gain", 30),
        "loss": Reaction(Pose.FAINT, SOUR, "loss", 30),
        "gone": Reaction(Pose.IDLE, effect="gavel"),
        "unsold": Reaction(Pose.IDLE, effect="groan"),
        "fidget": Reaction(Pose.SHOCK, seconds=0.4),
    }
    tune = Tune(
        Part("bass", "C3 . B2 . A2 . G2 . F2 . E2 . D2 . G2 ."),
        Part("pizzicato", "E4 G4 D4 G4 C4 E4 B3 E4 A3 C4 G3 C4 F3 A3 B3 D4", 0.55),
    )

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#7a1f3a")
        for x in range(-WINGS, WINGS, 100):
            on.box("#8c2846", (x, -1400, 50, 1200))
        for n, x in enumerate((-1500, -1150, -790, 790, 1150, 1500)):
            on.box(GOLD, (x - 85, -560, 170, 200), 8)
            on.box("#2c5a6b", (x - 70, -545, 140, 170))
            on.picture(("🐴", "⛵", "🍐")[n % 3], (x, -460), 120)
        band(on, "#4a2a1c", -270)
        band(on, "#6b3f28", -258)
        tiled_floor(on, -130, "#b9793f", "#a2652f")
        on.polygon("#b0506a", ((-60, -900), (60, -900), (200, -300), (-200, -300)))
        with prop(on, 0, -150, 300, 190) as pen:
            pen.box("#e9e4f0", -90, -160, 180, 150)
            pen.line("#b9b0cc", "M-54 -140v110M-18 -140v110M18 -140v110M54 -140v110", 6)
            for top in (-180, -26):
                pen.box("#ffffff", -126, top, 252, 26, 6)
        with prop(on, 450, -150, 280, 210) as pen:
            pen.shape("#5a3320", "M-110 -180H110L90 0H-90")
            pen.box("#935636", -130, -200, 260, 28, 6)
            pen.star(GOLD, 0, -100, 40, lined=True)
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        return [Sound(cue.time, "call", semitones=_SCALE[PRICES.index(cue.value)])]

    def perform(self, act: Act) -> None:
        cue, (lot, *clues), bob = self.heard(), self.heat.deal.subject, act.wobble(self.beat())
        (valued, since), (gone, struck) = self.latest(None, "valued"), self.latest(None, "gone")
        act.emoji(self.context.words.phrases[f"picture-{lot + 1}"], 230, 0, _LOT, 12 * act.wobble(since))
        for side, clue in zip((-1, 1), clues, strict=True):
            # A child who cannot read the clues can count their arrows.
            is_good = CLUES[clue] > 0
            arrow = shapes.arrow(act.shot.px(84), GAIN if is_good else LOSS, 0 if is_good else 180, NIGHT)
            for n in range(1 + (abs(CLUES[clue]) > 10)):
                act.put(arrow, side * 175, _LOT + 40 - n * 58)
        act.emoji("🦉", 210, 450, -445 - 14 * bob)
        act.prop(gavel, 350, -365, angle=80 + 20 * act.wobble(struck) if gone else 20 + 16 * bob)
        act.prop(ticket, -470, _LOT, "#4a5070" if gone else "#2f5fc0", squash=0.12 * bob)
        act.figure(cue.value if cue else PRICES[0], 120, -490, _LOT, scale=1 + 0.2 * bob)
        if valued:
            grown = 1 if act.still else overshoot(0.3 + since * 4)
            is_bargain = not gone or valued.value > gone.value
            act.prop(burst, 0, -300, "#2f9c5a" if is_bargain else "#c2392b", size=1.5, scale=grown)
            act.figure(valued.value, 84, 0, -300, scale=grown)
        for seat in act.seats:
            x, (bid, age) = act.column(seat), self.latest(seat, "bid")
            if bid and not act.winners:
                act.prop(paddle, x + 52, -160, act.costumes[seat].colour, angle=30 * act.wobble(age))
            act.actor(seat, x, 0, *self.mood(seat, Pose.THINK), self.height)
            act.emoji("👛", 96, x + 92, -44, 25 * act.wobble(self.latest(seat, "short")[1]))
            act.figure(self.heat.kept[seat], 36, x + 92, -30)
            self.pops(act, seat, x - 50, -250)


SHOW = AuctionShow

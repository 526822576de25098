"""Elevator Pitch: one glass lift, floors that rush past, and three investors."""

import math
from typing import ClassVar

from pygame.math import lerp

from art import shapes
from art.cast import Pose
from art.motion import ease_out, part
from art.palettes import CREAM, GOLD, NIGHT
from art.portraits import medallion
from art.scenery import Scenery
from game.arcade.cues import Cue
from game.arcade.elevator import CHEQUES, EVERY, FLOORS, ElevatorPitch
from scenes.arcade.act import Act
from scenes.arcade.show import SOUR, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, prop, tiled_floor
from sounds.band import Part, Tune
from sounds.track import Sound

_INVESTORS = ("🐻", "🦊", "🦈")
_OFFICES = ("🪴", "🖨️", "☕", "🗄️", "🧹", "💤")
_SCALE = (-5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12, 14)
_TOP, _STOREY, _PANEL = -370, 340, -440
_OUT = ("pitch", "stuck", "lost", "roof")


def _lamp(floor: float) -> float:
    return (floor - 6.7) * 128


class LiftShow(HeatShow):
    heat_type = ElevatorPitch
    tint = "#d9a55a"
    tempo = 520
    unfelt = ("cheques",)
    reactions: ClassVar = {
        "pitch": Reaction(Pose.GLOAT, 5, seconds=9),
        "stuck": Reaction(Pose.SHOCK, SOUR, seconds=9),
        "lost": Reaction(Pose.SULK, SOUR, seconds=9),
        "roof": Reaction(Pose.FAINT, SOUR, seconds=9),
        "cheque": Reaction(Pose.CHEER, 7, "coin", 1.6),
        "fidget": Reaction(Pose.WAVE, seconds=0.3),
    }
    tune = Tune(
        Part("bass", "C3 . . G2 C3 . G2 . D3 . . A2 D3 . A2 . G2 . . D3 G2 . B2 ."),
        Part(
            "guitar", ". E4+B4 . . E4+B4 . . E4+G4 . F4+A4 . . F4+C5 . . F4+A4 . F4+B4 . . D4+G4 . . .", 0.4
        ),
        Part("shaker", "x .", 0.7),
    )

    @staticmethod
    def paint() -> Scenery:
        on = Scenery("#5a2a3c")
        for x in range(-WINGS, WINGS, 150):
            on.box("#6e3448", (x, -1400, 120, 1370), 10)
        on.box(GOLD, (-900, _TOP - 14, 1800, 360), 14)
        on.box("#9fd4ee", (-880, _TOP, 1760, 340))
        tiled_floor(on, -30, "#c9b49c", "#a88f80")
        with prop(on, 0, _PANEL + 52, 1700, 110) as pen:
            pen.box(GOLD, -840, -104, 1680, 104, 52)
            pen.box("#221a3d", -828, -94, 1656, 84, 42)
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        if cue.kind == "cheques":
            return [Sound(cue.time, "scribble")]
        if cue.kind == "investor":
            return [Sound(cue.time, "lift-chime", semitones=(-5, 0, 4)[cue.value // EVERY - 1])]
        return [Sound(cue.time, "lift-ring", semitones=_SCALE[cue.value - 1])]

    def perform(self, act: Act) -> None:
        cue, cues = self.heard("floor", "investor"), self.heat.cues
        floor: float = cue.value if cue else 1
        if cue and floor < FLOORS:
            floor += part(self.now, cue.time, cues[cues.index(cue) + 1].time)
        began = max((each.time for each in cues if each.value == 1 and each.time <= self.now), default=0)
        self._draw_floors(act, int(floor) if act.still else floor)
        self._draw_panel(act, floor, cue)
        crowds = [0] * (FLOORS + 1)
        for seat in act.seats:
            x, (out, age) = act.column(seat), self.latest(seat, *_OUT)
            pose, struck = self.mood(seat, Pose.THINK if cue else Pose.IDLE)
            if self.age(began) < struck:
                pose, struck = Pose.THINK if cue else Pose.IDLE, math.inf
            act.actor(seat, x, 0, pose, struck)
            if out and out.time >= began and not act.winners:
                things = {"pitch": "💼", "stuck": "🚪", "lost": "🧹", "roof": "🕊️"}
                act.emoji(things[out.kind], 104, x + 84, -60, 20 * act.wobble(age))
                if out.kind == "pitch":
                    at, flown = (out.value + 1) * EVERY, 1.0 if act.still else ease_out(age / 0.35)
                    face = medallion(act.costumes[seat], act.shot.px(76))
                    act.put(face, lerp(x, _lamp(at) - crowds[at] * 62, flown), lerp(-200, _PANEL + 90, flown))
                    crowds[at] += 1
            act.spray(x, -200, self.latest(seat, "cheque")[1])
            self.pops(act, seat, x, -270)

    def _draw_floors(self, act: Act, floor: float) -> None:
        with act.canvas.within(act.shot.rect(-880, _TOP, 1760, _STOREY)):
            for number in (int(floor), int(floor) + 1):
                foot, is_rich = -30 + (floor - number) * _STOREY, number % EVERY == 0
                act.box("#3d3550", -880, foot - _STOREY, 1760, 18)
                for n, x in enumerate(range(-720, 721, 288)):
                    act.box(GOLD if is_rich else "#d9eefa", x - 110, foot - 296, 220, 150, 10)
                    seen = _INVESTORS[number // EVERY - 1] if is_rich else _OFFICES[(n + number) % 6]
                    act.emoji(seen if not is_rich or n % 2 else "💰", 130, x, foot - 222)

    def _draw_panel(self, act: Act, floor: float, cue: Cue | None) -> None:
        shot = act.shot
        act.box(GOLD, _lamp(1), _PANEL - 6, _lamp(floor) - _lamp(1) + 1, 12)
        for number in range(1, FLOORS + 1):
            x, is_rich, is_lit = _lamp(number), number % EVERY == 0, cue is not None and number <= floor
            swell = 1 + 0.35 * act.wobble(self.beat()) * (number == int(floor))
            if is_rich:
                act.put(shapes.seal(shot.px(132), GOLD), x, _PANEL, scale=swell)
                act.emoji(_INVESTORS[number // EVERY - 1], 100, x, _PANEL, scale=swell)
                act.figure(CHEQUES[number // EVERY - 1], 56, x, _PANEL - 88, GOLD)
                if cue and 0 < number - floor < 2:
                    act.ring(x, _PANEL, 62, (number - floor) / 2, CREAM)
            else:
                act.put(
                    shapes.disc(shot.px(62), GOLD if is_lit else "#4a4470", NIGHT), x, _PANEL, scale=swell
                )
                act.figure(number, 36, x, _PANEL)


SHOW = LiftShow

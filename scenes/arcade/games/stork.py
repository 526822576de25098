"""Stork Drop: a stork over each pram, above the rooftops."""

import math
from typing import ClassVar

from pygame.math import lerp

from art import shapes
from art.cast import Pose
from art.motion import clamp
from art.palettes import GOLD, NIGHT, mix
from art.props.stork import BLANKETS, bundle, flap_at, parachute, pram, stork
from art.scenery import Scenery
from art.sketch import Sketch
from game.arcade.cues import Cue, Outcome
from game.arcade.stork import FALL, STREAK, StorkDrop
from scenes.arcade.act import Act
from scenes.arcade.props import burst, drawn, puff
from scenes.arcade.show import RISING, SOUR, HeatShow, Reaction
from scenes.stage.sets.building import WINGS, band, hills, prop, sky
from sounds.band import Part, Tune
from sounds.track import Sound

_STORK, _RIM = -505, -118
_SKINS = ("#f2c9a0", "#a86b3c", "#e8b088", "#6f4426")
_DROPS = ("bundle", "twins", "twin", "piano")


@drawn(-100, -170, 200, 176)
def piano(pen: Sketch) -> None:
    pen.line("#5a3320", "M-70 -40V-2M70 -40V-2", 14, lined=True)
    pen.box("#7a4428", -86, -158, 172, 120, 8)
    pen.box("#5a3320", -94, -166, 188, 20, 6)
    pen.box("#935636", -68, -136, 136, 44, 6, lined=False)
    pen.box("#ffffff", -94, -84, 188, 36, 4)
    pen.line(NIGHT, "".join(f"M{x} -82v18" for x in (-72, -52, -20, 0, 20, 52, 72)), 9)


class StorkShow(HeatShow):
    heat_type = StorkDrop
    tint = "#8fd3ff"
    tempo = 500
    reactions: ClassVar = {
        "perfect": Reaction(Pose.CHEER, RISING),
        "catch": Reaction(Pose.REACH, RISING, seconds=0.4),
        "drop": Reaction(Pose.SULK, SOUR),
        "ouch": Reaction(Pose.FAINT, SOUR, "stuck", 1.0),
        "dodge": Reaction(Pose.GLOAT),
        "fumble": Reaction(Pose.SHOCK, SOUR, seconds=0.35),
    }
    tune = Tune(
        Part("bass", "C3 . G2 . | A2 . E2 . | F2 . C3 . | G2 . B2 ."),
        Part("kick", "x . . . ", 0.7),
        Part("rim", ". . x .", 0.6),
        Part("pizzicato", ". E4 . G4 | . E4 . A4 | . F4 . A4 | . D4 . G4", 0.5),
        Part("shaker", "x x", 0.7, enters=0.3),
        Part(
            "keys",
            "E5 . G5 E5 C5 . . . A4 . C5 F5 D5 . . . E5 G5 C6 . A5 . E5 . F5 E5 D5 . G5 . . .",
            0.4,
            0.5,
        ),
        Part("clap", ". . x x . . x .", 0.8, enters=0.75),
    )

    @staticmethod
    def paint() -> Scenery:
        on = sky("#4aa8f0", "#d9f2ff", -110)
        for n, x in enumerate(range(-WINGS, WINGS, 430)):
            with prop(on, x, -330 - n * 0.618 % 1 * 330, 300, 130) as pen:
                pen.puffs("#ffffff90", (-80, -40, 38), (-20, -62, 56), (60, -44, 42), lined=False)
        hills(on, "#9edbb0", -110, 150, 560)
        for n, x in enumerate(range(-WINGS, WINGS, 200)):
            top, wall = -190 - n * 0.618 % 1 * 70, mix(BLANKETS[n % 4], "#d9f2ff", 0.45)
            on.box(wall, (x, top, 150, 160))
            on.polygon(mix(wall, "#7a6aa8", 0.5), ((x - 12, top), (x + 75, top - 58), (x + 162, top)))
            for left in (26, 92):
                on.box("#ffffff", (x + left, top + 22, 32, 36), 5)
        for step, green in enumerate(("#57b06a", "#69c078", "#7acb84")):
            band(on, green, -110 + step * step * 40)
        for n in range(120):
            at = ((n * 0.618 % 1 * 2 - 1) * WINGS, -90 + n * 0.377 % 1 * 400)
            on.polygon(BLANKETS[n % 3], shapes.spokes(at, [9, 5] * 5))
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        if cue.kind == "finale":
            return [Sound(cue.time, "leader")]
        if cue.kind == "piano":
            return [Sound(cue.time, "piano-fall"), Sound(cue.due, "crash")]
        fall = Sound(cue.time, "fall", int(cue.kind != "bundle"), volume=0.85)
        return [fall, Sound(cue.due, "plop", volume=0.6)]

    def perform(self, act: Act) -> None:
        drops = [(index, cue) for index, cue in enumerate(self.heat.cues) if cue.kind in _DROPS]
        if self.heard("finale") and self.is_live:
            swell = 1 + 0.15 * act.wobble(self.now % 500 / 1000)
            for side in (-850, 850):
                act.prop(burst, side, -380, GOLD, scale=swell)
                act.text("×2", 56, side, -380)
        for seat in act.seats:
            x, mine = act.column(seat) + 48, self.so_far(seat)
            self._draw_stork(act, seat, x, next((cue for _, cue in drops if cue.time > self.now), None))
            self._draw_catcher(act, seat, x, mine)
            for index, cue in drops:
                if cue.time <= self.now < cue.due + 1600:
                    ended = next((each for each in mine if each.cue == index), None)
                    self._draw_drop(act, x, index, cue, ended)
            self.pops(act, seat, x - 100, -280)

    def _draw_stork(self, act: Act, seat: int, x: float, coming: Cue | None) -> None:
        y = _STORK + 7 * act.sway(4, seat) - 22 * act.wobble(self.beat(*_DROPS))
        if coming and self.beat(*_DROPS) > 0.2:
            if coming.kind == "piano":
                act.prop(piano, x, y + 100, size=0.68)
            for across in {"piano": (), "twins": (22, -22)}.get(coming.kind, (0,)):
                act.put(bundle(act.shot.px(104), 2 if coming.value > 1 else across > 0), x + across, y + 24)
        act.put(stork(act.shot.px(250), flap_at(act.canvas.time + seat * 0.13)), x - 106, y)

    def _draw_catcher(self, act: Act, seat: int, x: float, mine: list[Outcome]) -> None:
        caught = [each for each in mine if each.kind in ("perfect", "catch")]
        since = self.age(caught[-1].time) if caught else math.inf
        is_coming = any(0 < cue.due - self.now < 400 and not cue.avoid for cue in self.heat.cues)
        act.actor(seat, x - 108, -14, *self.mood(seat, Pose.REACH if is_coming else Pose.IDLE))
        dip = 0.2 * act.wobble(since)
        for n in reversed(range(min(15, (len(caught) + 1) // 2))):
            row, place = divmod(n, 3)
            baby = bundle(act.shot.px(70), n, _SKINS[(n + seat) % 4])
            act.put(baby, x - 36 + place * 36 + row % 2 * 12, -100 - row * 24 + dip * 90)
        act.put(pram(act.shot.px(200), act.costumes[seat].colour), x, -62, squash=dip)
        if caught and caught[-1].kind == "perfect":
            act.spray(x, _RIM, since, 5, 130, "⭐")
        if mine and mine[-1].streak >= STREAK and self.is_live:
            act.emoji("🔥", 84, x + 70, -14, scale=1 + dip)
            act.figure(mine[-1].streak, 40, x + 70, -2)

    def _draw_drop(self, act: Act, x: float, index: int, cue: Cue, ended: Outcome | None) -> None:
        fallen, since = (self.now - cue.time) / FALL, self.age(ended.time) if ended else 0.0
        y = (
            -330
            if act.still and fallen < 1
            else lerp(_STORK + 24, _RIM, clamp(fallen) * (0.45 + 0.55 * clamp(fallen)))
        )
        if cue.avoid:
            late = self.age(cue.due)
            if ended and ended.kind == "ouch":
                if since < 0.9:
                    act.prop(piano, x - 108, -140, size=0.8, angle=-14, squash=0.3 * act.wobble(since))
                    act.spray(x - 108, -220, since, 4, 130, "💫")
            elif late < 0:
                act.prop(piano, x, y + 76, size=0.8, angle=0 if act.still else 24 * fallen)
                act.emoji("🚫", 84, x, y)
            elif late < 0.6:
                act.prop(puff, x, -40, size=1.5, scale=1 if act.still else 1.2 - late)
                act.spray(x, -60, late, 5, 160, "🎵")
            return
        blanket = 2 if cue.value > 1 else int(cue.kind == "twin")
        baby = bundle(act.shot.px(104), blanket, _SKINS[index % 4])
        if ended is None:
            if fallen < 1 and fallen > 0.35:
                act.ring(x, _RIM, 52, (1 - fallen) / 0.65)
            stretch = 0 if act.still else 0.2 if fallen >= 1 else -0.14 * fallen
            act.put(
                baby, x + (0 if act.still else 9 * math.sin(fallen * 9) * (fallen < 1)), y, squash=stretch
            )
        elif ended.kind == "drop" and since < 1.1:
            # No baby is ever hurt: one that is missed sails off to try again.
            at = (x + 60, -220) if act.still else (x + 190 * since, _RIM - 700 * since * since - 120 * since)
            act.put(parachute(act.shot.px(110), blanket), at[0], at[1] - 92)
            act.put(baby, *at)


SHOW = StorkShow

"""Heartbeat Ward: an unusual patient, and a monitor that goes dark."""

from typing import ClassVar

from art.cast import Pose
from art.motion import ease_out
from art.palettes import CREAM, GOLD, NIGHT
from art.props.ward import TRACE, bed, doctor, monitor
from art.scenery import Scenery
from game.arcade.cues import Cue
from game.arcade.heartbeat import HEARD, PRESSED_ON, HeartbeatWard
from scenes.arcade.act import GAIN, LOSS, Act
from scenes.arcade.props import burst
from scenes.arcade.show import SOUR, HeatShow, Reaction
from scenes.stage.sets.building import prop
from scenes.stage.sets.ward import paint_drip, ward
from sounds.band import Part, Tune
from sounds.track import Sound

# In the order of the pulses.
_PATIENTS = ("🐶", "🐘", "🐱", "🐭")
_SCREEN = -425
_BILLS = ("spot-on", "billed", "slept")


class WardShow(HeatShow):
    heat_type = HeartbeatWard
    tint = "#2f9c95"
    height = 200
    unfelt = ("bills",)
    reactions: ClassVar = {
        "pressed": Reaction(Pose.REACH, 2, seconds=1.6),
        "fidget": Reaction(Pose.THINK, seconds=0.3),
        "spot-on": Reaction(Pose.CHEER, 7, "coin", 1.8),
        "billed": Reaction(Pose.SHOCK, 0, seconds=1.8),
        "slept": Reaction(Pose.FAINT, SOUR, seconds=1.8),
    }
    tune = Tune(
        Part("bass", "A2 . A2 C3 E2 . G2 . F2 . F2 A2 E2 . G2 ."),
        Part("keys", "A4+E5 . . A4+C5 . G4+B4 A4+E5 . A4+F5 . . C5+E5 . B4+D5 A4+C5 .", 0.5),
        Part("hat", ". x"),
    )

    @staticmethod
    def paint() -> Scenery:
        on = ward((-1150, 1150), dark=True)
        for x in (-520, 520):
            on.polygon("#8f9fd0", ((x - 40, -640), (x + 40, -640), (x + 230, -150), (x - 230, -150)))
            with prop(on, x, -610, 220, 500) as pen:
                pen.line("#aebbd6", "M0 -490V-60", 8, lined=True)
                pen.shape("#dfe7f5", "M-90 0C-90 -84 90 -84 90 0")
                pen.box("#fff3c4", -64, -8, 128, 12, 6)
        paint_drip(on, -790)
        return on

    def sounds(self, cue: Cue) -> list[Sound]:
        if cue.kind == "bills":
            return [Sound(cue.time, "printer")]
        return [Sound(cue.time, "pulse", semitones=5 * (cue.value == HEARD))]

    def perform(self, act: Act) -> None:
        cue, px = self.heard(), act.shot.px
        is_billing = cue is not None and cue.kind == "bills"
        throb = 0.0 if is_billing else act.wobble(self.beat("beat"), 0.3)
        started = sum(each.value == 1 and each.time <= self.now for each in self.heat.cues)
        back, blanket = bed(px(380), "#8fd3ff")
        act.put(back, -520, -300)
        act.emoji(_PATIENTS[max(0, started - 1)], 200, -520, -365, scale=1 + 0.12 * throb)
        act.put(blanket, -520, -300)
        act.put(doctor(px(320), "glad" if is_billing else "calm", -1), 520, -325)
        act.put(monitor(px(500)), 0, _SCREEN + 24)
        if is_billing:
            self._draw_errors(act)
        else:
            self._draw_beats(act, cue, throb)
        for seat in act.seats:
            x, (billed, age) = act.column(seat), self.latest(seat, *_BILLS)
            act.actor(seat, x - 20, 0, *self.mood(seat, Pose.THINK if cue else Pose.IDLE), self.height)
            if billed and is_billing and age < 30:
                length = 30 + -billed.points * 1.7 * (1 if act.still else ease_out(age / 0.5))
                act.box(NIGHT, x + 57, -193, 66, length + 6)
                act.box(CREAM, x + 60, -190, 60, length)
                for down in range(14, int(length) - 6, 18):
                    act.box("#8794aa", x + 68, down - 190, 44, 4)
                act.figure(billed.points, 52, x + 90, -215, GAIN if billed.kind == "spot-on" else LOSS)

    def _draw_beats(self, act: Act, cue: Cue | None, throb: float) -> None:
        """Nothing moves in the dark, as it would help the count."""
        is_dark = cue is not None and cue.value == HEARD and self.beat() > 0.35
        if is_dark:
            act.text("?", 110, 0, _SCREEN - 36, "#8794aa")
        else:
            act.emoji("❤️", 130, 0, _SCREEN - 36, scale=1 + 0.3 * throb)
        for beat in range(1, PRESSED_ON + 1):
            x, is_lit = (beat - 4.5) * 51, cue is not None and beat <= cue.value
            colour = GOLD if beat == PRESSED_ON else TRACE if is_lit else "#6b8490"
            if beat == PRESSED_ON:
                act.prop(burst, x, _SCREEN + 62, "#e2483d", size=0.55)
            act.figure(beat, 54 if is_lit else 40, x, _SCREEN + 62, colour)

    def _draw_errors(self, act: Act) -> None:
        """Early is on the left."""
        act.box(TRACE, -3, _SCREEN - 105, 6, 205)
        act.emoji("🐇", 56, -180, _SCREEN - 80)
        act.emoji("🐢", 56, 180, _SCREEN - 80)
        for seat in act.seats:
            if billed := self.latest(seat, *_BILLS)[0]:
                y = _SCREEN - 76 + 152 * (seat + 0.5) / len(act.seats)
                act.badge(seat, 50, billed.share * 1.9, y)


SHOW = WardShow

"""The hospital: the player lies in bed and watches the monitor, and each red night lengthens the bill."""

from pygame import Rect, Surface

from art.canvas import Canvas
from art.cast import Pose
from art.motion import arc, ease_out, part
from art.palettes import GOLD
from art.props.ward import TRACE, doctor
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from game.life.visible import HospitalData
from language import money, tr_later
from scenes.boards.life.spin_scene import SpinScene
from scenes.stage.full_scene import Shot
from scenes.stage.reading import DataReader
from scenes.stage.sets import ward
from scenes.stage.sets.actors import since_result, stand
from scenes.stage.sets.building import plain_floor, prop
from scenes.stage.stages import StageState

_BED, _SLOT = (20, -34), (735, -440)
# Of the bill: what hangs out before the first night, what each adds, and the most that there is room for.
_STUB, _A_NIGHT, _LONGEST = 60, 330, 1900


@cached_sprite
def _plaster(height: int) -> Surface:
    """A leg, with the good wishes of visitors on it."""
    pen = Sketch()
    pen.shape("#ffffff", "M-44 0L-6 -110C-22 -150 -8 -196 26 -192C62 -188 72 -140 56 -96L30 0Q-8 14 -44 0")
    pen.line("#c9d2e8", "M-28 -32L32 -22M-16 -70L42 -56M-6 -104L50 -90", 4)
    pen.heart("#e2483d", 26, -146, 17, lined=False)
    pen.star(GOLD, 6, -46, 13)
    return pen.painted((-52, -200, 128, 214), height / 214)


class HospitalStage(SpinScene):
    doing = tr_later("{name} watches the monitor…")
    data: DataReader[HospitalData] = DataReader(HospitalData)
    opening, passing = "heartbeat", "bleep"

    def scenery(self, state: StageState) -> Scenery:
        on = ward.ward((-1400, 420, 1400))
        ward.paint_drip(on, -250)
        with prop(on, -560, -40, 240, 170) as pen:
            pen.line("#aebbd6", "M0 -160V-36M-90 -26Q0 -52 90 -26", 18, lined=True)
            for x in (-92, 92):
                pen.oval("#39425f", x, -14, 14)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        return plain_floor(ground, ward.SKIRTING)

    def update(self, state: StageState, before: float) -> None:
        super().update(state, before)
        if before < 1 <= state.progress and not self.is_black(state):
            self.context.play("printer")

    def nights_billed(self, state: StageState, since: float | None) -> float:
        """A red event already counts tonight, which must not show until the reel has stopped."""
        nights = self.data(state).nights
        if not state.chance or self.is_black(state):
            return nights
        return nights - 1 + ease_out((since or 0) / 0.9, 2)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, since, costume = Shot.of(rect), since_result(canvas, state), self.costume(state)
        cured = since is not None and self.is_black(state)
        kept = since is not None and not cured
        ward.draw_monitor(
            canvas,
            shot.rect(-840, -540, 560, 356),
            self.slices(state),
            self.position(canvas, state),
            ward.heartbeats(canvas, state.progress),
            ward.ALARM if kept else TRACE,
            rests=since is not None,
        )
        waiting = Pose.SHOCK if self.is_running(state) else Pose.SULK
        ward.draw_bed(canvas, shot, costume, None if cured else Pose.FAINT if kept else waiting, _BED, 560)
        if not cured:
            jolt = arc(part(since or 0, 0, 0.3)) * 26
            canvas.blit(_plaster(shot.px(200)), midbottom=shot.at(190, -150 - jolt))
        mood = "glad" if cured else "cross" if kept else "calm"
        roll = 26 * arc(state.progress) * (not canvas.still)
        canvas.blit(doctor(shot.px(380), mood, -1), midbottom=shot.at(490 - roll, -44))
        self._draw_bill(canvas, shot, state, since)
        if cured:
            leap = part(since or 0, 0, 0.45)
            stand(
                canvas, shot, costume, Pose.CHEER, 330, (20 - 130 * leap, -150 + 146 * leap - arc(leap) * 110)
            )

    def _draw_bill(self, canvas: Canvas, shot: Shot, state: StageState, since: float | None) -> None:
        length = min(_LONGEST, _STUB + _A_NIGHT * self.nights_billed(state, since))
        ward.draw_bill(canvas, shot, _SLOT, length)
        till = canvas.blit(ward.till(shot.px(208)), midbottom=shot.at(_SLOT[0], _SLOT[1] + 8))
        if (bill := self.data(state).bill) and not self.is_running(state):
            canvas.tag(money(bill), midtop=(till.centerx, till.bottom + shot.px(30)))

"""A dilemma: the player stands at a signpost, while the others watch to see which way they go."""

from pygame import Rect, Surface

from art.canvas import Canvas
from art.cast import Pose
from art.dice import draw_dice
from art.motion import ease_in_out, overshoot, part
from art.palettes import CREAM, GOLD
from art.pictures import picture
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from game.core.reports import Offer, Report
from game.wild.visible import DilemmaData
from language import in_a_row, tr_later
from scenes.stage.full_scene import REACH, FullScene, Shot
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import since_result, stand
from scenes.stage.sets.building import WINGS, band, plain_floor
from scenes.stage.stages import StageState
from scenes.ui.items import Item

_HORIZON, _GROUND, _SIGNS = -250, -90, -400
_SIGN_APART, _WALK = 340, 110


@cached_sprite
def _sign(emoji: str, height: int, facing: int, is_lit: bool) -> Surface:
    pen = Sketch(5)
    with pen.moved(0, 0, facing=facing):
        pen.shape(GOLD if is_lit else "#f0d3a0", "M-170 -84H100L176 0L100 84H-170")
        pen.oval("#8a5a2b", -146, 0, 7)
    sign, drawing = pen.painted((-184, -92, 368, 184), height / 184), picture(emoji, height * 9 // 10)
    sign.blit(drawing, drawing.get_rect(center=sign.get_rect().center))
    return sign


class DilemmaStage(FullScene):
    doing = tr_later("{name} has decided…")
    data: DataReader[DilemmaData] = DataReader(DilemmaData)
    shows_the_choice = True

    def scenery(self, state: StageState) -> Scenery:
        on = Scenery("#5b4a9e")
        for colour, top in (("#8a5aa8", -700), ("#d9739b", -560), ("#ffa585", -440), ("#ffd28a", -350)):
            band(on, colour, top, REACH)
        for n in range(-7, 8):
            on.ellipse(("#6a5aa0", "#7d68ad")[n % 2], (n * 420 - 330, _HORIZON - 70 - n * 37 % 60, 660, 320))
        band(on, "#4f9a62", _HORIZON, REACH)
        for side in (-1, 1):
            bend = [(0, 500), (0, _GROUND + 60), (side * 260, _GROUND - 6), (side * 620, _GROUND - 70)]
            on.road("#e6c58a", [*bend, (side * WINGS, _HORIZON + 50)], 104)
        for n in range(40):
            x, y = (n * 0.618 % 1 * 2 - 1) * WINGS, n * 0.37 % 1 * 200 + 10
            if abs(x) > 200:
                on.circle((CREAM, GOLD)[n % 2], (x, y), 7)
        for x in (-1250, -1050, 1080, 1300):
            on.picture("🌳", (x, _HORIZON - 70), 260)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        return plain_floor(ground, _HORIZON)

    def begin(self, state: StageState) -> float:
        self.context.play("dice" if state.chance else "card")
        return 0.0 if self.data(state).way is None else 1.1 if state.chance else 0.5

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, data, since = Shot.of(rect), self.data(state), since_result(canvas, state)
        walked = 1.0 if canvas.still else ease_in_out(part(state.progress, 0, 0.5 if state.chance else 1))
        side = 0 if data.way is None else data.way * 2 - 1
        self._draw_guessers(canvas, shot, state)
        for way, emoji in zip((-1, 1), data.icons, strict=False):
            x = way * _SIGN_APART
            if side != -way or (walked < 1 and not state.chance):
                canvas.box("#6b4423", shot.rect(x - 12, _SIGNS, 24, _GROUND - _SIGNS - 60))
                canvas.blit(_sign(emoji, shot.px(184), way, side == way), center=shot.at(x, _SIGNS))
        if state.chance:
            draw_dice(
                canvas,
                shot.rect(-side * _SIGN_APART - 130, _SIGNS, 260, 260),
                state.chance,
                state.progress,
            )
        pose = Pose.RUN if side and walked < 1 else self._feeling(state, since)
        feet = (side * _WALK * walked, _GROUND + 30)
        stand(canvas, shot, self.context.costume(data.decider), pose, 340, feet, side or 1)
        if not side:
            grown = 1.0 if canvas.still or state.asking else max(0.05, overshoot(part(state.age, 0, 0.4)))
            canvas.sprite(picture(state.icon, shot.px(140)), shot.at(0, -495), 0, (grown, grown))

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        """Large text drops an answer's detail, and nobody could decide without the amounts."""
        if tight:
            item.label, item.detail = in_a_row(item.label, item.detail), ""

    def _feeling(self, state: StageState, since: float | None) -> Pose:
        report, data = state.source, self.data(state)
        if data.way is None or not isinstance(report, Report):
            return Pose.THINK
        if since is None:
            return Pose.SHOCK
        return (
            Pose.FAINT
            if report.line == "lost"
            else Pose.SULK
            if report.change_in(data.decider, "cash") < 0
            else Pose.CHEER
        )

    def _draw_guessers(self, canvas: Canvas, shot: Shot, state: StageState) -> None:
        others = [seat for seat in range(len(self.context.players)) if seat != self.data(state).decider]
        for place, seat in enumerate(others):
            side = 1 if place % 2 else -1
            pose = Pose.WAVE if seat in state.ready else Pose.THINK if seat in state.asked else Pose.IDLE
            feet = (side * (570 + place // 2 * 125), _GROUND - 70 - place // 2 * 12)
            stand(canvas, shot, self.context.costume(seat), pose, 220, feet, -side)

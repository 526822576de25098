"""The wedding: ten bells ring in turn over the couple, and the last to ring says who gets the bill."""

import math

from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose
from art.motion import arc, ease_in_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from art.wheel import mark
from language import tr_later
from scenes.boards.life.spin_scene import SpinScene
from scenes.stage.full_scene import Shot
from scenes.stage.sets.actors import draw_numeral, since_result, stand
from scenes.stage.sets.building import band, hills, plain_floor, prop, sky, tree
from scenes.stage.stages import StageState

_LAWN, _SPAN = -130, 1440
_ROSES = ("#ff7aa8", "#ffffff", "#ffb3d1", GOLD)
_ELDERS = ("rosa", "otto", "idris")
_BILL_HOVERS = Vector2(-380, -270)


def _hook(place: float, places: int) -> Vector2:
    across = (place + 0.5) / places - 0.5
    return Vector2(across * _SPAN, -556 + 190 * across * across)


@cached_sprite
def _bell(fill: str, height: int) -> Surface:
    pen = Sketch()
    pen.oval(GOLD, 0, 60, 13)
    pen.oval(GOLD, 0, -58, 11)
    pen.shape(GOLD, "M-60 54C-40 26 -56 -56 0 -56C56 -56 40 26 60 54")
    pen.shape(fill, "M-48 44C-34 18 -48 -48 0 -48C48 -48 34 18 48 44", lined=False)
    return pen.painted((-66, -76, 132, 152), height / 152)


@cached_sprite
def _heart(size: int, fill: str) -> Surface:
    pen = Sketch(4)
    pen.heart(fill, 0, 0, 30)
    return pen.painted((-36, -36, 72, 72), size / 72)


@cached_sprite
def _bill(height: int) -> Surface:
    """It has wings, as it has yet to land on anyone."""
    pen = Sketch()
    for side in (-1, 1):
        with pen.moved(0, 0, facing=side):
            pen.shape("#ffffff", "M36 -6Q60 -62 104 -50Q104 -30 88 -26Q90 -8 72 -6Q64 12 36 8")
    pen.shape(CREAM, "M-42 -58H42V58l-14 -10l-14 10l-14 -10l-14 10l-14 -10l-14 10")
    pen.line("#8794aa", "M-26 -38H26M-26 -22H10", 6)
    pen.oval(GOLD, 0, 14, 21)
    pen.star("#c98d1e", 0, 14, 12)
    return pen.painted((-110, -66, 220, 132), height / 132)


def _paint_arch(on: Scenery) -> None:
    with prop(on, 0, _LAWN + 50, 600, 400) as pen:
        pen.line("#ffffff", "M-250 0V-170C-250 -410 250 -410 250 -170V0", 20, lined=True)
        turns = [Vector2(-250, 0).rotate(step * 12) for step in range(16)]
        vine = [(at.x, -170 + at.y * 0.72) for at in turns]
        vine += [(side * 250, -up) for side in (-1, 1) for up in (24, 74, 124)]
        pen.puffs("#4fae6b", *((x, y, 31) for x, y in vine))
        for number, (x, y) in enumerate(vine):
            pen.star(_ROSES[number % 4], x + number * 7 % 15 - 7, y + number * 5 % 13 - 6, 21, 8)


def _paint_cake(on: Scenery) -> None:
    with prop(on, 720, -50, 260, 330) as pen:
        pen.shape("#ffffff", "M-110 -96H110L122 0" + "q-20 -18 -40.6 0" * 6)
        for tier, half in enumerate((84, 62, 40)):
            top = -152 - tier * 54
            pen.box("#ffc9e3", -half, top, 2 * half, 56, 10)
            pen.shape("#ffffff", f"M{-half} {top}v14" + f"q{half / 4} 26 {half / 2} 0" * 4 + "v-14")
        pen.heart("#e2483d", 0, -288, 26)


class WeddingStage(SpinScene):
    doing = tr_later("{name} listens to the bells…")
    opening, passing = "organ", "peal"

    def scenery(self, state: StageState) -> Scenery:
        on = sky("#6cc0f5", "#fff0f3", _LAWN)
        hills(on, "#c5e6c0", _LAWN, 190, 640)
        hills(on, "#9dd59a", _LAWN, 90, 330)
        band(on, "#86cc74", _LAWN)
        band(on, "#95d67e", _LAWN + 70)
        for colour, more in ((CREAM, 14), ("#d8455f", 0)):
            far, near = 190 + more, 700 + more
            on.polygon(colour, ((-far, _LAWN + 20), (far, _LAWN + 20), (near, 700), (-near, 700)))
        for x in (-1750, -1330, -930, 980, 1370, 1790):
            tree(on, x, _LAWN + 24, "#ffc2dc", "#ffffff")
        _paint_arch(on)
        _paint_cake(on)
        self._paint_garland(on)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        on = plain_floor(ground, _LAWN)
        self._paint_garland(on)
        return on

    def _paint_garland(self, on: Scenery) -> None:
        hooks = [_hook(step / 2 - 1.5, 10) for step in range(25)]
        for end in (hooks[0], hooks[-1]):
            on.road(NIGHT, (end, (end.x, -60)), 24)
            on.road("#ffffff", (end, (end.x, -60)), 15)
        on.road(NIGHT, hooks, 22)
        on.road("#4fae6b", hooks, 14)
        for number, at in enumerate(hooks[::2]):
            on.polygon(_ROSES[number % 4], shapes.spokes(at, [22, 14] * 7))

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, since, costume = Shot.of(rect), since_result(canvas, state), self.costume(state)
        free = since is not None and self.is_black(state)
        if since is None:
            couple, family = (Pose.SHOCK, Pose.SHOCK) if self.is_running(state) else (Pose.WAVE, Pose.IDLE)
        else:
            couple, family = (Pose.CHEER, Pose.SHOCK) if free else (Pose.SHOCK, Pose.GLOAT)
        elders = [each for each in _ELDERS if each != costume.character][:2]
        for x, elder in zip((-690, -500), elders, strict=True):
            stand(canvas, shot, Costume(elder, costume.piece), family, 250, (x, -20))
        rivals = [seat for seat in range(len(self.context.players)) if seat != state.seat]
        for number, seat in enumerate(rivals):
            feet = (370 + number * min(130, 440 / len(rivals)), -34 + number % 2 * 28)
            guest = Pose.IDLE if since is None else Pose.CHEER
            stand(canvas, shot, self.context.costume(seat), guest, 210, feet, -1)
        near = 135 - 30 * ease_in_out((since or 0) / 0.4)
        stand(
            canvas, shot, costume.partner(), Pose.IDLE if since is None else Pose.CHEER, 310, (near, -14), -1
        )
        stand(canvas, shot, costume, couple, 310, (-near, -14))
        self._draw_bells(canvas, shot, state, since)
        self._draw_bill(canvas, shot, state, since, Vector2(-595, -80) if free else Vector2(-215, -90))
        for number in range(0 if since is None else 6):
            risen = (canvas.time * 0.4 + number / 6) % 1
            at = shot.at(math.sin(number * 2.4) * (30 + 200 * risen), -290 - risen * 110)
            canvas.sprite(_heart(shot.px(64), _ROSES[number % 2 * 2]), at, scale=0.3 + arc(risen) * 0.7)

    def _draw_bells(self, canvas: Canvas, shot: Shot, state: StageState, since: float | None) -> None:
        slices, position = self.slices(state), self.position(canvas, state)
        count, rung = len(slices), round(position) % len(slices)
        for place in sorted(range(count), key=lambda each: each == rung):
            each = slices[place]
            gap = (position - place + count / 2) % count - count / 2
            swing = math.sin(gap * 3) * 22 * max(0, 1 - abs(gap) / 2.5) * self.is_running(state)
            grown = 1.0
            if place == rung and since is not None:
                swing, grown = math.sin(canvas.time * 6) * 12, 1 + 0.36 * overshoot(since / 0.3)
            at = shot.at(*_hook(place, count) + Vector2(0, 62 * grown).rotate(-swing))
            if grown > 1:
                canvas.blit(shapes.seal(shot.px(216), GOLD), center=at)
            canvas.sprite(_bell(each.fill, shot.px(140)), at, swing, grown)
            draw_numeral(canvas, place + 1, shot.px(62 if grown > 1 else 46), each.ink, at - (0, shot.px(12)))
            canvas.blit(mark(each.mark, shot.px(34)), center=at + Vector2(0, shot.px(24 * grown * grown)))
        if since is None:
            under = _hook((position + 0.5) % count - 0.5, count) + Vector2(0, 172)
            canvas.blit(shapes.arrow(shot.px(100), "#ff3f7d", 0, NIGHT), center=shot.at(*under))

    def _draw_bill(
        self, canvas: Canvas, shot: Shot, state: StageState, since: float | None, payer: Vector2
    ) -> None:
        """It flutters between the family and the couple, and lands on whoever pays."""
        sway = math.sin(state.progress * 2 * math.tau) * 110 * (not canvas.still)
        at = (_BILL_HOVERS + Vector2(sway, math.sin(canvas.time * 5) * 9)).lerp(
            payer, ease_in_out(part(since or 0, 0, 0.5))
        )
        canvas.sprite(_bill(shot.px(120)), shot.at(*at), math.sin(canvas.time * 4) * 9)

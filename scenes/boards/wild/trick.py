"""A Trick played on a rival: the two face each other, and the card is thrown across."""

import math
from collections.abc import Hashable

from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.motion import arc, ease_in_out, ease_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from game.core.reports import Report
from game.wild.visible import TrickData
from language import tr_later
from scenes.stage.full_scene import REACH, FullScene, Shot
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import since_result, stand
from scenes.stage.sets.building import band, plain_floor
from scenes.stage.stages import StageState

_FLOOR, _APART, _TALL = -70, 520, 410
_HAND, _MIDDLE = Vector2(-_APART + 200, -300), Vector2(0, -330)


@cached_sprite
def _card(emoji: str, height: int) -> Surface:
    pen = Sketch(5)
    pen.box(CREAM, -104, -140, 208, 280, 22)
    pen.box("#ffd98a", -88, -124, 176, 248, 12)
    pen.star("#fff0c4", 0, 0, 86, 14)
    card, drawing = pen.painted((-112, -148, 224, 296), height / 296), picture(emoji, height * 3 // 5)
    card.blit(drawing, drawing.get_rect(center=card.get_rect().center))
    return card


class TrickStage(FullScene):
    doing = tr_later("{name} has a Trick…")
    data: DataReader[TrickData] = DataReader(TrickData)
    shows_the_choice = True

    def set_key(self, state: StageState) -> Hashable:
        return self.data(state).giver, self.data(state).victim

    def scenery(self, state: StageState) -> Scenery:
        data = self.data(state)
        left, right = (PIECE_COLOURS[self.context.players[seat].piece] for seat in (data.giver, data.victim))
        on = Scenery(mix(left, NIGHT, 0.5))
        bolt = [(y * -0.12 + (46 if y // 160 % 2 else -46) - 36, y) for y in range(-1920, 480, 160)]
        on.polygon(mix(right, NIGHT, 0.5), [*bolt, (REACH, REACH), (REACH, -REACH)])
        for side, colour in ((-1, left), (1, right)):
            hub = Vector2(side * _APART, -250)
            for turn in range(-80, 81, 20):
                beam = [hub + Vector2(side * REACH, 0).rotate(turn + edge) for edge in (-5, 5)]
                on.polygon(mix(colour, NIGHT, 0.36), [hub, *beam])
            on.polygon(mix(colour, NIGHT, 0.15), shapes.spokes(hub, [320, 262] * 14))
            on.circle(mix(colour, CREAM, 0.45), hub, 236)
        on.road(NIGHT, bolt, 34)
        on.road(GOLD, bolt, 18)
        band(on, "#241a4a", _FLOOR, REACH)
        band(on, GOLD, _FLOOR - 8, 10)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        return plain_floor(ground, _FLOOR)

    def begin(self, state: StageState) -> float:
        self.context.play("card")
        return 0.7

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, data, since = Shot.of(rect), self.data(state), since_result(canvas, state)
        is_blocked = isinstance(state.source, Report) and state.source.line == "blocked"
        poses = (Pose.REACH, Pose.SHOCK) if not state.asking else (Pose.GLOAT, Pose.THINK)
        if since is not None:
            poses = (Pose.SULK, Pose.GLOAT) if is_blocked else (Pose.GLOAT, Pose.SULK)
        if data.kind == "duel" and not is_blocked and (since is not None or state.asked):
            poses = (Pose.HOP, Pose.HOP)
        for side, seat, pose in zip((-1, 1), (data.giver, data.victim), poses, strict=True):
            stand(canvas, shot, self.context.costume(seat), pose, _TALL, (side * _APART, -24), -side)
        if is_blocked:
            self._draw_block(canvas, shot, state, since)
            return
        flown = 1.0 if canvas.still else state.progress
        at = _HAND.lerp(_MIDDLE, ease_out(flown)) - (0, arc(flown) * 90)
        tilt = (1 - ease_out(flown)) * 360
        canvas.sprite(
            _card(data.picture, shot.px(330)), shot.at(*at), tilt, (0.4 + 0.6 * overshoot(flown),) * 2
        )
        if since is not None:
            _AFTERMATHS.get(data.kind, _draw_clash)(canvas, shot, since)

    def _draw_block(self, canvas: Canvas, shot: Shot, state: StageState, since: float | None) -> None:
        """The card bounces off the Insurance, and lands at its giver's feet."""
        shield, floor = Vector2(_APART - 260, -300), Vector2(-170, -110)
        flown, fallen = 1.0 if canvas.still else state.progress, ease_out(part(since or 0, 0, 0.7))
        at = _HAND.lerp(shield - (150, 0), flown).lerp(floor, fallen) - (0, arc(fallen) * 190)
        canvas.sprite(_card(self.data(state).picture, shot.px(220)), shot.at(*at), fallen * 440)
        grown = max(0.05, overshoot(part(flown, 0.4, 1)))
        canvas.sprite(shapes.seal(shot.px(330), GOLD), shot.at(*shield), 0, (grown, grown))
        canvas.sprite(picture(state.icon, shot.px(300)), shot.at(*shield), 0, (grown, grown))


def _draw_damages(canvas: Canvas, shot: Shot, since: float) -> None:
    """Notes fly from one pocket to a heap by the other."""
    for note in range(7):
        flown = ease_in_out(part(since, note * 0.09, note * 0.09 + 0.6))
        heap = Vector2(-_APART + 190 + note % 3 * 46, -50 - note // 3 * 34)
        at = Vector2(_APART - 60, -190).lerp(heap, flown) - (0, arc(flown) * 330)
        if flown:
            canvas.picture("💵", shot.px(120), center=shot.at(*at))


def _draw_cut(canvas: Canvas, shot: Shot, since: float) -> None:
    """A banknote comes apart, and half goes to each."""
    note, parted = picture("💵", shot.px(230)), ease_out(part(since, 0.2, 0.9))
    for side in (-1, 1):
        half = Rect((side > 0) * note.width // 2, 0, note.width // 2, note.height)
        corner = shot.at(side * parted * 200, -210) - ((side < 0) * half.width, 0)
        canvas.blit_part(note, half, corner)


def _draw_strings(canvas: Canvas, shot: Shot, since: float) -> None:
    """The victim dangles like a puppet."""
    drop = ease_out(part(since, 0, 0.5))
    sway = math.sin(canvas.time * 3) * 16
    ends = [shot.at(_APART + side * 130, -530 + side * sway) for side in (-1, 1)]
    for end, hand in zip(ends, (-84, 84), strict=True):
        canvas.line(CREAM, end, end.lerp(shot.at(_APART + hand, -170), drop), shot.px(5), smooth=True)
    for colour, width in ((NIGHT, 28), ("#c98a4b", 16)):
        canvas.lines(colour, ends, shot.px(width))
    canvas.picture("🫳", shot.px(130), midbottom=shot.at(_APART, -494))


def _draw_clash(canvas: Canvas, shot: Shot, since: float) -> None:
    grown = max(0.05, overshoot(part(since, 0, 0.4)))
    canvas.sprite(picture("💥", shot.px(210)), shot.at(0, -110), 0, (grown, grown))


_AFTERMATHS = {"lawsuit": _draw_damages, "cut-in": _draw_cut, "back-seat": _draw_strings}

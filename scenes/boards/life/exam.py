"""The exam: a pile of books rises and sinks under the player, who must end up above the pass line."""

import math
from collections.abc import Hashable

from pygame import Rect, Surface

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.motion import arc, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from game.life.visible import ExamData
from language import tr_later
from scenes.boards.life.spin_scene import SpinScene
from scenes.stage.full_scene import Shot
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import draw_numeral, since_result, stand
from scenes.stage.sets.building import band, plain_floor, prop, tiled_floor
from scenes.stage.stages import StageState

_SKIRTING, _FLOOR, _PILE = -110, -10, 290
_COVERS = ("#d8455f", "#3f8fd8", "#f2b03b", "#3fae7b", "#9a6fd8")
_PASS, _FAIL = "#8ff0a4", "#ff9a8f"
_BOARD = (-690, -520, 560, 330)


@cached_sprite
def _book(cover: str, width: int, height: int) -> Surface:
    pen, tall = Sketch(4), 270 * height / width
    pen.box(cover, 2, 2, 266, tall - 4, 8)
    pen.box(CREAM, 60, 8, 202, tall - 16, 3, lined=False)
    pen.line(GOLD, f"M22 6V{tall - 6}M38 6V{tall - 6}", 5)
    return pen.painted((0, 0, 270, tall), width / 270)


def _sketch_cap(pen: Sketch) -> None:
    pen.shape("#39425f", "M-44 -34V0Q0 18 44 0V-34")
    pen.shape("#4d5880", "M-88 -38L0 -66L88 -38L0 -12")
    pen.line(GOLD, "M0 -40L62 -30V8", 6)
    pen.oval(GOLD, 62, 14, 7, 12)


@cached_sprite
def _cap(width: int) -> Surface:
    pen = Sketch()
    _sketch_cap(pen)
    return pen.painted((-94, -72, 188, 104), width / 188)


@cached_sprite
def _owl(height: int, passed: bool | None) -> Surface:
    """The examiner, who is watchful until there is a result."""
    pen = Sketch()
    for side in (-1, 1):
        with pen.moved(side * 72, -130, turn=-side * (125 if passed else 8)):
            pen.shape("#7a5238", "M-22 -20Q44 -24 30 60Q22 104 0 112Q-36 60 -22 -20")
    pen.shape(
        "#a9764c", "M-84 -250L-50 -226H50L84 -250Q96 -190 88 -150C104 20 -104 20 -88 -150Q-96 -190 -84 -250"
    )
    pen.oval("#f3ddb8", 0, -72, 54, 56, lined=False)
    pen.line("#c9a06b", "M-36 -84q12 14 24 0q12 14 24 0q12 14 24 0M-24 -54q12 14 24 0q12 14 24 0", 4)
    for x in (-39, 39):
        pen.oval("#ffffff", x, -172, 37)
        if passed:
            pen.line(NIGHT, f"M{x - 17} -166q17 -26 34 0", 7)
        else:
            pen.oval(NIGHT, x + 12, -168, 13, lined=False)
        if passed is False:
            pen.shape("#7a5238", f"M{x - 37} -172a37 37 0 0 1 74 0")
        pen.line("#ff9a2e", f"M{x - 14} -8v8m14 -10v12m14 -10v8", 7, lined=True)
    pen.shape("#ff9a2e", "M-14 -146H14L0 -116")
    with pen.moved(0, -228, 0.9):
        _sketch_cap(pen)
    return pen.painted((-180, -296, 360, 310), height / 310)


@cached_sprite
def _verdict(size: int, passed: bool) -> Surface:
    pen = Sketch()
    path = "M-36 2L-12 30L38 -32" if passed else "M-30 -30L30 30M30 -30L-30 30"
    pen.line(_PASS if passed else _FAIL, path, 16, lined=True)
    return pen.painted((-54, -54, 108, 108), size / 108)


def _paint_shelves(on: Scenery, x: float) -> None:
    on.box(NIGHT, (x - 184, -644, 368, 548), 10)
    on.box("#8a5a3c", (x - 180, -640, 360, 540), 8)
    for shelf in range(4):
        foot = -124 - shelf * 128
        on.box("#43291f", (x - 164, foot - 112, 328, 112))
        for book in range(10):
            height = 70 + (book * 7 + shelf * 11) % 5 * 9
            on.box(_COVERS[(book * 3 + shelf) % 5], (x - 159 + book * 32, foot - height, 28, height), 4)
            on.box(GOLD, (x - 155 + book * 32, foot - height + 14, 20, 5))


def _paint_desk(on: Scenery, x: float) -> None:
    with prop(on, x, -6, 300, 190) as pen:
        pen.line("#6b7490", "M-96 -96L-110 -6M96 -96L110 -6M-102 -44H102", 10, lined=True)
        pen.box("#e0b070", -136, -116, 272, 28, 8)
        pen.shape("#ffffff", "M-100 -116L-84 -146H14L22 -116")
        pen.line(GOLD, "M-40 -130L-4 -176", 9, lined=True)
        pen.oval("#e2483d", 82, -142, 27, 25)
        pen.shape("#3fae7b", "M82 -164Q86 -188 108 -184Q104 -164 82 -164")


class ExamStage(SpinScene):
    doing = tr_later("{name} sits the exam…")
    data: DataReader[ExamData] = DataReader(ExamData)
    bounces, opening, passing = True, "scribble", "book"

    @property
    def _thickness(self) -> float:
        return 270 / self.sweep.places

    def set_key(self, state: StageState) -> Hashable:
        return self.data(state).least

    def scenery(self, state: StageState) -> Scenery:
        on = Scenery("#f5d9a0")
        band(on, "#b57a4c", -250)
        band(on, "#8a5a3c", -258, 16)
        for x in range(-2200, 2200, 150):
            on.box("#c98f5c", (x, -224, 122, 94), 6)
        tiled_floor(on, _SKIRTING, "#d9a066", "#c4874f")
        for x in (-1500, -1090, 810, 1220, 1630):
            _paint_shelves(on, x)
        for colour, more in ((NIGHT, 5), ("#ffffff", 0), ("#bfe5ff", -14)):
            on.box(colour, (_PILE - 150 - more, -700 - more, 300 + 2 * more, 410 + 2 * more), 150)
        on.box("#ffffff", (_PILE - 5, -690, 10, 390))
        on.box("#ffffff", (_PILE - 140, -500, 280, 10))
        self._paint_apparatus(on, state)
        _paint_desk(on, -300)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        on = plain_floor(ground, _SKIRTING)
        self._paint_apparatus(on, state)
        return on

    def _paint_apparatus(self, on: Scenery, state: StageState) -> None:
        left, top, width, height = _BOARD
        for colour, more in ((NIGHT, 24), ("#c99459", 19), (NIGHT, 4), ("#1f4d3f", 0)):
            on.box(colour, (left - more, top - more, width + 2 * more, height + 2 * more), 8)
        on.road("#7fb0a0", ((left + 230, top + 220), (left + 520, top + 220)), 5)
        on.road("#7fb0a0", [(left + 40 + n * 15, top + 50 + math.sin(n * 1.3) * 14) for n in range(11)], 4)
        with prop(on, -700, -6, 300, 130) as pen:
            pen.box("#8a5a3c", -120, -110, 240, 110, 6)
            pen.box("#c99459", -142, -126, 284, 26, 8)
            pen.star(GOLD, 0, -50, 30)
        with prop(on, _PILE - 205, _FLOOR, 70, 290) as pen:
            for place in range(self.sweep.places):
                fill = _PASS if place + 1 >= self.data(state).least else _FAIL
                pen.box(fill, -26, -(place + 1) * self._thickness, 52, self._thickness)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, since, least = Shot.of(rect), since_result(canvas, state), self.data(state).least
        books = self.position(canvas, state) + 1
        passed = None if since is None else round(books) >= least
        self._draw_board(canvas, shot, None if state.asking else round(books), least, since)
        canvas.blit(_owl(shot.px(290), passed), midbottom=shot.at(-700, -122))
        top = self._draw_pile(canvas, shot, books, least)
        if passed is None:
            pose = Pose.REACH if self.is_running(state) else Pose.THINK
        else:
            pose = Pose.CHEER if passed else Pose.SULK
        stand(canvas, shot, self.costume(state), pose, 260, (_PILE, top))
        for number, x in enumerate((-30, 500, 640) if passed else ()):
            thrown = 0.5 if canvas.still else ((since or 0) * 0.6 + number * 0.21) % 1
            at = shot.at(x + (thrown - 0.5) * 90, 60 - arc(thrown) * (520 - number * 50))
            canvas.sprite(_cap(shot.px(150)), at, (thrown - 0.45) * 360)

    def _draw_board(
        self, canvas: Canvas, shot: Shot, mark: int | None, least: int, since: float | None
    ) -> None:
        """The mark in chalk, over the least that passes."""
        if mark is not None:
            draw_numeral(canvas, mark, shot.px(200), "#ffffff", shot.at(-380, -410))
        else:
            canvas.blit(_cap(shot.px(220)), center=shot.at(-320, -410))
        canvas.blit(_verdict(shot.px(64), True), center=shot.at(-410, -244))
        draw_numeral(canvas, least, shot.px(66), _PASS, shot.at(-335, -244))
        canvas.box(_PASS, shot.rect(-300, -246, 26, 7))
        draw_numeral(canvas, self.sweep.places, shot.px(66), _PASS, shot.at(-226, -244))
        if mark is not None and since is not None:
            stamp = _verdict(shot.px(130), mark >= least)
            canvas.sprite(stamp, shot.at(-205, -410), scale=max(0.1, overshoot(part(since, 0, 0.25))))

    def _draw_pile(self, canvas: Canvas, shot: Shot, books: float, least: int) -> float:
        """New books slide in at the top. Returns its height."""
        thick = self._thickness
        canvas.blit(shapes.shadow(shot.px(340), shot.px(40)), center=shot.at(_PILE, _FLOOR))
        for book in range(math.ceil(books - 0.01)):
            x = _PILE + book * 37 % 31 - 15 + max(0, book + 1 - max(1, books)) * 150 * (-1) ** book
            sprite = _book(_COVERS[book % 5], shot.px(270), shot.px(thick + 3))
            canvas.blit(sprite, midbottom=shot.at(x, _FLOOR - max(0, min(book, books - 1)) * thick))
        line = _FLOOR - (least - 1) * thick
        for x in range(_PILE - 250, _PILE + 250, 44):
            canvas.box(NIGHT, shot.rect(x - 3, line - 7, 34, 14))
            canvas.box("#ffffff", shot.rect(x, line - 4, 28, 8))
        for passes, y in ((True, line - 50), (False, line + 46)):
            canvas.blit(_verdict(shot.px(70), passes), center=shot.at(_PILE - 280, y))
        top = _FLOOR - max(1, books) * thick
        canvas.blit(shapes.arrow(shot.px(52), GOLD, 270, NIGHT), center=shot.at(_PILE - 168, top + thick / 2))
        return top

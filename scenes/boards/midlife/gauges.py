"""How near each limit is, as three thermometers; and the tally, as a till receipt."""

import math

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.cast import Pose
from art.motion import clamp, ease_out
from art.palettes import CREAM, NIGHT
from art.shapes import patch, spot
from game.midlife.visible import (
    MidlifeFigures,
    MidlifeTable,
)
from language import tr_later
from scenes.boards.midlife.backdrops import CharacterStage, backdrop
from scenes.stage.stages import StageState

_LIQUIDS = ("#3fbf7f", "#ff7a3c", "#ff6f9f")
_ICONS_A_ROW = 6
_MOST_ROWS = 7


def shares(figures: MidlifeFigures, table: MidlifeTable) -> tuple[tuple[str, float], ...]:
    """Each figure's picture, and how full its gauge is. Cash drains, and the other two fill."""
    broke, stress, divorce = table.limits
    return (
        ("💵", clamp((figures.cash - broke) / (table.start_cash - broke))),
        ("😤", clamp(figures.stress / stress)),
        ("💔", clamp(figures.divorce / divorce)),
    )


def draw_tubes(canvas: Canvas, area: Rect, gauges: tuple[tuple[str, float], ...]) -> None:
    """A gauge that has reached its limit bursts."""
    for number, ((emoji, share), liquid) in enumerate(zip(gauges, _LIQUIDS, strict=True)):
        tube, bulb = patch(area, number / 3 + 0.07, 0.1, 0.19, 0.74), round(area.width * 0.3)
        canvas.panel(tube, canvas.theme.paper)
        glass = tube.inflate(-tube.width // 3, -tube.width // 2)
        glass.height -= bulb // 4
        canvas.box("#d9d2c0", glass)
        canvas.box(liquid, patch(glass, 0, 1 - share, 1, share))
        for mark in range(1, 6):
            start = spot(glass, 0, mark / 6)
            canvas.line(NIGHT, start, spot(glass, 0.4, mark / 6), canvas.px(2))
        if share:
            level = spot(glass, 0, 1 - share), spot(glass, 1, 1 - share)
            canvas.line(NIGHT, *level, canvas.px(5))
        canvas.outline(NIGHT, glass, canvas.px(2))
        canvas.icon(emoji, bulb, center=(tube.centerx, tube.bottom + bulb // 6))
        if share == (0 if number == 0 else 1):
            bob = Vector2(0, math.sin(canvas.time * 4 + number) * canvas.px(4))
            canvas.picture("💥", bulb, center=tube.midtop + bob)


class LimitsStage(CharacterStage):
    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        figures = self.context.figures(MidlifeFigures, state.seat or 0)
        with backdrop(canvas, rect, "#a8434b" if state.asking else "#35508f") as inside:
            canvas.box("#1d2748", patch(inside, 0, 0.88, 1, 0.13))
            self.draw_player(canvas, state.seat, inside.height * 0.56, spot(inside, 0.21, 0.94))
            gauges = shares(figures, self.context.table(MidlifeTable))
            draw_tubes(canvas, patch(inside, 0.4, 0.04, 0.58, 0.92), gauges)


def _draw_bar_code(canvas: Canvas, area: Rect) -> None:
    step = area.width / 22
    for bar in range(22):
        width = step * (0.25, 0.7, 0.4, 0.25, 0.55)[bar * bar % 7 % 5]
        canvas.box(NIGHT, (area.left + bar * step, area.top, max(1, width), area.height))


class TallyStage(CharacterStage):
    """One picture is printed for each thing that the tally charges for."""

    doing = tr_later("{name} gets the bill…")

    def begin(self, state: StageState) -> float:
        return 1.3

    def update(self, state: StageState, before: float) -> None:
        if int(state.progress * 8) != int(before * 8):
            self.context.play("hop", int(state.progress * 8))

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        figures = self.context.figures(MidlifeFigures, state.seat or 0)
        charges = ["😤"] * (figures.stress // 100) + ["💔"] * figures.divorce + ["⚡"] * figures.zaps
        charges = charges[: _ICONS_A_ROW * _MOST_ROWS]
        with backdrop(canvas, rect, "#2f7f74") as inside:
            size = round(inside.width * 0.082)
            paper = patch(inside, 0.4, 0.1, 0.55, 0)
            length = (math.ceil(len(charges) / _ICONS_A_ROW) + 3) * size
            paper.height = round(length * (1 if canvas.still else ease_out(state.progress, 1.5)))
            teeth = [spot(paper, 1 - step / 16, 1) + Vector2(0, step % 2 * size / 4) for step in range(17)]
            canvas.polygon(CREAM, [paper.topleft, paper.topright, *teeth])
            for number, emoji in enumerate(charges):
                row, column = divmod(number, _ICONS_A_ROW)
                at = Vector2(
                    paper.centerx + (column - 2.5) * size, paper.bottom - length + (row + 1.6) * size
                )
                if at.y > paper.top:
                    canvas.picture(emoji, size, center=at)
            if paper.height > 2 * size:
                _draw_bar_code(
                    canvas, Rect(paper.left + size, paper.bottom - size * 1.4, paper.width - 2 * size, size)
                )
            canvas.panel(patch(inside, 0.36, -0.06, 0.63, 0.2), canvas.theme.paper.tinted("#8794aa"))
            canvas.box(NIGHT, patch(inside, 0.39, 0.1, 0.57, 0.02))
            pose = Pose.SHOCK if state.progress < 1 else Pose.CHEER if figures.cash > 0 else Pose.FAINT
            self.draw_player(canvas, state.seat, inside.height * 0.54, spot(inside, 0.2, 0.95), pose)

"""The sale of a house: a great spinner stands on the lawn, and the weather follows the market."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose
from art.motion import arc, ease_in_out, overshoot, part
from art.palettes import CREAM, GOLD
from art.scenery import Scenery
from scenes.boards.life import sprites
from scenes.boards.life.spinner import SpinnerStage
from scenes.boards.life.studio import jackpot
from scenes.stage.full_scene import FullScene, Shot
from scenes.stage.sets.actors import since_result, stand
from scenes.stage.sets.building import WINGS, band, hills, plain_floor, prop, sky, tree
from scenes.stage.stages import StageState

_HORIZON = -150
_WHEEL_X, _HOUSE_X = -540, 300
_FLAGS = (GOLD, "#ff7aa8", "#6cc7ff", CREAM)


class SaleStage(FullScene, SpinnerStage):
    seconds, turns = 1.9, 2
    # A match has a dozen sales.
    thereafter = "spinner"

    def scenery(self, state: StageState) -> Scenery:
        on = sky("#4aa3ee", "#d6f1ff", _HORIZON)
        hills(on, "#a5d9a0", _HORIZON, 130, 560)
        band(on, "#82c56a", _HORIZON)
        for x in (-1500, -1040, 1020, 1560):
            tree(on, x, _HORIZON + 30, "#4fa35a", "#ff6a55")
        for number, x in enumerate(range(-WINGS, WINGS, 60)):
            y = -620 + 70 * abs(math.sin(x * math.pi / 600))
            on.polygon(_FLAGS[number % len(_FLAGS)], ((x, y), (x + 56, y), (x + 28, y + 52)))
        band(on, "#e8dfcd", -26, 40)
        band(on, "#434b6b", 14)
        self._paint_stand(on)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        on = plain_floor(ground, _HORIZON)
        self._paint_stand(on)
        return on

    @staticmethod
    def _paint_stand(on: Scenery) -> None:
        with prop(on, _WHEEL_X, -20, 440, 300) as pen:
            pen.line("#b9772f", "M-170 -14L0 -280L170 -14", 30, lined=True)
            pen.box("#d8334a", -210, -34, 420, 32, 10)

    def begin(self, state: StageState) -> float:
        self.context.play("fair")
        return super().begin(state)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, since, costume = (
            Shot.of(rect),
            since_result(canvas, state),
            self.context.costume(state.seat or 0),
        )
        number = self.number(state)
        booms = since is not None and number is not None and self.colours[number - 1] == "black"
        self.draw_wheel(canvas, shot.rect(_WHEEL_X - 255, -562, 510, 510), state)
        hop = arc(part(since or 0, 0, 0.4)) * 40 * booms
        canvas.blit(sprites.house(state.icon, shot.px(400)), midbottom=shot.at(_HOUSE_X, -40 - hop))
        self._draw_weather(canvas, shot, since, booms)
        waiting = Pose.REACH if state.wound else Pose.THINK if state.asking else Pose.SHOCK
        pose = waiting if since is None else Pose.CHEER if booms else Pose.SULK
        stand(canvas, shot, costume, pose, 310, (-130, -10), -1)
        for nth, relative in enumerate(self.context.family(state.seat or 0, self.context.tableau)[:3]):
            height = 285 if relative.role == "partner" else 160
            stand(
                canvas,
                shot,
                relative,
                Pose.IDLE if since is None else pose,
                height,
                (610 + nth * 100, -14),
                -1,
            )
        if since is not None:
            fall = 1 - overshoot(part(since, 0, 0.5))
            canvas.blit(jackpot(shot.px(220 if booms else 90)), midbottom=shot.at(60, -4 - 400 * fall))

    @staticmethod
    def _draw_weather(canvas: Canvas, shot: Shot, since: float | None, booms: bool) -> None:
        """The storm and the sun wait on either side, until one of them comes over the roof."""
        for emoji, home, phase in (("⛈️", 20, 0.0), ("☀️", 640, math.pi)):
            if since is None or booms == (emoji == "☀️"):
                x = home + (_HOUSE_X + 130 - home) * ease_in_out(part(since or 0, 0, 0.5))
                canvas.picture(
                    emoji, shot.px(200), center=shot.at(x, -455 + math.sin(canvas.time * 3 + phase) * 12)
                )

"""The babyometer: the family waits by the pram while the needle swings and the stork circles."""

from collections.abc import Hashable

from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose
from art.props.stork import pram
from art.scenery import Scenery
from game.life.visible import BabyData, LifeFigures, LifeTable
from language import tr_later
from scenes.boards.life import garden
from scenes.boards.life.spin_scene import SpinScene
from scenes.stage.full_scene import Shot
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import since_result, stand
from scenes.stage.sets.building import plain_floor
from scenes.stage.stages import StageState

_HUB, _PRAM = (-410, -84), 215
_MOST_CHILDREN = 6


class BabyometerStage(SpinScene):
    doing = tr_later("{name} watches for the stork…")
    data: DataReader[BabyData] = DataReader(BabyData)
    bounces, opening, passing = True, "wings", "music-box"

    @property
    def babies(self) -> list[int]:
        return self.context.table(LifeTable).babies

    def place_of(self, number: int) -> int:
        return garden.meter_order(self.babies).index(number)

    def set_key(self, state: StageState) -> Hashable:
        return state.seat

    def scenery(self, state: StageState) -> Scenery:
        on = garden.garden(620, self.costume(state).colour)
        garden.paint_meter(on, self.babies, _HUB)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        on = plain_floor(ground, garden.HORIZON)
        garden.paint_meter(on, self.babies, _HUB)
        return on

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, since, costume = Shot.of(rect), since_result(canvas, state), self.costume(state)
        born = 0 if since is None else self.data(state).babies or 0
        garden.draw_meter(canvas, shot, self.babies, _HUB, self.position(canvas, state), since is not None)
        older = self.context.figures(LifeFigures, state.seat or 0).children - born
        self._draw_family(canvas, shot, state, self._poses(state, since, born), older)
        beak = garden.draw_stork(canvas, shot, (70, -452), 560, state.progress, since, not born)
        if since is not None and not born:
            garden.draw_duck(canvas, shot, beak, (_PRAM + 4, -128), since)
        canvas.blit(pram(shot.px(350), costume.colour, -1), midbottom=shot.at(_PRAM + 20, -8))
        for nth in range(born):
            seat = (_PRAM + 6 + (nth - (born - 1) / 2) * 84, -132)
            garden.draw_delivery(
                canvas, shot, costume.baby(older + nth), beak, seat, (since or 0) - nth * 0.1
            )

    def _poses(self, state: StageState, since: float | None, born: int) -> tuple[Pose, Pose, Pose]:
        """The player's, their partner's and their children's."""
        if since is None:
            waving = self.is_running(state)
            return (Pose.REACH, Pose.SHOCK, Pose.HOP) if waving else (Pose.WAVE, Pose.THINK, Pose.IDLE)
        if not born:
            return Pose.SULK, Pose.SULK, Pose.THINK
        return Pose.CHEER, (Pose.CHEER, Pose.SHOCK, Pose.FAINT)[min(3, born) - 1], Pose.CHEER

    def _draw_family(
        self, canvas: Canvas, shot: Shot, state: StageState, poses: tuple[Pose, Pose, Pose], children: int
    ) -> None:
        costume, shown = self.costume(state), min(children, _MOST_CHILDREN)
        if len(self.looks(state).pegs) > 1:
            stand(canvas, shot, costume.partner(), poses[1], 300, (715, -50), -1)
        stand(canvas, shot, costume, poses[0], 320, (505, -26), -1)
        for nth in range(shown):
            x = 815 - nth * min(110, 380 / shown)
            stand(canvas, shot, costume.child(nth), poses[2], 165, (x, -4), -1)

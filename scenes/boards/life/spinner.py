"""The spinner of an ordinary turn."""

from functools import partial

from art.cast import Pose, portrait
from art.wheel import Hub, Slice, red_or_black
from game.life.visible import LifeLooks, LifeTable
from scenes.stage.stages import StageState
from scenes.stage.wheel_stage import WheelStage
from scenes.ui.frames import Frame


class SpinnerStage(WheelStage):
    frame = Frame.DOCK
    seconds, turns = 1.0, 1

    @property
    def colours(self) -> list[str]:
        return self.context.table(LifeTable).colours

    def looks(self, state: StageState) -> LifeLooks:
        return self.context.looks(LifeLooks, state.seat or 0)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        return tuple(red_or_black(number, colour) for number, colour in enumerate(self.colours, 1))

    def hub(self, state: StageState) -> Hub:
        if state.seat is None:
            return "🚗"
        pose = Pose.REACH if state.wound else Pose.SHOCK if state.progress < 1 else Pose.IDLE
        return partial(portrait, self.context.costume(state.seat), pose=pose)

    def begin(self, state: StageState) -> float:
        # A computer's spin is quicker, as nobody is waiting on it.
        human = state.seat is None or self.context.players[state.seat].seat == "human"
        return super().begin(state) * (1 if human or self.picks_a_player else 0.6)

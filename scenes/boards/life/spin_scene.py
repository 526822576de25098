"""A great day that one spin decides. Each has its own machine in the place of the wheel."""

from art.canvas import Canvas
from art.cast import Costume
from game.life.visible import SpinData
from scenes.boards.life.spinner import SpinnerStage
from scenes.stage.context import StageContext
from scenes.stage.full_scene import FullScene
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState
from scenes.stage.sweep import RESTS, Sweep


class SpinScene(FullScene, SpinnerStage):
    seconds = 1.9
    data = DataReader(SpinData)
    bounces = False
    # The sounds of its start, and of each place that it passes.
    opening = passing = ""

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self.sweep = Sweep(len(self.colours), self.bounces)
        # It has already stopped on this spin, for the loan that it forced.
        self._spun = False
        self._is_known = False

    def place_of(self, number: int) -> int:
        return number - 1

    def number(self, state: StageState) -> int | None:
        return self.data(state).spun or super().number(state)

    def is_black(self, state: StageState) -> bool:
        number = self.number(state)
        return number is not None and self.colours[number - 1] == "black"

    def costume(self, state: StageState) -> Costume:
        return self.context.costume(state.seat or 0)

    def begin(self, state: StageState) -> float:
        already, self._spun = self._spun, self.data(state).spun is not None
        wound, self.wound = self.wound, 0.0
        if already or not (number := self.number(state)):
            return 0.0
        # It is quicker for a computer, and once the table has seen it, unless it was wound up.
        is_slow = self.context.players[state.seat or 0].seat == "human" and (wound or not self._is_known)
        self._is_known |= bool(is_slow)
        self.sweep.aim(self.place_of(number), round(12 + 10 * wound) if is_slow else 7)
        self.context.play(self.opening)
        return self.seconds * (1 if is_slow else 0.6)

    def update(self, state: StageState, before: float) -> None:
        place = self.sweep.place(state.progress)
        if before < RESTS <= state.progress:
            self.context.play("stop")
        elif place != self.sweep.place(before) and not self.context.reduced_motion():
            self.context.play(self.passing, place)

    def position(self, canvas: Canvas, state: StageState) -> float:
        if state.asking:
            return self.sweep.waiting(0 if canvas.still else state.wound)
        return self.sweep.shown(state.progress, canvas.still)

    def is_running(self, state: StageState) -> bool:
        """Or being wound up."""
        return bool(state.wound) if state.asking else state.progress < 1

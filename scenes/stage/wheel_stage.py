"""A stage with a wheel, which slows onto the event's spin and lights the slice where it stops."""

from pygame import Rect

from art.canvas import Canvas
from art.motion import part
from art.wheel import Slice, Wheel
from language import tr_later
from scenes.stage.context import StageContext
from scenes.stage.stages import Stage, StageState

# The wheel rests for the last of its time, so that the result is seen before it is told.
_STOPS_AT = 0.88


class WheelStage(Stage):
    """The event's chance is the number of a slice, from 1."""

    doing = tr_later("{name} spins…")
    seconds = 2.2
    turns = 3

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self.wheel = Wheel()

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        raise NotImplementedError

    def hub(self, state: StageState) -> str:
        """The emoji in the middle. It is seen before the result, so it must not give that away."""
        return self.context.words.icon

    def number(self, state: StageState) -> int | None:
        """Where the wheel is to stop; None if this moment has no spin."""
        return state.chance[0] if state.chance else None

    def lit(self, state: StageState) -> int | None:
        number = self.number(state)
        return (number - 1) % len(self.slices(state)) if number and state.progress >= _STOPS_AT else None

    def begin(self, state: StageState) -> float:
        if not (number := self.number(state)):
            return 0.0
        self.wheel.spin_to(number - 1, len(self.slices(state)), self.turns)
        self.context.play("spin")
        return self.seconds

    def update(self, state: StageState, before: float) -> None:
        if before < _STOPS_AT <= state.progress:
            self.context.play("stop")
        elif self.wheel.ticked(part(before, 0, _STOPS_AT), part(state.progress, 0, _STOPS_AT)):
            self.context.play("tick")

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        progress = part(state.progress, 0, _STOPS_AT)
        square = self.wheel.draw(canvas, rect, self.slices(state), progress, self.hub(state), self.lit(state))
        canvas.taken.append(square)

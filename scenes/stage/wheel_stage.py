"""A stage with a wheel, which slows onto the event's spin and lights the slice where it stops."""

from pygame import Rect

from art.canvas import Canvas
from art.motion import part
from art.wheel import Hub, Slice, Wheel
from language import tr_later
from scenes.stage.context import StageContext
from scenes.stage.stages import Stage, StageState

# The wheel rests for the last of its time, so that the result is seen before it is told.
_STOPS_AT = 0.88
# A quicker spin has no time to teeter.
_TEETERS_FROM_SECONDS = 1.5


class WheelStage(Stage):
    """The event's chance is the number of a slice, from 1."""

    doing = tr_later("{name} spins…")
    winds_up = True
    seconds = 2.2
    turns = 3

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self.wheel = Wheel()

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        raise NotImplementedError

    def hub(self, state: StageState) -> Hub:
        """The picture in the middle. It is seen before the result, so it must not give that away."""
        return self.context.words.icon

    def number(self, state: StageState) -> int | None:
        """Where the wheel is to stop; None if this moment has no spin."""
        return state.chance[0] if state.chance else None

    def lit(self, state: StageState) -> int | None:
        number = self.number(state)
        return (number - 1) % len(self.slices(state)) if number and state.progress >= _STOPS_AT else None

    def begin(self, state: StageState) -> float:
        wound, self.wound = self.wound, 0.0
        if not (number := self.number(state)):
            return 0.0
        teeters = self.seconds >= _TEETERS_FROM_SECONDS and not self.context.reduced_motion()
        self.wheel.spin_to(number - 1, len(self.slices(state)), self.turns, wound, teeters)
        self.context.play("spin")
        return self.seconds

    def update(self, state: StageState, before: float) -> None:
        was, now = part(before, 0, _STOPS_AT), self.spun(state)
        if before < _STOPS_AT <= state.progress:
            self.context.play("stop")
        elif self.wheel.hangs(now) and not self.wheel.hangs(was):
            self.context.play("teeter")
        elif self.wheel.ticked(was, now):
            self.context.play("tick")

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        self.draw_wheel(canvas, rect, state)

    def draw_wheel(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        slices, hub, lit = self.slices(state), self.hub(state), self.lit(state)
        canvas.taken.append(self.wheel.draw(canvas, rect, slices, self.spun(state), hub, lit, state.wound))

    def spun(self, state: StageState) -> float:
        """The progress of the wheel itself."""
        return part(state.progress, 0, _STOPS_AT)

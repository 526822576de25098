"""A little game on the spinner: a wheel above, and a scene that answers it below."""

from pygame import Rect

from art.canvas import Canvas
from art.motion import ease_out, overshoot, part
from art.palettes import CREAM
from art.shapes import spot
from game.life.visible import SpinData
from scenes.boards.life.cars import car_of
from scenes.boards.life.postcards import Celebration, draw_celebration
from scenes.boards.life.spinner import SpinnerStage
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame


class SpinGameStage(SpinnerStage):
    frame = Frame.STAGE
    seconds, turns = 1.9, 2
    emblem = ""
    backdrop = CREAM
    data = DataReader(SpinData)
    # The wheel has already stopped on this spin, for the loan that it forced.
    _spun = False

    def hub(self, state: StageState) -> str:
        return self.emblem

    def number(self, state: StageState) -> int | None:
        return self.data(state).spun or super().number(state)

    def begin(self, state: StageState) -> float:
        already, self._spun = self._spun, self.data(state).spun is not None
        return 0.0 if already else super().begin(state)

    def celebration(self, state: StageState) -> Celebration | None:
        """The picture that takes the wheel's place, after a result that is worth one."""
        return None

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        celebration = self.celebration(state) if state.chance and state.progress >= 1 else None
        if celebration is None:
            self._draw_game(canvas, rect, state)
            return
        # It is drawn down over the wheel like a blind.
        blind = rect.move_to(height=rect.height * ease_out(result_progress(canvas, state, seconds=0.25)))
        if blind != rect:
            with canvas.within(Rect(rect.left, blind.bottom, rect.width, rect.height)):
                self._draw_game(canvas, rect, state)
        with canvas.within(blind.inflate(0, 0 if blind != rect else canvas.px(16))):
            costume, age = self.context.costume(state.seat or 0), result_progress(canvas, state, seconds=1)
            draw_celebration(canvas, rect, celebration, costume, self.looks(state), age)

    def _draw_game(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        height = min(round(rect.height * 0.24), round(rect.width * 0.28))
        side = min(rect.width, rect.height - height - canvas.px(16), canvas.px(640))
        whole = Rect(0, 0, side, side + height + canvas.px(10)).move_to(center=rect.center)
        super().draw(canvas, whole.move_to(height=side), state)
        width = min(rect.width, round(height * 3.5))
        strip = Rect(0, 0, width, height).move_to(midbottom=whole.midbottom)
        canvas.panel(strip, canvas.theme.paper.tinted(self.backdrop))
        with canvas.within(strip.inflate(-canvas.px(12), -canvas.px(6))):
            self.draw_scene(canvas, strip, state)

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        raise NotImplementedError

    def car(self, canvas: Canvas, strip: Rect, state: StageState, across: float) -> None:
        width = round(strip.height * 1.15)
        sprite = car_of(self.context.costume(state.seat or 0), self.looks(state), width)
        canvas.blit(sprite, center=spot(strip, across, 0.52))

    def is_black(self, state: StageState) -> bool:
        return self.colours[(state.chance[0] - 1) % len(self.colours)] == "black"


def put(canvas: Canvas, strip: Rect, emoji: str, across: float, down: float = 0.5, size: float = 0.9) -> None:
    canvas.picture(emoji, round(strip.height * size), center=spot(strip, across, down))


def result_progress(canvas: Canvas, state: StageState, seconds: float = 0.5) -> float:
    """How far along something is that begins with the result."""
    if state.asking or state.progress < 1:
        return 0.0
    return 1.0 if canvas.still else part(state.age, 0, seconds)


def drop(canvas: Canvas, state: StageState) -> float:
    """How far down the strip a thing is that falls in with the result."""
    return overshoot(result_progress(canvas, state)) - 0.5

"""The spinner, and the little games played on it: a wheel above, and a scene that answers it below."""

import math
from dataclasses import replace

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.motion import arc, ease_in_out, ease_out, overshoot, part
from art.palettes import CREAM, NIGHT, PIECE_COLOURS, mix
from art.shapes import spot
from art.wheel import Slice, red_or_black
from game.life.visible import BabyData, ExamData, HospitalData, LifeLooks, LifeTable, LotteryData, SpinData
from scenes.boards.life import sprites
from scenes.boards.life.postcards import Celebration, draw_celebration
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState
from scenes.stage.wheel_stage import WheelStage
from scenes.ui.frames import Frame

_UNPICKED = ("#2a3358", "#1c2445")
_NURSERY = ("#e6e2f0", "#ffc9e3", "#aee0ff", "#ffe57a")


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

    def hub(self, state: StageState) -> str:
        return self.driver(state)

    def begin(self, state: StageState) -> float:
        # A computer's spin is quicker, as nobody is waiting on it.
        human = state.seat is None or self.context.players[state.seat].seat == "human"
        return super().begin(state) * (1 if human or self.picks_a_player else 0.6)

    def driver(self, state: StageState) -> str:
        return "🚗" if state.seat is None else self.looks(state).pegs[0]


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
            piece, age = self.context.piece_of(state.seat) or 0, result_progress(canvas, state, seconds=1)
            draw_celebration(canvas, rect, celebration, piece, self.looks(state), age)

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
        sprite = sprites.car_of(self.context.piece_of(state.seat) or 0, self.looks(state), width)
        canvas.blit(sprite, center=spot(strip, across, 0.52))

    def is_black(self, state: StageState) -> bool:
        return self.colours[(state.chance[0] - 1) % len(self.colours)] == "black"


def _put(
    canvas: Canvas, strip: Rect, emoji: str, across: float, down: float = 0.5, size: float = 0.9
) -> None:
    canvas.picture(emoji, round(strip.height * size), center=spot(strip, across, down))


def result_progress(canvas: Canvas, state: StageState, seconds: float = 0.5) -> float:
    """How far along something is that begins with the result."""
    if state.asking or state.progress < 1:
        return 0.0
    return 1.0 if canvas.still else part(state.age, 0, seconds)


def _drop(canvas: Canvas, state: StageState) -> float:
    """How far down the strip a thing is that falls in with the result."""
    return overshoot(result_progress(canvas, state)) - 0.5


class ExamStage(SpinGameStage):
    emblem, backdrop = "📝", "#dff0e4"
    data: DataReader[ExamData] = DataReader(ExamData)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        least = self.data(state).least
        return tuple(
            Slice(("#14602f", "#0e4d26")[n % 2], str(n), mark="🎓")
            if n >= least
            else Slice(_UNPICKED[n % 2], str(n), mark="❌")
            for n in range(1, len(self.colours) + 1)
        )

    def celebration(self, state: StageState) -> Celebration | None:
        return Celebration("#bfe5ff", ("🏫",), "🎓") if state.chance[0] >= self.data(state).least else None

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        _put(canvas, strip, "🏫", 0.17)
        _put(canvas, strip, "📚", 0.84, 0.6, 0.7)
        _put(canvas, strip, self.driver(state), 0.5, 0.62, 0.8)
        if result_progress(canvas, state) and not self.celebration(state):
            _put(canvas, strip, "🌧️", 0.5, _drop(canvas, state) - 0.22, 0.56)
        else:
            _put(canvas, strip, "✏️", 0.64 + math.sin(canvas.time * 9) * 0.01, 0.7, 0.42)


class WeddingStage(SpinGameStage):
    emblem, backdrop = "💍", "#ffe3ef"

    def celebration(self, state: StageState) -> Celebration | None:
        return Celebration("#ffc9e3", ("💒",), "💖")

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        _put(canvas, strip, "⛪", 0.15)
        _put(canvas, strip, "🎂", 0.87, 0.6, 0.66)
        self.car(canvas, strip, state, 0.52)


class BabyometerStage(SpinGameStage):
    emblem, backdrop = "🍼", "#dff1ff"
    data: DataReader[BabyData] = DataReader(BabyData)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        counts = self.context.table(LifeTable).babies
        return tuple(Slice(_NURSERY[min(n, 3)], str(n), NIGHT, sprites.CHILD if n else "") for n in counts)

    def celebration(self, state: StageState) -> Celebration | None:
        babies = self.data(state).babies
        return Celebration("#d9c9ff", (sprites.CHILD,) * min(3, babies), "🎈") if babies else None

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        self.car(canvas, strip, state, 0.2)
        flight = 0.0 if state.asking or canvas.still else ease_in_out(state.progress)
        if not result_progress(canvas, state) or self.celebration(state):
            down = 0.36 + math.sin(canvas.time * 5) * 0.04
            _put(canvas, strip, "🧺", 0.86 - flight * 0.26, down + 0.32, 0.46)
            _put(canvas, strip, "🕊️", 0.87 - flight * 0.26, down, 0.62)
        else:
            _put(canvas, strip, "🪹", 0.66, _drop(canvas, state), 0.8)


class HospitalStage(SpinGameStage):
    emblem, backdrop = "🏥", "#e3f4f4"
    data: DataReader[HospitalData] = DataReader(HospitalData)

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        told = result_progress(canvas, state)
        cured, red = (bool(state.chance) and self.is_black(state) is black for black in (True, False))
        _put(canvas, strip, "🥳" if told and cured else "🤕", 0.14, 0.5 - arc(told) * 0.1, 0.86)
        monitor = Rect(spot(strip, 0.28, 0.2), (strip.width * 0.3, strip.height * 0.6))
        canvas.panel(monitor, canvas.theme.tile.tinted(NIGHT))
        pulse = (0, 0, 0, 0.12, 0, -0.1, 0.36, -0.28, 0, 0, 0.08, 0)
        now = int(canvas.time * (24 if state.progress < 1 else 12))
        trace = [spot(monitor, 0.06 + n * 0.04, 0.54 - pulse[(n + now) % len(pulse)]) for n in range(23)]
        canvas.lines("#7dff9b", trace, canvas.px(4))
        # The event already counts tonight, which must not show until the wheel has stopped.
        nights = min(8, self.data(state).nights)
        for night in range(nights):
            down = _drop(canvas, state) if red and night == nights - 1 else 0.5
            _put(canvas, strip, "🧾", 0.68 + night * min(0.1, 0.24 / max(1, nights - 1)), down, 0.7)
        if nights <= red and not (red and told):
            _put(canvas, strip, "🩺", 0.78, 0.5, 0.7)


class SaleStage(SpinGameStage):
    emblem, backdrop = "🏘️", "#e6f3d8"

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        told = result_progress(canvas, state)
        house = sprites.house(state.icon, round(strip.height * 0.74))
        canvas.blit(house, midbottom=spot(strip, 0.5, 0.9 - arc(told) * 0.08))
        if not told:
            for across, emoji, phase in ((0.17, "⛈️", 0), (0.83, "☀️", math.pi)):
                _put(canvas, strip, emoji, across, 0.5 + math.sin(canvas.time * 3 + phase) * 0.08, 0.62)
            return
        boom = self.is_black(state)
        _put(canvas, strip, "☀️" if boom else "⛈️", 0.17, 0.5, 0.8)
        _put(canvas, strip, "💰" if boom else "🪙", 0.83, _drop(canvas, state), 0.8)


class LotteryStage(SpinGameStage):
    emblem, backdrop = "🎰", "#efe3ff"
    data: DataReader[LotteryData] = DataReader(LotteryData)
    seconds, turns = 1.7, 1
    picks_a_player = shows_the_choice = True
    # A longer run of misses is hurried into the time of this many spins.
    most_spins = 3
    _spins_begun = 0

    def begin(self, state: StageState) -> float:
        # With reduced motion the misses would flicker, so only the last spin is shown.
        self._spins_begun = len(state.chance) if self.context.reduced_motion() else 1
        return super().begin(state) * min(len(state.chance), self.most_spins)

    def number(self, state: StageState) -> int | None:
        return state.chance[self._spins_begun - 1] if state.chance else None

    def update(self, state: StageState, before: float) -> None:
        spin = self._present_spin(state)
        super().update(spin, self._share(state, before))

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        super().draw(canvas, rect, self._present_spin(state) if state.chance else state)

    def _present_spin(self, state: StageState) -> StageState:
        """The event holds every spin, the winning one last. They share its progress equally."""
        while self._spins_begun < len(state.chance) and self._share(state, state.progress) >= 1:
            self.wheel.spin_to(state.chance[self._spins_begun] - 1, len(self.colours), self.turns)
            self._spins_begun += 1
        return replace(state, progress=self._share(state, state.progress))

    def _share(self, state: StageState, progress: float) -> float:
        return max(0.0, progress * len(state.chance) - (self._spins_begun - 1))

    def owners(self, state: StageState) -> list[int | None]:
        """The piece of the player who holds each number."""
        return [self.context.piece_of(seat) for seat in self.data(state).owners or [None] * len(self.colours)]

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        return tuple(
            Slice(_UNPICKED[n % 2], str(n))
            if piece is None
            else Slice(mix(PIECE_COLOURS[piece], CREAM, 0.4).hex, str(n), NIGHT, piece)
            for n, piece in enumerate(self.owners(state), 1)
        )

    def celebration(self, state: StageState) -> Celebration | None:
        return Celebration("#ffdf70", ("💰",) * 3, "💵")

    def draw_scene(self, canvas: Canvas, strip: Rect, state: StageState) -> None:
        _put(canvas, strip, "💰", 0.14, 0.5 + math.sin(canvas.time * 3) * 0.03)
        tickets = len(self.context.players) + 1
        held = [piece for piece in self.owners(state) if piece is not None]
        size = round(min(strip.height * 0.5, strip.width * 0.64 / max(tickets, len(held))))
        for slot in range(max(tickets, len(held))):
            sprite = (
                shapes.badge(held[slot], size)
                if slot < len(held)
                else shapes.disc(size, "#ffffff", "#8d7bb8")
            )
            canvas.blit(
                sprite, center=spot(strip, 0.62, 0.5) + Vector2((slot - (tickets - 1) / 2) * size * 1.06, 0)
            )

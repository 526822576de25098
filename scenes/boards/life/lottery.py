"""The lottery."""

import math
from dataclasses import replace

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.palettes import CREAM, NIGHT, PIECE_COLOURS, mix
from art.shapes import spot
from art.wheel import Slice
from game.life.visible import LotteryData
from scenes.boards.life.postcards import Celebration
from scenes.boards.life.spin_game import SpinGameStage, put
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState

_UNPICKED = ("#2a3358", "#1c2445")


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
        put(canvas, strip, "💰", 0.14, 0.5 + math.sin(canvas.time * 3) * 0.03)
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

"""The lottery, as a live show: everyone's token hangs from a number, and all watch the light run past."""

from dataclasses import replace

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.cast import Pose
from art.motion import arc, ease_out, overshoot, part
from art.palettes import CREAM, NIGHT, PIECE_COLOURS, mix
from art.portraits import medallion
from art.scenery import Scenery
from art.wheel import Hub, Slice
from game.core.reports import Offer
from game.life.visible import LotteryData
from language import tr_later
from scenes.boards.life import studio
from scenes.boards.life.spinner import SpinnerStage
from scenes.stage.full_scene import FullScene, Shot
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import draw_numeral, since_result, stand
from scenes.stage.sets.building import plain_floor
from scenes.stage.stages import StageState
from scenes.ui.items import Item

_UNPICKED = ("#2a3358", "#1c2445")
_WHEEL = Vector2(-570, -285)
# Where the row of lamps begins, its width and its top.
_LAMPS = (-230, 1050, -556)
_LAMP_Y = _LAMPS[2] + 73


class LotteryStage(FullScene, SpinnerStage):
    doing = tr_later("{name} spins for the jackpot…")
    data: DataReader[LotteryData] = DataReader(LotteryData)
    seconds, turns = 1.7, 1
    picks_a_player = shows_the_choice = True
    # A longer run of misses is hurried into the time of this many spins.
    most_spins = 3
    _spins_begun = 0

    def scenery(self, state: StageState) -> Scenery:
        on = studio.studio(_WHEEL)
        studio.paint_lamp_board(on, *_LAMPS)
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        on = plain_floor(ground, studio.FLOOR)
        studio.paint_lamp_board(on, *_LAMPS)
        return on

    def hub(self, state: StageState) -> Hub:
        return "🎰"

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        """In one row, like the lamps, so that the show stays in view."""
        if offer.option.value:
            item.across = len(self.colours)

    def begin(self, state: StageState) -> float:
        # With reduced motion the misses would flicker, so only the last spin is shown.
        self._spins_begun = len(state.chance) if self.context.reduced_motion() else 1
        self.context.play("fair" if state.chance else "plop")
        return super().begin(state) * min(len(state.chance), self.most_spins)

    def number(self, state: StageState) -> int | None:
        return state.chance[self._spins_begun - 1] if state.chance else None

    def update(self, state: StageState, before: float) -> None:
        spin = self._present_spin(state)
        was = self._share(state, before)
        super().update(spin, was)
        if self.lit(replace(state, progress=was)) is None and self.near_misses(spin):
            self.context.play("ooh")

    def owners(self, state: StageState) -> list[int | None]:
        """The seat that holds each number."""
        return self.data(state).owners or [None] * len(self.colours)

    def slices(self, state: StageState) -> tuple[Slice, ...]:
        return tuple(
            Slice(_UNPICKED[n % 2], str(n))
            if piece is None
            else Slice(mix(PIECE_COLOURS[piece], CREAM, 0.4).hex, str(n), NIGHT, piece)
            for n, piece in enumerate(map(self.context.piece_of, self.owners(state)), 1)
        )

    def near_misses(self, spin: StageState) -> set[int]:
        """The seats whose number lies next to the one that has just come up for nobody."""
        owners, lit = self.owners(spin), self.lit(spin)
        if lit is None or owners[lit] is not None:
            return set()
        return {seat for seat in (owners[lit - 1], owners[(lit + 1) % len(owners)]) if seat is not None}

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, spin = Shot.of(rect), self._present_spin(state) if state.chance else state
        won = since_result(canvas, state) if state.chance else None
        self.draw_wheel(canvas, shot.rect(_WHEEL.x - 270, _WHEEL.y - 286, 540, 540), spin)
        light = self._light(canvas, spin)
        self._draw_lamps(canvas, shot, state, light)
        seats = len(self.context.players)
        for seat in range(seats):
            feet = Vector2(_LAMPS[0] + _LAMPS[1] * (seat + 0.5) / seats, -14)
            pose = self._pose(seat, spin, light, won)
            stand(canvas, shot, self.context.costume(seat), pose, 280 if seats < 5 else 240, (*feet,), -1)
            if won is not None and seat == state.seat:
                fall = 1 - ease_out(part(won, 0, 0.4), 0.5) + arc(part(won, 0.4, 0.7)) * 0.1
                sack = studio.jackpot(shot.px(150))
                canvas.blit(sack, midbottom=shot.at(feet.x - 95, feet.y + 10 - 420 * fall))

    def _light(self, canvas: Canvas, spin: StageState) -> int | None:
        """The number under the wheel's pointer, from 0."""
        if not spin.chance or canvas.still:
            return self.lit(spin) if spin.progress >= 1 else None
        return round(self.wheel.position(self.spun(spin))) % len(self.colours)

    def _pose(self, seat: int, spin: StageState, light: int | None, won: float | None) -> Pose:
        if won is not None:
            return Pose.CHEER if seat == spin.seat else Pose.SULK
        if not spin.chance:
            return Pose.WAVE if seat in self.owners(spin) and seat not in spin.asked else Pose.THINK
        if seat in self.near_misses(spin):
            return Pose.FAINT
        is_slow = self.spun(spin) > 0.45
        return (
            Pose.SHOCK if is_slow and light is not None and self.owners(spin)[light] == seat else Pose.REACH
        )

    def _draw_lamps(self, canvas: Canvas, shot: Shot, state: StageState, light: int | None) -> None:
        owners = self.owners(state)
        stride, missed = _LAMPS[1] / len(owners), state.chance[: max(0, self._spins_begun - 1)]
        # While they choose, each token follows its player's marker.
        offers = state.picks if state.asked else {state.seat or 0: state.offer} if state.offer else {}
        wishes = {seat: offer.option.value - 1 for seat, offer in offers.items() if offer.option.value}
        for place, owner in enumerate(owners):
            x, size = _LAMPS[0] + stride * (place + 0.5), min(stride, 105)
            colour = "#4a4f86" if owner is None else mix(self.context.costume(owner).colour, CREAM, 0.4).hex
            canvas.blit(studio.lamp(shot.px(size * 1.44), colour, place == light), center=shot.at(x, _LAMP_Y))
            ink = "#ffffff" if owner is None else NIGHT
            draw_numeral(canvas, place + 1, shot.px(size * 0.55), ink, shot.at(x, _LAMP_Y))
            if place + 1 in missed and owner is None:
                canvas.blit(studio.miss_mark(shot.px(size * 0.6)), center=shot.at(x, _LAMP_Y + 84))
            hoping = [owner] if owner is not None else [seat for seat in wishes if wishes[seat] == place]
            for nth, seat in enumerate(hoping):
                settled = 1.0 if canvas.still or state.chance or state.asking else overshoot(state.age / 0.3)
                token = medallion(self.context.costume(seat), shot.px(size * 0.9))
                canvas.blit(token, center=shot.at(x + nth * 22, _LAMP_Y + 112 - 20 * settled))

    def _present_spin(self, state: StageState) -> StageState:
        """The event holds every spin, the winning one last. They share its progress equally."""
        while self._spins_begun < len(state.chance) and self._share(state, state.progress) >= 1:
            teeters = len(state.chance) <= self.most_spins
            self.wheel.spin_to(state.chance[self._spins_begun] - 1, len(self.colours), self.turns, 0, teeters)
            self._spins_begun += 1
        return replace(state, progress=self._share(state, state.progress))

    def _share(self, state: StageState, progress: float) -> float:
        return max(0.0, progress * len(state.chance) - (self._spins_begun - 1))

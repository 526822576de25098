"""The pictures beside Startup Mania's questions and big moments. Each plays in a glowing browser window."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.confetti import draw_rays
from art.dice import die, draw_dice
from art.motion import arc, ease_in_out, ease_out, part
from art.palettes import CREAM, GOLD, mix
from art.shapes import patch, spot
from art.sprite_cache import cached_sprite
from game.core.chance import FACES
from game.core.reports import Report
from game.startup.visible import (
    VISITORS,
    BonusData,
    BuyOutData,
    MarketingData,
    StartupFigures,
    StartupLooks,
    StuckData,
)
from scenes.boards.startup.crowds import draw_crowd
from scenes.boards.startup.neon import AMBER, CYAN, DUSK, INK, LIME, PINK, SQUARE_COLOURS, VIOLET, halo
from scenes.boards.startup.sprites import coin, coins_in, pile, rocket
from scenes.stage.marked_die import MarkedDie
from scenes.stage.reading import DataReader
from scenes.stage.stages import CardStage, Stage, StageState

_HORIZON = 0.56
_DIE = MarkedDie(highlight=(1.3, 2.1), rise=0.65, mark_size=0.75, mark_drop=0.95)


@cached_sprite
def _view(size: tuple[int, int], neon: str) -> Surface:
    """A lit horizon over a grid."""
    view, (width, height) = Surface(size), size
    horizon = round(height * _HORIZON)
    for y in range(height):
        sky = mix(INK, mix(DUSK, neon, 0.4), (y / horizon) ** 2)
        view.fill(
            sky if y < horizon else mix(mix(DUSK, neon, 0.2), DUSK, (y - horizon) / horizon), (0, y, width, 1)
        )
    line = mix(DUSK, neon, 0.42)
    for column in range(-12, 13):
        pygame.draw.aaline(
            view, line, (width * (0.5 + column / 22), horizon), (width * (0.5 + column / 7), height)
        )
    for row in range(8):
        view.fill(line, (0, horizon + (height - horizon) * (row / 7.5) ** 2, width, 2))
    view.blit(halo(neon, (width, horizon)), (0, horizon // 2), special_flags=pygame.BLEND_RGB_ADD)
    return view


def _visitors_gained(state: StageState) -> int:
    return state.source.change_in(state.seat, VISITORS) if isinstance(state.source, Report) else 0


class BrowserStage(Stage):
    neon = CYAN
    # The build-up before a result, and its sound.
    seconds = 0.5
    sound = ""

    def begin(self, state: StageState) -> float:
        if self.sound:
            self.context.play(self.sound)
        return self.seconds

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        side = min(rect.width, round(rect.height * 1.1)) - canvas.px(16)
        window = Rect(0, 0, side, round(side / 1.1)).move_to(center=rect.center)
        rim, bar = max(2, side // 110), side // 15
        canvas.outline(self.neon, window, 2 * rim + 1, bar // 3)
        canvas.box(self.neon, (window.left + rim, window.top + rim, side - 2 * rim, bar))
        for dot in range(3):
            canvas.blit(
                shapes.disc(bar * 2 // 5, INK), center=window.topleft + Vector2(0.7 + dot * 0.6, 0.5) * bar
            )
        address = Rect(window.left + bar * 2.6, window.top + bar / 4, side - bar * 3.1, bar / 2)
        canvas.box(mix(self.neon, CREAM, 0.65), address, bar)
        view = Rect(window.left + rim, window.top + bar, side - 2 * rim, window.height - bar - 2 * rim)
        canvas.blit(_view(view.size, self.neon), topleft=view.topleft)
        with canvas.within(view):
            self.draw_view(canvas, view, state, state.seat or 0)

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        raise NotImplementedError

    def rocket_of(self, seat: int, height: float, stuck: bool = False) -> Surface:
        context = self.context
        return rocket(
            context.costume(seat), context.players[seat].logo, round(height), stuck, context.acting.pose(seat)
        )

    def draw_visitors(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        """They arrive or leave just after the result."""
        now, told = self.context.figures(StartupFigures, seat).visitors, state.progress >= 1
        by = _visitors_gained(state) if told else 0
        to_come = 0 if canvas.still else by * (1 - ease_out(state.age / 1.1))
        piece, floor = self.context.players[seat].piece, patch(view, 0.03, 0.54, 0.94, 0.43)
        draw_crowd(canvas, floor, piece, now - to_come, 1.0 if by > 0 else 0.2, max(0, to_come - by))

    def draw_beams(self, canvas: Canvas, view: Rect) -> None:
        sky = patch(view, 0, 0, 1, _HORIZON)
        draw_rays(canvas, sky, mix(DUSK, self.neon, 0.42))


class MarketingStage(BrowserStage):
    """Each roll over the square that it reaches, and the crowd that the focused answer would leave."""

    neon = PINK
    is_small = True
    data = DataReader(MarketingData)

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        board, data, size = self.context.spaces, self.data(state), view.width // 8
        here = self.context.looks(StartupLooks, seat).space
        for roll in FACES:
            square, x = board[min(here + roll, len(board) - 1)], view.left + view.width * (roll - 0.35) / 6.3
            lands = roll in data.rolls
            top = view.top + view.height * 0.15
            if lands:
                beam = Rect(0, view.top + size // 5, size * 1.24, view.height * 0.5).move_to(centerx=x)
                canvas.box(CREAM, beam, size // 4)
                canvas.box(PINK, beam.inflate(-size // 9, -size // 9), size // 5)
                bob = arc(canvas.time % 1) * size / 10
                canvas.pointer(size // 2, midtop=(x, beam.top + size / 12 + bob))
            canvas.blit(die(roll, size if lands else size * 3 // 4), center=(x, top + size * 0.55))
            below = (x, top + size * 1.75)
            canvas.blit(shapes.disc(size, SQUARE_COLOURS.get(square.kind, CREAM), INK), center=below)
            canvas.picture(square.icon, size * 5 // 6, center=below)
        paying = state.offer is not None and state.offer.option.id == "pay"
        after = data.doubled if paying else data.halved
        floor, piece = patch(view, 0.03, 0.57, 0.94, 0.41), self.context.players[seat].piece
        draw_crowd(canvas, floor, piece, after, 1.0 if paying else 0.0, max(0, data.visitors - after))


class CrowdStage(BrowserStage):
    """A company on a stage, as its crowd doubles, halves or greets it at Finish."""

    neon = PINK
    is_small = True

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        by = _visitors_gained(state) if state.progress >= 1 else 0
        if by > 0:
            self.draw_beams(canvas, view)
        sky, size = patch(view, 0, 0, 1, _HORIZON), view.width // 5
        hop = arc(canvas.time * 1.3 % 1) * size / 5 if by > 0 else 0
        canvas.blit(self.rocket_of(seat, sky.height * 0.8), midbottom=(sky.centerx, sky.bottom - hop))
        for side in (-1, 1) if state.icon else ():
            canvas.icon(
                "🦗" if by < 0 else state.icon, size, center=(sky.centerx + side * size * 1.6, sky.centery)
            )
        self.draw_visitors(canvas, view, state, seat)


class ManiaStage(BrowserStage):
    neon, seconds, sound = VIOLET, 0.8, "dice"
    is_small = True

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        self.draw_beams(canvas, view)
        for side, emoji in ((0.15, "🤩"), (0.85, "🥳")):
            sway = math.sin(canvas.time * 3 + side * 4) * 0.025
            canvas.picture(emoji, view.width // 4, center=spot(view, side, 0.3 + sway))
        draw_dice(canvas, patch(view, 0.3, 0.08, 0.4, 0.48), state.chance or (6,), state.progress)
        self.draw_visitors(canvas, view, state, seat)


class StuckStage(BrowserStage):
    """The rocket strains at its barrier, over the faces that would free it."""

    neon, seconds, sound = AMBER, 0.8, "dice"
    is_small = True
    data = DataReader(StuckData)

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        most, size = self.data(state).most, view.width // 9
        rolled = state.chance[0] if state.chance and state.progress >= 1 else 0
        is_free = 0 < rolled <= most
        foot = spot(view, 0.3, 0.64)
        if is_free:
            foot.y -= view.height * (0.1 if canvas.still else 0.02 + state.age**2 * 0.5)
            canvas.picture("🔥", size * 2, center=foot)
        else:
            foot.x += math.sin(canvas.time * 9) * size / 22
        canvas.blit(self.rocket_of(seat, view.height * 0.52, not is_free), midbottom=foot)
        area = patch(view, 0.55, 0.2, 0.38, 0.46)
        if state.offer and state.offer.option.id == "pay":
            canvas.icon(state.offer.icon, size * 2, center=area.center)
        else:
            draw_dice(canvas, area, state.chance or (1,), state.progress)
        for roll in FACES:
            at, mark = spot(view, (roll - 0.25) / 6.5, 0.77), "🚀" if roll <= most else "⛔"
            _DIE.draw(canvas, at, size, roll, mark, roll == rolled)


class BonusStage(BrowserStage):
    """The pile flies to the company, coin by coin."""

    neon = GOLD
    is_small = True
    data = DataReader(BonusData)

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        self.draw_beams(canvas, view)
        heap = pile(coins_in(self.data(state).bonus), view.width * 3 // 5)
        source = canvas.blit(heap, midbottom=spot(view, 0.66, 0.92))
        owner = canvas.blit(self.rocket_of(seat, view.height * 0.55), midbottom=spot(view, 0.2, 0.92))
        canvas.picture("🎩", view.width // 5, center=owner.midtop)
        for number in range(0 if canvas.still or state.progress < 1 else 7):
            share = (state.age * 0.9 - number / 7) % 1
            at = Vector2(source.centerx, owner.centery).lerp(owner.center, share)
            canvas.picture("🪙", view.width // 8, center=at - Vector2(0, arc(share) * view.height * 0.45))


class BuyOutStage(BrowserStage):
    """Every company's cash as a stack of coins. The one being sold turns its crowd into more."""

    neon, seconds = LIME, 2.2
    data = DataReader(BuyOutData)

    def update(self, state: StageState, before: float) -> None:
        if int(state.progress * 11) > int(before * 11):
            self.context.play("hop", int(before * 11))

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        players = self.context.players
        sold = ease_in_out(part(state.progress, 0.1, 1)) if not canvas.still else float(state.progress >= 1)
        richest = max(1, *self.context.fortunes)
        one, ground = coin(view.width // 9), view.top + view.height * 0.6
        for other, player in enumerate(players):
            x = view.left + view.width * (other + 0.5) / len(players)
            cash: float = self.context.figures(StartupFigures, other).cash
            cash += self.data(state).price * sold if other == seat and state.progress < 1 else 0
            step = one.width / 5
            levels = max(1, round(cash / richest * view.height * 0.4 / step))
            for level in range(levels):
                top = canvas.blit(one, midbottom=(x + level * 7 % 3 - 1, ground - level * step))
            canvas.badge(player.piece, one.width, midbottom=top.center)
            if other == seat:
                goal = Vector2(top.center)
        floor = patch(view, 0.03, 0.62, 0.94, 0.36)
        draw_crowd(canvas, floor, players[seat].piece, self.data(state).visitors * (1 - sold), 1.0)
        if state.progress >= 1:
            canvas.icon("🤝", floor.height * 4 // 5, center=floor.center)
        for number in range(0 if canvas.still or state.progress >= 1 else 8):
            share = (state.progress * 4 + number / 8) % 1
            start = Vector2(floor.left + floor.width * (number * 3 % 8 + 0.5) / 8, floor.centery)
            canvas.picture(
                "🪙", one.width, center=start.lerp(goal, share) - Vector2(0, arc(share) * one.width)
            )


class CompanyStage(BrowserStage):
    """Beside the status sheet."""

    def draw_view(self, canvas: Canvas, view: Rect, state: StageState, seat: int) -> None:
        stuck = self.context.looks(StartupLooks, seat).stuck
        canvas.blit(self.rocket_of(seat, view.height * 0.48, stuck), midbottom=spot(view, 0.5, 0.56))
        self.draw_visitors(canvas, view, state, seat)


class SpikeOrSlumpStage(CardStage):
    def colour(self, state: StageState) -> str:
        is_slump = isinstance(state.source, Report) and state.source.rule == "startup.slump"
        return "#6f7fd0" if is_slump else GOLD


STAGES: dict[str, type[Stage]] = {
    "marketing": MarketingStage,
    "crowd": CrowdStage,
    "mania": ManiaStage,
    "stuck": StuckStage,
    "bonus": BonusStage,
    "buyout": BuyOutStage,
    "sheet": CompanyStage,
    "card": SpikeOrSlumpStage,
}

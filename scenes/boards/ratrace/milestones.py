"""The days that a rat remembers: a baby, the shutters coming down, and a gamble on the Fast Track."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose, character_sprite
from art.confetti import draw_rays
from art.dice import draw_dice
from art.motion import arc, ease_out, overshoot, part
from art.palettes import CREAM, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.shapes import patch, spot
from art.sprite_cache import cached_sprite
from game.core.chance import FACES
from game.core.reports import Report
from game.ratrace.visible import (
    RatRaceFigures,
    RatRaceLooks,
    VentureData,
)
from language import tr_later
from scenes.boards.ratrace.backdrops import draw_street, framed
from scenes.boards.ratrace.rats import racer
from scenes.stage.marked_die import MarkedDie
from scenes.stage.reading import DataReader
from scenes.stage.stages import Stage, StageState

# The shop's window, as shares of the shop.
_WINDOW = (0.12, 0.47, 0.76, 0.51)
_SLATS = 8
_DIE = MarkedDie(highlight=(1.24, 2.3), rise=0.64, mark_size=0.9, mark_drop=1.08)


def _stand(canvas: Canvas, sprite: Surface, foot: Vector2, lift: float = 0.0) -> Rect:
    canvas.blit(shapes.shadow(sprite.width * 3 // 4, sprite.height // 8), center=foot)
    return canvas.blit(sprite, midbottom=foot + Vector2(0, sprite.height * 0.03 - lift))


class BabyStage(Stage):
    """The newest baby floats down on a balloon, to the end of the family's line."""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        costume = self.context.costume(state.seat or 0)
        children = self.context.figures(RatRaceFigures, state.seat or 0).children
        with framed(canvas, rect) as scene:
            canvas.box("#ffc9de", scene)
            draw_rays(canvas, scene, "#ffe3ee")
            draw_street(canvas, scene, "#b79be0", "#fff3b8", "#6fbf6a")
            width = scene.width
            _stand(canvas, racer(costume, width // 2, holds="🍼").sprite(Pose.CHEER), spot(scene, 0.24, 0.9))
            for child in range(children):
                pup = character_sprite(costume.baby(child), Pose.IDLE, width // 5, -1)
                foot = spot(scene, 0.46 + 0.5 * (child + 0.5) / children, 0.92)
                lift = arc((canvas.time * 1.4 + child * 0.3) % 1) * width * 0.02
                if child == children - 1:
                    lift = 0.0 if canvas.still else (1 - ease_out(state.age / 1.2)) * width * 0.5
                    sway = math.sin(canvas.time * 2) * width * 0.008
                    canvas.picture(
                        "🎈", width * 2 // 5, midbottom=foot + Vector2(sway, -lift - pup.height * 0.7)
                    )
                _stand(canvas, pup, foot, lift)


@cached_sprite
def _shop(size: tuple[int, int], piece: int, trade: str) -> Surface:
    def paint(large: Surface) -> None:
        whole, line = large.get_rect(), large.width // 60
        for colour, box in (
            ("#c9b8a6", (0.04, 0.16, 0.92, 0.84)),
            ("#8a7a78", (0, 0.12, 1, 0.06)),
            ("#ffe9a8", _WINDOW),
        ):
            large.fill(colour, patch(whole, *box))
            pygame.draw.rect(large, NIGHT, patch(whole, *box), line)
        for stripe in range(7):
            cloth = patch(whole, stripe / 7, 0.34, 1 / 7, 0.13)
            for colour, width in ((CREAM if stripe % 2 else PIECE_COLOURS[piece], 0), (NIGHT, line // 2)):
                pygame.draw.rect(large, colour, cloth, width, 0, 0, 0, cloth.width // 2, cloth.width // 2)

    shop = shapes.smooth(size, paint, 2)
    whole, sign = shop.get_rect(), size[0] * 2 // 5
    for sprite, down in (
        (shapes.disc(sign, CREAM, NIGHT), 0.16),
        (picture(trade, sign * 4 // 5), 0.16),
        (picture("🧀", sign), 0.76),
    ):
        shop.blit(sprite, sprite.get_rect(center=spot(whole, 0.5, down)))
    return shop


class ShuttersStage(Stage):
    """The shutter comes down on a rat's trade, and leaves it out in the rain."""

    doing = tr_later("{name} gets bad news…")

    def begin(self, state: StageState) -> float:
        if isinstance(state.source, Report) and state.source.rule == "ratrace.out":
            # It came down at the bankruptcy.
            return 0.0
        self.context.play("card")
        return 0.7

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        piece, told = self.context.piece_of(state.seat) or 0, state.progress >= 1
        trade = self.context.looks(RatRaceLooks, state.seat or 0).job or "💼"
        shut = float(told) if canvas.still else state.progress**2
        with framed(canvas, rect) as scene:
            canvas.box(mix("#8fc4ee", "#66739c", shut), scene)
            draw_street(canvas, scene, "#4d5880", "#c9b36a", "#39425f")
            shop = patch(scene, 0.46, 0.2, 0.51, 0.63)
            canvas.blit(_shop(shop.size, piece, trade), topleft=shop.topleft)
            window = _draw_shutter(canvas, patch(shop, *_WINDOW), shut)
            age = 9.0 if canvas.still else state.age
            if told:
                canvas.ellipse("#5f93c4", patch(scene, 0.02, 0.87, 0.46, 0.1))
                drop = (1 - overshoot(part(age, 0, 0.35))) * window.height * 0.3
                canvas.icon("🔒", window.width // 2, center=window.center - Vector2(0, drop))
            held = state.icon if told else ""
            _stand(
                canvas,
                racer(self.context.costume(state.seat or 0), scene.width * 45 // 100, holds=held).sprite(
                    Pose.SULK if told else Pose.SHOCK
                ),
                spot(scene, 0.24, 0.92),
            )
            if told:
                _draw_rain(canvas, scene, ease_out(age / 0.4))


def _draw_shutter(canvas: Canvas, window: Rect, shut: float) -> Rect:
    shutter, line = window.move_to(height=round(window.height * shut)), canvas.px(3)
    canvas.box("#aab1c4", shutter)
    for y in range(shutter.bottom - line, shutter.top, -max(1, window.height // _SLATS)):
        canvas.box("#6b7490", (shutter.left, y, shutter.width, line))
    canvas.outline(NIGHT, window, line)
    return window


def _draw_rain(canvas: Canvas, scene: Rect, arrived: float) -> None:
    for drop in range(round(16 * arrived)):
        top = spot(scene, 0.07 + drop * 0.618 % 1 * 0.35, 0.2 + (drop * 0.37 + canvas.time * 0.9) % 1 * 0.26)
        canvas.line("#dff3ff", top, top + Vector2(0, scene.height * 0.045), canvas.px(4))
    for colour, share in ((NIGHT, 0.19), ("#c9d2e8", 0.175)):
        for across, down in ((0.12, 0.19), (0.2, 0.13), (0.3, 0.14), (0.37, 0.19), (0.245, 0.19)):
            at = spot(scene, across, down - 0.3 * (1 - arrived))
            canvas.blit(shapes.disc(round(scene.width * share), colour), center=at)


class VentureStage(Stage):
    """The die tumbles beside the prize, over the faces that would win it."""

    doing = tr_later("{name} rolls…")
    data = DataReader(VentureData)

    def begin(self, state: StageState) -> float:
        self.context.play("dice")
        return 1.1

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        rolled = state.chance[0] if isinstance(state.source, Report) and state.progress >= 1 else 0
        winning = FACES[len(FACES) - self.data(state).ways :]
        sky = "#f2a93b" if rolled in winning else "#4d5880" if rolled else "#6a44b8"
        with framed(canvas, rect) as scene:
            width, size = scene.width, scene.width // 8
            canvas.box(sky, scene)
            draw_rays(canvas, scene, mix(sky, CREAM, 0.25))
            for number in range(8 if rolled in winning else 0):
                fallen = (canvas.time * 0.45 + number * 0.382) % 1
                canvas.picture("💰", width // 6, center=spot(scene, (number + 0.5) / 8, fallen * 0.9 - 0.1))
            prize = "💸" if rolled and rolled not in winning else state.icon
            canvas.icon(prize, width * 11 // 25, center=spot(scene, 0.28, 0.34))
            draw_dice(canvas, patch(scene, 0.56, 0.13, 0.38, 0.48), state.chance or (6,), state.progress)
            canvas.box("#2a1f55", patch(scene, 0, 0.66, 1, 0.35))
            for roll in FACES:
                at, mark = spot(scene, (roll - 0.35) / 6.3, 0.765), "🏆" if roll in winning else "❌"
                _DIE.draw(canvas, at, size, roll, mark, roll == rolled)

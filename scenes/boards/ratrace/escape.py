"""Leaving the Rat Race: the wheel spins ever faster, flies apart, and the rat drives into the sunrise."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose, draw_character
from art.confetti import draw_confetti, draw_rays
from art.motion import ease_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.sprite_cache import cached_sprite
from language import tr_later
from scenes.boards.ratrace.backdrops import draw_street, framed
from scenes.boards.ratrace.rats import sports_car
from scenes.boards.ratrace.wheel import draw_spokes
from scenes.stage.stages import Stage, StageState

_RIM = "#e2574c"
_TICKS = 22


@cached_sprite
def _rim(size: int) -> Surface:
    def paint(large: Surface) -> None:
        for colour, share in ((NIGHT, 1), (_RIM, 0.975), (NIGHT, 0.89), ("#3a4a7c", 0.87)):
            pygame.draw.circle(large, colour, large.get_rect().center, large.width / 2 * share)

    return shapes.smooth((size, size), paint, 2)


class EscapeStage(Stage):
    doing = tr_later("{name} makes a run for it…")

    def begin(self, state: StageState) -> float:
        self.context.play("drumroll")
        return 2.2

    def update(self, state: StageState, before: float) -> None:
        if int(state.progress**2 * _TICKS) > int(before**2 * _TICKS):
            self.context.play("tick")

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        costume = self.context.costume(state.seat or 0)
        with framed(canvas, rect) as scene:
            if state.asking or state.progress < 1:
                _draw_night(canvas, scene, costume, 0 if state.asking or canvas.still else state.progress)
            else:
                _draw_sunrise(canvas, scene, costume, 9 if canvas.still else state.age)


def _draw_night(canvas: Canvas, scene: Rect, costume: Costume, effort: float) -> None:
    canvas.box(mix("#1b2550", "#8a4a7a", effort), scene)
    canvas.picture("🌙", scene.width // 6, topright=(scene.right - canvas.px(14), scene.top + canvas.px(14)))
    ground = draw_street(canvas, scene, "#2c3868", "#c9b36a", "#161d3a")
    radius = scene.width // 3
    shake = Vector2(math.sin(effort * 90), math.cos(effort * 70)) * effort**2 * canvas.px(9)
    hub = Vector2(scene.centerx, ground.top - radius * 0.82) + shake
    for way in (-1, 1):
        foot = (scene.centerx + way * radius * 0.8, ground.centery)
        canvas.line("#7c86b0", hub, foot, radius // 9, smooth=True)
    canvas.blit(_rim(2 * radius), center=hub)
    turn = canvas.time * 80 + effort**2 * 700
    draw_spokes(canvas, hub, radius * 0.87, turn)
    draw_character(canvas, costume, Pose.RUN, turn / 120, radius * 11 // 10, hub + Vector2(0, radius * 0.86))


def _draw_sunrise(canvas: Canvas, scene: Rect, costume: Costume, age: float) -> None:
    canvas.box("#ffb65c", scene)
    sun = (scene.centerx, round(scene.bottom - scene.height * (0.3 + 0.3 * ease_out(age / 1.5))))
    draw_rays(canvas, scene, "#ffd083", sun)
    canvas.blit(shapes.disc(scene.width // 2, "#fff3b8", CREAM), center=sun)
    ground = draw_street(canvas, scene, "#c8679a", "#fff3b8", "#4b2f86")
    canvas.box(GOLD, ground.move_to(height=canvas.px(8)))
    dash = scene.width // 5
    for left in range(scene.left - round(canvas.time * dash * 3) % dash, scene.right, dash):
        canvas.box(GOLD, Rect(left, ground.bottom - ground.height // 4, dash // 2, canvas.px(9)).clip(scene))
    for shard in range(12 if age < 1 else 0):
        out = Vector2(scene.width * (0.3 + 0.7 * ease_out(age)), 0).rotate(30 * shard)
        along = Vector2(0, scene.width / 13).rotate(30 * shard + age * 400)
        at = scene.center + out
        canvas.line(_RIM, at - along, at + along, scene.width // 28)
    car = sports_car(costume, round(scene.width / 270, 1), pose=Pose.CHEER)
    drop = (1 - overshoot(part(age, 0, 0.6))) * scene.height * 0.3
    bump = math.sin(canvas.time * 11) * canvas.px(3)
    canvas.blit(shapes.shadow(car.width, car.height // 7), center=(scene.centerx, ground.centery))
    canvas.blit(car, midbottom=(scene.centerx, ground.centery - drop + bump))
    draw_confetti(canvas, scene.center, age)

"""Before a break and after any minigame: an arcade cabinet, and the players beside it or on its podium."""

from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.motion import ease_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.prizes import METALS, block
from art.scenery import Scenery
from art.sketch import Sketch
from art.sprite_cache import cached_sprite
from game.wild.visible import MinigameData
from scenes.stage.full_scene import REACH, FullScene, Shot
from scenes.stage.reading import DataReader
from scenes.stage.sets.actors import draw_numeral, since_result, stand
from scenes.stage.sets.building import WINGS, plain_floor, tiled_floor
from scenes.stage.stages import StageState

_FLOOR, _WALL = -110, "#123a5c"
_STEPS = (190, 130, 84)


@cached_sprite
def _cabinet(height: int) -> Surface:
    pen = Sketch(5)
    pen.shape("#e2483d", "M-170 0V-190L-196 -216L-160 -250V-470H160V-250L196 -216L170 -190V0")
    pen.box(GOLD, -184, -530, 368, 74, 18)
    for x in range(-140, 141, 56):
        pen.star(CREAM, x, -492, 20)
    pen.box(NIGHT, -138, -448, 276, 204, 18)
    pen.box("#bfeaff", -124, -436, 248, 180, 12)
    pen.box("#39425f", -186, -232, 372, 44, 12)
    pen.line(NIGHT, "M-104 -216V-252", 9)
    pen.oval("#ff5a4a", -104, -258, 17)
    for n, colour in enumerate(PIECE_COLOURS[:4]):
        pen.oval(colour, -10 + n * 48, -211, 14)
    pen.box("#a82f2a", -56, -140, 112, 96, 10)
    pen.box(GOLD, -8, -118, 16, 50, 5)
    return pen.painted((-204, -540, 408, 548), height / 548)


class ContestStage(FullScene):
    data: DataReader[MinigameData] = DataReader(MinigameData)
    picks_a_player = True

    def scenery(self, state: StageState) -> Scenery:
        on, hub = Scenery(_WALL), Vector2(0, -300)
        for turn in range(0, 360, 20):
            on.polygon(
                mix(_WALL, "#3fd0c9", 0.16),
                [hub, *(hub + Vector2(REACH, 0).rotate(turn + n) for n in (0, 10))],
            )
        for n in range(60):
            at = ((n * 0.618 % 1 * 2 - 1) * WINGS, _FLOOR - 60 - n * 0.271 % 1 * 800)
            on.polygon(mix(_WALL, PIECE_COLOURS[n % 6], 0.7), shapes.spokes(at, [11 + n % 3 * 5, 5] * 4))
        tiled_floor(on, _FLOOR, "#1b2250", "#2d3a7a")
        return on

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        return plain_floor(ground, _FLOOR)

    def begin(self, state: StageState) -> float:
        return 0.5

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        shot, data = Shot.of(rect), self.data(state)
        shown = 1.0 if canvas.still else state.progress
        if data.places is None:
            self._draw_cabinet(canvas, shot, state, 0, 530)
            for place, seat in enumerate(data.seats):
                side = 1 if place % 2 else -1
                x = side * (330 + place // 2 * 200 + (1 - ease_out(shown)) * 700)
                stand(
                    canvas,
                    shot,
                    self.context.costume(seat),
                    Pose.RUN if shown < 1 else Pose.HOP,
                    290,
                    (x, -24),
                    -side,
                )
            return
        self._draw_cabinet(canvas, shot, state, -680, 430)
        ranked = sorted(zip(data.places, data.seats, strict=False))
        # The winner in the middle, and the rest to each side in turn.
        row = [*ranked[1::2][::-1], *ranked[::2]]
        width = min(270, 1320 // len(row))
        for column, (place, seat) in enumerate(row):
            x = 170 + (column - (len(row) - 1) / 2) * width
            self._draw_placed(canvas, shot, state, seat, place, x, width)

    def _draw_cabinet(self, canvas: Canvas, shot: Shot, state: StageState, x: float, height: int) -> None:
        canvas.blit(_cabinet(shot.px(height)), midbottom=shot.at(x, -16))
        canvas.picture(state.icon, shot.px(height * 0.33), center=shot.at(x, -16 - height * 0.646))

    def _draw_placed(
        self, canvas: Canvas, shot: Shot, state: StageState, seat: int, place: int, x: float, width: int
    ) -> None:
        since, places = since_result(canvas, state), self.data(state).places or []
        step = _STEPS[place - 1] if place <= len(_STEPS) else 0
        if step:
            plinth = canvas.blit(
                block(shot.px(width - 8), shot.px(step), shot.px(22), METALS[place - 1]),
                midbottom=shot.at(x, -10),
            )
            draw_numeral(
                canvas,
                place,
                shot.px(min(84, step - 32)),
                NIGHT,
                (plinth.centerx, plinth.centery + shot.px(12)),
            )
        is_last = place == max(places) > 1
        pose = (
            Pose.THINK if since is None else Pose.CHEER if place == 1 else Pose.SULK if is_last else Pose.WAVE
        )
        stand(canvas, shot, self.context.costume(seat), pose, 260, (x, -step + 2 if step else -20))
        if since is not None and place == 1 < max(places):
            fall = (1 - overshoot(part(since, 0, 0.5))) * 200
            canvas.blit(picture("👑", shot.px(110)), center=shot.at(x, -step - 310 - fall))

"""The big moments: a birthday, the certificate, and the meltdown itself."""

import math

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.motion import arc, ease_out, overshoot, part
from art.palettes import CREAM, GOLD, NIGHT
from art.shapes import patch, spot
from game.midlife.visible import (
    BirthdayData,
)
from language import tr_later
from scenes.boards.midlife.backdrops import CharacterStage, backdrop, square_in
from scenes.boards.midlife.gauges import draw_tubes
from scenes.stage.reading import DataReader
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame

_BELONGINGS = ("💵", "💍", "🛋️", "💼", "📺", "🚗", "⏰", "🧾", "🪴", "💳", "👔", "🧦")
# How far into the build-up each of the three gauges bursts.
_BURSTS = (0.22, 0.44, 0.66)
_STAMP = 0.85


class BirthdayStage(CharacterStage):
    """A cake with a candle for each ten years."""

    frame = Frame.DOCK
    data = DataReader(BirthdayData)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        candles = min(9, self.data(state).birthday // 10)
        with backdrop(canvas, rect, "#7a4fb5") as room:
            self.draw_player(canvas, state.seat, room.height * 0.8, spot(room, 0.5, 0.8), Pose.CHEER)
            for colour, box in (("#ff9ec4", (0.1, 0.76, 0.8, 0.3)), (CREAM, (0.08, 0.72, 0.84, 0.11))):
                canvas.panel(patch(room, *box), canvas.theme.prop.tinted(colour))
            for number in range(candles):
                candle = patch(room, 0.14 + 0.72 * (number + 0.5) / candles - 0.02, 0.6, 0.04, 0.14)
                canvas.box("#6cc7ff", candle)
                canvas.outline(NIGHT, candle, canvas.px(2))
                flicker = Vector2(math.sin(canvas.time * 5 + number) * canvas.px(2), canvas.px(6))
                canvas.picture("🔥", round(room.width * 0.13), midbottom=candle.midtop + flicker)
                canvas.picture("🍓", round(room.width * 0.12), center=(candle.centerx, spot(room, 0, 0.92).y))


class CertificateStage(CharacterStage):
    """The player's portrait and name, on paper that is signed and then sealed."""

    doing = tr_later("{name} signs on the line…")

    def begin(self, state: StageState) -> float:
        self.context.play("card")
        return 1.4

    def update(self, state: StageState, before: float) -> None:
        if before < _STAMP <= state.progress:
            self.context.play("build")

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        sheet, skin = square_in(rect, canvas), canvas.theme.card
        progress = 1.0 if canvas.still else state.progress
        canvas.panel(sheet, canvas.theme.sheet, lifted=True)
        for inset, width, colour in ((0.025, 9, "#c79a2e"), (0.055, 2, skin.ink)):
            border = patch(sheet, inset, inset, 1 - 2 * inset, 1 - 2 * inset)
            canvas.outline(colour, border, canvas.px(width))
        for across in (0.1, 0.9):
            for down in (0.1, 0.9):
                canvas.picture("⚜️", round(sheet.width * 0.09), center=spot(sheet, across, down))
        for number, emoji in enumerate(("💸", "😤", "💔")):
            canvas.icon(emoji, round(sheet.width * 0.12), center=spot(sheet, 0.35 + 0.15 * number, 0.14))
        canvas.blit(
            shapes.disc(round(sheet.width * 0.42), "#ffe9a8", "#c79a2e"), center=spot(sheet, 0.5, 0.43)
        )
        self.draw_player(canvas, state.seat, sheet.height * 0.37, spot(sheet, 0.5, 0.6), Pose.GLOAT)
        self._draw_name(canvas, patch(sheet, 0.08, 0.64, 0.84, 0.14), state)
        loops = range(2 + round(70 * part(progress, 0.1, 0.7)))
        signature = [
            spot(
                sheet,
                0.34 + step / 220 + math.sin(step * 0.8) * 0.018,
                0.85 + math.cos(step * 0.8) * (0.036 - step / 2600),
            )
            for step in loops
        ]
        canvas.lines(skin.ink, signature, canvas.px(3))
        if progress > 0.7:
            self._draw_seal(canvas, sheet, 1 - part(progress, 0.7, _STAMP))

    def _draw_name(self, canvas: Canvas, line: Rect, state: StageState) -> None:
        """The page beside it gives the name too, so one that has no room is left out."""
        name = "" if state.seat is None else self.context.players[state.seat].name
        # The paper may reach past the safe area, but text must not.
        room = min(line.width, 2 * (line.centerx - canvas.safe.left), 2 * (canvas.safe.right - line.centerx))
        for weight in ("big", "heading", "bold"):
            font = canvas.font(weight)
            if font.width(name) <= room and font.height <= line.height:
                canvas.text(name, weight, canvas.theme.card.ink, center=line.center)
                return

    def _draw_seal(self, canvas: Canvas, sheet: Rect, raised: float) -> None:
        middle, radius = spot(sheet, 0.8 - raised * 0.08, 0.5 - raised * 0.2), sheet.width * 0.1
        for side in (-1, 1):
            tail = [(0, 0), (side * 0.9, 1.5), (side * 0.45, 1.35), (side * 0.2, 1.7), (-side * 0.4, 0.2)]
            canvas.polygon("#2f6fd0", [middle + Vector2(point) * radius for point in tail])
        canvas.polygon("#c62f2f", shapes.spokes(middle, [radius, radius * 0.86] * 16))
        canvas.icon("🌋", round(radius * 1.35), center=middle)


class MeltdownStage(CharacterStage):
    """The three gauges burst one by one, the house turns volcano, and its owner rides out on top."""

    doing = tr_later("{name} is about to blow…")

    def begin(self, state: StageState) -> float:
        return 3.4

    def update(self, state: StageState, before: float) -> None:
        if any(before < burst <= state.progress for burst in _BURSTS):
            self.context.play("zap")

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        if state.progress < 1:
            self._draw_build_up(canvas, rect, state)
            return
        age = 9.0 if canvas.still else state.age
        with backdrop(canvas, rect, "#4a2468") as sky:
            top = 0.62 - 0.2 * overshoot(age / 0.8) + 0.012 * math.sin(canvas.time * 3)
            canvas.blit(shapes.disc(round(sky.width * 0.8), "#8a3a72"), center=spot(sky, 0.5, 0.55))
            for number, emoji in enumerate(_BELONGINGS):
                flown = (canvas.time * 0.3 + number * 0.382) % 1
                across = 0.5 + flown * (0.3 + number % 3 * 0.13) * (-1) ** number
                down = 0.62 + flown * 0.3 - arc(flown) * (0.45 + number % 4 * 0.08) * ease_out(age)
                canvas.icon(emoji, round(sky.width * 0.13), center=spot(sky, across, down))
            self._draw_volcano(canvas, sky, top)
            self.draw_player(canvas, state.seat, sky.height * 0.38, spot(sky, 0.5, top - 0.02), Pose.GLOAT)

    def _draw_build_up(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        cash, stress, divorce = (part(state.progress, burst - 0.2, burst) for burst in _BURSTS)
        shake = 0 if canvas.still else math.sin(state.progress * 55) * state.progress**2 * 0.015
        with backdrop(canvas, rect, "#5c1f3a") as room:
            pose = (Pose.THINK, Pose.SULK, Pose.SHOCK, Pose.REACH)[
                sum(state.progress >= burst for burst in _BURSTS)
            ]
            self.draw_player(canvas, state.seat, room.height * 0.56, spot(room, 0.21 + shake, 0.94), pose)
            gauges = (("💵", 1 - cash), ("😤", stress), ("💔", divorce))
            draw_tubes(canvas, patch(room, 0.4 - shake, 0.04, 0.58, 0.92), gauges)

    def _draw_volcano(self, canvas: Canvas, sky: Rect, top: float) -> None:
        def shape(colour: str, *corners: tuple[float, float]) -> None:
            points = [spot(sky, *corner) for corner in corners]
            canvas.polygon(colour, points)
            canvas.lines(NIGHT, points, canvas.px(4), closed=True)

        # Three layers of lava, each hotter and narrower than the last.
        for colour, wide in (("#e8402e", 1.0), ("#ff9a2e", 0.72), (GOLD, 0.4)):
            jet = ((-0.1, 0.66), (-0.13, top), (0.13, top), (0.1, 0.66))
            canvas.polygon(colour, [spot(sky, 0.5 + x * wide, y) for x, y in jet])
            for number in range(-3, 4):
                boil = 0.014 * math.sin(canvas.time * 4 + number * 2) + number * number * 0.005
                bubble = spot(sky, 0.5 + number * 0.06 * wide, top + 0.02 + boil * wide)
                canvas.blit(shapes.disc(round(sky.width * 0.13 * wide), colour), center=bubble)
        canvas.ellipse("#4d8f45", patch(sky, -0.3, 0.88, 1.6, 0.4))
        shape("#ffe9a8", (0.27, 0.78), (0.73, 0.78), (0.73, 0.97), (0.27, 0.97))
        shape(
            "#4f6296",
            (0.19, 0.8),
            (0.4, 0.61),
            (0.45, 0.64),
            (0.5, 0.61),
            (0.55, 0.64),
            (0.6, 0.61),
            (0.81, 0.8),
        )
        shape(
            "#ff7a2e",
            (0.4, 0.61),
            (0.6, 0.61),
            (0.66, 0.72),
            (0.59, 0.68),
            (0.55, 0.77),
            (0.48, 0.68),
            (0.41, 0.75),
            (0.39, 0.68),
            (0.33, 0.71),
        )
        for colour, box in (
            ("#2f6fd0", (0.46, 0.84, 0.08, 0.13)),
            *(("#ff7a3c", (left, 0.84, 0.09, 0.08)) for left in (0.32, 0.59)),
        ):
            canvas.box(colour, patch(sky, *box))
            canvas.outline(NIGHT, patch(sky, *box), canvas.px(3))

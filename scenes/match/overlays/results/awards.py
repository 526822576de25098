"""The awards and the new achievements, each shown as a rosette over the player who has it."""

import math
from collections.abc import Sequence

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.confetti import draw_confetti
from art.motion import overshoot, part
from art.palettes import PIECE_COLOURS
from art.prizes import METALS, block, rosette
from game.core.reports import Row
from game.records.achievements import Achievement
from game.records.finale.outcome import Finale
from language import tr
from scenes.app.app import App
from scenes.match.overlays.results.details import DetailScreen
from scenes.stage.piece_sprites import PieceSprites
from scenes.ui.items import Heading, Item, Role


class _RosetteScreen(DetailScreen):
    effect = "token"
    rays_height = 0.26

    def __init__(
        self, app: App, finale: Finale, piece_sprites: PieceSprites, prizes: Sequence[tuple[int, Row]]
    ) -> None:
        """A prize is a seat, and a row with the title as its label and the reason as its value."""
        super().__init__(app, finale)
        self.piece_sprites, self.prizes = piece_sprites, prizes

    def enter(self) -> None:
        self.app.play(self.effect)
        super().enter()

    def focus_on(self, index: int | None) -> None:
        super().focus_on(index)
        self.app.play("token")

    def items(self) -> list[Item]:
        return [
            Item(
                tr("{name}: {title}", name=self.finale.names[seat], title=row.label),
                role=Role.TEXT,
                detail=row.value,
                said=row.said,
                piece=self.piece_of(seat),
                id=f"{seat}:{row.id}",
            )
            for seat, row in self.prizes
        ]

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        seat, row = self.prizes[self.shown]
        age = self.since_shown(canvas)
        size = min(rect.width * 9 // 10, rect.height * 44 // 100)
        self._draw_player(
            canvas, seat, rect.move_to(height=rect.height * 30 // 100).move_to(bottom=rect.bottom)
        )
        fall = (1 - overshoot(part(age, 0, 0.45))) * size * 0.5
        top = rect.top + rect.height * 0.04 - fall + math.sin(canvas.time * 1.6) * canvas.px(7)
        colour = PIECE_COLOURS[self.piece_of(seat)]
        face = canvas.blit(rosette(size, colour), midtop=(rect.centerx, top)).move_to(height=size)
        canvas.picture(row.icon, size // 2, center=face.center)
        draw_confetti(canvas, face.center, age - 0.2, flakes=70)
        if canvas.font("heading").width(row.label) < rect.width * 0.9:
            canvas.tag(
                row.label, "heading", center=(rect.centerx, rect.top + rect.height * 0.04 + size * 1.12)
            )

    def _draw_player(self, canvas: Canvas, seat: int, rect: Rect) -> None:
        """A player's piece on a low block, filling `rect`."""
        lid = canvas.px(20)
        plinth = block(min(rect.width, canvas.px(380)), canvas.px(76), lid, METALS[0])
        stand = canvas.blit(plinth, midbottom=rect.midbottom)
        piece = self.piece_sprites.of(seat, stand.width * 3 // 4, max(lid, stand.top - rect.top))
        feet = Vector2(stand.centerx, stand.top + lid * 0.7)
        canvas.blit(shapes.shadow(piece.width, lid * 4 // 5), center=feet)
        canvas.blit(piece, midbottom=feet)


class Awards(_RosetteScreen):
    effect = "fanfare"

    def __init__(self, app: App, finale: Finale, piece_sprites: PieceSprites, awards: Sequence[Row]) -> None:
        super().__init__(app, finale, piece_sprites, [(seat, awards[seat]) for seat in finale.order])

    def heading(self) -> Heading:
        return Heading(tr("Awards"), "🏅")


class NewAchievements(_RosetteScreen):
    effect = "achievement"

    def __init__(
        self,
        app: App,
        finale: Finale,
        piece_sprites: PieceSprites,
        earned: Sequence[tuple[int, Achievement]],
    ) -> None:
        prizes = [(seat, Row(new.title, new.text, icon=new.icon, id=new.id)) for seat, new in earned]
        super().__init__(app, finale, piece_sprites, prizes)

    def heading(self) -> Heading:
        return Heading(tr("New achievements"), "🌟")

"""The awards and the new achievements, each shown as a rosette over the player who has it."""

import math
from functools import cached_property

from pygame import Rect

from art.canvas import Canvas
from art.confetti import draw_confetti
from art.motion import overshoot, part
from art.palettes import PIECE_COLOURS
from art.prizes import rosette
from game.core.reports import Row
from scenes.match.overlays.results.showcase import Showcase
from scenes.ui.items import Heading, Item, Role


class _Honours(Showcase):
    effect = "token"
    heart = 0.26

    @cached_property
    def honours(self) -> list[tuple[int, Row]]:
        """A seat, and a row with the title as its label and the reason as its value."""
        raise NotImplementedError

    def enter(self) -> None:
        self.app.play(self.effect)
        super().enter()

    def focus_on(self, index: int | None) -> None:
        super().focus_on(index)
        self.app.play("token")

    def items(self) -> list[Item]:
        return [
            Item(
                f"{self.outcome.names[seat]}: {row.label}",
                role=Role.TEXT,
                detail=row.value,
                said=row.said,
                piece=self.table.piece_of(seat),
                id=f"{seat}:{row.id}",
            )
            for seat, row in self.honours
        ]

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        seat, row = self.honours[self.shown]
        age = self.since_shown(canvas)
        size = min(rect.width * 9 // 10, rect.height * 44 // 100)
        self.draw_player(
            canvas, seat, rect.move_to(height=rect.height * 30 // 100).move_to(bottom=rect.bottom)
        )
        fall = (1 - overshoot(part(age, 0, 0.45))) * size * 0.5
        top = rect.top + rect.height * 0.04 - fall + math.sin(canvas.time * 1.6) * canvas.px(7)
        colour = PIECE_COLOURS[self.table.start.players[seat].piece]
        font = canvas.blit(rosette(size, colour), midtop=(rect.centerx, top)).move_to(height=size)
        canvas.picture(row.icon, size // 2, center=font.center)
        draw_confetti(canvas, font.center, age - 0.2, flakes=70)
        if canvas.font("heading").width(row.label) < rect.width * 0.9:
            canvas.tag(
                row.label, "heading", center=(rect.centerx, rect.top + rect.height * 0.04 + size * 1.12)
            )


class Awards(_Honours):
    effect = "fanfare"

    @cached_property
    def honours(self) -> list[tuple[int, Row]]:
        return [(seat, self.results.awards[seat]) for seat in self.outcome.order]

    def heading(self) -> Heading:
        return Heading("Awards", "🏅")


class Achievements(_Honours):
    effect = "achievement"

    @cached_property
    def honours(self) -> list[tuple[int, Row]]:
        return [
            (seat, Row(new.title, new.text, icon=new.icon, id=new.id)) for seat, new in self.results.earned
        ]

    def heading(self) -> Heading:
        return Heading("New achievements", "🌟")

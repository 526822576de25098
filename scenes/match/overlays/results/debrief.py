"""The coach's debrief: the decisions that mattered most."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from art.canvas import Canvas
from art.motion import overshoot, part
from art.palettes import CREAM, GOLD
from art.prizes import METALS, block
from art.shapes import disc
from game.core.reports import Row
from game.records.finale.outcome import Finale
from language import tr
from scenes.app.app import App
from scenes.match.overlays.results.details import DetailScreen
from scenes.ui.items import Heading, Item, headed


class Debrief(DetailScreen):
    def __init__(self, app: App, finale: Finale, decisions: Sequence[Row]) -> None:
        super().__init__(app, finale)
        self._decisions = decisions

    def heading(self) -> Heading:
        return Heading(tr("The decisions that mattered most"), "🦉")

    def items(self) -> list[Item]:
        items = [Item.of_row(row) for row in self._decisions]
        for number, item in enumerate(items):
            item.id = str(number)
        return headed(items)

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        """The coach sits on a block, and thinks about the decision in focus."""
        size = min(rect.width, rect.height) // 2
        plinth = block(size * 3 // 4, size * 2 // 3, canvas.px(20), METALS[1])
        perch = canvas.blit(plinth, midbottom=(rect.centerx - size // 3, rect.bottom))
        owl = canvas.picture("🦉", size * 5 // 4, midbottom=(perch.centerx, perch.top + size // 7))
        head = Vector2(owl.centerx + size * 0.3, owl.top + size * 0.2)
        thought = head + Vector2(0.5, -0.42) * size * overshoot(part(self.since_shown(canvas), 0, 0.35))
        for share, across in ((0.0, size // 14), (0.25, size // 8)):
            canvas.blit(disc(across, CREAM, GOLD), center=head.lerp(thought, share))
        canvas.icon(self.listed[self.shown].icon or "💡", size * 2 // 3, center=thought)

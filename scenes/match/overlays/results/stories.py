"""Each player's story, with their piece travelling a little road past its milestones."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from art.canvas import Canvas
from art.motion import approach
from art.palettes import CREAM, GOLD
from art.shapes import disc, smooth
from art.sprite_cache import cached_sprite
from game.records.finale.outcome import Finale
from game.records.finale.stories import story
from language import in_a_row, tr
from scenes.app.app import App
from scenes.match.overlays.results.details import DetailScreen
from scenes.stage.piece_sprites import PieceSprites
from scenes.ui.items import Heading, Item, Role


def _along(size: tuple[int, int], share: float) -> Vector2:
    """A road that winds down a picture of this size."""
    return Vector2(size[0] * (0.5 - 0.27 * math.cos(share * 3 * math.pi)), size[1] * (0.17 + 0.7 * share))


@cached_sprite
def _road(size: tuple[int, int], half_width: int) -> Surface:
    def paint(large: Surface) -> None:
        points = [_along(large.size, n / 400) for n in range(401)]
        radius = half_width * large.width / size[0]
        for colour, share in ((CREAM, 1.0), ("#3d4663", 0.86)):
            for point in points:
                pygame.draw.circle(large, colour, point, radius * share)
        for start in range(0, 400, 10):
            pygame.draw.lines(large, GOLD, False, points[start : start + 5], max(1, round(radius / 10)))

    road = smooth(size, paint, 2)
    road.set_alpha(255, pygame.RLEACCEL)
    return road


class Stories(DetailScreen):
    def __init__(self, app: App, finale: Finale, piece_sprites: PieceSprites) -> None:
        super().__init__(app, finale)
        self.piece_sprites = piece_sprites
        self._stories = [story(finale, seat) for seat in finale.order]
        # Whose story it is, as a place in the final order, and how far down its road the piece has come.
        self._whose = 0
        self._travelled = 0.0

    @property
    def _seat(self) -> int:
        return self.finale.order[self._whose]

    @property
    def _milestone(self) -> int:
        """The line in focus; the first, while the focus is on the choice of player."""
        return max(0, self.shown - (len(self._stories) > 1))

    def heading(self) -> Heading:
        title = tr("{name}'s story", name=self.finale.names[self._seat])
        return Heading(title, piece=self.piece_of(self._seat))

    def items(self) -> list[Item]:
        name = self.finale.names[self._seat]
        player = Item(tr("Player"), role=Role.CHOICE, value=name, adjust=self._change, id="player")
        lines = [
            Item(row.label, role=Role.TEXT, icon=row.icon, said=row.said)
            for row in self._stories[self._whose]
        ]
        return [player, *lines] if len(self._stories) > 1 else lines

    def intro(self) -> str:
        return self.adjusted_line()

    def adjusted_line(self) -> str:
        return in_a_row(self.heading().text, *(row.said for row in self._stories[self._whose]))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._travelled += (self._milestone - self._travelled) * approach(0.003, dt)

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        rows, size = self._stories[self._whose], min(rect.width // 6, rect.height // 8)
        canvas.blit(_road(rect.size, size * 2 // 5), topleft=rect.topleft)

        def spot(milestone: float) -> Vector2:
            return _along(rect.size, milestone / (len(rows) - 1)) + rect.topleft

        for number, row in enumerate(rows):
            if number == self._milestone:
                canvas.blit(disc(size * 6 // 5, GOLD, canvas.theme.ring), center=spot(number))
            canvas.icon(row.icon, size, center=spot(number))
        at = spot(self._milestone if canvas.still else min(self._travelled, len(rows) - 1))
        piece = self.piece_sprites.of(self._seat, size * 3 // 2, size)
        canvas.blit(piece, midbottom=at - Vector2(0, size * 0.42))

    def _change(self, way: int) -> None:
        self._whose = (self._whose + way) % len(self._stories)

"""The podium as it is drawn: blocks that rise, the players and their families, lights and confetti."""

import math
from collections.abc import Iterable, Sequence

from pygame import Rect, Vector2

from art import shapes, theatre
from art.canvas import Canvas, Weight
from art.cast import Pose
from art.confetti import SECONDS, draw_confetti
from art.motion import arc, clamp, ease_out, overshoot, part, rounded
from art.palettes import PIECE_COLOURS
from art.prizes import METALS, block, rosette
from game.records.finale.outcome import Finale
from scenes.stage.context import StageContext
from scenes.stage.families import draw_family

# Seconds since a place was called, by which all of it has come to rest.
_SETTLED = 60.0
_AWARDED = 0.7
_HEIGHTS = (1.0, 0.62, 0.36, 0.14, 0.07, 0.0)


class Podium:
    def __init__(self, outcome: Finale, context: StageContext, awards: Sequence[str]) -> None:
        """`awards` has the picture of each seat's award, if any are given."""
        self.outcome, self.context, self.awards = outcome, context, awards
        # Whether the lights are looking for the winner.
        self.searching = False
        # Seconds since each seat was called.
        self.ages: dict[int, float] = {}
        # The winner stands in the middle, and the rest to either side.
        self.columns = [*outcome.order[1::2][::-1], *outcome.order[::2]]
        # The picture of a seat's new achievement, and the seconds since those were pinned on.
        self.medals: dict[int, str] = {}
        self._pinned = 0.0

    def call(self, seats: Iterable[int], at_once: bool = False) -> None:
        self.searching = False
        for seat in seats:
            self.ages.setdefault(seat, _SETTLED if at_once else 0.0)

    def update(self, dt: float) -> None:
        self.ages = {seat: age + dt for seat, age in self.ages.items()}
        self._pinned += dt if self.medals else 0.0

    def pose(self, seat: int) -> Pose:
        outcome = self.outcome
        if seat in outcome.winners:
            return Pose.CHEER
        return Pose.WAVE if outcome.winners and outcome.ranks[seat] < max(outcome.ranks) else Pose.SULK

    def draw_empty(self, canvas: Canvas, rays_centre: tuple[int, int]) -> None:
        floor = canvas.safe.bottom - canvas.px(32)
        theatre.draw_wall(canvas, floor, rays_centre, 0.7)
        theatre.draw_proscenium(canvas, floor)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        winners, floor = self.outcome.winners, area.bottom - canvas.px(34 if canvas.tight else 62)
        stage = Rect(area.left, area.top, area.width, floor + canvas.px(22) - area.top)
        width = min(canvas.px(340 * canvas.style.text_scale / 100), stage.width // len(self.columns))
        left = stage.centerx - width * len(self.columns) // 2
        places = {
            seat: Rect(left + width * number, stage.top, width, stage.height)
            for number, seat in enumerate(self.columns)
        }
        won = self._age(canvas, winners[0]) if winners and winners[0] in self.ages else -1.0
        rays_centre = (places[self.outcome.order[0]].centerx, stage.top + stage.height // 3)
        theatre.draw_wall(canvas, floor, rays_centre, clamp(won * 3))
        self._draw_lights(canvas, places, floor, won >= 0)
        theatre.draw_proscenium(canvas, floor)
        if stage.height > canvas.px(120):
            for seat in self.outcome.order[::-1]:
                self._draw_place(canvas, seat, places[seat])
            # Under large text the pieces are so small that a rosette would hide them.
            for seat in self.ages if self.awards and not canvas.tight else ():
                if (age := self._age(canvas, seat)) > _AWARDED:
                    self._draw_rosette(canvas, seat, places[seat], self.awards[seat], age - _AWARDED, -1)
            for seat, medal in self.medals.items():
                self._draw_rosette(canvas, seat, places[seat], medal, canvas.shown_age(self._pinned), 1)
        theatre.draw_audience(canvas, floor, cheering=won >= 0)
        if won >= 0:
            self._draw_confetti(canvas, stage, rays_centre, won)
        for seat in self.ages:
            self._draw_plaque(canvas, seat, places[seat])

    def _age(self, canvas: Canvas, seat: int) -> float:
        return _SETTLED if canvas.still else canvas.shown_age(self.ages[seat])

    def _draw_lights(self, canvas: Canvas, places: dict[int, Rect], floor: int, won: bool) -> None:
        rect, latest = canvas.rect, min(self.ages.values(), default=0.0)
        if self.searching:
            middle = places[self.outcome.order[0]]
            for way in (-1, 1):
                foot = Vector2(middle.centerx + way * math.sin(canvas.time * 3) * rect.width * 0.25, floor)
                source = Vector2(rect.centerx + way * rect.width * 0.3, 0)
                theatre.draw_spotlight(canvas, source, foot, middle.width * 1.2)
        elif not won:
            for seat in (seat for seat, age in self.ages.items() if age == latest):
                x = places[seat].centerx
                theatre.draw_spotlight(canvas, Vector2(x, 0), Vector2(x, floor), places[seat].width * 1.5)

    def _plaque_lines(self, canvas: Canvas, column: Rect) -> int:
        """How many of the place, the name, the fortune and the tie-break there is height for."""
        lines = int(max(0, column.height) * 0.42 // canvas.font("bold").height)
        return min(3 + any(self.outcome.tie_breaks), lines)

    def _block(self, canvas: Canvas, seat: int, column: Rect) -> Rect:
        least = self._plaque_lines(canvas, column) * canvas.font("bold").height + canvas.px(66)
        most = max(least + canvas.px(30), column.height * 0.63)
        rank = self.outcome.ranks[seat] if self.outcome.winners else len(_HEIGHTS)
        height = round(least + (most - least) * _HEIGHTS[rank - 1])
        return column.move_to(height=height).move_to(bottom=column.bottom)

    def _draw_place(self, canvas: Canvas, seat: int, column: Rect) -> None:
        outcome, lid = self.outcome, canvas.px(20)
        whole, won = self._block(canvas, seat, column), seat in outcome.winners
        metal = METALS[min(len(METALS), outcome.ranks[seat] if outcome.winners else len(METALS)) - 1]
        age = self._age(canvas, seat) if seat in self.ages else 0.0
        risen = round(lid * 1.6 + (whole.height - lid * 1.6) * ease_out(part(age, 0, 0.5)))
        top = whole.bottom - risen
        # Only the lid shows until a place is called, and painting every block at once would be a stutter.
        painted = block(whole.width, whole.height if seat in self.ages else 3 * lid, lid, metal)
        canvas.blit_part(painted, (0, 0, whole.width, risen), (whole.left, top))
        if seat not in self.ages:
            return
        headroom = self._block(canvas, outcome.order[0], column).top - column.top
        crown = min(canvas.px(120), headroom * 45 // 100)
        room = (column.width, min(canvas.px(280), headroom - crown // 3))
        dropping = (1 - part(age, 0.1, 0.6) ** 2) * (top + lid)
        bounce = arc(part(age, 0.6, 0.85)) * canvas.px(26)
        feet = Vector2(whole.centerx, top + lid * 0.7)
        canvas.blit(shapes.shadow(column.width // 2, lid * 4 // 5), center=feet - Vector2(0, lid * 0.15))
        feet.y -= dropping + bounce
        body = draw_family(canvas, self.context, seat, self.pose(seat), age, room, feet)
        if (won or not outcome.winners) and age > 0.7:
            above = (1 - overshoot(part(age, 0.7, 1.2))) * (body.top + crown)
            canvas.picture(
                "👑" if won else "🌧️", crown, midbottom=(body.centerx, body.top + crown // 4 - above)
            )

    def _draw_rosette(
        self, canvas: Canvas, seat: int, column: Rect, emoji: str, age: float, side: int
    ) -> None:
        """It drops onto the block's left corner if `side` is -1, and onto the right if it is 1."""
        size, top = min(canvas.px(104), column.width // 3), self._block(canvas, seat, column).top
        fall = 0.0 if canvas.still else (1 - overshoot(part(age, 0, 0.6))) * top
        ribbon = rosette(size, PIECE_COLOURS[self.outcome.sitting.opening.players[seat].piece])
        foot = (column.centerx + side * (column.width - size) / 2, top + canvas.px(36) - fall)
        face = canvas.blit(ribbon, midbottom=foot).move_to(height=size)
        canvas.picture(emoji, size * 55 // 100, center=face.center)

    def _draw_plaque(self, canvas: Canvas, seat: int, column: Rect) -> None:
        """It leaves out what is too wide or too tall for it; all of it is under Statistics too."""
        outcome, age, skin = self.outcome, self._age(canvas, seat), canvas.theme.panel
        count, font = self._plaque_lines(canvas, column), canvas.font("bold")
        if age < 0.45 or not count:
            return
        whole, fortune = self._block(canvas, seat, column), outcome.lines[seat][-1]
        plaque = Rect(0, 0, whole.width - canvas.px(40), count * font.height + canvas.px(10))
        plaque.midtop = (whole.centerx, whole.top + canvas.px(42))
        canvas.panel(plaque, canvas.theme.plaque)
        place, name = outcome.script.short_places[outcome.ranks[seat] - 1], outcome.names[seat]
        rolled = outcome.amount(rounded(fortune * ease_out(part(age, 0.45, 1.4)), fortune))
        room = plaque.width - canvas.px(12)
        lines: list[tuple[str, Weight, str]] = [(place, "bold", skin.accent)] if outcome.winners else []
        lines += [(name, "bold", skin.ink)] if font.width(name) <= room else []
        lines += [(rolled, "body", skin.ink)] if font.width(outcome.amount(fortune)) <= room else []
        tie = outcome.tie_breaks[seat]
        lines += [(tie, "body", skin.ink)] if tie and font.width(tie) <= room else []
        top = plaque.centery - len(lines[:count]) * font.height // 2
        for number, (text, weight, colour) in enumerate(lines[:count]):
            canvas.text(text, weight, colour, midtop=(plaque.centerx, top + number * font.height))

    def _draw_confetti(self, canvas: Canvas, stage: Rect, rays_centre: tuple[int, int], age: float) -> None:
        """One great burst, and then smaller ones from either side in turn."""
        draw_confetti(canvas, rays_centre, age - 0.5)
        for way, delay in ((-1, 1.4), (1, 1.4 + SECONDS / 2)):
            if age > delay:
                origin = (stage.centerx + way * stage.width // 3, stage.centery)
                draw_confetti(canvas, origin, (age - delay) % SECONDS, flakes=50)

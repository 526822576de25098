"""A cup's ceremony as it is drawn: all rise together on pillars, and each stops at its player's place."""

import math
from collections.abc import Sequence

from pygame import Rect, Vector2

from art import stadium
from art.canvas import Canvas, Weight
from art.cast import Pose, costume_of, draw_character
from art.confetti import SECONDS, draw_confetti
from art.motion import approach, ease_in_out, part
from art.palettes import GOLD
from game.party.cup import Cup
from game.records.cups import points
from language import number, place

# Seconds since a place was called, by which all of it has come to rest.
_SETTLED = 60.0
# When the trophy reaches the winner's hands.
CAUGHT = 0.9
# Between two fireworks.
FIREWORK_GAP = 0.6
# Where each bursts in turn, as shares of the sky.
_BURSTS = ((0.2, 0.3), (0.78, 0.24), (0.37, 0.16), (0.9, 0.42), (0.09, 0.2), (0.64, 0.3))


class Pillars:
    def __init__(self, cup: Cup) -> None:
        self.cup, self.ranks = cup, cup.ranks()
        self._costumes = [costume_of(member.player) for member in cup.members]
        self.winners = [seat for seat, rank in enumerate(self.ranks) if rank == 1]
        # Seconds since each seat's place was called.
        self.ages: dict[int, float] = {}
        # Those over whom the trophy hovers during the drum roll.
        self.finalists: Sequence[int] = ()
        # How far each pillar has risen, and how far those still in the running are to rise, from 0 to 1.
        self._risen = [0.0] * len(cup.members)
        self._lift = 0.0
        self._hovered = 0.0

    @property
    def won(self) -> float | None:
        """The seconds since the winner was named."""
        return self.ages.get(self.winners[0])

    def call(self, seats: Sequence[int], at_once: bool = False) -> None:
        """These stop at their place, and the rest go on to the next."""
        for seat in seats:
            self.ages.setdefault(seat, _SETTLED if at_once else 0.0)
        self._lift = min(
            (self._level(seat) for seat in range(len(self.ranks)) if seat not in self.ages), default=1
        )
        if at_once:
            self._risen = [*map(self._goal, range(len(self.ranks)))]

    def update(self, dt: float) -> None:
        self.ages = {seat: age + dt for seat, age in self.ages.items()}
        self._hovered += dt if self.finalists else 0.0
        step = approach(0.03, dt)
        self._risen = [now + (self._goal(seat) - now) * step for seat, now in enumerate(self._risen)]

    def pose(self, seat: int) -> Pose:
        if seat not in self.ages:
            return Pose.REACH if self.finalists else Pose.THINK if self.ages else Pose.WAVE
        if seat in self.winners:
            return Pose.REACH if self.ages[seat] < CAUGHT else Pose.CHEER
        if seat in self.finalists and self.ages[seat] < 2.5:
            return Pose.FAINT
        if self.ranks[seat] == max(self.ranks) and (self.won is None or len(self.ranks) > 2):
            return Pose.SULK
        return Pose.IDLE if self.won is None else Pose.WAVE

    def draw_empty(self, canvas: Canvas, area: Rect, plain: bool, lit: Sequence[Vector2] = ()) -> None:
        """The searchlights point at `lit`."""
        floor, stands = area.bottom - area.height // 12, max(20, area.height * 42 // 100)
        if plain:
            canvas.box("#000000", canvas.rect)
            return
        stadium.draw_sky(canvas, floor - stands * 3 // 4)
        for way, target in zip((-1, 1), lit, strict=False):
            source = Vector2(area.centerx + way * area.width * 0.42, floor - stands * 0.7)
            stadium.draw_searchlight(canvas, source, target)
        if self.won is not None and lit:
            self._draw_fireworks(canvas, area, self._age(canvas, self.winners[0]))
        stadium.draw_stands(canvas, floor, stands, cheering=self.won is not None)

    def draw(self, canvas: Canvas, area: Rect, plain: bool) -> None:
        if area.height < canvas.px(160):
            self.draw_empty(canvas, canvas.safe, plain)
            return
        width = min(canvas.px(3 * canvas.style.text_scale), area.width // len(self.ranks))
        tall = min(area.height * 29 // 100, width)
        columns = [self._column(canvas, area, seat, width) for seat in range(len(self.ranks))]
        cups = self._trophies(canvas, area, columns, tall)
        sweep = Vector2(math.sin(canvas.time * 0.9) * area.width * 0.2, 0) * (not self.finalists)
        self.draw_empty(canvas, area, plain, [cups[0] - sweep, cups[-1] + sweep])
        for seat, column in enumerate(columns):
            costume = self._costumes[seat]
            whole = stadium.pillar(column.width, area.height * 6 // 10, costume.colour)
            canvas.blit_part(whole, (0, 0, *column.size), column.topleft)
            feet = (column.centerx, column.top + column.width * 0.07)
            facing = 1 if column.centerx <= area.centerx else -1
            age = canvas.shown_age(self.ages[seat]) if seat in self.ages else canvas.time + seat
            draw_character(canvas, costume, self.pose(seat), age, tall, feet, facing)
        self._draw_trophies(canvas, cups, tall * 3 // 4)
        if self.won is not None:
            age = self._age(canvas, self.winners[0]) - CAUGHT
            draw_confetti(canvas, cups[0], age if age < 0 else age % (SECONDS + 2), flakes=110)
        for seat, column in enumerate(columns):
            self._draw_plaque(canvas, seat, column, self._plaque_lines(canvas, area))

    def _level(self, seat: int) -> float:
        places = sorted(set(self.ranks), reverse=True)
        return (places.index(self.ranks[seat]) / (len(places) - 1)) ** 1.3 if len(places) > 1 else 1.0

    def _goal(self, seat: int) -> float:
        return self._level(seat) if seat in self.ages else self._lift

    def _age(self, canvas: Canvas, seat: int) -> float:
        return _SETTLED if canvas.still else canvas.shown_age(self.ages[seat])

    def _plaque_lines(self, canvas: Canvas, area: Rect) -> int:
        return min(3, area.height * 22 // 100 // canvas.font("bold").height)

    def _column(self, canvas: Canvas, area: Rect, seat: int, width: int) -> Rect:
        """In the order of the seats, which gives nothing away."""
        least = self._plaque_lines(canvas, area) * canvas.font("bold").height + width // 6 + canvas.px(24)
        most = max(least, area.height * 54 // 100)
        risen = self._goal(seat) if canvas.still else self._risen[seat]
        column = Rect(0, 0, width * 94 // 100, least + (most - least) * risen)
        x = area.centerx + (seat - (len(self.ranks) - 1) / 2) * width
        return column.move_to(midbottom=(x, area.bottom + canvas.px(10)))

    def _trophies(self, canvas: Canvas, area: Rect, columns: Sequence[Rect], tall: int) -> list[Vector2]:
        """The middle of each. There is one until it is known that the cup is shared."""
        hover = Vector2(area.centerx, area.top + tall * (0.62 + 0.04 * math.sin(canvas.time * 1.5)))
        if self.finalists:
            left, right = columns[min(self.finalists)].centerx, columns[max(self.finalists)].centerx
            hovered = 0.0 if canvas.still else self._hovered - (self.won or 0.0)
            x = (left + right) / 2 + math.sin(hovered * 2.6) * (right - left) / 2
            hover.x += (x - hover.x) * (1 if canvas.still else ease_in_out(hovered))
        if self.won is None:
            return [hover]
        age = self._age(canvas, self.winners[0])
        raised = abs(math.sin(canvas.time * 3)) * tall * 0.06
        hands = (
            Vector2(columns[seat].centerx, columns[seat].top - tall * 1.34 - raised) for seat in self.winners
        )
        return [hover.lerp(each, ease_in_out(age / CAUGHT)) for each in hands]

    def _draw_trophies(self, canvas: Canvas, centres: Sequence[Vector2], size: int) -> None:
        age = 0.0 if self.won is None else self._age(canvas, self.winners[0])
        away = part(age, CAUGHT * 0.6, CAUGHT + 1.2) ** 2 * size * 4
        if age < CAUGHT + 1.2:
            canvas.blit(
                stadium.balloons(size * 9 // 10), midbottom=centres[0] - Vector2(0, size * 0.3 + away)
            )
        for centre in centres:
            canvas.blit(stadium.trophy(size), center=centre)

    def _draw_fireworks(self, canvas: Canvas, area: Rect, age: float) -> None:
        """Under reduced motion, all hang in the sky at once."""
        colours = [*(self._costumes[seat].colour for seat in self.winners), GOLD, "#ff7aa8", "#6cc7ff"]
        latest = len(_BURSTS) - 1 if canvas.still else int((age - CAUGHT) // FIREWORK_GAP)
        for count in range(max(0, latest - len(_BURSTS) + 1), latest + 1):
            across, down = _BURSTS[count % len(_BURSTS)]
            centre = Vector2(canvas.rect.width * across, area.bottom * down)
            burnt = 0.7 if canvas.still else age - CAUGHT - count * FIREWORK_GAP
            stadium.draw_firework(canvas, centre, area.height * 0.25, colours[count % len(colours)], burnt)

    def _draw_plaque(self, canvas: Canvas, seat: int, column: Rect, count: int) -> None:
        """It leaves out what is too wide or too tall for it; all of it is under Standings too."""
        member, font, skin = self.cup.members[seat], canvas.font("bold"), canvas.theme.panel
        plaque = Rect(0, 0, column.width * 76 // 100, 0)
        room = plaque.width - canvas.px(16)
        lines: list[tuple[str, Weight, str]] = [(member.name, "bold", skin.ink)]
        if seat in self.ages:
            total = points(member.points)
            rank = place(self.ranks[seat])
            lines.insert(
                0, (rank if font.width(rank) <= room else number(self.ranks[seat]), "bold", skin.accent)
            )
            lines.append((total if font.width(total) <= room else number(member.points), "body", skin.ink))
        lines = [line for line in lines if font.width(line[0]) <= room][:count]
        plaque.height = len(lines) * font.height + canvas.px(10)
        plaque.midtop = (column.centerx, column.top + column.width // 6)
        if lines:
            canvas.panel(plaque, canvas.theme.plaque)
        for row, (text, weight, colour) in enumerate(lines):
            canvas.text(
                text, weight, colour, midtop=(plaque.centerx, plaque.top + canvas.px(5) + row * font.height)
            )
        size = min(canvas.px(72), column.bottom - plaque.bottom - canvas.px(24))
        if size >= canvas.px(72):
            canvas.badge(
                self._costumes[seat].piece, size, midtop=(plaque.centerx, plaque.bottom + canvas.px(10))
            )

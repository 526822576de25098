"""The world of Extreme Life: its scenery, and what changes on it as the match goes on."""

import math
from collections.abc import Mapping
from typing import ClassVar

from pygame import FRect, Surface, Vector2

from art.canvas import Canvas
from art.cast import Costume, Pose
from art.palettes import CREAM, GOLD, NIGHT, mix
from art.scenery import Scenery
from game.core.events import Figures, Looks, Tableau
from game.core.words import Words
from game.life.visible import LifeFigures, LifeLooks, LifeTable, SpaceData
from game.records.log import Start
from language import money
from scenes.boards.life import road, sprites
from scenes.boards.life.babyometer import BabyometerStage
from scenes.boards.life.cars import car_of
from scenes.boards.life.exam import ExamStage
from scenes.boards.life.hospital import HospitalStage
from scenes.boards.life.landscape import Drifter, Landscape
from scenes.boards.life.layout import RoadLayout, Street
from scenes.boards.life.lottery import LotteryStage
from scenes.boards.life.sale import SaleStage
from scenes.boards.life.spinner import SpinnerStage
from scenes.boards.life.stages import FamilyStage, FinalCountStage, HomeStage, StoryCardStage
from scenes.boards.life.wedding import WeddingStage
from scenes.stage.reading import DataReader, read, read_each
from scenes.stage.stages import Stage
from scenes.stage.world import Plate, Viewport, World

_CAR, _PLOT = 176, 240
# Each step of the podium: its place, how far east of the middle it stands, and its height.
_STEPS = ((2, -130, 84), (1, 0, 124), (3, 130, 52))


class LifeWorld(World):
    tune = "life"
    space_data = DataReader(SpaceData)
    stages: ClassVar[Mapping[str, type[Stage]]] = {
        "spinner": SpinnerStage,
        "exam": ExamStage,
        "wedding": WeddingStage,
        "babyometer": BabyometerStage,
        "hospital": HospitalStage,
        "lottery": LotteryStage,
        "sale": SaleStage,
        "card": StoryCardStage,
        "home": HomeStage,
        "sheet": FamilyStage,
        "count": FinalCountStage,
    }

    def __init__(self, start: Start, words: Words) -> None:
        super().__init__(start, words)
        self.layout = layout = RoadLayout(self.board)
        self.size, self.spots = layout.size, layout.spots
        self.plots = self._lay_plots(len(read(LifeTable, start.looks).plots))
        self._podium = max(self.spots, key=lambda spot: spot.x) + Vector2(420, -10)
        self._signs = [(each.zone, self._sign_for(each)) for each in layout.streets if each.zone != "main"]
        self._drifters = [
            Drifter("🎈" if number % 2 else "🕊️", Vector2(x, layout.horizon(x) - 90), 76, Vector2(60, 22))
            for number, x in enumerate(range(1500, int(self.size.x), 2300))
        ]

    def scenery(self) -> Scenery:
        on, landmarks = Scenery("#8fbff0"), road.landmarks(self.board, self.layout)
        podium = FRect(0, 0, 560, 380).move_to(center=self._podium - Vector2(0, 60))
        land = Landscape(self.layout, [*self.plots, *(area for _, area in landmarks), podium])
        land.paint_ground(on)
        land.paint_props(on)
        road.paint_road(on, self.layout)
        road.paint_landmarks(on, landmarks)
        road.paint_spaces(on, self.board, self.layout)
        self._paint_podium(on)
        self._drifters += land.drifters
        return on

    def plain_scenery(self, ground: str) -> Scenery:
        on = Scenery(ground)
        road.paint_road(on, self.layout)
        road.paint_spaces(on, self.board, self.layout)
        self._paint_podium(on)
        return on

    def draw_under(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        if not view.plain:
            self._draw_sky(canvas, view)
            self._draw_drifters(canvas, view)
        self._draw_homes(canvas, view, tableau)
        if view.shows(self._podium, 300):
            self._draw_podium(canvas, view, tableau)

    def draw_over(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        if canvas.tight or view.scale < canvas.unit:
            return
        for zone, at in self._signs:
            if view.shows(at):
                canvas.tag(self.words.zones.get(zone, zone), center=view.at(at))
        skin = canvas.theme.panel
        for space, spot in zip(self.board, self.spots, strict=True):
            if space.kind in ("gain", "bill") and view.shows(spot):
                amount = self.space_data(space).amount
                colour = skin.gain if amount > 0 else skin.loss
                canvas.tag(money(amount, signed=True), "body", colour, midtop=view.at(spot + Vector2(0, 66)))

    def on_foot(self, seat: int, looks: Looks, scale: float, facing: int) -> None:
        return None

    def piece(self, seat: int, looks: Looks, scale: float, facing: int, pose: Pose = Pose.IDLE) -> Surface:
        return car_of(self.costume(seat), read(LifeLooks, looks), round(_CAR * scale), facing, pose)

    def family(self, seat: int, tableau: Tableau) -> list[Costume]:
        costume, is_married = self.costume(seat), len(read(LifeLooks, tableau.looks[seat]).pegs) > 1
        children = map(costume.child, range(read(LifeFigures, tableau.figures[seat]).children))
        return [costume.partner(), *children] if is_married else [*children]

    def stand(self, space: int, place: int, crowd: int) -> Vector2:
        # Rows of two, so that every car's door stays in view.
        row, rows = place // 2, (crowd + 1) // 2
        alone = place == crowd - 1 and not place % 2
        across = 0 if alone else (place % 2 - 0.5) * 136
        return self.spots[space] + Vector2(across, (row - (rows - 1) / 2) * 62 + place % 2 * 10 - 8)

    def look_at(self, point: Vector2) -> Vector2:
        """Ahead of the car, as the road behind it no longer matters."""
        return point + Vector2(170, -44)

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        now = read(LifeFigures, figures)
        chips = (("🏆", now.tokens), ("👶", now.children), ("🏦", now.loans))
        return Plate(money(now.cash), tuple((icon, str(count)) for icon, count in chips))

    def _lay_plots(self, count: int) -> list[FRect]:
        """In a row behind the road, on both sides of the first house's stop."""
        stops = (
            spot
            for space, spot in zip(self.board, self.spots, strict=True)
            if space.kind in ("house", "trade")
        )
        middle, plots = next(stops, self.size / 2).x, []
        for number in range(count):
            foot = Vector2(middle + (number - (count - 1) / 2) * (_PLOT + 22), 0)
            foot.y = self.layout.horizon(foot.x) + 100
            while foot.y < self.layout.horizon(foot.x) + 190 and self.layout.is_clear(foot, 66):
                foot.y += 10
            plots.append(FRect(0, 0, _PLOT, _PLOT * 0.75).move_to(midbottom=foot + Vector2(0, 10)))
        return plots

    def _sign_for(self, street: Street) -> Vector2:
        """The nearest place to the street's second space that leaves the road in view."""
        spot = self.spots[street.spaces[min(1, len(street.spaces) - 1)]]
        ways = sorted(
            (Vector2(x, -y) for x in range(-240, 241, 40) for y in range(0, 201, 25)), key=Vector2.length
        )
        clear = (
            way
            for way in ways
            if all(self.layout.is_clear(spot + way + Vector2(x, 0), 26) for x in (-90, 0, 90))
        )
        return spot + next(clear, Vector2(0, -124))

    def _draw_sky(self, canvas: Canvas, view: Viewport) -> None:
        for number, home in enumerate(range(0, int(self.size.x), 760)):
            x = (home + canvas.time * 9) % self.size.x
            at = Vector2(x, self.layout.horizon(x) - 190 - number % 3 * 40)
            if view.shows(at):
                canvas.blit(sprites.cloud(view.px(150 + number % 2 * 60)), center=view.at(at))

    def _draw_drifters(self, canvas: Canvas, view: Viewport) -> None:
        for number, each in enumerate(self._drifters):
            if view.shows(each.spot):
                beat = canvas.time + number
                sway = Vector2(math.sin(beat * 0.35) * each.sway.x, math.sin(beat * 1.5) * each.sway.y)
                canvas.picture(each.emoji, view.px(each.size), center=view.at(each.spot + sway))

    def _draw_homes(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        drivers = read_each(LifeLooks, tableau.looks)
        owners = {looks.plot: seat for seat, looks in enumerate(drivers)}
        for number, (area, (id, icon)) in enumerate(
            zip(self.plots, read(LifeTable, tableau.table_looks).plots, strict=False)
        ):
            if not view.shows(area.center) or (view.plain and number not in owners):
                continue
            slab = canvas.blit(sprites.plot(id, icon, view.px(_PLOT)), center=view.at(area.center))
            seat, foot = owners.get(number), sprites.house_spot(slab)
            if seat is None or not (house := drivers[seat].house):
                canvas.picture("🪧", view.px(76), midbottom=foot)
                continue
            canvas.blit(sprites.house(house, view.px(128)), midbottom=foot)
            canvas.badge(
                self.start.players[seat].piece, view.px(54), center=foot + Vector2(68, -6) * view.scale
            )

    def _paint_podium(self, on: Scenery) -> None:
        foot = self._podium
        on.ellipse("#d9bd7c", FRect(0, 0, 520, 90).move_to(center=foot + Vector2(0, 50)))
        for (place, x, height), metal in zip(_STEPS, ("#d5dbe8", GOLD, "#dd9a5c"), strict=True):
            step = FRect(0, 0, 128, height + 20).move_to(midbottom=foot + Vector2(x, 60))
            on.box(NIGHT, step.inflate(8, 8), 14)
            on.box(metal, step, 10)
            on.box(mix(metal, CREAM, 0.55), step.move_to(height=18), 9)
            on.picture("🥇🥈🥉"[place - 1], step.midbottom - Vector2(0, 30), 60)

    def _draw_podium(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        seats = {looks.place: seat for seat, looks in enumerate(read_each(LifeLooks, tableau.looks))}
        for place, x, height in _STEPS:
            top = view.at(self._podium + Vector2(x, 42 - height))
            if (seat := seats.get(place)) is None:
                canvas.picture("🏆", view.px(76), midbottom=top + Vector2(0, view.px(8)))
            else:
                canvas.badge(self.start.players[seat].piece, view.px(84), midbottom=top)

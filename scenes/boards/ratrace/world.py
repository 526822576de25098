"""The city as it lives: the wheel turns, towers rise with each asset, and boats circle the island."""

import math
from collections.abc import Mapping
from typing import ClassVar

from pygame import Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose
from art.scenery import Scenery
from game.core.events import Figures, Looks, Tableau
from game.core.words import Words
from game.ratrace.visible import (
    RatRaceFigures,
    RatRaceLooks,
    RatRaceTable,
)
from game.records.log import Start
from language import money, tr
from scenes.boards.ratrace.cards import DealCardStage, DecksStage, DreamCardStage
from scenes.boards.ratrace.escape import EscapeStage
from scenes.boards.ratrace.game_card import GameCardStage
from scenes.boards.ratrace.landscape import WHEEL, paint_landscape, paint_track
from scenes.boards.ratrace.layout import ROAD, CityLayout
from scenes.boards.ratrace.milestones import BabyStage, ShuttersStage, VentureStage
from scenes.boards.ratrace.rats import MOST_FLOORS, racer, sports_car, tower
from scenes.boards.ratrace.statement import StatementStage
from scenes.boards.ratrace.wheel import draw_spokes
from scenes.stage.reading import read, read_each
from scenes.stage.stages import Stage
from scenes.stage.standing import Standing
from scenes.stage.world import Plate, Viewport, World

_COMMUTERS = ("🚶", "🐕", "🚴", "🏃", "🛵", "🐈", "🚶")
_AFLOAT = ("⛵", "🛥️", "🐬", "⛵", "🚤", "🐳", "🛳️", "🏄")


class RatRaceWorld(World):
    stages: ClassVar[Mapping[str, type[Stage]]] = {
        "card": DealCardStage,
        "decks": DecksStage,
        "dream": DreamCardStage,
        "sheet": StatementStage,
        "whole-sheet": GameCardStage,
        "escape": EscapeStage,
        "litter": BabyStage,
        "shutters": ShuttersStage,
        "venture": VentureStage,
    }
    tune = "ratrace"

    def __init__(self, start: Start, words: Words) -> None:
        super().__init__(start, words)
        self.layout = CityLayout(self.board)
        self.size, self.spots = self.layout.size, self.layout.spots

    def scenery(self) -> Scenery:
        return paint_landscape(self.layout, self.board)

    def plain_scenery(self, ground: str) -> Scenery:
        return paint_track(self.layout, self.board, ground)

    def look_at(self, point: Vector2) -> Vector2:
        """Leans towards the park, so that most of the Rat Race stays in view, but keeps clear of the dock."""
        away = point - self.layout.centre
        return point - Vector2(max(-480, min(480, away.x * 0.7)), max(-90, min(50, away.y * 0.5)))

    def stand(self, space: int, place: int, crowd: int) -> Vector2:
        spread = place - (crowd - 1) / 2
        return self.spots[space] + Vector2(spread * min(66, 200 / crowd), 22 + place % 2 * 20)

    def on_foot(self, seat: int, looks: Looks, scale: float, facing: int) -> Standing | None:
        own = read(RatRaceLooks, looks)
        holds = "🚪" if own.out else "💤" if own.resting else own.job
        return None if own.escaped else racer(self.costume(seat), max(10, round(146 * scale)), facing, holds)

    def piece(self, seat: int, looks: Looks, scale: float, facing: int, pose: Pose = Pose.IDLE) -> Surface:
        standing = self.on_foot(seat, looks, scale, facing)
        return standing.sprite(pose) if standing else sports_car(self.costume(seat), scale, facing, pose)

    def nears_the_end(self, tableau: Tableau) -> bool:
        return any(read(RatRaceLooks, looks).escaped for looks in tableau.looks)

    def family(self, seat: int, tableau: Tableau) -> list[Costume]:
        return [*map(self.costume(seat).child, range(read(RatRaceFigures, tableau.figures[seat]).children))]

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        now, own = read(RatRaceFigures, figures), read(RatRaceLooks, looks)
        done, goal = own.gauge
        if own.escaped:
            return Plate(money(now.cash), (("💰", money(now.fast_income)),), (("🚀", done / goal),))
        totals = (("🌳", money(now.passive)), ("🧾", money(now.expenses)))
        # With audits, the totals are the players' to work out.
        chips = () if self.start.settings.get("audit") == "on" else totals
        return Plate(money(now.cash), chips, (("🚪" if own.out else "🌳", done / goal),))

    def marks(self, space: int, tableau: Tableau) -> list[str]:
        names = [player.name for player in self.start.players]
        owner = read(RatRaceTable, tableau.table_looks).owners.get(str(space))
        dreamers = zip(names, read_each(RatRaceLooks, tableau.looks), strict=True)
        return [
            *([] if owner is None else [tr("{name} owns it.", name=names[owner])]),
            *(tr("{name}'s dream.", name=name) for name, looks in dreamers if 0 < looks.dream == space),
        ]

    def draw_under(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        players = read_each(RatRaceLooks, tableau.looks)
        if not view.plain:
            self._draw_boats(canvas, view)
        if view.shows(self.layout.centre, self.layout.ring.half.x + ROAD):
            if not view.plain:
                self._draw_commuters(canvas, view)
                self._draw_wheel(canvas, view, tableau)
            for seat, looks in enumerate(players):
                self._draw_tower(canvas, view, seat, looks.assets)
        for space, seat in read(RatRaceTable, tableau.table_looks).owners.items():
            self._pin(canvas, view, seat, self.spots[int(space)] + Vector2(52, -52))
        for seat, looks in enumerate(players):
            if dream := looks.dream:
                sharers = sum(other.dream == dream for other in players[:seat])
                self._pin(
                    canvas, view, seat, self.spots[dream] + Vector2(0, -74).rotate(40 + 42 * sharers), "⭐"
                )

    def _pin(self, canvas: Canvas, view: Viewport, seat: int, point: Vector2, halo: str = "") -> None:
        if view.shows(point):
            if halo:
                canvas.picture(halo, view.px(116), center=view.at(point) - Vector2(0, view.px(3)))
            canvas.badge(self.start.players[seat].piece, view.px(48), center=view.at(point))

    def _draw_boats(self, canvas: Canvas, view: Viewport) -> None:
        for number, boat in enumerate(_AFLOAT * 2):
            drift = math.sin(canvas.time * 0.12 + number) * 0.008
            point = self.layout.fast.at((number + 0.4) / (2 * len(_AFLOAT)) + drift, 372 + number % 3 * 26)
            if view.shows(point):
                bob = Vector2(0, math.sin(canvas.time * 1.7 + number) * 5)
                canvas.picture(boat, view.px(124), center=view.at(point + bob))

    def _draw_commuters(self, canvas: Canvas, view: Viewport) -> None:
        """They face left, so they hurry that way along the north pavement."""
        for number, commuter in enumerate(_COMMUTERS):
            share = 0.96 - (number / len(_COMMUTERS) + canvas.time * 0.004) % 1 * 0.42
            bounce = Vector2(0, 22 + abs(math.sin(canvas.time * 6 + number)) * 4)
            canvas.picture(
                commuter, view.px(60), center=view.at(self.layout.ring.at(share, ROAD / 2 + 22) - bounce)
            )

    def _draw_wheel(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        hub = view.at(self.layout.wheel)
        draw_spokes(canvas, hub, view.px(WHEEL - 18), canvas.time * 70)
        canvas.picture(
            "🧀", view.px(64), center=hub + Vector2(62, -22 + math.sin(canvas.time * 2) * 5) * view.scale
        )
        hop = abs(math.sin(canvas.time * 7)) * 7
        canvas.picture("🐀", view.px(132), center=hub + Vector2(0, 70 - hop) * view.scale)

    def _draw_tower(self, canvas: Canvas, view: Viewport, seat: int, assets: list[str]) -> None:
        foot = view.at(self.layout.plot(seat))
        canvas.blit(shapes.shadow(view.px(128), view.px(30)), center=foot)
        sprite = tower(self.start.players[seat].piece, min(MOST_FLOORS, len(assets)), view.scale)
        canvas.blit(sprite, midbottom=foot)
        canvas.picture(
            assets[-1] if assets else "🌱", view.px(46), center=foot + Vector2(-5, -26) * view.scale
        )

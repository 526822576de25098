"""The stages of story cards, a new home, a player's family and the final count."""

import math

from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.motion import arc, ease_in_out, ease_out, part
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.sprite_cache import cached_sprite
from art.wheel import BLACK, RED
from game.core.reports import Offer, Report
from game.core.visible import CASH
from game.life.visible import LifeFigures, LifeLooks, LifeTable, PlotData, StoryData, TokenData
from scenes.boards.life import sprites
from scenes.boards.life.cars import car_of
from scenes.boards.life.postcards import draw_street, postcard
from scenes.boards.life.spinner import SpinnerStage
from scenes.stage.reading import DataReader, read_each
from scenes.stage.sets.actors import since_result
from scenes.stage.stages import CardStage, Stage, StageState
from scenes.ui.frames import Frame
from scenes.ui.items import Item


def _result_progress(canvas: Canvas, state: StageState, seconds: float = 0.5) -> float:
    return part(since_result(canvas, state) or 0.0, 0, seconds)


class StoryCardStage(CardStage):
    data = DataReader(StoryData)

    def colour(self, state: StageState) -> str:
        rule = state.source.rule if isinstance(state.source, Report) else ""
        if rule == "life.story.extreme":
            return "#ff7a1a"
        spun = self.data(state).colour if rule == "life.story" else None
        return {"red": "#e0212b", "black": BLACK}.get(spun or "") or super().colour(state)


def _draw_plot(canvas: Canvas, inside: Rect, plot: list[str], bottom: float) -> Vector2:
    """Returns where the foot of its house goes."""
    slab = sprites.plot(plot[0], plot[1], round(inside.width * 0.9))
    return sprites.house_spot(
        canvas.blit(slab, midbottom=(inside.centerx, inside.top + inside.height * bottom))
    )


class HomeStage(Stage):
    """The house hovers over whichever plot has the focus, and drops onto the one that is chosen."""

    is_small = shows_the_choice = True
    data = offer_data = DataReader(PlotData)

    def begin(self, state: StageState) -> float:
        return 0.45

    def style_option(self, item: Item, offer: Offer, tight: bool) -> None:
        item.across, item.detail = 2, ""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        landed = _result_progress(canvas, state, seconds=0.7)
        inside = postcard(canvas, rect, rays=landed > 0)
        wanted = (self.offer_data(state.offer) if state.offer else self.data(state)).plot
        plots = self.context.table(LifeTable).plots
        foot = _draw_plot(canvas, inside, next((plot for plot in plots if plot[0] == wanted), ["", ""]), 0.95)
        fall = 0.0 if state.asking else float(state.progress >= 1) if canvas.still else state.progress**2
        hover = (0.16 + math.sin(canvas.time * 2.4) * 0.012) * (1 - fall) + arc(part(landed, 0, 0.4)) * 0.025
        size = round(inside.width * 0.44)
        canvas.blit(shapes.shadow(size * 3 // 4, size // 6), center=foot)
        canvas.blit(sprites.house(state.icon, size), midbottom=foot - Vector2(0, hover * inside.height))
        for side in (-1, 1) if 0 < landed < 1 else ():
            dust = (
                foot + Vector2(side * (0.16 + ease_out(landed) * 0.1), -0.06 - landed * 0.04) * inside.width
            )
            canvas.blit(sprites.cloud(round(inside.width * 0.2)), center=dust)


class FamilyStage(Stage):
    """A player's life so far: their home, their job and everyone in the car."""

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        inside = postcard(canvas, rect)
        looks, width = self.context.looks(LifeLooks, state.seat or 0), inside.width
        home = looks.house and looks.plot is not None
        if looks.house and looks.plot is not None:
            foot = _draw_plot(canvas, inside, self.context.table(LifeTable).plots[looks.plot], 0.76)
            canvas.blit(sprites.house(looks.house, round(width * 0.42)), midbottom=foot)
        street = draw_street(canvas, inside)
        car = car_of(self.context.costume(state.seat or 0), looks, round(width * (0.5 if home else 0.76)))
        canvas.blit(
            car, midbottom=(inside.left + width * (0.32 if home else 0.5), street.centery + width * 0.03)
        )
        canvas.icon(looks.career or "🎓", round(width * 0.2), topleft=inside.topleft + Vector2(width * 0.03))


@cached_sprite
def _racetrack(width: int, lane: int, lanes: int) -> Surface:
    """Lanes between red and white kerbs, up to a chequered line."""
    road, check = Surface((width, lane * lanes)), max(2, lane // 5)
    road.fill("#434b6b")
    for x in range(0, width, 2 * check):
        for y in range(lane, road.height, lane):
            road.fill("#aab1c4", (x, y, check, max(1, check // 5)))
        for y in (0, road.height - check // 2):
            road.fill(CREAM if x % (4 * check) else RED, (x, y, 2 * check, check // 2))
    for column in range(3):
        for row, y in enumerate(range(0, road.height, check)):
            road.fill(CREAM if (row + column) % 2 else NIGHT, (width - (column + 2) * check, y, check, check))
    return road


class FinalCountStage(SpinnerStage):
    """Above, each token is turned over or each loan spun. Below, the cars race on their cash."""

    frame = Frame.STAGE
    seconds, turns = 0.5, 0
    # "Ann gains $50,000": her car shows that.
    letters_shown = 18
    data = DataReader(TokenData)

    def hub(self, state: StageState) -> str:
        return "🏦"

    def begin(self, state: StageState) -> float:
        if state.chance:
            return super().begin(state)
        self.context.play("card")
        return 0.4

    def update(self, state: StageState, before: float) -> None:
        if state.chance:
            super().update(state, before)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        seats = len(self.context.players)
        lane = round(min(rect.height * 0.52 / seats, canvas.px(104)))
        track = Rect(rect.left, 0, rect.width, lane * seats + canvas.px(20)).move_to(
            bottom=rect.bottom - canvas.px(8)
        )
        side = min(track.top - rect.top - canvas.px(16), rect.width, canvas.px(440))
        above = Rect(0, 0, side, side).move_to(center=(rect.centerx, (rect.top + track.top) // 2))
        if state.chance or state.asking:
            super().draw(canvas, above, state)
        else:
            self._draw_token(canvas, above, state)
        self._draw_race(canvas, track, lane, state)

    def _draw_token(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        metal = "#8fe3ff" if self.data(state).kind == "extreme" else GOLD
        progress = float(state.progress >= 1) if canvas.still else state.progress
        if progress >= 1:
            for share, fill, rim in ((1, metal, NIGHT), (0.8, CREAM, mix(metal, NIGHT, 0.35).hex)):
                canvas.blit(shapes.disc(round(rect.width * share), fill, rim), center=rect.center)
            canvas.picture(state.icon, round(rect.width * 0.64), center=rect.center)
            return
        turn = abs(math.cos(ease_in_out(progress) * math.tau))
        for fill, share in ((NIGHT, 1), (metal, 0.92), (mix(metal, NIGHT, 0.35).hex, 0.8), (metal, 0.74)):
            face = Rect(0, 0, rect.width * share * max(0.06, turn), rect.height * share)
            canvas.ellipse(fill, face.move_to(center=rect.center))
        star = shapes.spokes((0, 0), [rect.width * 0.28, rect.width * 0.12] * 5)
        canvas.polygon(CREAM, [Vector2(at.x * turn, at.y) + rect.center for at in star])

    def _draw_race(self, canvas: Canvas, track: Rect, lane: int, state: StageState) -> None:
        tableau, moved = self.context.tableau, ease_out(_result_progress(canvas, state))
        canvas.panel(track, canvas.theme.paper.tinted("#82c56a", CREAM), lifted=True)
        canvas.blit(_racetrack(track.width - canvas.px(12), lane, len(tableau.looks)), center=track.center)
        cash = [float(figures.cash) for figures in read_each(LifeFigures, tableau.figures)]
        if isinstance(state.source, Report) and state.progress >= 1:
            for change in state.source.changes:
                if change.figure == CASH and change.player is not None:
                    cash[change.player] -= change.by * (1 - moved)
        finish = max(1, *cash, *self.context.fortunes)
        width, left = round(lane * 1.3), track.left + canvas.px(18)
        for seat, player in enumerate(self.context.players):
            bottom = track.top + canvas.px(8) + lane * (seat + 1)
            length = round((track.width - canvas.px(36) - width) * max(0, cash[seat]) / finish)
            trail = Rect(left, bottom - lane * 0.46, length + width // 2, lane * 0.2)
            canvas.box(PIECE_COLOURS[player.piece], trail, lane // 10)
            canvas.blit(
                car_of(self.context.costume(seat), self.context.looks(LifeLooks, seat), width),
                bottomleft=(left + length, bottom),
            )

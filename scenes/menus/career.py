"""A profile's statistics and its cabinet of achievements, one game at a time."""

from functools import partial

import pygame
from pygame import Rect, Surface

from art import shapes
from art.canvas import Canvas
from art.confetti import draw_rays
from art.palettes import CREAM, GOLD, NIGHT, PIECE_COLOURS, mix
from art.pictures import picture
from art.sprite_cache import cached_sprite
from game import catalog
from game.records.achievements import Achievement, achievements_of
from game.records.arcade_records import records_in
from game.records.profiles import Profile
from game.records.standings import amount
from game.records.statistics import Career, career_rows
from language import in_a_row, percent, tr
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.menus.settings_pages import TIMINGS
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice, note

_VELVET, _WOOD = "#3a2a63", "#b9793f"
_ON_A_SHELF = 4


def draw_banner(canvas: Canvas, rect: Rect, colour: str) -> Rect:
    """A framed field of beams in the middle of `rect`. Returns its inside."""
    frame = rect.move_to(height=min(rect.height, rect.width)).move_to(center=rect.center)
    canvas.panel(frame, canvas.theme.paper, lifted=True)
    inside = frame.inflate(-canvas.px(36), -canvas.px(36))
    canvas.box(colour, inside)
    draw_rays(canvas, inside, mix(colour, CREAM, 0.12))
    canvas.outline(NIGHT, inside, canvas.px(3))
    return inside


@cached_sprite
def _medal(icon: str, size: int, earned: bool) -> Surface:
    """One that is still to be earned is a grey disc, with no rosette or ribbons."""

    def paint(large: Surface) -> None:
        side = large.width
        middle = (side / 2, side / 2)
        for way in (-1, 1) if earned else ():
            tail = [(0.02, 0.6), (0.26, 0.55), (0.38, 1.14), (0.24, 1.08), (0.13, 1.19)]
            corners = [(side * (0.5 + way * x), side * y) for x, y in tail]
            pygame.draw.polygon(large, "#e0524a", corners)
        if earned:
            pygame.draw.polygon(large, GOLD, shapes.spokes(middle, [side * 0.5, side * 0.44] * 16))
        pygame.draw.circle(large, NIGHT, middle, side * 0.4)
        pygame.draw.circle(large, CREAM if earned else "#9a9aa8", middle, side * 0.375)

    medal, face = shapes.smooth((size, size * 6 // 5), paint, 2), picture(icon, size * 2 // 3)
    if not earned:
        face = pygame.transform.grayscale(face)
        face.set_alpha(130)
    medal.blit(face, face.get_rect(center=(size // 2, size // 2)))
    return medal


class _ByGame(Scene):
    frame = Frame.STAGE
    has_art = True

    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app)
        self.profile = profile
        self.game = max(catalog.GAMES, key=lambda game: profile.statistics.get(game, Career()).played)

    @property
    def career(self) -> Career:
        return self.profile.statistics.get(self.game, Career())

    def game_choice(self) -> Item:
        names = {game: catalog.edition(game).words.name for game in catalog.GAMES}
        icon = catalog.edition(self.game).words.icon
        return choice(tr("Game"), names, self.game, partial(setattr, self, "game"), icon)


class CareerStatistics(_ByGame):
    def heading(self) -> Heading:
        return Heading(tr("Statistics"), "📊", self.profile.piece)

    def items(self) -> list[Item]:
        rows = career_rows(self.game, catalog.edition(self.game).words, self.career)
        lines = [Item.of_row(row) for row in rows] if self.career.played else []
        return [
            self.game_choice(),
            *(lines or [note(tr("Finish a match with this profile to see it here."))]),
        ]

    def adjusted_line(self) -> str:
        return in_a_row(super().adjusted_line(), tr("Played {count}.", count=self.career.played))

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        banner = draw_banner(canvas, rect, PIECE_COLOURS[self.profile.piece])
        size = min(banner.size) * 2 // 3
        game = canvas.icon(catalog.edition(self.game).words.icon, size, center=banner.center)
        canvas.icon(self.profile.logo, size // 3, bottomright=game.bottomright)


class CareerAchievements(_ByGame):
    def heading(self) -> Heading:
        every = achievements_of(self.game)
        earned = sum(map(self._has, every))
        return Heading(tr("Achievements: {earned} of {count}", earned=earned, count=len(every)), "🏅")

    def items(self) -> list[Item]:
        every = sorted(achievements_of(self.game), key=self._has, reverse=True)
        return [self.game_choice(), *map(self._item, every)]

    def adjusted_line(self) -> str:
        return in_a_row(super().adjusted_line(), self.heading().text)

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        cabinet = draw_banner(canvas, rect, _VELVET)
        every = sorted(achievements_of(self.game), key=self._has, reverse=True)
        width, height = cabinet.width // _ON_A_SHELF, cabinet.height // -(-len(every) // _ON_A_SHELF)
        size = min(width * 5 // 6, height * 2 // 3)
        for place, each in enumerate(every):
            shelf, column = divmod(place, _ON_A_SHELF)
            cell = Rect(cabinet.left + column * width, cabinet.top + shelf * height, width, height)
            if not column:
                plank = Rect(cabinet.left, cell.bottom - canvas.px(14), cabinet.width, canvas.px(14))
                canvas.box(_WOOD, plank)
            foot = (cell.centerx, cell.bottom - canvas.px(14))
            medal = canvas.blit(_medal(each.icon, size, self._has(each)), midbottom=foot)
            if self.focused and self.focused.id == each.id:
                canvas.pointer(canvas.px(36), midbottom=(medal.centerx, medal.top + canvas.px(10)))

    def _has(self, achievement: Achievement) -> bool:
        return achievement.id in self.profile.achievements

    def _item(self, achievement: Achievement) -> Item:
        item = Item(achievement.title, role=Role.TEXT, detail=achievement.text, icon=achievement.icon)
        item.id, item.value, item.tone = achievement.id, tr("Earned"), "gain"
        if not self._has(achievement):
            share = self.career.progress(achievement)
            item.value, item.tone = percent(int(share * 100)) if share else tr("Not yet"), "muted"
            item.gauge = share or None
        return item


class ArcadeRecords(Scene):
    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app)
        self.profile = profile

    def heading(self) -> Heading:
        return Heading(tr("Arcade records"), "🕹️", self.profile.piece)

    def items(self) -> list[Item]:
        lines = []
        for game in catalog.ALL_PLAY:
            for timing, best in records_in(self.profile.statistics.get(game, Career())).items():
                words = catalog.edition(game).words
                line = Item(words.name, role=Role.TEXT, value=amount(game, best), icon=words.icon)
                line.id, line.detail = f"{game}:{timing}", tr(TIMINGS[timing])
                lines.append(line)
        return lines or [note(tr("Finish a minigame with this profile to see it here."))]

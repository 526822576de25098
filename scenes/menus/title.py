"""The title screen."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.logo import draw_logo
from game import catalog
from language import in_a_row, tr
from scenes.app.app import App
from scenes.input.signals import KEYBOARD, Action, Device
from scenes.menus.ground import MenuGround
from scenes.menus.join.screen import Joinable, JoinScreen
from scenes.menus.saves import SavedMatches, summary
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, note


class Title(Joinable, MenuGround):
    frame = Frame.STAGE
    has_art = True
    keeps_art = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slots = app.roster

    def may_join(self, device: Device) -> bool:
        """Until someone has a seat, every device just works the menu. The keyboard always does."""
        return bool(self.slots.devices) and device != KEYBOARD and super().may_join(device)

    def heading(self) -> Heading:
        return Heading(tr("Game night!"))

    def intro(self) -> str:
        return in_a_row(tr("Windfall. Title screen."), self.slots.score)

    def items(self) -> list[Item]:
        app = self.app
        quick = Item(
            tr("QuickPlay"),
            self._quick_play,
            icon="⚡",
            id="quickplay",
            why=tr("Pick a game, and you are playing."),
        )
        new = Item(
            tr("New match"),
            self._new_match,
            icon="🎲",
            id="new",
            why=tr("Choose a game, and who sits where."),
        )
        # QuickPlay is always one press away from the first item.
        items = [new, quick]
        if saves := app.store.saves():
            resume = Item(tr("Continue"), app.navigation.continue_match, icon="🔖", id="continue")
            resume.detail = summary(saves[0])
            items = [resume, quick, new]
        items.append(Item(tr("Arcade"), app.navigation.open_arcade, icon="🕹️", id="arcade", across=2))
        items[-1].why = tr("Short games that the whole couch plays at once, with one button each.")
        items.append(Item(tr("Party cup"), app.navigation.open_cup_lobby, icon="🎉", id="cup", across=2))
        items[-1].why = tr("Short matches and all-play rounds, for 15, 30 or 60 minutes.")
        for item in items:
            item.strong = True
        more = [
            *(
                [Item(tr("Saved matches"), lambda: app.push(SavedMatches(app)), icon="🗂️", id="saves")]
                if saves
                else []
            ),
            *(
                [
                    Item(
                        tr("Finished matches"),
                        self._finished_matches,
                        icon="🎞️",
                        id="finished",
                    )
                ]
                if app.store.finished.has_any()
                else []
            ),
            Item(tr("Lesson"), self._lesson, icon="🎓", id="lesson"),
            Item(tr("Players"), lambda: JoinScreen(app, self.slots).open(), icon="🙂", id="players"),
            Item(tr("Profiles"), self._profiles, icon="🪪", id="profiles"),
            Item(tr("Rule books"), self._rule_books, icon="📖", id="rule-books"),
            Item(tr("Settings"), self._settings, icon="⚙️", id="settings"),
            Item(tr("Credits"), self._credits, icon="👏", id="credits"),
            Item(tr("Quit"), app.quit, icon="🚪", id="quit"),
        ]
        for item in more:
            item.across = 2
        score = [note(self.slots.score, strong=True)] if self.slots.score else []
        return [*items, *score, *more]

    def hints(self) -> list[ButtonHint]:
        return [hint for hint in super().hints() if hint.action is not Action.BACK]

    def back(self) -> None:
        """Nothing lies behind the title, so Back goes as far as Quit."""
        self.focus_on(len(self.listed) - 1)

    def resume(self) -> None:
        self.slots.follow_profiles(self.app.store.profiles)
        self.app.seat(self.slots)
        had_save = self.listed[0].id == "continue"
        if had_save != bool(self.app.store.saves()):
            self.refresh()
            self.focus.go(0)
        super().resume()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        logo = rect.move_to(height=rect.height // 3).move(0, rect.height // 14)
        draw_logo(canvas, logo)
        size = min(rect.width // 5, canvas.px(150))
        for place, (_, icon) in enumerate(map(catalog.cover, catalog.GAMES)):
            x = rect.centerx + (place - (len(catalog.GAMES) - 1) / 2) * size * 1.2
            y = logo.bottom + size * (0.55 + 0.05 * math.sin(canvas.time * 1.8 + place * 1.4))
            canvas.icon(icon, size, center=(x, y))

    # Where it leads. Each screen is imported as it is opened, so that launch does not wait for it.

    def _quick_play(self) -> None:
        from scenes.menus.quickplay import QuickPlay

        self.app.push(QuickPlay(self.app))

    def _finished_matches(self) -> None:
        from scenes.menus.finished import FinishedMatches

        self.app.push(FinishedMatches(self.app))

    def _profiles(self) -> None:
        from scenes.menus.profiles import ProfileList

        self.app.push(ProfileList(self.app))

    def _settings(self) -> None:
        from scenes.menus.settings import SettingsMenu

        self.app.push(SettingsMenu(self.app, at_title=True))

    def _credits(self) -> None:
        from scenes.menus.credits import Credits

        self.app.push(Credits(self.app))

    def _new_match(self) -> None:
        from scenes.menus.games import GameChoice
        from scenes.menus.lobby import Lobby

        self.app.push(
            GameChoice(self.app, tr("Choose a game"), lambda edition: self.app.push(Lobby(self.app, edition)))
        )

    def _lesson(self) -> None:
        from scenes.menus.lesson import LessonSetup

        self.app.push(LessonSetup(self.app))

    def _rule_books(self) -> None:
        from scenes.menus.games import GameChoice
        from scenes.menus.rulebook import RuleBook

        self.app.push(
            GameChoice(self.app, tr("Rule books"), lambda edition: self.app.push(RuleBook(self.app, edition)))
        )

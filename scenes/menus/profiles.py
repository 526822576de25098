"""Profiles: the list of them, and the page on which one is changed."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose, costume_of, draw_character
from art.palettes import PIECE_COLOURS, PIECE_NAMES
from game import catalog
from game.core.setup import NAME_LETTERS
from game.records.achievements import achievements_of
from game.records.profiles import LOGOS, Profile, clean_name
from language import tr
from scenes.app.app import App
from scenes.app.keypad import Keypad
from scenes.app.messages import Question
from scenes.app.scene import Scene
from scenes.menus import wardrobe
from scenes.menus.career import ArcadeRecords, CareerAchievements, CareerStatistics, draw_banner
from scenes.menus.settings import SettingsMenu
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, choice, note


def ask_name(app: App, named: Callable[[str], object], text: str = "") -> None:
    def done(typed: str) -> str:
        if not clean_name(typed):
            return tr("A name needs at least one letter.")
        app.remove(keypad, resume=False)
        named(typed)
        return ""

    keypad = Keypad(app, Heading(tr("Type a name")), NAME_LETTERS, done, text)
    app.push(keypad)


class ProfileList(Scene):
    def heading(self) -> Heading:
        return Heading(tr("Profiles"), "🪪")

    def items(self) -> list[Item]:
        profiles = [self._item(profile) for profile in self.app.store.profiles.list()]
        about = note(
            tr("A profile keeps your name, your own settings, your statistics and your achievements.")
        )
        new = Item(tr("New profile"), partial(ask_name, self.app, self._create), icon="🌱")
        return [*(profiles or [about]), new]

    def _item(self, profile: Profile) -> Item:
        careers = profile.statistics.values()
        played, won = sum(each.played for each in careers), sum(each.won for each in careers)
        record = tr("Played {played}, won {won}", played=played, won=won) if played else tr("No matches yet")
        item = Item(profile.name, partial(self._open, profile), detail=record, icon=profile.logo)
        item.id, item.across, item.group = profile.id, 2, tr("Profiles")
        return item

    def _open(self, profile: Profile) -> None:
        self.app.push(ProfilePage(self.app, profile))

    def _create(self, name: str) -> None:
        self.app.play("join")
        self._open(self.app.store.profiles.create(name, needs=self.app.store.settings.needs))


class ProfilePage(Scene):
    frame = Frame.STAGE
    has_art = True

    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app)
        self.profile = profile

    def heading(self) -> Heading:
        return Heading(self.profile.name, self.profile.logo, self.profile.piece)

    def items(self) -> list[Item]:
        app, profile = self.app, self.profile
        every = [each.id for game in catalog.GAMES for each in achievements_of(game)]
        earned = tr("{number} of {count}", number=len(profile.achievements.keys() & every), count=len(every))
        warning = tr("{name} will lose all settings, statistics and achievements.", name=profile.name)
        delete = Question(app, tr("Delete this profile?"), warning, tr("Yes, delete it"), self._delete)
        logos = {logo: tr(name) for logo, name in LOGOS.items()}
        pieces = dict(enumerate(map(tr, PIECE_NAMES)))
        return [
            Item(
                tr("Name"), partial(ask_name, app, self._rename, profile.name), value=profile.name, icon="✏️"
            ),
            choice(tr("Logo"), logos, profile.logo, partial(self._set, "logo"), profile.logo),
            choice(tr("Piece"), pieces, profile.piece, partial(self._set, "piece"), "🎨"),
            wardrobe.character_item(profile.player(), partial(self._set, "character")),
            wardrobe.hat_item(profile, profile.hat, partial(self._set, "hat")),
            Item(
                tr("Achievements"),
                lambda: app.push(CareerAchievements(app, profile)),
                value=earned,
                icon="🏅",
            ),
            Item(tr("Arcade records"), lambda: app.push(ArcadeRecords(app, profile)), icon="🕹️", id="records"),
            Item(tr("Statistics"), lambda: app.push(CareerStatistics(app, profile)), icon="📊", across=2),
            Item(tr("Settings"), lambda: app.push(SettingsMenu(app, profile.id)), icon="⚙️", across=2),
            Item(tr("Delete"), partial(app.push, delete), icon="🗑️", across=2),
            Item(tr("Done"), self.close, icon="✅", across=2),
        ]

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        profile = self.profile
        banner = draw_banner(canvas, rect, PIECE_COLOURS[profile.piece])
        side = min(banner.size)
        feet = (banner.centerx, banner.centery + side * 0.44)
        draw_character(canvas, costume_of(profile), Pose.WAVE, canvas.time, side * 2 // 3, feet)
        inside = banner.inflate(-side // 16, -side // 16)
        canvas.badge(profile.piece, side // 5, topleft=inside.topleft)
        canvas.icon(profile.logo, side // 5, topright=inside.topright)

    def _set(self, field: str, value: object) -> None:
        setattr(self.profile, field, value)
        self.app.store.profiles.save(self.profile)

    def _rename(self, name: str) -> None:
        self.app.store.profiles.rename(self.profile.id, name)
        self.resume()

    def _delete(self) -> None:
        self.app.store.profiles.delete(self.profile.id)
        self.app.say(tr("{name} is deleted.", name=self.profile.name))
        self.close()

"""The first launch: it speaks, and everyone joins and says what helps them before anything else."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from art.logo import draw_logo
from language import in_a_row, joined, tr, tr_later
from language.current import language
from scenes.access.switch_detection import SwitchDetection
from scenes.app.app import App
from scenes.input.signals import Point, Press, Signal
from scenes.menus.ground import MenuGround
from scenes.menus.join.joiner import Joiner
from scenes.menus.join.screen import JoinScreen
from scenes.menus.languages import in_itself, language_item, name_of, other_codes
from scenes.menus.title import Title
from scenes.ui.items import Item

# Seconds of quiet before the way back to the welcome is offered, and as many again before it is taken.
IDLE_SECONDS = 8.0
_WAY_BACK = tr_later("Only one switch? Keep waiting, and you can set it up.")
# Translators: name your own language here.
_WAY_TO_LANGUAGE = tr_later("For English, press any button, then Up, then Confirm twice.")
# Translators: and here.
_WAY_IN_SHORT = tr_later("English: any button, then Up")


def open_title(app: App) -> None:
    """Pads change hands overnight, so anyone with needs of their own is first asked to join again."""
    settings = app.store.settings
    profiles = map(app.store.profiles.get, settings.last_profiles.values())
    has_own_needs = any(profile and profile.needs != settings.needs for profile in profiles)
    app.push(_title(app) if settings.welcomed and not has_own_needs else Welcome(app))


def _title(app: App) -> Title:
    return OneButtonTitle(app) if app.store.settings.one_button else Title(app)


class OneButtonTitle(Title):
    """Whoever pressed past the welcome with their only switch is taken back to it, if they wait."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._switch_detection = SwitchDetection(app.store)
        self._idle = 0.0

    @property
    def _may_have_one_switch(self) -> bool:
        app = self.app
        return app.store.settings.one_button and app.needs_of(app.seat_at(app.device)).scanning == "off"

    def enter(self) -> None:
        self.app.filters.insert(0, self._notice)
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self._notice)

    def _notice(self, signal: Signal) -> bool:
        self._idle = 0.0
        self._switch_detection.hear(signal)
        return False

    def animate(self, dt: float) -> None:
        app, was = self.app, self._idle
        waits = self._may_have_one_switch and len(app.roster.people) < 2 and not app.narrator.busy
        self._idle += dt if waits else 0
        if was < IDLE_SECONDS <= self._idle:
            app.remark(tr(_WAY_BACK))
        elif self._idle >= 2 * IDLE_SECONDS:
            app.remove(self, resume=False)
            app.roster.clear()
            app.push(Welcome(app))


class Welcome(JoinScreen, MenuGround):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.roster)
        self._one_button = False

    @property
    def goes_on_by_itself(self) -> bool:
        """Only for someone who is alone, with no other pad waiting to be picked up."""
        return len(self.panels) == 1 and self._all_pads_are_held

    @property
    def _all_pads_are_held(self) -> bool:
        return all(map(self.slots.holds, self.app.inputs.pads.devices))

    def intro(self) -> str:
        others = (in_itself(code, partial(tr, _WAY_TO_LANGUAGE)) for code in other_codes())
        return in_a_row(tr("Welcome to Windfall"), tr("Press any button to join"), *others)

    def last_items(self) -> list[Item]:
        """Up from the first item reaches it."""
        return [language_item(self.app)]

    def enter(self) -> None:
        self.app.preview["speech"] = True
        super().enter()
        self.show_seated()

    def leave(self) -> None:
        self.app.preview.pop("speech", None)
        super().leave()

    def join(self, signal: Press | Point) -> None:
        super().join(signal)
        self._invite(False)

    def update(self, dt: float) -> None:
        super().update(dt)
        app = self.app
        is_wanted = not (self.choosing or (self.panels and self._all_pads_are_held))
        if is_wanted and not app.needs.speech:
            self._invite(True)
            app.say(self.heading().text)

    def finish(self, joiner: Joiner) -> None:
        self._one_button = joiner.has_one_button and joiner.needs.scanning == "off"
        super().finish(joiner)

    def reopen(self, joiner: Joiner) -> None:
        self._invite(False)
        super().reopen(joiner)

    def cancel(self, joiner: Joiner) -> None:
        super().cancel(joiner)
        if self.is_open and not self.panels:
            self.everyone_left()

    def everyone_left(self) -> None:
        self._invite(True)
        self.announce()

    def _invite(self, speaks: bool) -> None:
        """It speaks for whoever has yet to join, unless a panel needs the voice."""
        if speaks:
            self.app.preview["speech"] = True
        else:
            self.app.preview.pop("speech", None)
        self.app.retune()

    def go_on(self) -> None:
        app, settings = self.app, self.app.store.settings
        settings.welcomed = True
        settings.one_button = self._one_button and len(self.panels) == 1
        settings.last_profiles = {each.device.id: each.profile.id for each in self.panels if each.profile}
        app.store.save_settings()
        app.swap(self, _title(app))

    def banner_drop(self, area: Rect) -> int:
        return 0 if self.panels else area.height * 4 // 10

    def draw_over(self, canvas: Canvas) -> None:
        if not self.panels:
            area = self.area
            logo = Rect(0, area.top, area.width * 6 // 10, self.banner_drop(area))
            draw_logo(canvas, logo.move_to(centerx=area.centerx))
        super().draw_over(canvas)
        if not self.panels:
            others = (in_itself(code, partial(tr, _WAY_IN_SHORT)) for code in other_codes())
            canvas.tag(joined(" · ", (name_of(language().code), *others)), midbottom=self.area.midbottom)

"""The pages of one person's panel: what helps them, their name, and ready."""

from functools import partial
from typing import Protocol

from game.core.setup import NAME_LETTERS
from game.records.profiles import LOGOS, Profile, clean_name
from language import in_a_row, tr
from scenes.app.keypad import Keypad
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.input.signals import DIRECTIONS, Action, Point, Press
from scenes.menus import wardrobe
from scenes.menus.join.joiner import Joiner
from scenes.menus.presets import ONE_SWITCH, PRESETS, SPEECH, TWO_SWITCHES, preset_items
from scenes.ui.items import ButtonHint, Heading, Item

# Seconds of quiet before the focus starts to move by itself, and then on each item.
FIRST_WAIT = 5.0
_DWELL = 2.0
# Speech comes first, so that "Down once, then Confirm" finds it on a panel that cannot be heard.
_FIRST_PRESETS = (SPEECH.id, ONE_SWITCH.id, "young", "large-text", "captions", TWO_SWITCHES.id)
# Each has a picture, and no two sound alike or like a computer's name.
_NAME_LOGOS = ("🦊", "🌈", "🐙", "🍕", "🦄", "🎸", "🐧", "🌵", "🍩", "⚡", "🌻", "💎")
_NAMES_OFFERED = 6


class PanelHost(Protocol):
    """What a panel needs of the join screen."""

    @property
    def choosing(self) -> list[Joiner]: ...

    def is_one_of_several(self, joiner: Joiner) -> bool: ...

    def more_items(self) -> list[Item]: ...

    def last_items(self) -> list[Item]: ...

    def finish(self, joiner: Joiner) -> None: ...

    def cancel(self, joiner: Joiner) -> None: ...

    def reopen(self, joiner: Joiner) -> None: ...

    def start(self) -> None: ...


def how_to_answer(page: Scene) -> str:
    return in_a_row(
        tr("To keep this voice, press Down once, then Confirm."),
        tr("Confirm is {control}.", control=page.glyph(Action.CONFIRM).said),
        tr("With one switch, wait."),
    )


class PanelPage(Scene):
    def __init__(self, host: PanelHost, joiner: Joiner) -> None:
        super().__init__(joiner.app)
        self.host, self.joiner = host, joiner

    def heading(self) -> Heading:
        player = self.joiner.slot.player
        return Heading(player.name, piece=player.piece)

    def focus_line(self) -> str:
        """Where a line could be taken for someone else's, it begins with its owner's name."""
        named = self.age and self.host.is_one_of_several(self.joiner)
        return in_a_row(self.joiner.slot.player.name if named else "", super().focus_line())

    def free_profiles(self) -> list[Profile]:
        return self.joiner.slots.free_profiles(self.joiner.slot, self.app.store.profiles)

    def profile_item(self, profile: Profile) -> Item:
        label = tr("I am {name}", name=profile.name)
        return Item(label, partial(self._take_profile, profile), icon=profile.logo, id=profile.id)

    def refuse_taken(self, name: str) -> None:
        self.app.play("refuse")
        self.app.say(tr("Someone else has just picked {name}.", name=name), interrupt=True)

    def _take_profile(self, profile: Profile) -> None:
        if profile in self.free_profiles():
            self.joiner.take_profile(profile)
            self.host.finish(self.joiner)
        else:
            self.refuse_taken(profile.name)


class HelpPage(PanelPage):
    """Until its owner shows that they can steer, its focus moves by itself for whoever waits."""

    def __init__(self, host: PanelHost, joiner: Joiner) -> None:
        super().__init__(host, joiner)
        # How many items the focus has moved on by itself since the last press.
        self.scanned = 0
        self._wait = FIRST_WAIT

    @property
    def scans(self) -> bool:
        return not self.joiner.can_steer and self.joiner.needs.scanning == "off"

    @property
    def on_first_lap(self) -> bool:
        return self.scans and self.scanned < len(self.listed)

    def heading(self) -> Heading:
        return Heading(tr("What helps?"), piece=self.joiner.slot.player.piece)

    def intro(self) -> str:
        ask = tr("{name}, what helps you?", name=self.joiner.slot.player.name)
        return in_a_row(ask, how_to_answer(self) if self.joiner.may_listen else "")

    def items(self) -> list[Item]:
        presets = {item.id: item for item in self._presets()}
        first = [presets[id] for id in _FIRST_PRESETS if id in presets]
        more = Menu(self.app, Heading(tr("More"), "✨"), self._more)
        name = Item(tr("Pick a name"), self.ask_name, icon="✏️", id="name")
        return [
            self._onward(),
            *first,
            Item(tr("More"), partial(self.app.push, more), icon="✨", id="more"),
            name,
            *self.host.last_items(),
        ]

    def hints(self) -> list[ButtonHint]:
        back = tr("Leave") if self.joiner.is_new else tr("Back")
        return [ButtonHint(Action.CONFIRM, tr("Choose")), ButtonHint(Action.BACK, back)]

    def back(self) -> None:
        self.host.cancel(self.joiner)

    def confirm(self) -> None:
        joiner, item = self.joiner, self.focused
        if self.scans and self.scanned and item and item.id not in (ONE_SWITCH.id, TWO_SWITCHES.id):
            joiner.guess_one_switch()
            self.refresh()
        self.rewind()
        super().confirm()
        is_preset = item and item.id in _FIRST_PRESETS
        if is_preset and self.is_open and joiner.needs.scanning != "off":
            # A second press must not turn the switch off again.
            self.focus.go(0)
            if self.is_on_top:
                self.app.say(self.focus_line())

    def resume(self) -> None:
        self.focus.go(0)
        super().resume()

    def ask_name(self) -> None:
        self.joiner.may_listen = False
        self.app.push(NamePage(self.host, self.joiner))

    def rewind(self) -> None:
        self.scanned, self._wait = 0, FIRST_WAIT

    def update(self, dt: float) -> None:
        if self.scans and not (self.is_heard and self.app.narrator.busy):
            self._wait -= dt
            if self._wait <= 0:
                self.scanned, self._wait = self.scanned + 1, _DWELL
                self.focus_on(self.focus.along(self.arranged().page, 1))

    def takes_as_switch(self, signal: Press | Point) -> bool:
        """Call before the joiner has heard it. A direction is a switch only on one of the switches' items."""
        if isinstance(signal, Point):
            return self.scans and signal.down
        if signal.action not in DIRECTIONS:
            return self.scans and not (signal.action is Action.BACK and not self.joiner.knows(signal))
        at_switches = self.focused and self.focused.id in (ONE_SWITCH.id, TWO_SWITCHES.id)
        return bool(self.scans and self.scanned and at_switches and self.joiner.has_only_directions)

    def steer(self) -> None:
        """After the scan, a move starts from the top, as the spoken advice counts from there."""
        if self.scanned:
            self.focus.go(0)
        self.rewind()

    def _onward(self) -> Item:
        joiner = self.joiner
        last = self.app.store.settings.last_profiles.get(joiner.device.id)
        known = [profile for profile in self.free_profiles() if profile.id == last]
        if joiner.profile or not (joiner.has_chosen_help or known):
            item = Item(tr("Ready"), partial(self.host.finish, joiner), icon="▶️")
            item.said = tr("Ready, with speech off") if joiner.may_listen and not joiner.needs.speech else ""
        elif joiner.has_chosen_help:
            item = Item(tr("Next: your name"), self.ask_name, icon="▶️")
        else:
            item = self.profile_item(known[0])
        item.id, item.go = "ready", True
        return item

    def _presets(self) -> list[Item]:
        items = preset_items(self.joiner)
        for item in items:
            item.detail, item.across = "", 1
        return items

    def _more(self) -> list[Item]:
        later = [preset.id for preset in PRESETS if preset.id not in _FIRST_PRESETS]
        return [*(item for item in self._presets() if item.id in later), *self.host.more_items()]


class NamePage(PanelPage):
    def __init__(self, host: PanelHost, joiner: Joiner) -> None:
        super().__init__(host, joiner)
        # Each list starts elsewhere, so that people who take the first name get different ones.
        start = 2 * (joiner.slot.player.piece or 0)
        logos = (*_NAME_LOGOS[start:], *_NAME_LOGOS[:start])
        self._logos = [logo for logo in logos if self._is_free(tr(LOGOS[logo]))][:_NAMES_OFFERED]
        self._profiles = self.free_profiles()

    def heading(self) -> Heading:
        return Heading(tr("Your name"), piece=self.joiner.slot.player.piece)

    def intro(self) -> str:
        return tr("{name}, pick a name.", name=self.joiner.slot.player.name)

    def items(self) -> list[Item]:
        names = [Item(tr(LOGOS[logo]), partial(self._pick, logo), icon=logo, id=logo) for logo in self._logos]
        typed = Item(tr("Type a name"), self._ask_typed, icon="✏️", id="type")
        return [*map(self.profile_item, self._profiles), *names, typed]

    def first_focus(self) -> str:
        """Never someone else's profile, which one press too many would take and change."""
        own = self.joiner.profile
        return own.id if own else next(iter(self._logos), "type")

    def back(self) -> None:
        if self.can_close:
            super().back()
        else:
            self.host.cancel(self.joiner)

    def _is_free(self, name: str) -> bool:
        seated = [player.name for player in self.joiner.slots.players]
        return name not in seated and all(each.name != name for each in self.app.store.profiles.list())

    def _pick(self, logo: str) -> None:
        name = tr(LOGOS[logo])
        if self._is_free(name):
            self.joiner.take_name(name, logo)
            self.host.finish(self.joiner)
        else:
            self.refuse_taken(name)

    def _ask_typed(self) -> None:
        heading = Heading(tr("Type a name"), piece=self.joiner.slot.player.piece)
        self.app.push(Keypad(self.app, heading, NAME_LETTERS, self._take_typed))

    def _take_typed(self, typed: str) -> str:
        if not clean_name(typed):
            return tr("A name needs at least one letter.")
        self.joiner.take_name(typed)
        self.host.finish(self.joiner)
        return ""


class ReadyPage(PanelPage):
    def intro(self) -> str:
        return ""

    def items(self) -> list[Item]:
        start = Item(tr("Start playing"), self.host.start, icon="▶️", id="start", go=True)
        change = Item(tr("Change"), partial(self.host.reopen, self.joiner), icon="✏️", id="change")
        leave = Item(tr("Leave the table"), self._leave, icon="👋", id="leave")
        dress = wardrobe.seat_items(self.joiner.slots, self.joiner.slot, self.app.store.profiles)
        if not (names := [joiner.slot.player.name for joiner in self.host.choosing]):
            return [start, change, leave, *dress]
        wait = Item(tr("Waiting for others"), partial(self._wait_for, names), icon="✅", id="start")
        wait.said = tr("Waiting for {names:list}.", names=names)
        hurry = Item(tr("Start without them"), self.host.start, icon="⏩", id="hurry")
        return [wait, change, leave, hurry, *dress]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("Choose")), ButtonHint(Action.BACK, tr("Back"))]

    def back(self) -> None:
        """It never throws out those who are still choosing."""
        if self.host.choosing or self.app.top.is_ground:
            self.host.reopen(self.joiner)
        else:
            self.host.start()

    def _wait_for(self, names: list[str]) -> None:
        self.app.say(tr("Waiting for {names:list}.", names=names), interrupt=True)

    def _leave(self) -> None:
        self.joiner.is_new = True
        self.host.cancel(self.joiner)

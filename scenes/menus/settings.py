"""The settings, for everyone or for one profile, in a few short pages."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from language import tr, tr_later
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.input.seating import profile_of
from scenes.menus.languages import ICON, LanguageMenu
from scenes.menus.presets import preset_items
from scenes.menus.remapping import Remapping
from scenes.menus.settings_editor import GuestEditor, SettingsEditor
from scenes.menus.settings_pages import controls, pace, seeing, sound, speech
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice

# In the list of whose settings they are. No profile has this id.
_GUEST = "/guest"


class _Page(NamedTuple):
    id: str
    title: str
    profile_title: str
    icon: str
    items: Callable[[SettingsEditor], list[Item]]


_PAGES = (
    _Page("presets", tr_later("Presets"), tr_later("Presets for {name}"), "✨", preset_items),
    _Page("seeing", tr_later("Seeing"), tr_later("Seeing for {name}"), "👁️", seeing),
    _Page("speech", tr_later("Speech"), tr_later("Speech for {name}"), "🗣️", speech),
    _Page("sound", tr_later("Sound"), tr_later("Sound for {name}"), "🔊", sound),
    _Page("controls", tr_later("Controls"), tr_later("Controls for {name}"), "🕹️", controls),
    _Page("pace", tr_later("Pace and lessons"), tr_later("Pace and lessons for {name}"), "🐢", pace),
)


class SettingsMenu(Scene):
    frame = Frame.WIDE

    def __init__(self, app: App, profile: str | None = None, at_title: bool = False) -> None:
        """`profile` is an id. Left out, it is that of the seat which opened the settings, if it has one."""
        super().__init__(app)
        self._at_title = at_title
        self.editor = self._own_editor() if profile is None else SettingsEditor(app, profile)
        self._guest = self.editor if isinstance(self.editor, GuestEditor) else None

    def heading(self) -> Heading:
        return Heading(tr("Settings"), "⚙️")

    def items(self) -> list[Item]:
        app = self.app
        items = [
            Item(tr(page.title), partial(self._open, page), icon=page.icon, id=page.id) for page in _PAGES
        ]
        items.append(
            Item(tr("Keys and buttons"), lambda: app.push(Remapping(app)), icon="🎮", id="remapping")
        )
        languages = Item(tr("Language"), lambda: app.push(LanguageMenu(app)), icon=ICON, id="language")
        if not self._at_title:
            languages.blocked = tr("At the title only")
            languages.why = tr("Change it on the title screen. A saved match goes on in the new one.")
        items.append(languages)
        items.append(Item(tr("Done"), self.close, icon="✅"))
        for item in items:
            item.role, item.across = Role.CARD, 5
        profiles = {_GUEST: self._guest.name} if self._guest else {}
        profiles |= {profile.id: profile.name for profile in app.store.profiles.list()}
        if not profiles:
            return items
        now = self.editor.profile.id if self.editor.profile else _GUEST if self.editor is self._guest else ""
        whose = choice(tr("Settings for"), {"": tr("Everyone"), **profiles}, now, self._switch_to, "🪪")
        whose.why = tr(
            "A profile has settings of its own, and all other players use those for everyone. "
            "What the table shares meets the strongest need at it."
        )
        return [whose, *items]

    def leave(self) -> None:
        self.editor.end_preview()

    def _own_editor(self) -> SettingsEditor:
        app, seating = self.app, self.app.seating
        asked = [scene.seat for scene in app.stack if scene.seat is not None and scene.accepts(app.device)]
        seats = asked or seating.seats_of(app.device)
        profile = profile_of(seating.players[seats[0]]) if seats else ""
        has_company = len(set(seating.devices.values())) > 1
        return (
            GuestEditor(app, seats[0])
            if seats and has_company and not profile
            else SettingsEditor(app, profile)
        )

    def _switch_to(self, profile: str) -> None:
        self.editor.end_preview()
        self.editor = self._guest if self._guest and profile == _GUEST else SettingsEditor(self.app, profile)

    def _open(self, page: _Page) -> None:
        name = self.editor.name
        title = tr(page.profile_title, name=name) if name else tr(page.title)
        menu = Menu(self.app, Heading(title, page.icon), partial(page.items, self.editor))
        menu.frame = Frame.WIDE if page.items is preset_items else Frame.PANEL
        self.app.push(menu)

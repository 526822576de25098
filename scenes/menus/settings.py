"""The settings, for everyone or for one profile, in a few short pages."""

from functools import partial

from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.menus.presets import preset_items
from scenes.menus.remapping import Remapping
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.settings_pages import controls, pace, seeing, sound, speech
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice

_PAGES = {
    "Presets": ("✨", preset_items),
    "Seeing": ("👁️", seeing),
    "Speech": ("🗣️", speech),
    "Sound": ("🔊", sound),
    "Controls": ("🕹️", controls),
    "Pace and lessons": ("🐢", pace),
}


class SettingsMenu(Scene):
    frame = Frame.WIDE

    def __init__(self, app: App, profile: str | None = None) -> None:
        """`profile` is an id. Left out, it is that of the seat which opened the settings, if it has one."""
        super().__init__(app)
        self.editor = SettingsEditor(app, self._own_profile() if profile is None else profile)

    def heading(self) -> Heading:
        return Heading("Settings", "⚙️")

    def items(self) -> list[Item]:
        app = self.app
        items = [Item(name, partial(self._open, name), icon=icon) for name, (icon, _) in _PAGES.items()]
        items.append(Item("Keys and buttons", lambda: app.push(Remapping(app)), icon="🎮"))
        items.append(Item("Done", self.close, icon="✅"))
        for item in items:
            item.role, item.across = Role.CARD, 4
        if not (profiles := {profile.id: profile.name for profile in app.store.profiles.list()}):
            return items
        now = self.editor.profile.id if self.editor.profile else ""
        whose = choice("Settings for", {"": "Everyone", **profiles}, now, self._switch_to, "🪪")
        whose.why = (
            "A profile has settings of its own, and all other players use those for everyone. "
            "What the table shares meets the strongest need at it."
        )
        return [whose, *items]

    def leave(self) -> None:
        self.editor.end_preview()

    def _own_profile(self) -> str:
        app, seating = self.app, self.app.seating
        asked = [scene.seat for scene in app.stack if scene.seat is not None and scene.accepts(app.device)]
        seats = asked or seating.seats_of(app.device)
        return seating.players[seats[0]].profile if seats else ""

    def _switch_to(self, profile: str) -> None:
        self.editor.end_preview()
        self.editor = SettingsEditor(self.app, profile)

    def _open(self, name: str) -> None:
        (icon, items), profile = _PAGES[name], self.editor.profile
        heading = Heading(f"{name} for {profile.name}" if profile else name, icon)
        page = Menu(self.app, heading, partial(items, self.editor))
        page.frame = Frame.WIDE if items is preset_items else Frame.PANEL
        self.app.push(page)

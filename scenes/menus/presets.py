"""Sets of settings that meet one need with one press. Any number can be on together."""

from functools import partial
from typing import Any

from msgspec import Struct

from game.records.settings import Needs
from language import tr, tr_later
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.input.seating import profile_of
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.switches import TwoSwitchSetup
from scenes.ui.items import Heading, Item


class Preset(Struct, frozen=True):
    id: str
    name: str
    icon: str
    about: str
    fields: dict[str, Any]

    def is_on(self, needs: Needs) -> bool:
        return all(getattr(needs, name) == value for name, value in self.fields.items())


SPEECH = Preset(
    "speech",
    tr_later("Speech"),
    "🗣️",
    tr_later("Vision: all is read aloud"),
    {"speech": True, "music_volume": 25},
)
ONE_SWITCH = Preset(
    "one-switch",
    tr_later("One switch"),
    "🔘",
    tr_later("Motor: any key or button"),
    {"scanning": "one-switch"},
)
TWO_SWITCHES = Preset(
    "two-switches",
    tr_later("Two switches"),
    "🕹️",
    tr_later("Motor: step and choose"),
    {"scanning": "two-switch"},
)
PRESETS = (
    SPEECH,
    Preset(
        "large-text",
        tr_later("Large text"),
        "🔍",
        tr_later("Vision: big, high contrast"),
        {"text_scale": 200, "palette": "high-contrast"},
    ),
    ONE_SWITCH,
    TWO_SWITCHES,
    Preset(
        "steady-presses",
        tr_later("Steady presses"),
        "✋",
        tr_later("Motor: no double presses"),
        {"press_pause_ms": 500, "repeat_ms": 0, "dead_zone": 70},
    ),
    Preset(
        "captions",
        tr_later("Captions"),
        "💬",
        tr_later("Hearing: captions and mono"),
        {"captions": True, "mono": True},
    ),
    Preset(
        "easy-reading",
        tr_later("Easy reading"),
        "📖",
        tr_later("Reading: slower and roomier"),
        {"pace": "relaxed", "line_spacing": 130},
    ),
    Preset(
        "young",
        tr_later("Young player"),
        "🧸",
        tr_later("Reading: pictures, read aloud"),
        {"young": True},
    ),
    Preset(
        "less-motion",
        tr_later("Less motion"),
        "🧘",
        tr_later("Vision: nothing pans or spins"),
        {"reduced_motion": True},
    ),
    Preset(
        "untimed",
        tr_later("No timing"),
        "🐌",
        tr_later("Motor: plans in minigames"),
        {"timing": "untimed"},
    ),
)


def preset_items(editor: SettingsEditor) -> list[Item]:
    items = []
    for preset in PRESETS:
        value = tr("On") if preset.is_on(editor.needs) else tr("Off")
        item = Item(tr(preset.name), partial(_toggle, editor, preset), value=value, detail=tr(preset.about))
        item.id, item.icon, item.across = preset.id, preset.icon, 2
        items.append(item)
    return items


def own_presets(app: App) -> Menu:
    """For whoever pressed last."""
    seat = app.seat_at(app.device)
    editor = SettingsEditor(app, "" if seat is None else profile_of(app.seating.players[seat]))
    return Menu(app, Heading(tr("What would help?"), "🤝"), partial(preset_items, editor))


def _toggle(editor: SettingsEditor, preset: Preset) -> None:
    app = editor.app
    if preset.is_on(editor.needs):
        editor.change(**{name: getattr(Needs(), name) for name in preset.fields})
        app.say(tr("{preset}: off.", preset=tr(preset.name)), interrupt=True)
    elif preset is TWO_SWITCHES:
        app.push(TwoSwitchSetup(editor))
    else:
        editor.change(**preset.fields)
        app.say(tr("{preset}: on.", preset=tr(preset.name)), interrupt=True)

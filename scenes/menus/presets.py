"""Sets of settings that meet one need with one press. Any number can be on together."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from game.records.settings import Needs
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.switches import TwoSwitchSetup
from scenes.ui.items import Item


@dataclass(frozen=True)
class Preset:
    name: str
    icon: str
    about: str
    fields: dict[str, Any]

    def is_on(self, needs: Needs) -> bool:
        return all(getattr(needs, name) == value for name, value in self.fields.items())


SPEECH = Preset("Speech", "🗣️", "Vision: all is read aloud", {"speech": True, "music_volume": 25})
ONE_SWITCH = Preset("One switch", "🔘", "Motor: any key or button", {"scanning": "one-switch"})
TWO_SWITCHES = Preset("Two switches", "🕹️", "Motor: step and choose", {"scanning": "two-switch"})
PRESETS = (
    SPEECH,
    Preset("Large text", "🔍", "Vision: big, high contrast", {"text_scale": 200, "palette": "high-contrast"}),
    ONE_SWITCH,
    TWO_SWITCHES,
    Preset(
        "Steady presses",
        "✋",
        "Motor: no double presses",
        {"press_pause_ms": 500, "repeat_ms": 0, "dead_zone": 70},
    ),
    Preset("Captions", "💬", "Hearing: captions and mono", {"captions": True, "mono": True}),
    Preset("Easy reading", "📖", "Reading: slower and roomier", {"pace": "relaxed", "line_spacing": 130}),
    Preset("Less motion", "🧘", "Vision: nothing pans or spins", {"reduced_motion": True}),
)


def preset_items(editor: SettingsEditor) -> list[Item]:
    items = []
    for preset in PRESETS:
        value = "On" if preset.is_on(editor.needs) else "Off"
        item = Item(preset.name, partial(_toggle, editor, preset), value=value, detail=preset.about)
        item.icon, item.across = preset.icon, 2
        items.append(item)
    return items


def _toggle(editor: SettingsEditor, preset: Preset) -> None:
    app = editor.app
    if preset.is_on(editor.needs):
        editor.change(**{name: getattr(Needs(), name) for name in preset.fields})
        app.say(f"{preset.name}: off.", interrupt=True)
    elif preset is TWO_SWITCHES:
        app.push(TwoSwitchSetup(editor))
    else:
        editor.change(**preset.fields)
        app.say(f"{preset.name}: on.", interrupt=True)

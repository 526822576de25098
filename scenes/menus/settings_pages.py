"""What is on each page of the settings."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from scenes.app.messages import Menu
from scenes.app.notices import NO_VOICE
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.switches import TwoSwitchSetup
from scenes.ui.items import Heading, Item, Role, choice, note

_OFF_ON = {False: "Off", True: "On"}
_SCANNING = {"off": "Off", "one-switch": "One switch", "two-switch": "Two switches"}
_VOLUMES = range(0, 101, 10)
_WHY = {
    "reduced_motion": "Pans, shakes, spins and confetti give way to cuts and fades.",
    "speech": "Every screen and event is read aloud, by your screen reader if one is running.",
    "speech_rate": "A screen reader keeps its own rate and volume.",
    "captions": "Every spoken line is shown as well.",
    "mono": "Both ears get the same sound.",
    "scanning": "With one switch, the focus moves by itself and a press chooses. With two, one steps it on.",
    "scan_ms": "How long the focus stays on each item, once it has been spoken.",
    "press_pause_ms": "For this long after a press, other presses do nothing.",
    "repeat_ms": "How long a direction is held before it starts to repeat.",
    "dead_zone": "How far a stick must lean before it counts.",
    "rumble": (
        "Your pad shakes when your turn comes, if it has a motor. A PlayStation pad on Bluetooth is put in "
        "its extended mode for this. If another game then ignores it, switch it off and on."
    ),
    "pace": "How fast pieces move and computers play. At a relaxed pace, every card waits for you.",
    "lessons": "Short lessons teach each game during your first match.",
}


def seeing(editor: SettingsEditor) -> list[Item]:
    themes = {"dark": "Dark", "light": "Light", "high-contrast": "High contrast"}
    faces = {"hyperlegible": "Hyperlegible", "noto": "Noto Sans"}
    app = editor.app
    return [
        _slider(editor, "text_scale", "Text size", "🔍", range(100, 201, 25)),
        _named(editor, "palette", "Theme", "🎨", themes),
        _named(editor, "typeface", "Typeface", "🔤", faces),
        _slider(editor, "line_spacing", "Line spacing", "📏", range(100, 151, 10)),
        _named(editor, "reduced_motion", "Less motion", "🧘"),
        choice("Full screen", _OFF_ON, app.fullscreen, app.fill_screen, "🖥️"),
    ]


def speech(editor: SettingsEditor) -> list[Item]:
    return [
        *([note(NO_VOICE)] if editor.app.narrator.is_voiceless else []),
        _named(editor, "speech", "Speech", "🗣️"),
        _slider(editor, "speech_rate", "Rate", "⏩", range(50, 301, 25)),
        _named(editor, "speech_detail", "Detail", "📜", {"full": "Full", "brief": "Brief"}),
        _named(editor, "captions", "Captions", "💬"),
    ]


def sound(editor: SettingsEditor) -> list[Item]:
    return [
        _slider(editor, "music_volume", "Music", "🎵", _VOLUMES),
        _slider(editor, "effects_volume", "Effects", "🔔", _VOLUMES),
        _slider(editor, "speech_volume", "Speech", "🗣️", _VOLUMES[1:]),
        _named(editor, "mono", "Mono", "🎧"),
    ]


def controls(editor: SettingsEditor) -> list[Item]:
    # A list, not a choice: going round the values would take the directions away half way.
    scanning = Item("Switch scanning", partial(_ask_scanning, editor), icon="🔘", id="scanning")
    scanning.value, scanning.why = _SCANNING[editor.needs.scanning], _WHY["scanning"]
    return [
        scanning,
        _slider(editor, "scan_ms", "Time on each item", "⏱️", range(500, 6001, 250), _seconds),
        _slider(editor, "press_pause_ms", "Pause after a press", "✋", range(0, 1001, 100), _seconds),
        _slider(editor, "repeat_ms", "Repeat after", "🔁", range(0, 2001, 200), _seconds),
        _slider(editor, "dead_zone", "Dead zone", "🎯", range(10, 91, 10)),
        _named(editor, "rumble", "Rumble", "📳"),
    ]


def pace(editor: SettingsEditor) -> list[Item]:
    return [
        _named(editor, "pace", "Pace", "🐢", {"relaxed": "Relaxed", "normal": "Normal", "fast": "Fast"}),
        _named(editor, "lessons", "Lessons", "🎓"),
        Item("Teach every game again", partial(_teach_again, editor), icon="🔁"),
    ]


def _named(
    editor: SettingsEditor, field: str, label: str, icon: str, values: Mapping[Any, str] = _OFF_ON
) -> Item:
    now = getattr(editor.needs, field)
    item = choice(label, values, now, lambda value: editor.change(**{field: value}), icon)
    item.id, item.why = field, _WHY.get(field, "")
    return item


def _slider(
    editor: SettingsEditor,
    field: str,
    label: str,
    icon: str,
    steps: range,
    write: Callable[[int], str] = "{}%".format,
) -> Item:
    """It stops at its ends, so that one step below silence is not the loudest."""
    now: int = getattr(editor.needs, field)

    def adjust(way: int) -> None:
        beyond = [step for step in steps[::way] if (step - now) * way > 0]
        editor.change(**{field: beyond[0] if beyond else now})

    item = Item(label, role=Role.CHOICE, value=write(now), adjust=adjust, icon=icon, id=field)
    item.gauge, item.why = max(0, now - steps[0]) / (steps[-1] - steps[0]), _WHY.get(field, "")
    return item


def _seconds(ms: int) -> str:
    return f"{ms / 1000:g} second{'s' * (ms != 1000)}" if ms else "Off"


def _ask_scanning(editor: SettingsEditor) -> None:
    def pick(scanning: str) -> None:
        if scanning == "two-switch":
            editor.app.swap(menu, TwoSwitchSetup(editor))
        else:
            editor.change(scanning=scanning)
            menu.close()

    ways = [Item(label, partial(pick, scanning)) for scanning, label in _SCANNING.items()]
    menu = Menu(editor.app, Heading("Switch scanning", "🔘"), lambda: [note(_WHY["scanning"]), *ways])
    editor.app.push(menu)


def _teach_again(editor: SettingsEditor) -> None:
    editor.app.store.settings.lessons_seen.clear()
    editor.app.store.save_settings()
    editor.change(lessons=True)
    editor.app.remark("Each game will teach itself in its next match.")

"""What is on each page of the settings."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from scenes.app.messages import Menu
from scenes.app.notices import NO_VOICE
from scenes.menus.switches import TwoSwitches
from scenes.menus.tuning import Tuning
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


def seeing(tuning: Tuning) -> list[Item]:
    themes = {"dark": "Dark", "light": "Light", "high-contrast": "High contrast"}
    faces = {"hyperlegible": "Hyperlegible", "noto": "Noto Sans"}
    app = tuning.app
    return [
        _slider(tuning, "text_scale", "Text size", "🔍", range(100, 201, 25)),
        _named(tuning, "palette", "Theme", "🎨", themes),
        _named(tuning, "typeface", "Typeface", "🔤", faces),
        _slider(tuning, "line_spacing", "Line spacing", "📏", range(100, 151, 10)),
        _named(tuning, "reduced_motion", "Less motion", "🧘"),
        choice("Full screen", _OFF_ON, app.fullscreen, app.fill_screen, "🖥️"),
    ]


def speech(tuning: Tuning) -> list[Item]:
    return [
        *([note(NO_VOICE)] if tuning.app.narrator.is_voiceless else []),
        _named(tuning, "speech", "Speech", "🗣️"),
        _slider(tuning, "speech_rate", "Rate", "⏩", range(50, 301, 25)),
        _named(tuning, "speech_detail", "Detail", "📜", {"full": "Full", "brief": "Brief"}),
        _named(tuning, "captions", "Captions", "💬"),
    ]


def sound(tuning: Tuning) -> list[Item]:
    return [
        _slider(tuning, "music_volume", "Music", "🎵", _VOLUMES),
        _slider(tuning, "effects_volume", "Effects", "🔔", _VOLUMES),
        _slider(tuning, "speech_volume", "Speech", "🗣️", _VOLUMES[1:]),
        _named(tuning, "mono", "Mono", "🎧"),
    ]


def controls(tuning: Tuning) -> list[Item]:
    # A list, not a choice: going round the values would take the directions away half way.
    scanning = Item("Switch scanning", partial(_ask_scanning, tuning), icon="🔘", id="scanning")
    scanning.value, scanning.why = _SCANNING[tuning.needs.scanning], _WHY["scanning"]
    return [
        scanning,
        _slider(tuning, "scan_ms", "Time on each item", "⏱️", range(500, 6001, 250), _seconds),
        _slider(tuning, "press_pause_ms", "Pause after a press", "✋", range(0, 1001, 100), _seconds),
        _slider(tuning, "repeat_ms", "Repeat after", "🔁", range(0, 2001, 200), _seconds),
        _slider(tuning, "dead_zone", "Dead zone", "🎯", range(10, 91, 10)),
        _named(tuning, "rumble", "Rumble", "📳"),
    ]


def pace(tuning: Tuning) -> list[Item]:
    return [
        _named(tuning, "pace", "Pace", "🐢", {"relaxed": "Relaxed", "normal": "Normal", "fast": "Fast"}),
        _named(tuning, "lessons", "Lessons", "🎓"),
        Item("Teach every game again", partial(_teach_again, tuning), icon="🔁"),
    ]


def _named(tuning: Tuning, field: str, label: str, icon: str, values: Mapping[Any, str] = _OFF_ON) -> Item:
    now = getattr(tuning.needs, field)
    item = choice(label, values, now, lambda value: tuning.change(**{field: value}), icon)
    item.id, item.why = field, _WHY.get(field, "")
    return item


def _slider(
    tuning: Tuning,
    field: str,
    label: str,
    icon: str,
    steps: range,
    write: Callable[[int], str] = "{}%".format,
) -> Item:
    """It stops at its ends, so that one step below silence is not the loudest."""
    now: int = getattr(tuning.needs, field)

    def adjust(way: int) -> None:
        beyond = [step for step in steps[::way] if (step - now) * way > 0]
        tuning.change(**{field: beyond[0] if beyond else now})

    item = Item(label, role=Role.CHOICE, value=write(now), adjust=adjust, icon=icon, id=field)
    item.gauge, item.why = max(0, now - steps[0]) / (steps[-1] - steps[0]), _WHY.get(field, "")
    return item


def _seconds(ms: int) -> str:
    return f"{ms / 1000:g} second{'s' * (ms != 1000)}" if ms else "Off"


def _ask_scanning(tuning: Tuning) -> None:
    def pick(scanning: str) -> None:
        if scanning == "two-switch":
            tuning.app.swap(menu, TwoSwitches(tuning))
        else:
            tuning.change(scanning=scanning)
            menu.close()

    ways = [Item(label, partial(pick, scanning)) for scanning, label in _SCANNING.items()]
    menu = Menu(tuning.app, Heading("Switch scanning", "🔘"), lambda: [note(_WHY["scanning"]), *ways])
    tuning.app.push(menu)


def _teach_again(tuning: Tuning) -> None:
    tuning.app.store.settings.lessons_seen.clear()
    tuning.app.store.save_settings()
    tuning.change(lessons=True)
    tuning.app.remark("Each game will teach itself in its next match.")
